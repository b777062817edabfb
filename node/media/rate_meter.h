#pragma once

#include <array>
#include <optional>

#include "base/time.h"

namespace sotto {

/// The rate of the most recent packets, up to 128 of them.
class RateMeter {
public:
    void add(TimePoint now, std::size_t bytes) {
        total_ += bytes;
        marks_[count_++ % marks_.size()] = {now, total_};
    }

    /// From the newest packet back over about `window`. It runs from one packet to another, which
    /// makes it exact behind a bottleneck, however few there are.
    [[nodiscard]] std::optional<double> kbitPerSecond(Duration window) const {
        if (count_ < 2) return std::nullopt;
        const Mark& newest = back(0);
        std::size_t age = 1;
        while (age + 1 < std::min(count_, marks_.size()) && newest.at - back(age).at < window)
            ++age;
        const Duration span = newest.at - back(age).at;
        if (span < window / 2) return std::nullopt;
        return 8 * static_cast<double>(newest.total - back(age).total) / toMs(span);
    }

private:
    struct Mark {
        TimePoint at{};
        std::size_t total = 0;
    };

    [[nodiscard]] const Mark& back(std::size_t age) const {
        return marks_[(count_ - 1 - age) % marks_.size()];
    }

    std::array<Mark, 128> marks_{};
    std::size_t count_ = 0;
    std::size_t total_ = 0;
};

}  // namespace sotto
