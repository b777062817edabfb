#pragma once

#include <array>
#include <cstdint>

#include "base/time.h"

namespace sotto {

/// Judges one path by whether the voice that is sent on it arrives, whatever happens to probes.
///
/// Each end counts the voice packets that reach it on the path, and gives that count as a receipt
/// in its answer to a probe. The sender compares it with what it had sent when the probe left.
class VoiceReceipts {
public:
    /// The latest probes, whose answers are still taken.
    static constexpr std::size_t kProbes = 8;

    void countSent() { ++sent_; }
    void countArrived() { ++arrived_; }
    [[nodiscard]] std::uint32_t arrived() const { return arrived_; }

    /// Whether voice has been sent that no receipt covers.
    [[nodiscard]] bool isOwed() const { return sent_ != sentAtReceipt_; }
    void probed(std::uint32_t serial) { sentAtProbe_[serial % kProbes] = sent_; }
    /// Receipts must be given in the order of their probes.
    void take(std::uint32_t serial, std::uint32_t receipt);

    /// Whether the latest receipt showed too little voice.
    [[nodiscard]] bool isBad() const { return badReceipts_ > 0; }
    /// Whether next to none arrives. It ends once most does again.
    [[nodiscard]] bool dropsVoice() const;
    /// True, now and then, if a path that drops voice should be tried with a copy of a packet.
    bool takeTrial(TimePoint now);

private:
    std::uint32_t sent_ = 0;
    std::uint32_t arrived_ = 0;
    std::array<std::uint32_t, kProbes> sentAtProbe_{};
    std::uint32_t sentAtReceipt_ = 0;
    std::uint32_t receipt_ = 0;
    unsigned badReceipts_ = 0;
    TimePoint trialAt_{};
};

}  // namespace sotto
