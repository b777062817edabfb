#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/time.h"

namespace sotto {

/// Counts durations from 0 to about 17 s, in fixed memory, to within 0.8 % of their value.
class Histogram {
public:
    void add(Duration value);
    [[nodiscard]] std::uint64_t count() const { return count_; }
    /// The value that `fraction` of the samples do not exceed; zero when there are none.
    [[nodiscard]] Duration quantile(double fraction) const { return quantiles<1>({fraction})[0]; }
    /// Finds several quantiles in one pass. The fractions must be in rising order.
    template <std::size_t Count>
    [[nodiscard]] std::array<Duration, Count> quantiles(
        const std::array<double, Count>& fractions) const {
        std::array<Duration, Count> values{};
        find(fractions, values);
        return values;
    }

private:
    void find(std::span<const double> fractions, std::span<Duration> values) const;

    // 64 buckets to each doubling.
    static constexpr unsigned kFineBits = 6;
    static constexpr unsigned kRangeBits = 34;

    std::array<std::uint32_t, (kRangeBits - kFineBits + 1) << kFineBits> buckets_{};
    std::uint64_t count_ = 0;
};

}  // namespace sotto
