#include "net/route/voice_receipts.h"

#include <utility>

namespace sotto {
namespace {

/// Fewer packets say too little. The longest frames make this many in 360 ms.
constexpr std::uint32_t kFewestJudged = 6;
/// With under one packet in so many, no repair can make speech of what is left.
constexpr std::uint64_t kUselessShare = 8;
/// A path is taken back when at least one packet in so many arrives.
constexpr std::uint64_t kUsefulShare = 2;
/// One outage makes one bad receipt, since no probe is answered while it lasts.
constexpr unsigned kBadReceiptsInARow = 2;
/// A path that has mended is then taken back in about three seconds, for 2 % more packets.
constexpr Duration kTrialInterval = 500ms;

}  // namespace

void VoiceReceipts::take(std::uint32_t serial, std::uint32_t receipt) {
    const std::uint32_t sent = sentAtProbe_[serial % kProbes] - sentAtReceipt_;
    if (sent < kFewestJudged) return;
    sentAtReceipt_ += sent;
    const std::uint32_t arrived = receipt - std::exchange(receipt_, receipt);
    const bool isBad = arrived * (dropsVoice() ? kUsefulShare : kUselessShare) < sent;
    badReceipts_ = isBad ? badReceipts_ + 1 : 0;
}

bool VoiceReceipts::dropsVoice() const {
    return badReceipts_ >= kBadReceiptsInARow;
}

bool VoiceReceipts::takeTrial(TimePoint now) {
    if (!dropsVoice() || now < trialAt_) return false;
    trialAt_ = now + kTrialInterval;
    return true;
}

}  // namespace sotto
