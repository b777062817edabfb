#include "media/reception.h"

#include <cmath>
#include <limits>
#include <utility>

namespace sotto {
namespace {

/// Ten years, and far from overflowing any sum of time.
constexpr Tick kLastTick = Tick{1} << 35;
/// A longer run of losses is an outage. No repair would have helped, so feedback leaves it out.
constexpr std::int64_t kLongestBurst = 40;
/// At the start, and under worse loss than this, every packet carries the feedback.
constexpr std::uint32_t kFirstPackets = 20;
constexpr double kRepeatingLoss = 0.45;

template <typename Narrow>
Narrow saturate(double value) {
    return static_cast<Narrow>(
        std::clamp<double>(std::round(value), 0, std::numeric_limits<Narrow>::max()));
}

}  // namespace

std::optional<Reception::Placed> Reception::add(TimePoint arrived, const VoicePacket& packet,
                                                std::size_t wireBytes) {
    const bool first = received_ == 0;
    const std::int64_t sequence = first ? packet.sequence : unwrap16(packet.sequence, highest_);
    const Tick tick = first ? packet.tick : unwrap16(packet.tick, highestTick_);
    const Duration sent = fromStamp(packet.sent, highestSent_ + (tick - highestTick_) * kTick);
    if (sequence < 0 || tick < 0 || tick > kLastTick || sequence <= highest_ - kWindow)
        return std::nullopt;
    // Packets sent before this end began to listen were not lost on the way.
    if (first) highest_ = (settled_ = endAtReport_ = sequence) - 1;

    const auto bit = static_cast<std::size_t>(sequence % kWindow);
    if (sequence > highest_) {
        if (packet.probe && sequence == highest_ + 1) {
            const double gapMs = std::max(toMs(arrived - highestArrived_), 0.01);
            probe_ = std::max<std::uint8_t>(
                1, saturate<std::uint8_t>(4 * static_cast<double>(wireBytes) / gapMs));
        }
        settle(sequence - kWindow + 1);
        for (std::int64_t i = std::max(highest_ + 1, sequence - kWindow); i < sequence; ++i) {
            seen_.reset(static_cast<std::size_t>(i % kWindow));
        }
        highest_ = sequence;
        highestTick_ = tick;
        highestSent_ = sent;
        highestArrived_ = arrived;
    } else if (seen_.test(bit)) {
        return std::nullopt;
    } else if (sequence < settled_ && lost_ > 0) {
        --lost_;
    }
    seen_.set(bit);
    ++received_;
    rate_.add(arrived, wireBytes);

    const Duration transit = arrived.time_since_epoch() - sent;
    // A stall is one large change, and should not pass for jitter.
    const Duration change =
        std::min(std::chrono::abs(transit - lastTransit_.value_or(transit)), 4 * jitter_ + 10ms);
    jitter_ += (change - jitter_) / std::min<std::int64_t>(received_, 32);
    lastTransit_ = transit;
    leastTransit_ = std::min(leastTransit_.value_or(transit), transit);
    return Placed{tick, transit};
}

/// Gives up on whatever has not come of the packets before `end`.
void Reception::settle(std::int64_t end) {
    for (; settled_ < end; ++settled_) {
        if (settled_ > highest_ || !seen_.test(static_cast<std::size_t>(settled_ % kWindow))) {
            ++run_;
            ++lost_;
            continue;
        }
        const std::int64_t run = std::exchange(run_, 0);
        const auto counted = static_cast<std::uint16_t>(run <= kLongestBurst ? run : 0);
        report_.settled = static_cast<std::uint16_t>(report_.settled + counted + 1);
        report_.lost = static_cast<std::uint16_t>(report_.lost + counted);
        if (counted > 0) ++report_.runs;
    }
}

void Reception::makeReport(TimePoint now) {
    // Waiting for two reports lets overtaken packets in.
    settle(std::exchange(endsAtReports_[0], std::exchange(endsAtReports_[1], highest_ + 1)));
    const auto expected =
        static_cast<double>(highest_ + 1 - std::exchange(endAtReport_, highest_ + 1));
    const auto came = static_cast<double>(received_ - std::exchange(receivedAtReport_, received_));
    repeating_ = received_ < kFirstPackets || came < (1 - kRepeatingLoss) * expected;

    ++report_.serial;
    report_.transit = toStamp(std::exchange(leastTransit_, std::nullopt).value_or(Duration{}));
    report_.jitterMs = saturate<std::uint8_t>(toMs(jitter_));
    report_.rate = saturate<std::uint16_t>(10 * rate_.kbitPerSecond(kRateWindow).value_or(0));
    report_.probe = std::exchange(probe_, 0);
    reported_ = now;
}

std::optional<Feedback> Reception::feedback(TimePoint now, Duration interval) {
    // Half a tick early, so that a packet which is just too soon does not put the report off.
    const bool due = !reported_ || now - *reported_ >= interval - kTick / 2;
    if (due && leastTransit_) {
        makeReport(now);
    } else if (due || !repeating_) {
        return std::nullopt;
    }
    report_.echo = toStamp(highestSent_ + (now - highestArrived_));
    return report_;
}

}  // namespace sotto
