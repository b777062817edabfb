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

void Histogram::find(std::span<const double> fractions, std::span<Duration> values) const {
    if (count_ == 0) return;
    std::uint64_t seen = buckets_[0];
    std::size_t i = 0;
    for (std::size_t wanted = 0; wanted < fractions.size(); ++wanted) {
        const auto rank = std::clamp<std::uint64_t>(
            static_cast<std::uint64_t>(std::ceil(fractions[wanted] * static_cast<double>(count_))),
            1, count_);
        while (seen < rank && i + 1 < buckets_.size()) seen += buckets_[++i];
        const std::size_t shift = std::max<std::size_t>(i >> kFineBits, 1) - 1;
        const std::uint64_t low = (i - (shift << kFineBits)) << shift;
        values[wanted] = Duration(low + (std::uint64_t{1} << shift) / 2);
    }
}

}  // namespace sotto
