#include "services/messages/direct_delivery.h"

#include <algorithm>

namespace sotto {
namespace {

/// A phone that runs has nearly always been met through the rendezvous by then.
constexpr Duration kRendezvousPatience = 19s;
constexpr Duration kShortestPause = 5s;
constexpr Duration kLongestPause = 30min;

}  // namespace

Port messagePortOf(const ZoneKey& zone) {
    return {hash({asBytes("Sotto messages")}, zone.bytes).bytes};
}

DirectDelivery::DirectDelivery(DeliveryContext& context,
                               std::function<void(TimePoint, const ZoneKey&)> ended)
    : context_(context), ended_(std::move(ended)), port_(messagePortOf(context.me().zone())) {
    context_.overlay.listen(port_, this);
}

void DirectDelivery::seek(TimePoint now, const Computer& other, Reach::Urgency urgency) {
    if (isConnectedAt(other)) return;
    const bool wasUrgent = attempts_.contains(other) && now < attempts_.at(other).hopefulUntil;
    if (wasUrgent) return onReachable(now, other);
    const bool isSlow = urgency == Reach::Urgency::Waiting && context_.reach.usesRendezvous();
    attempts_[other] = {now, {}, isSlow ? now + kRendezvousPatience : now, urgency};
    attemptAt_ = now;
}

void DirectDelivery::onReachable(TimePoint now, const Computer& other) {
    const auto attempt = attempts_.find(other);
    if (attempt == attempts_.end() || isConnectedAt(other)) return;
    attempt->second.pause = {};
    attemptAt_ = attempt->second.dueAt = now;
}

bool DirectDelivery::hasExchange(const Computer& other) const {
    return std::ranges::count(exchanges_, other, &Exchange::other) > 0;
}

bool DirectDelivery::hasWaiting(const ZoneKey& zone) const {
    const MessageLog& log = context_.me().messages;
    return !log.waiting(zone, false).empty() || !log.waiting(zone, true).empty();
}

bool DirectDelivery::isConnectedAt(const Computer& other) const {
    return std::ranges::any_of(exchanges_, [&](const Exchange& each) {
        return each.other() == other && each.isProven() && !each.link().hasEnded();
    });
}

bool DirectDelivery::isTryingAt(TimePoint now, const Computer& other) const {
    const auto attempt = attempts_.find(other);
    if (attempt == attempts_.end()) return isConnectedAt(other);
    const bool isFirstTry = attempt->second.pause <= kShortestPause &&
                            (hasExchange(other) || attempt->second.pause == Duration());
    return isConnectedAt(other) || isFirstTry || now < attempt->second.hopefulUntil;
}

bool DirectDelivery::isConnected(const ZoneKey& zone) const {
    return std::ranges::any_of(context_.me().computersOf(zone),
                               [&](const Computer& each) { return isConnectedAt(each); });
}

bool DirectDelivery::isTrying(TimePoint now, const ZoneKey& zone) const {
    return std::ranges::any_of(context_.me().computersOf(zone),
                               [&](const Computer& each) { return isTryingAt(now, each); });
}

void DirectDelivery::open(TimePoint now, const Computer& other, Attempt& attempt) {
    attempt.pause = std::clamp(3 * attempt.pause, kShortestPause, kLongestPause);
    attempt.dueAt = now + FrameLink::kPatience + attempt.pause;
    const Contact& contact = context_.me().contacts.at(other.zone);
    const ContactUri link = context_.me().linkTo(other);
    const bool isAsked =
        std::exchange(attempt.urgency, Reach::Urgency::Background) == Reach::Urgency::Waiting;
    // A hint is dialled only for a message that the user has just written.
    if (!link.peer || (!contact.proven && !isAsked)) return;
    if (!context_.overlay.address(*link.peer)) {
        PeerHints hints = hintsOf(link, context_.me());
        if (context_.reach.usesRendezvous())
            hints.card = cardOf(context_.directory.snapshot(), contact.proven);
        const bool isUrgent = isAsked && urgentSeeks_.take(now);
        if (isAsked && !isUrgent) attempt.urgency = Reach::Urgency::Waiting;  // for the next try
        context_.reach.seek(now, hints,
                            isUrgent ? Reach::Urgency::Waiting : Reach::Urgency::Background);
    }
    exchanges_.emplace_back(
        now, context_,
        context_.overlay.open(now, *link.peer, link.addresses, messagePortOf(other.zone), *this),
        other);
}

ChannelHandler* DirectDelivery::onChannel(TimePoint now, const std::shared_ptr<Channel>& channel) {
    if (!visits_.take(now)) return nullptr;
    if (std::ranges::count(exchanges_, false, &Exchange::isOurs) >= kMaxExchanges) {
        const auto unproven =
            std::ranges::find_if(exchanges_, [](const Exchange& each) { return !each.other(); });
        if (unproven == exchanges_.end()) return nullptr;
        exchanges_.erase(unproven);
    }
    exchanges_.emplace_back(now, context_, channel, std::nullopt);
    return this;
}

Exchange* DirectDelivery::on(const Channel& channel) {
    const auto found = std::ranges::find_if(
        exchanges_, [&](const Exchange& each) { return &each.link().channel() == &channel; });
    return found == exchanges_.end() ? nullptr : &*found;
}

void DirectDelivery::onTunnelReady(TimePoint now, Channel& channel) {
    if (Exchange* exchange = on(channel)) exchange->greet(now);
}

void DirectDelivery::dropSecond(Exchange& proven) {
    const bool keepsOurs = context_.me().thisComputer() < proven.other();
    for (Exchange& each : exchanges_) {
        if (&each == &proven || each.other() != proven.other() || !each.isProven() ||
            each.link().hasEnded())
            continue;
        const bool crosses = each.isOurs() != proven.isOurs() &&
                             each.link().channel().peer() == proven.link().channel().peer();
        (crosses && each.isOurs() == keepsOurs ? proven : each).link().end();
    }
}

void DirectDelivery::onReliable(TimePoint now, Channel& channel, ByteView message) {
    Exchange* exchange = on(channel);
    if (exchange == nullptr) return;
    const bool wasProven = exchange->isProven();
    exchange->receive(now, message);
    if (!wasProven && exchange->isProven()) dropSecond(*exchange);
    exchange->pump(now);
    if (exchange->awaitsClearing()) clearAt_ = now + ComputerLists::kPollPause;
}

void DirectDelivery::onAcknowledged(TimePoint now, Channel& channel) {
    Exchange* exchange = on(channel);
    if (exchange == nullptr) return;
    exchange->link().onProgress(now);
    exchange->pump(now);
}

void DirectDelivery::onClosed(TimePoint /*now*/, Channel& channel, CloseReason reason) {
    Exchange* exchange = on(channel);
    if (exchange == nullptr) return;
    if (reason == CloseReason::PortRefused && exchange->isOurs() &&
        hasWaiting(exchange->other()->zone))
        exchange->explain(Code::RecipientTakesNone);
    exchange->link().end();
}

void DirectDelivery::onProfileChanged(TimePoint now) {
    for (Exchange& exchange : exchanges_) exchange.pump(now);
}

void DirectDelivery::advance(TimePoint now) {
    if (now >= clearAt_) {
        onProfileChanged(now);
        clearAt_ = std::ranges::any_of(exchanges_, &Exchange::awaitsClearing)
                       ? now + ComputerLists::kPollPause
                       : kNever;
    }
    for (auto exchange = exchanges_.begin(); exchange != exchanges_.end();) {
        if (now < exchange->link().endsAt()) {
            ++exchange;
            continue;
        }
        const auto other = exchange->other();
        const bool wasProven = exchange->isProven();
        const bool wasAnswered = exchange->link().channel().handshakeHash().has_value();
        exchange = exchanges_.erase(exchange);
        attemptAt_ = now;
        if (!other) continue;
        if (wasProven && !attempts_.contains(*other)) attempts_[*other] = {now, kShortestPause};
        if (const auto attempt = attempts_.find(*other);
            attempt != attempts_.end() && wasAnswered) {
            attempt->second.hopefulUntil = {};
            if (wasProven) attempt->second = {now + kShortestPause, kShortestPause};
        }
        ended_(now, other->zone);
    }
    if (now < attemptAt_) return;
    attemptAt_ = kNever;
    for (auto each = attempts_.begin(); each != attempts_.end();) {
        auto& [other, attempt] = *each;
        const bool isDue = now >= attempt.dueAt;
        if (!context_.admits(other) ||
            (isDue && attempt.pause != Duration() && !hasWaiting(other.zone))) {
            each = attempts_.erase(each);
            continue;
        }
        // The end of an exchange wakes us.
        if (isDue && !hasExchange(other) &&
            std::ranges::count(exchanges_, true, &Exchange::isOurs) < kMaxExchanges)
            open(now, other, attempt);
        if (now < attempt.dueAt) attemptAt_ = std::min(attemptAt_, attempt.dueAt);
        ++each;
    }
}

TimePoint DirectDelivery::nextDeadline() const {
    TimePoint next = std::min(attemptAt_, clearAt_);
    for (const Exchange& exchange : exchanges_) next = std::min(next, exchange.link().endsAt());
    return next;
}

}  // namespace sotto
