#include "services/computers/linker.h"

#include <algorithm>
#include <utility>

#include "base/proto_packet.h"
#include "identity/contacts/spoken_words.h"
#include "identity/policy/local_endpoints.h"
#include "sotto_computers.pb.h"

namespace sotto {
namespace {

using computers::LinkingFrame;

/// Whoever has seen the code too, and stands in between, needs 2^40 tries to make them match.
constexpr std::size_t kLinkingWords = 4;
constexpr Duration kSeekPause = 1s;

Port linkingPort() {
    return {hash(asBytes("Sotto linking")).bytes};
}

void writeGrant(const edits::Grant& grant, LinkingFrame::Grant& out) {
    out.set_zone(asString(grant.linked.zone.bytes));
    out.set_line(asString(grant.linked.line.bytes));
    out.set_token(asString(grant.linked.token.bytes));
    out.set_shared_key(asString(grant.linked.sharedKey.bytes));
    out.set_list(asString(grant.list.write()));
    out.set_name(grant.name);
    for (const auto& [peer, link] : grant.computers) out.add_computers(asString(packLink(link)));
}

std::optional<edits::Grant> readGrant(const LinkingFrame::Grant& in) {
    const auto zone = ZoneKey::from(asBytes(in.zone()));
    const auto line = Line::from(asBytes(in.line()));
    const auto token = InvitationToken::from(asBytes(in.token()));
    const auto sharedKey = Hash::from(asBytes(in.shared_key()));
    const auto list = ComputerList::read(asBytes(in.list()));
    if (!zone || !line || !token || !sharedKey || !list || list->peers.empty()) return std::nullopt;
    return edits::Grant{{*zone, *line, *token, *sharedKey},
                        *list,
                        edits::readComputers({in.computers().begin(), in.computers().end()}),
                        in.name()};
}

}  // namespace

Linker::~Linker() {
    if (channel_) channel_->abort();
    if (task_) around_.overlay.listen(linkingPort(), nullptr);
}

void Linker::start(TimePoint now, Task task) {
    task_ = std::make_unique<Task>(std::move(task));
    task_->own.peer = task_->device.publicKey();
    stage_ = Stage::Meeting;
    until_ = now + (task_->joins ? kJoinPatience : kCodeLife);
    if (task_->joins) around_.overlay.listen(linkingPort(), this);
    if (!task_->joins) seekAt_ = now;
    around_.events.emit(LinkingChanged{.code = task_->code.text()});
}

void Linker::advance(TimePoint now) {
    if (now >= until_) {
        const Code unmet = task_->joins ? Code::LinkingNotFound : Code::LinkingCodeExpired;
        return finish(now, Message{stage_ == Stage::Meeting ? unmet : Code::LinkingDeclined});
    }
    if (now < seekAt_) return;
    seekAt_ = kNever;
    const PeerHints hints = hintsOf(task_->place);
    around_.reach.seek(now, hints, Reach::Urgency::Waiting);
    channel_ = around_.overlay.open(now, hints.peer, hints.addresses, linkingPort(), *this);
}

TimePoint Linker::nextDeadline() const {
    return std::min(until_, seekAt_);
}

void Linker::beginCpace() {
    const HandshakeHash tunnel = channel_->handshakeHash().value_or(HandshakeHash());
    cpace_ = std::make_unique<Cpace>(
        task_->joins ? NoiseRole::Responder : NoiseRole::Initiator,
        Cpace::Inputs{asBytes(task_->code.password()), asBytes("Sotto linking 1"), tunnel.bytes},
        Cpace::newScalar(around_.random));
}

ChannelHandler* Linker::onChannel(TimePoint /*now*/, const std::shared_ptr<Channel>& channel) {
    if (stage_ != Stage::Meeting) return nullptr;
    if (const auto earlier = std::exchange(channel_, channel)) earlier->abort();
    beginCpace();
    return this;
}

void Linker::onEstablished(TimePoint now, Channel& /*channel*/) {
    beginCpace();
    LinkingFrame frame;
    frame.set_share(asString(cpace_->share().bytes));
    send(now, frame);
}

void Linker::onReliable(TimePoint now, Channel& /*channel*/, ByteView message) {
    LinkingFrame frame;
    if (!parseInto(frame, message)) return finish(now, Message{Code::LinkingBrokeOff});
    if (frame.wrong_code()) return finish(now, Message{Code::WrongLinkingCode});
    if (frame.declined()) return finish(now, Message{Code::LinkingDeclined});
    if (!(task_->joins ? takeAsNew(now, frame) : takeAsMain(now, frame)))
        finish(now, Message{Code::LinkingBrokeOff});
}

// Each end leaves Stage::Meeting with the first share that it takes, so there is one guess.
bool Linker::takeAsMain(TimePoint now, const LinkingFrame& frame) {
    LinkingFrame answer;
    if (stage_ == Stage::Meeting && frame.has_reply()) {
        const Cpace::Share theirs =
            Cpace::Share::from(asBytes(frame.reply().share())).value_or(Cpace::Share());
        const auto key = cpace_->finish(theirs);
        if (!key || !equalInConstantTime(cpace_->confirmation(*key, theirs),
                                         asBytes(frame.reply().confirmation()))) {
            answer.set_wrong_code(true);
            send(now, answer);
            finish(now, Message{Code::WrongLinkingCode});
            return true;
        }
        key_ = *key;
        answer.set_confirmation(asString(cpace_->confirmation(key_, cpace_->share())));
        send(now, answer);
        showWords(now);
    } else if (stage_ == Stage::Comparing && frame.has_request() && !other_.peer) {
        const auto link = unpackLink(asBytes(frame.request().link()));
        const auto signature = Signature::from(asBytes(frame.request().signature()));
        if (!link || !link->peer || !signature ||
            !verify(*link->peer, derived("Sotto linking request").bytes, *signature))
            return false;
        other_ = *link;
        grant(now);
    } else if (stage_ == Stage::Storing && frame.stored()) {
        finish(now, std::nullopt);
    } else {
        return false;
    }
    return true;
}

bool Linker::takeAsNew(TimePoint now, const LinkingFrame& frame) {
    if (stage_ == Stage::Meeting && frame.kind_case() == LinkingFrame::kShare) {
        const Cpace::Share theirs =
            Cpace::Share::from(asBytes(frame.share())).value_or(Cpace::Share());
        const auto key = cpace_->finish(theirs);
        if (!key) return false;
        stage_ = Stage::Proving;
        key_ = *key;
        expected_ = cpace_->confirmation(key_, theirs);
        LinkingFrame answer;
        answer.mutable_reply()->set_share(asString(cpace_->share().bytes));
        answer.mutable_reply()->set_confirmation(
            asString(cpace_->confirmation(key_, cpace_->share())));
        send(now, answer);
        return true;
    }
    if (stage_ == Stage::Proving) {
        equalInConstantTime(expected_, asBytes(frame.confirmation()))
            ? showWords(now)
            : finish(now, Message{Code::WrongLinkingCode});
        return true;
    }
    const auto given =
        stage_ == Stage::Comparing && isConfirmed_ ? readGrant(frame.grant()) : std::nullopt;
    if (!given) return false;
    const auto main = given->computers.find(given->list.peers.front());
    if (main != given->computers.end()) other_ = main->second;
    store([given = *given, drops = task_->options.dropsBlankIdentity](
              ProfileSnapshot& snapshot) { return edits::takeGrant(snapshot, given, drops); },
          [this](TimePoint then) {
              LinkingFrame stored;
              stored.set_stored(true);
              send(then, stored);
              finish(then, std::nullopt);
          });
    return true;
}

Hash Linker::derived(std::string_view purpose) const {
    return hash({asBytes(purpose)}, key_.bytes);
}

void Linker::showWords(TimePoint now) {
    stage_ = Stage::Comparing;
    until_ = now + kWordsPatience;
    const Hash words = derived("Sotto linking words");
    around_.events.emit(LinkingChanged{
        .step = LinkingChanged::Step::Comparing,
        .checkWords = spoken::wordsOf(ByteView(words.bytes).first(2 * kLinkingWords))});
    if (task_->options.skipsWords) confirm(now, true);
}

void Linker::confirm(TimePoint now, bool match) {
    if (stage_ == Stage::Idle || stage_ == Stage::Storing || stage_ == Stage::Over) return;
    LinkingFrame frame;
    if (!match) {
        frame.set_declined(true);
        send(now, frame);
        return finish(now, Message{Code::LinkingDeclined});
    }
    if (stage_ != Stage::Comparing || std::exchange(isConfirmed_, true)) return;
    if (!task_->joins) return grant(now);
    frame.mutable_request()->set_link(asString(packLink(task_->own)));
    frame.mutable_request()->set_signature(
        asString(task_->device.sign(derived("Sotto linking request").bytes).bytes));
    send(now, frame);
}

void Linker::grant(TimePoint now) {
    if (!isConfirmed_ || !other_.peer) return;
    until_ = now + kJoinPatience;
    const auto made = std::make_shared<edits::Grant>();
    store(
        [made, own = task_->own, added = other_,
         date = around_.calendar.wallTime()](ProfileSnapshot& snapshot) {
            return edits::addComputer(snapshot, own, added, date)
                .map([&](const edits::Grant& grant) { *made = grant; });
        },
        [this, made](TimePoint then) {
            other_ = made->computers[other_.peer.value_or(PeerKey())];
            LinkingFrame frame;
            writeGrant(*made, *frame.mutable_grant());
            send(then, frame);
        });
}

void Linker::store(ProfileChange change, std::function<void(TimePoint)> then) {
    stage_ = Stage::Storing;
    const auto result = std::make_shared<Result<>>();
    around_.host.runInBackground(
        [result, apply = task_->change, change = std::move(change)] { *result = apply(change); },
        [this, result, alive = std::weak_ptr(isAlive_), then = std::move(then)](TimePoint now) {
            if (alive.expired() || stage_ != Stage::Storing) return;
            *result ? then(now) : finish(now, result->error());
        });
}

void Linker::onClosed(TimePoint now, Channel& /*channel*/, CloseReason /*reason*/) {
    channel_.reset();
    if (stage_ == Stage::Meeting && !task_->joins) seekAt_ = now + kSeekPause;
    // The new computer has all that it needs once it is storing.
    if (stage_ != Stage::Meeting && !(stage_ == Stage::Storing && task_->joins))
        finish(now, Message{Code::LinkingBrokeOff});
}

void Linker::send(TimePoint now, const LinkingFrame& frame) {
    if (channel_) channel_->sendReliable(now, asBytes(frame.SerializeAsString()));
}

void Linker::finish(TimePoint now, const std::optional<Message>& error) {
    stage_ = Stage::Over;
    until_ = seekAt_ = kNever;
    if (const auto channel = std::exchange(channel_, nullptr))
        channel->isEstablished() ? channel->close(now) : channel->abort();
    around_.reach.abandon(task_->place.peer.value_or(PeerKey()));
    around_.events.emit(
        LinkingChanged{.step = error ? LinkingChanged::Step::Failed : LinkingChanged::Step::Linked,
                       .name = error ? "" : other_.name,
                       .error = error});
}

}  // namespace sotto
