#include "cli/inbox.h"

#include <utility>

namespace sotto::cli {

Node::EventHandler Inbox::handler() {
    return [this](const Event& event) {
        {
            const std::lock_guard lock(mutex_);
            events_.push_back(event);
        }
        changed_.notify_one();
    };
}

void Inbox::requestStop() {
    const std::lock_guard lock(mutex_);
    stop_ = true;
    changed_.notify_one();
}

bool Inbox::stopRequested() const {
    const std::lock_guard lock(mutex_);
    return stop_;
}

std::optional<Event> Inbox::wait(std::optional<Clock::time_point> deadline) {
    std::unique_lock lock(mutex_);
    const auto ready = [&] { return stop_ || !events_.empty(); };
    if (!deadline) {
        changed_.wait(lock, ready);
    } else if (!changed_.wait_until(lock, *deadline, ready)) {
        return std::nullopt;
    }
    if (stop_) return std::nullopt;
    std::optional<Event> event = std::move(events_.front());
    events_.pop_front();
    return event;
}

std::deque<Event> Inbox::drain() {
    const std::lock_guard lock(mutex_);
    return std::exchange(events_, {});
}

}  // namespace sotto::cli
