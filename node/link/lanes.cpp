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

/// What a class pays for loss and for TCP, as delay.
struct Prices {
    Duration totalLoss;
    Duration tcp;
};
constexpr std::array<Prices, 3> kPrices{{{300ms, 70ms}, {300ms, 50ms}, {1000ms, 40ms}}};

}  // namespace

Lanes::Lanes(TimePoint now, std::uint64_t firstToken)
    : lanes_{{{{}, RoundTrip(now), firstToken}, {{}, RoundTrip(now), ~firstToken}}} {}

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
    const Lane& tcp = lane(Carrier::Tcp);
    return has(from) || (from.carrier() == Carrier::Tcp && tcp.address && tcp.misses == 0 &&
                         tcp.roundTrip.smoothed());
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
    if (carrier == Carrier::Tcp) compareUntil_ = now + kComparison;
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
    const Lane& udp = lane(Carrier::Udp);
    const Lane& tcp = lane(Carrier::Tcp);
    for (std::size_t index = 0; index < chosen_.size(); ++index) {
        Carrier& chosen = chosen_[index];
        if (!udp.address || !tcp.address) {
            chosen = udp.address ? Carrier::Udp : Carrier::Tcp;
        } else if (udp.isWorking() != tcp.isWorking()) {
            chosen = udp.isWorking() ? Carrier::Udp : Carrier::Tcp;
        } else if (!udp.roundTrip.smoothed() || !tcp.roundTrip.smoothed()) {
            chosen = Carrier::Udp;
        } else if (udp.isWorking()) {
            const auto cost = [&](const Lane& each) {
                return each.roundTrip.smoothed().value_or(Duration{}) + each.roundTrip.variation() +
                       scaled(kPrices[index].totalLoss, each.loss);
            };
            const Duration gain = cost(udp) - cost(tcp) - kPrices[index].tcp;
            if (std::chrono::abs(gain) > kHysteresis) {
                chosen = gain > Duration{} ? Carrier::Tcp : Carrier::Udp;
            }
        }
    }
}

}  // namespace sotto
