#include "call/call.h"

#include "call/group.h"

namespace sotto {

Call::Call(Participant::Context context, EventSink& events, bool isRecorded)
    : id_(context.id), events_(events), isRecorded_(isRecorded) {
    contexts_.emplace_back(std::move(context)).host = this;
}

Call::~Call() = default;

const Participant::Context& Call::addContext(std::shared_ptr<Dialer> dialer) {
    Participant::Context& added = contexts_.emplace_back(context());
    added.introduction = dialer->introduce(added.policy, false);
    added.dialer = std::move(dialer);
    return added;
}

void Call::absorb(Call& other) {
    other.group_.reset();
    other.participants_.remove_if([](const Participant& each) { return each.ended(); });
    // It keeps a copy of its own context, and that of its carried channels, which have ended.
    const Participant::Context own = other.context();
    for (auto each = other.contexts_.begin(); each != other.contexts_.end();) {
        const auto moved = each++;
        if (moved->dialer != own.dialer) continue;
        moved->id = id_;
        moved->host = this;
        contexts_.splice(contexts_.end(), other.contexts_, moved);
    }
    other.contexts_.push_front(own);
    participants_.splice(participants_.end(), other.participants_);
}

Group& Call::setGroup(std::unique_ptr<Group> group) {
    return *(group_ = std::move(group));
}

void Call::onEvent(const Participant& from, const Event& event) {
    group_ ? group_->onEvent(from, event) : events_.emit(event);
}

Bytes Call::groupPartFor(Participant& participant) {
    return group_ ? group_->proofPartFor(participant) : Bytes();
}

void Call::accept(TimePoint now) {
    group_ ? group_->accept(now) : forEach(&Participant::accept, now);
}

void Call::setHeld(TimePoint now, bool held) {
    group_ ? group_->setHeld(now, held) : forEach(&Participant::setHeld, now, held);
}

void Call::hangUp(TimePoint now) {
    group_ ? group_->hangUp(now) : forEach(&Participant::hangUp, now);
}

void Call::advance(TimePoint now) {
    dialer().advance(now);
    forEach(&Participant::advance, now);
    if (group_) group_->advance(now);
}

TimePoint Call::nextDeadline() const {
    if (isOver()) return {};
    TimePoint next = std::min(dialer().nextDeadline(), group_ ? group_->nextDeadline() : kNever);
    for (const Participant& each : participants_) next = std::min(next, each.nextDeadline());
    return next;
}

bool Call::ringsHere() const {
    return group_ ? group_->ringsHere()
                  : std::ranges::any_of(participants_, &Participant::ringsHere);
}

bool Call::wasAnswered() const {
    return group_ ? group_->wasAnswered()
                  : std::ranges::any_of(participants_, &Participant::wasAnswered);
}

bool Call::isHeldHere() const {
    return group_ ? group_->isHeld() : std::ranges::any_of(participants_, &Participant::isHeldHere);
}

bool Call::ended() const {
    return group_ ? group_->hasLeft() : isOver();
}

bool Call::isOver() const {
    return group_ ? group_->isGone() : std::ranges::all_of(participants_, &Participant::ended);
}

CallReport Call::report(TimePoint now) {
    return group_ ? group_->report(now) : participants_.front().report(now);
}

std::vector<Call::Finished> Call::takeFinished(TimePoint now, WallTime date) {
    if (group_) return group_->takeFinished();
    std::vector<Finished> finished;
    if (!isOver()) return finished;
    for (const Participant& each : participants_)
        finished.push_back({each.past(now, date), each.wentUnheard()});
    return finished;
}

}  // namespace sotto
