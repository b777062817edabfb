#pragma once

#include <functional>
#include <map>

#include "base/time.h"
#include "sim/shaping/seeded_random.h"

namespace sotto {

/// Simulated time: jumps from event to event. Events due together run in the order they were
/// added, so a run depends on its seed alone.
class Scheduler : public Stopwatch, public Calendar {
public:
    using Action = std::function<void()>;
    using EventId = std::pair<TimePoint, std::uint64_t>;

    explicit Scheduler(std::uint64_t seed) : random_(seed) {}

    [[nodiscard]] TimePoint now() const override { return now_; }
    /// A run begins early in 2030.
    [[nodiscard]] WallTime wallTime() const override {
        return 1'893'456'000s + std::chrono::floor<WallTime>(now_.time_since_epoch());
    }
    /// The root of a run's randomness; fork() it for each part.
    SeededRandom& random() { return random_; }

    /// A time in the past means now.
    EventId at(TimePoint when, Action action);
    EventId after(Duration delay, Action action) { return at(now_ + delay, std::move(action)); }
    /// Does nothing if the event has run.
    void cancel(const EventId& id) { events_.erase(id); }

    void runFor(Duration duration);
    /// Stops as soon as `done` holds, which is asked after every event. False if `limit` ran out.
    bool runUntil(const std::function<bool()>& done, Duration limit);

private:
    // Not zero, so that code which takes a default TimePoint for "just now" fails its tests.
    TimePoint now_{1h};
    SeededRandom random_;
    std::uint64_t added_ = 0;
    std::map<EventId, Action> events_;
};

/// A computer's own idea of the date.
struct SimCalendar : Calendar {
    explicit SimCalendar(const Scheduler& scheduler) : truth(scheduler) {}
    [[nodiscard]] WallTime wallTime() const override { return truth.wallTime() + offset; }

    const Scheduler& truth;
    WallTime offset{};
};

/// A one-shot timer to point at a layer's nextDeadline(). Cancelled on destruction.
class SimTimer {
public:
    SimTimer(Scheduler& scheduler, Scheduler::Action action)
        : scheduler_(scheduler), action_(std::move(action)) {}
    SimTimer(const SimTimer&) = delete;
    SimTimer& operator=(const SimTimer&) = delete;
    ~SimTimer() { set(kNever); }

    /// Replaces the earlier deadline; kNever stops the timer.
    void set(TimePoint deadline);

private:
    Scheduler& scheduler_;
    Scheduler::Action action_;
    TimePoint deadline_ = kNever;
    Scheduler::EventId event_;
};

}  // namespace sotto
