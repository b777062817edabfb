// How a Participant finds and rings the computers of the person whom we call.
#include <algorithm>
#include <utility>

#include "call/participant.h"

namespace sotto {
namespace {

constexpr Duration kDiagnosisInterval = 1s;
/// After one of their computers has refused, another has so long to be found.
constexpr Duration kWaitAfterRefusal = 12s;

}  // namespace

void Participant::dial(TimePoint now, const Target& target, ChannelHandler& handler) {
    if (const auto earlier = std::exchange(
            channel_, context_.dialer->open(now, target, context_.introduction.mayRing, handler)))
        earlier->abort();
    if (soughtSince_ == TimePoint{} || !hasDialled(target.peer())) {
        soughtSince_ = now;
        diagnoseAt_ = now + 2 * kDiagnosisInterval;
        if (const auto patience = context_.dialer->patience()) {
            searchUntil_ = now + patience->length;
            notMet_ = patience->cause;
        }
    }
    party_ = target;
    handler_ = &handler;
    owesRing_ = false;
    dialled_.insert(target.peer());
    branchOut(now);
    if (state_ == CallState::Dialling) deadline_ = now + kDialLimit;
    events_.begin(now, CallEvents::Step::Path);
}

void Participant::endLookUp(TimePoint now, const Message& cause) {
    isLookedUp_ = false;
    sendOwedRings(now);
    if (channel_ || !others_.empty() || (party_.isLocated() && now < searchUntil_)) return;
    end(now, CallOutcome::Unreachable, party_.isLocated() ? explained(reason_) : cause, {});
}

void Participant::diagnose(TimePoint now) {
    const bool searches = isSearching() && std::ranges::none_of(others_, [](const Branch& each) {
                              return each.channel && each.channel->isEstablished();
                          });
    diagnoseAt_ = searches ? now + kDiagnosisInterval : kNever;
    const auto found =
        searches ? context_.dialer->diagnose(party_.peer(), now - soughtSince_) : std::nullopt;
    const Code code = found ? found->code : Code::None;
    if (std::exchange(finding_, code) == code) return;
    const Code goodNews = searches ? Code::StillLooking : Code::PhoneReached;
    emit(Notice{Notice::Topic::Network, found.value_or(Message{goodNews}), found.has_value()});
}

bool Participant::isSearching() const {
    return outgoingUnanswered() && (!channel_ || !channel_->isEstablished());
}

bool Participant::outgoingUnanswered() const {
    return !ended() && (state_ == CallState::Dialling || state_ == CallState::RingingThere);
}

bool Participant::isCalling(const PeerKey& peer, const ZoneKey& zone) const {
    return outgoingUnanswered() && nodeWidePeer() == peer &&
           party_.link.zone.value_or(zone) == zone;
}

void Participant::onTunnelReady(TimePoint now) {
    events_.tunnelIsUp(now, channel_->peer());
    owesRing_ = true;
    if (mayRing(now)) return sendRing(now);
    ringAt_ = now + ComputerLists::kPollPause;
}

void Participant::sendRing(TimePoint now) {
    owesRing_ = false;
    // Their phone may look our computers up before it rings.
    if (state_ == CallState::Dialling && (followed_ || context_.identity.credential))
        deadline_ = std::max(deadline_, now + kDialLimit);
    const Dialer::Introduction& own = context_.introduction;
    auto ring = signals::IdentityProof::make(signals::IdentityProof::Role::Ring, context_.identity,
                                             *channel_, party_.isHint ? own.linkForHint : own.link,
                                             party_.link.token);
    ring.isPassing = own.isPassing;
    ring.bell = bell();
    ring.wordsPart = commitment_ = words_.commitment();
    ring.moves = moves_;
    ring.group = context_.host->groupPartFor(*this);
    channel_->sendReliable(now, signals::encode(ring));
}

void Participant::onClosed(TimePoint now, CloseReason reason) {
    const bool foundNoPath = reason == CloseReason::NoLink || reason == CloseReason::NoRelay ||
                             reason == CloseReason::NotFound || reason == CloseReason::NoRoute;
    if (outgoingUnanswered() && !others_.empty()) {
        if (foundNoPath && now < searchUntil_ && state_ != CallState::Dialling)
            return channel_.reset();
        if ((!foundNoPath || now >= searchUntil_) && dropBranch(now)) return;
    }
    if (state_ == CallState::Dialling && foundNoPath && now < searchUntil_) {
        channel_.reset();
        deadline_ = searchUntil_;
        reason_ = notMet_;
        if (now - began_ < kSilenceNoticed || finding_ != Code::None) return;
        return emit(Notice{Notice::Topic::Network, {Code::StillLooking}, false});
    }
    if (state_ == CallState::Dialling && isLookedUp_) {
        searchUntil_ = {};
        channel_.reset();
        reason_ = explain(reason);
        return;
    }
    CallOutcome outcome = CallOutcome::Lost;
    if (state_ == CallState::Dialling) {
        outcome =
            reason == CloseReason::PortRefused ? CallOutcome::Refused : CallOutcome::Unreachable;
    }
    end(now, outcome, explained(explain(reason)), {});
}

void Participant::swapWith(Branch& branch) {
    std::swap(party_.link, branch.link);
    std::swap(channel_, branch.channel);
    std::swap(owesRing_, branch.owesRing);
}

bool Participant::uses(const Channel& channel) const {
    return channel_.get() == &channel || std::ranges::any_of(others_, [&](const Branch& each) {
               return each.channel.get() == &channel;
           });
}

void Participant::turnTo(const PeerKey& peer) {
    const auto found =
        std::ranges::find_if(others_, [&](const Branch& each) { return each.link.peer == peer; });
    if (found != others_.end()) swapWith(*found);
}

void Participant::turnTo(const Channel& channel) {
    const auto found = std::ranges::find_if(
        others_, [&](const Branch& each) { return each.channel.get() == &channel; });
    if (found != others_.end()) swapWith(*found);
}

void Participant::branchOut(TimePoint now) {
    const bool isForOne =
        moves_ || leg_.kind == GroupLeg::Kind::Carried || leg_.kind == GroupLeg::Kind::Return;
    if (isForOne || party_.isHint || handler_ == nullptr) return;
    for (ContactUri& link : context_.policy.lists().linksTo(party_.link)) {
        followed_ = link.computers;
        if (!dialled_.insert(link.peer.value_or(PeerKey())).second) continue;
        auto channel = context_.dialer->open(now, {link}, context_.introduction.mayRing, *handler_);
        others_.push_back({std::move(link), std::move(channel)});
    }
}

void Participant::followComputers(TimePoint now, const std::optional<ComputerList>& found) {
    if (ended() || !party_.link.zone || (!found && !credential_ && !outgoingUnanswered())) return;
    ComputerLists& lists = context_.policy.lists();
    const auto known = lists.newest(*party_.link.zone);
    const std::optional<ComputerList> list = newerOf(newerOf(known, found), party_.link.computers);
    if (credential_) {
        if (credential_->isWithdrawnBy(list)) return refuse(now, {Code::TheirComputerRemoved});
        if (nodeWidePeer() && credential_->list.isLinked(credential_->computer))
            lists.isChecked(now, *party_.link.zone);
    }
    if (!outgoingUnanswered() || party_.isHint || !list || list == followed_) return;

    const auto before = std::exchange(followed_, list);
    const auto isGone = [&](const ContactUri& link) {
        return before && link.peer && before->has(*link.peer) && !list->has(*link.peer);
    };
    party_.link.computers = list;
    // The only one that is left may be among those whom we now let go.
    if (before && list->peers.empty()) dialled_.clear();
    branchOut(now);
    std::erase_if(others_, [&](const Branch& each) {
        if (isGone(each.link)) release(now, each, std::nullopt);
        return isGone(each.link);
    });
    if (!isGone(party_.link) || dropBranch(now)) return;
    // The look-up names the computer that is left.
    release(now, {party_.link, std::exchange(channel_, nullptr)}, std::nullopt);
    party_.link.peer.reset();
    party_.link.addresses.clear();
    if (!isLookedUp_) refuse(now, {Code::TheirComputerRemoved});
}

bool Participant::mayRing(TimePoint now) const {
    return !isLookedUp_ || !hasSeveral(followed_) || now >= began_ + ComputerLists::kPatience ||
           context_.policy.lists().isWatched(party_.link.zone.value_or(ZoneKey()));
}

void Participant::sendOwedRings(TimePoint now) {
    bool owesAny = false;
    const auto send = [&] {
        // An opening that is not yet accepted may still move to another tunnel.
        if (owesRing_ && channel_ && channel_->isEstablished() && mayRing(now)) sendRing(now);
        owesAny = owesAny || (owesRing_ && channel_);
    };
    send();
    for (Branch& branch : others_) {
        swapWith(branch);
        send();
        swapWith(branch);
    }
    ringAt_ = owesAny ? now + ComputerLists::kPollPause : kNever;
}

void Participant::release(TimePoint now, const Branch& branch, std::optional<Reason> tell) const {
    if (branch.link.peer) context_.dialer->abandon(*branch.link.peer);
    if (!branch.channel) return;
    if (!tell || !branch.channel->handshakeHash()) return branch.channel->abort();
    signals::refuse(now, *branch.channel, *tell);
}

void Participant::releaseOthers(TimePoint now, std::optional<Reason> tell) {
    // What a group has said so far may have gone to one of those.
    if (dialled_.size() > 1) leg_.known.clear();
    for (const Branch& branch : std::exchange(others_, {})) release(now, branch, tell);
    ringAt_ = kNever;
}

bool Participant::dropBranch(TimePoint now) {
    auto next =
        std::ranges::find_if(others_, [](const Branch& each) { return each.channel != nullptr; });
    if (next == others_.end() && now < searchUntil_) next = others_.begin();
    if (next == others_.end()) return false;
    swapWith(*next);
    release(now, *next, std::nullopt);
    others_.erase(next);
    return true;
}

bool Participant::dropRefused(TimePoint now, CallOutcome outcome, Code why) {
    if (!dropBranch(now)) return false;
    refusal_ = refusal_.value_or(std::pair(outcome, why));
    searchUntil_ = std::min(searchUntil_, now + kWaitAfterRefusal);
    if (state_ == CallState::Dialling) deadline_ = std::min(deadline_, now + kWaitAfterRefusal);
    return true;
}

}  // namespace sotto
