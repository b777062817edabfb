#include "metrics/histogram.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace sotto {

void Histogram::add(Duration value) {
    constexpr std::int64_t kLargest = (std::int64_t{1} << kRangeBits) - 1;
    const auto ns =
        static_cast<std::uint64_t>(std::clamp<std::int64_t>(value.count(), 0, kLargest));
    const auto shift = static_cast<std::size_t>(std::bit_width(ns >> (kFineBits + 1)));
    ++buckets_[(shift << kFineBits) + (ns >> shift)];
    ++count_;
}

Duration Histogram::quantile(double fraction) const {
    const auto rank = std::max<std::uint64_t>(
        1, static_cast<std::uint64_t>(std::ceil(fraction * static_cast<double>(count_))));
    std::uint64_t seen = 0;
    for (std::size_t i = 0; i < buckets_.size(); ++i) {
        seen += buckets_[i];
        if (seen < rank) continue;
        const std::size_t shift = std::max<std::size_t>(i >> kFineBits, 1) - 1;
        const std::uint64_t low = (i - (shift << kFineBits)) << shift;
        return Duration(low + (std::uint64_t{1} << shift) / 2);
    }
    return {};
}

}  // namespace sotto
