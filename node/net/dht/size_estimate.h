#pragma once

#include "base/time.h"
#include "net/dht/block.h"

namespace sotto {

/// Estimates how many relays the network has, with no wall clock.
///
/// Each relay has a mark, the first 32 bits of its DHT key. Neighbours tell each other the lowest
/// marks they know, and the more relays there are, the closer to zero those lie. A mark ages from
/// when its relay last told of it, so relays that have left drop out.
class SizeEstimate {
public:
    /// The estimate's standard error is about 18 %.
    static constexpr std::size_t kMarks = 32;
    static constexpr Duration kMarkLife = 1h;
    /// Bounds what a lying neighbour can make us spend.
    static constexpr std::uint32_t kMost = 1U << 20U;

    explicit SizeEstimate(const DhtKey& self);

    /// True if a mark came that we did not have.
    bool merge(TimePoint now, ByteView marks);
    [[nodiscard]] std::string write(TimePoint now);
    [[nodiscard]] std::uint32_t size() const;

private:
    struct Mark {
        std::uint32_t value;
        TimePoint born;
    };

    bool add(const Mark& mark);
    void refresh(TimePoint now);

    std::uint32_t own_;
    std::vector<Mark> marks_;  ///< rising
};

}  // namespace sotto
