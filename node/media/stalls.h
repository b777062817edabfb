#pragma once

#include <optional>

#include "base/time.h"
#include "metrics/call_report.h"

namespace sotto {

/// A spell in which one stage took much longer than usual. It may only be the effect of another.
struct Stall {
    TimePoint seen{};
    Stage stage = Stage::Network;
    Duration extra{};
    bool incoming = true;
};

/// Finds the stalls of one stage.
class StallWatch {
public:
    struct Spell {
        TimePoint seen{};
        Duration extra{};
    };

    /// Returns a spell once it is over, or has lasted so long that it is the new normal.
    std::optional<Spell> add(TimePoint now, Duration value);

private:
    std::int64_t count_ = 0;
    Duration usual_{};
    Duration spread_{};
    std::optional<Spell> spell_;
    TimePoint lastHigh_{};
};

/// A call's stalls at both ends. Adding never allocates.
class StallList {
public:
    static constexpr std::size_t kMax = 256;

    StallList() { stalls_.reserve(kMax); }
    void add(const Stall& stall);
    /// Returns the stalls that no other stall explains.
    [[nodiscard]] std::vector<Outlier> causes(TimePoint origin) const;

private:
    /// Returns nothing if the stall is only the effect of another.
    [[nodiscard]] std::optional<Stage> causeOf(std::size_t index) const;

    std::vector<Stall> stalls_;  ///< in the order of time
};

}  // namespace sotto
