#include "net/link/lanes.h"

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
      sizeTokens_(firstToken + (UINT64_MAX >> 2U)),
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

void Lanes::willSend(TimePoint now, MessageClass messageClass, std::size_t bytes) {
    sizes_.add(now, messageClass, bytes);
    const auto hasHole = [](const Lane& each) { return each.blackHole.hasHole(); };
    if (std::ranges::none_of(lanes_, hasHole)) return;
    choose();
    if (isInHole()) compare(now);
}

void Lanes::sent(TimePoint now, MessageClass messageClass) {
    const Carrier carrier = chosen_[static_cast<std::size_t>(messageClass)];
    const Duration patience = messageClass == MessageClass::Voice ? kVoicePatience : kPatience;
    lane(carrier).suspectAt = std::min(lane(carrier).suspectAt, now + patience);
    if (carrier != best_) compare(now);
}

void Lanes::heard(TimePoint now, Carrier carrier, double loss) {
    lane(carrier).suspectAt = kNever;
    if (loss > kHeavyLoss) compare(now);
}

std::optional<Lanes::Probe> Lanes::takeProbe(TimePoint now, Carrier carrier) {
    Lane& probed = lane(carrier);
    if (now < probed.nextProbe) return std::nullopt;
    if (std::exchange(probed.awaitsAnswer, false)) {
        ++probed.misses;
        if (probed.address) probed.loss += (1 - probed.loss) * kLossWeight;
        if (now >= probed.suspectAt) compare(now);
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

void Lanes::suspectSizes(TimePoint now, BlackHoleDetector::Suspicion suspicion) {
    sizes_.expire(now);
    if (suspicion == BlackHoleDetector::Suspicion::PeerProbes && !sizes_.isBusy()) return;
    for (const Carrier carrier : chosen_) {
        // TCP cuts its own segments, whatever the size of a datagram.
        if (carrier != Carrier::Tcp) lane(carrier).blackHole.suspect(now, suspicion);
    }
}

std::optional<BlackHoleDetector::Probe> Lanes::takeSizeProbe(TimePoint now, Carrier carrier) {
    return lane(carrier).blackHole.takeProbe(now, sizes_);
}

bool Lanes::sizeAnswered(TimePoint now, Carrier carrier, std::uint64_t token) {
    const std::uint64_t id = token ^ sizeTokens_;
    if (id > UINT32_MAX || !lane(carrier).blackHole.answered(now, static_cast<std::uint32_t>(id)))
        return false;
    choose();
    if (isInHole()) compare(now);
    return true;
}

bool Lanes::drops(Carrier carrier, std::size_t classIndex) const {
    return lane(carrier).blackHole.drops(sizes_.of(static_cast<MessageClass>(classIndex)));
}

bool Lanes::isStranded() const {
    return isInHole() || std::ranges::none_of(lanes_, &Lane::isWorking);
}

bool Lanes::isInHole() const {
    for (std::size_t index = 0; index < chosen_.size(); ++index) {
        if (drops(chosen_[index], index)) return true;
    }
    return false;
}

unsigned Lanes::holesFound() const {
    unsigned found = 0;
    for (const Lane& each : lanes_) found += each.blackHole.holesFound();
    return found;
}

void Lanes::compare(TimePoint now) {
    compareUntil_ = now + kComparison;
}

void Lanes::choose() {
    for (std::size_t index = 0; index < chosen_.size(); ++index) choose(index);
}

void Lanes::choose(std::size_t classIndex) {
    const auto delivers = [&](Carrier carrier) {
        return lane(carrier).isWorking() && !drops(carrier, classIndex);
    };
    const bool anyDelivers = std::ranges::any_of(kCarriers, delivers);
    const bool anyWorks = std::ranges::any_of(lanes_, &Lane::isWorking);
    const auto isFit = [&](Carrier carrier) {
        if (anyDelivers) return delivers(carrier);
        return anyWorks ? lane(carrier).isWorking() : lane(carrier).address.has_value();
    };
    const auto isMeasured = [&](Carrier carrier) {
        return isFit(carrier) && lane(carrier).roundTrip.smoothed();
    };
    const auto* first = std::ranges::find_if(kCarriers, isFit);
    if (first == kCarriers.end()) return;
    Carrier& chosen = chosen_[classIndex];
    if (!isMeasured(*first) || !isMeasured(chosen)) chosen = *first;
    if (!anyWorks || !isMeasured(chosen)) return;
    const auto cost = [&](Carrier carrier) {
        const Lane& each = lane(carrier);
        return each.roundTrip.smoothed().value_or(Duration{}) + each.roundTrip.variation() +
               scaled(kPrices[classIndex].totalLoss, each.loss) +
               kPrices[classIndex].carrier[static_cast<std::size_t>(carrier)];
    };
    for (const Carrier other : kCarriers) {
        if (isMeasured(other) && cost(other) + kHysteresis < cost(chosen)) chosen = other;
    }
}

}  // namespace sotto
