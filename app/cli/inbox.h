#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "node.h"

namespace sotto::cli {

/// Carries a node's events, and the user's wish to stop, to the main thread. Printing happens
/// there, so a slow terminal never holds up the node.
class Inbox {
public:
    using Clock = std::chrono::steady_clock;

    /// For Node::start(). The inbox must outlive that node.
    Node::EventHandler handler();
    void requestStop();
    [[nodiscard]] bool stopRequested() const;

    /// The next event; nothing once a stop is requested or `deadline` has passed.
    std::optional<Event> wait(std::optional<Clock::time_point> deadline = std::nullopt);
    /// The events not yet taken, such as those of a node's last moments.
    std::deque<Event> drain();

private:
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Event> events_;
    bool stop_ = false;
};

}  // namespace sotto::cli
