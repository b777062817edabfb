#include "sim/scheduler.h"

namespace sotto {

Scheduler::EventId Scheduler::at(TimePoint when, Action action) {
    const EventId id{std::max(when, now_), added_++};
    events_.emplace(id, std::move(action));
    return id;
}

void Scheduler::runFor(Duration duration) {
    runUntil([] { return false; }, duration);
}

bool Scheduler::runUntil(const std::function<bool()>& done, Duration limit) {
    const TimePoint end = now_ + limit;
    while (!done()) {
        if (events_.empty() || events_.begin()->first.first > end) {
            now_ = end;
            return done();
        }
        const auto event = events_.extract(events_.begin());
        now_ = event.key().first;
        event.mapped()();
    }
    return true;
}

void SimTimer::set(TimePoint deadline) {
    if (deadline == deadline_) return;
    if (deadline_ != kNever) scheduler_.cancel(event_);
    deadline_ = deadline;
    if (deadline == kNever) return;
    event_ = scheduler_.at(deadline, [this] {
        deadline_ = kNever;
        action_();
    });
}

}  // namespace sotto
