#include "services/messages/messenger.h"

#include "identity/names/zone_id.h"

namespace sotto {

namespace {

std::vector<MessageLog::Key> hiddenOf(const Identity& me) {
    std::vector<MessageLog::Key> keys;
    for (const auto& [key, isOpen] : me.messages.open()) {
        if (me.messages.entries().at(key).staysHidden) keys.push_back(key);
    }
    return keys;
}

}  // namespace

Messenger::Messenger(DeliveryContext context, EventSink& events, const MessageSettings& settings)
    : context_(std::move(context)),
      events_(events),
      settings_(settings),
      seen_(context_.directory.sharedProfile()),
      holdsBack_(!hiddenOf(context_.me()).empty() && !context_.hides) {}

bool Messenger::isWanted() const {
    return settings_.isOn && context_.me().isActive();
}

void Messenger::setAnnounces(TimePoint now, bool announces) {
    settings_.duties.announces = announces;
    if (courier_) courier_->setDuties(now, settings_.duties);
}

void Messenger::tellOfArrivals(const Identity& before) {
    const Identity& me = context_.me();
    me.messages.entries().visitChanges(
        before.messages.entries(), [&](const auto& entry, bool isRemoved) {
            const auto& [key, message] = entry;
            const StoredMessage* earlier = before.messages.entries().find(key);
            if (isRemoved || !message.isUnread ||
                (earlier != nullptr && (earlier->body || !message.body)))
                return;
            events_.emit(MessageArrived{describe(me, {key.first}),
                                        edits::describe(me, key.first, message, context_.date())});
        });
    me.calls.visitChanges(before.calls, [&](const auto& entry, bool isRemoved) {
        const PastCall& call = entry.second;
        // An entry from another of our computers moves those behind it.
        if (isRemoved || call.reason != Code::MissedWhileAway ||
            std::ranges::any_of(before.calls,
                                [&](const auto& each) { return each.second == call; }))
            return;
        const Person person = describe(me, call.party);
        events_.emit(MessageArrived{person,
                                    {.who = person.id,
                                     .incoming = true,
                                     .kind = MessageKind::MissedCall,
                                     .time = call.time,
                                     .state = MessageState::Delivered}});
    });
}

void Messenger::onProfileChanged(TimePoint now) {
    const auto earlier = std::exchange(seen_, context_.directory.sharedProfile());
    const Identity& before = earlier->me();
    const bool goesOn = before.zone() == context_.me().zone() &&
                        before.session == context_.me().session &&
                        before.thisComputer() == context_.me().thisComputer() &&
                        earlier->revoked.size() == seen_->revoked.size();
    holdsBack_ = !context_.hides && !hiddenOf(context_.me()).empty();
    isGivingUp_ = false;
    if (!goesOn || !isWanted() || holdsBack_) courier_.reset();
    if (!courier_) return;
    courier_->onProfileChanged(now, before);
    tellOfArrivals(before);
}

void Messenger::close() {
    settings_.isOn = false;
    courier_.reset();
}

void Messenger::onReachable(TimePoint now, const Computer& other) {
    if (courier_) courier_->onReachable(now, other);
}

void Messenger::onOnline(TimePoint now, const Computer& other) {
    if (courier_) courier_->onOnline(now, other);
}

void Messenger::onSought(TimePoint now, const ZoneKey& zone) {
    if (courier_) courier_->onSought(now, zone);
}

void Messenger::onUnheardCall(TimePoint /*now*/, const ZoneKey& zone, WallTime date) {
    if (!isWanted() || !context_.admits(zone)) return;
    context_.change(zone, [zone, date, id = context_.random.next(),
                           isHidden = context_.hasPassingKey](Identity& me) {
        edits::composeMissedCall(me, zone, id, date);
        if (isHidden) edits::keepHidden(me, id);
    });
}

void Messenger::onFreshStart(TimePoint now) {
    if (courier_) courier_->onFreshStart(now);
}

void Messenger::advance(TimePoint now) {
    if (!courier_ && isWanted() && !holdsBack_) courier_.emplace(now, context_, settings_.duties);
    if (holdsBack_ && isWanted() && !std::exchange(isGivingUp_, true)) {
        context_.directory.change(context_.me().zone(), [](Identity& me) {
            for (const auto& key : hiddenOf(me)) edits::giveUp(me, key, Code::WrittenHidden);
        });
    }
    if (courier_) courier_->advance(now);
}

TimePoint Messenger::nextDeadline() const {
    return courier_ ? courier_->nextDeadline() : isWanted() && !isGivingUp_ ? TimePoint{} : kNever;
}

}  // namespace sotto
