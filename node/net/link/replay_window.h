#pragma once

#include <bitset>
#include <cstdint>

namespace sotto {

/// Remembers which of the latest kSize counters were seen. Older ones count as seen.
class ReplayWindow {
public:
    static constexpr std::uint64_t kSize = 8192;

    [[nodiscard]] bool isFresh(std::uint64_t counter) const {
        return counter >= end_ || (end_ - counter <= kSize && !seen_[counter % kSize]);
    }
    [[nodiscard]] bool isNewest(std::uint64_t counter) const { return counter + 1 >= end_; }

    /// Only for a fresh counter, and only once its packet has proved authentic.
    void mark(std::uint64_t counter) {
        if (counter >= end_ + kSize) {
            seen_.reset();
            end_ = counter;
        }
        for (; end_ <= counter; ++end_) seen_[end_ % kSize] = false;
        seen_[counter % kSize] = true;
        ++sampled_;
        if (const std::uint64_t span = end_ - sampleStart_; span >= kSample) {
            loss_ = span > 2 * kSample
                        ? 0
                        : 1 - static_cast<double>(sampled_) / static_cast<double>(span);
            sampleStart_ = end_;
            sampled_ = 0;
        }
    }

    /// The share of a recent run of counters that never came. A long gap is an outage, not loss.
    [[nodiscard]] double loss() const { return loss_; }

private:
    static constexpr std::uint64_t kSample = 256;

    std::uint64_t sampleStart_ = 0;
    std::uint64_t sampled_ = 0;
    double loss_ = 0;
    std::uint64_t end_ = 0;  ///< one past the highest counter seen
    std::bitset<kSize> seen_;
};

}  // namespace sotto
