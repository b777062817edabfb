#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/time.h"

namespace sotto {

/// Decides how long playout should wait for frames.
///
/// A frame's *lag* is its arrival on the listener's sound clock minus its time on the speaker's.
/// Its origin is arbitrary, so no clocks need agree. The target is the lag that costs least, when
/// waiting costs its milliseconds and each frame that would have been late has a price. So under
/// jitter the target rises at once. A stall, which makes a run of frames late, is priced by the gap
/// that it would leave. A single one is an accident and is not provided for, and of those that
/// recur the last few hundredths of a second are left to concealment.
class DelayEstimator {
public:
    /// `now` is the listener's sound clock. Call once for each frame, when it first arrives.
    void add(Duration now, Duration lag);
    /// Forgets the history, as when the frames change their length.
    void reset();

    /// The speaker repeats each frame this much later, having judged that worth the wait.
    void expectRepairs(Duration reach);

    /// The lag to play at. Needs an add() since the last reset().
    [[nodiscard]] Duration target();
    /// The part of the target that no frame has needed yet.
    [[nodiscard]] Duration margin() const { return margin_; }
    /// The lag of the typical frame lately.
    [[nodiscard]] Duration typical() const { return slot(0).typical; }
    /// True for the first few seconds after a reset.
    [[nodiscard]] bool learning() const;

private:
    static constexpr std::size_t kSlots = 96;
    static constexpr std::size_t kSlotFrames = 32;

    /// The frames that arrived within a quarter of a second.
    struct Slot {
        Duration start{};
        Duration typical{};  ///< the typical lag when the slot was last added to
        Duration reach{};
        std::size_t count = 0;
        std::array<Duration, kSlotFrames> lags{};  ///< falling; if full, the extremes are kept

        [[nodiscard]] Duration median() const { return lags[count / 2]; }
        [[nodiscard]] Duration quickest() const { return lags[count - 1]; }
        /// Repairs and stalls only ever add lag, so the quick half shows the plain jitter.
        [[nodiscard]] Duration jitter() const { return median() - quickest(); }
    };

    [[nodiscard]] const Slot& slot(std::size_t age) const;
    template <typename Measure>
    [[nodiscard]] Duration typicalOf(Measure measure) const;
    [[nodiscard]] bool holdsStall(std::size_t age) const;
    [[nodiscard]] double weightOfStalls() const;
    [[nodiscard]] double costOf(Duration lag, Duration typical) const;
    void recompute();

    std::array<Slot, kSlots> slots_{};
    std::size_t newest_ = 0;
    std::size_t used_ = 0;
    bool stale_ = true;
    Duration target_{};
    Duration wait_{};  ///< the target, less the typical lag and the margin
    Duration margin_{};
    Duration jitter_{};
    double stallWeight_ = 0;
    Duration reach_{};
};

/// Tells from the frames' lags how fast the two sound clocks part.
class DriftMeter {
public:
    void add(Duration now, Duration lag);
    /// Positive when the speaker's clock is the faster. Known after about 40 s.
    [[nodiscard]] std::optional<double> partsPerMillion() const { return ppm_; }

private:
    struct Point {
        Duration at{};
        Duration lag = Duration::max();
    };

    Duration windowEnd_{};
    Point quickest_;
    Point previous_;
    std::array<double, 15> slopes_{};
    std::size_t count_ = 0;
    std::optional<double> ppm_;
};

}  // namespace sotto
