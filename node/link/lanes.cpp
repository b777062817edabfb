#include "link/lanes.h"

#include <utility>

namespace sotto {
namespace {

/// How long a lane may be silent after we sent on it, before it is probed.
constexpr Duration kVoicePatience = 300ms;
constexpr Duration kPatience = 1s;
constexpr Duration kProbeInterval = 500ms;
constexpr Duration kComparison = 3s;
/// Up to here voice repairs loss better than TCP would.
constexpr double kHeavyLoss = 0.3;
constexpr double kLossWeight = 1.0 / 8;
/// This many misses in a row are an outage, which says nothing about the lane's loss afterwards.
constexpr unsigned kOutageMisses = 6;
constexpr std::uint64_t kRecentTokens = 16;
constexpr Duration kHysteresis = 10ms;

/// What a class pays for loss and for each carrier, as delay.
struct Prices {
    Duration totalLoss;
    std::array<Duration, kCarriers.size()> carrier;  ///< UDP, TCP, QUIC
};
constexpr std::array<Prices, 3> kPrices{
    {{300ms, {0ms, 70ms, 20ms}}, {300ms, {0ms, 50ms, 20ms}}, {1000ms, {0ms, 40ms, 20ms}}}};

}  // namespace

Lanes::Lanes(TimePoint now, std::uint64_t firstToken, Carrier best)
    : lanes_{{{{}, RoundTrip(now), firstToken},
              {{}, RoundTrip(now), ~firstToken},
              {{}, RoundTrip(now), firstToken + (UINT64_MAX >> 1U)}}},
      best_(best) {}

void Lanes::reset(TimePoint now, const Address& address) {
    for (Lane& each : lanes_) each = {{}, RoundTrip(now), each.nextToken};
    compareUntil_ = {};
    prove(address);
}

bool Lanes::prove(const Address& address) {
    Lane& proven = lane(address.carrier());
    const bool replaces = proven.address && proven.address != address;
    proven.address = address;
    if (std::exchange(proven.misses, 0) >= kOutageMisses) proven.loss = 0;
    choose();
    return replaces;
}

bool Lanes::has(const Address& address) const {
    return lane(address.carrier()).address == address;
}

bool Lanes::covers(const Address& from) const {
    const Lane& same = lane(from.carrier());
    return has(from) || (from.carrier() != Carrier::Udp && same.address && same.misses == 0 &&
                         same.roundTrip.smoothed());
}

const Address& Lanes::choice(MessageClass messageClass) const {
    static const Address kNowhere;
    const auto& address = lane(chosen_[static_cast<std::size_t>(messageClass)]).address;
    return address ? *address : kNowhere;
}

const std::optional<Address>& Lanes::address(Carrier carrier) const {
    return lane(carrier).address;
}

void Lanes::sent(TimePoint now, MessageClass messageClass) {
    const Carrier carrier = chosen_[static_cast<std::size_t>(messageClass)];
    const Duration patience = messageClass == MessageClass::Voice ? kVoicePatience : kPatience;
    lane(carrier).suspectAt = std::min(lane(carrier).suspectAt, now + patience);
    if (carrier != best_) compareUntil_ = now + kComparison;
}

void Lanes::heard(TimePoint now, Carrier carrier, double loss) {
    lane(carrier).suspectAt = kNever;
    if (loss > kHeavyLoss) compareUntil_ = now + kComparison;
}

std::optional<Lanes::Probe> Lanes::takeProbe(TimePoint now, Carrier carrier) {
    Lane& probed = lane(carrier);
    if (now < probed.nextProbe) return std::nullopt;
    if (std::exchange(probed.awaitsAnswer, false)) {
        ++probed.misses;
        if (probed.address) probed.loss += (1 - probed.loss) * kLossWeight;
        if (now >= probed.suspectAt) compareUntil_ = now + kComparison;
        choose();
    }
    if (now >= compareUntil_ && now < probed.suspectAt) return std::nullopt;
    probed.awaitsAnswer = true;
    probed.nextProbe = now + probed.roundTrip.retryDelay(probed.misses + 1);
    return Probe{probed.nextToken++, probed.roundTrip.stamp(now)};
}

bool Lanes::answered(TimePoint now, Carrier carrier, const Probe& probe) {
    Lane& probed = lane(carrier);
    if (probed.nextToken - 1 - probe.token >= kRecentTokens) return false;
    probed.roundTrip.addEcho(now, probe.stamp);
    probed.loss -= probed.loss * kLossWeight;
    probed.awaitsAnswer = false;
    probed.nextProbe = now + (now < compareUntil_ ? kProbeInterval : Duration{});
    return true;
}

void Lanes::choose() {
    const bool anyWorks = std::ranges::any_of(lanes_, &Lane::isWorking);
    const auto isFit = [&](Carrier carrier) {
        return anyWorks ? lane(carrier).isWorking() : lane(carrier).address.has_value();
    };
    const auto isMeasured = [&](Carrier carrier) {
        return isFit(carrier) && lane(carrier).roundTrip.smoothed();
    };
    const auto* first = std::ranges::find_if(kCarriers, isFit);
    if (first == kCarriers.end()) return;
    for (std::size_t index = 0; index < chosen_.size(); ++index) {
        Carrier& chosen = chosen_[index];
        if (!isMeasured(*first) || !isMeasured(chosen)) chosen = *first;
        if (!anyWorks || !isMeasured(chosen)) continue;
        const auto cost = [&](Carrier carrier) {
            const Lane& each = lane(carrier);
            return each.roundTrip.smoothed().value_or(Duration{}) + each.roundTrip.variation() +
                   scaled(kPrices[index].totalLoss, each.loss) +
                   kPrices[index].carrier[static_cast<std::size_t>(carrier)];
        };
        for (const Carrier other : kCarriers) {
            if (isMeasured(other) && cost(other) + kHysteresis < cost(chosen)) chosen = other;
        }
    }
}

}  // namespace sotto
