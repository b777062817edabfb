#include "audio/sync_buffer.h"

#include <cassert>
#include <cmath>
#include <cstring>

namespace sotto {

float rootMeanSquare(std::span<const float> samples) {
    float sum = 0;
    for (const float sample : samples) sum += sample * sample;
    return samples.empty() ? 0 : std::sqrt(sum / static_cast<float>(samples.size()));
}

float correlation(std::span<const float> a, std::span<const float> b, std::size_t stride) {
    float ab = 0;
    float aa = 1e-12F;
    float bb = 1e-12F;
    for (std::size_t i = 0; i < a.size(); i += stride) {
        ab += a[i] * b[i];
        aa += a[i] * a[i];
        bb += b[i] * b[i];
    }
    return ab / std::sqrt(aa * bb);
}

void crossFade(std::span<const float> from, std::span<float> into) {
    const auto length = static_cast<float>(from.size());
    for (std::size_t i = 0; i < from.size(); ++i) {
        const float x = (static_cast<float>(i) + 0.5F) / length;
        const float weight = x * x * (3 - 2 * x);
        into[i] = from[i] + weight * (into[i] - from[i]);
    }
}

void SyncBuffer::append(std::span<const float> samples) {
    assert(kPast + ahead_ + samples.size() <= samples_.size());
    std::ranges::copy(samples, samples_.data() + kPast + ahead_);
    ahead_ += samples.size();
}

void SyncBuffer::play(std::span<float> out) {
    assert(out.size() <= ahead_);
    std::copy_n(samples_.data() + kPast, out.size(), out.begin());
    ahead_ -= out.size();
    std::memmove(samples_.data(), samples_.data() + out.size(), (kPast + ahead_) * sizeof(float));
}

std::size_t SyncBuffer::room(Direction direction) const {
    if (ahead_ < kFade || ahead_ > kMaxAhead) return 0;
    return direction == Direction::Longer ? kLongestSplice
                                          : std::min(kLongestSplice, ahead_ - kFade);
}

std::span<const float> SyncBuffer::around(std::ptrdiff_t offset) const {
    return {samples_.data() + kPast - kFade + offset, 2 * kFade};
}

SyncBuffer::Splice SyncBuffer::findSplice(Direction direction, std::size_t longest) const {
    constexpr std::size_t kCoarse = 4;
    Splice best;
    const auto search = [&](std::size_t first, std::size_t last, std::size_t step) {
        best.likeness = -1;
        for (std::size_t samples = first; samples <= last; samples += step) {
            const auto offset = static_cast<std::ptrdiff_t>(samples);
            const float likeness = correlation(
                around(0), around(direction == Direction::Shorter ? offset : -offset), step);
            if (likeness > best.likeness) best = {samples, likeness};
        }
    };
    search(kShortestSplice, longest, kCoarse);
    if (best.samples > 0) {
        search(best.samples - kCoarse, std::min(longest, best.samples + kCoarse), 1);
    }
    return best;
}

void SyncBuffer::splice(Direction direction, std::size_t samples) {
    assert(samples <= room(direction));
    float* const now = samples_.data() + kPast;
    std::array<float, kFade> leaving{};
    std::copy_n(now, kFade, leaving.begin());
    const float* const source = direction == Direction::Shorter ? now + samples : now - samples;
    ahead_ = direction == Direction::Shorter ? ahead_ - samples : ahead_ + samples;
    std::memmove(now, source, ahead_ * sizeof(float));
    crossFade(leaving, {now, kFade});
}

float SyncBuffer::level() const {
    const std::size_t future = std::min(ahead_, kLongestSplice + kFade);
    return rootMeanSquare({samples_.data() + kPast - kLongestSplice, kLongestSplice + future});
}

}  // namespace sotto
