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
    }

private:
    std::uint64_t end_ = 0;  ///< one past the highest counter seen
    std::bitset<kSize> seen_;
};

}  // namespace sotto
