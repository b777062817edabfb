#pragma once

#include <uv.h>

#include <functional>
#include <mutex>
#include <vector>

#include "runtime/platform/system_clock.h"

namespace sotto {

/// A libuv loop with one deadline and two ways to be woken from other threads: queued tasks for
/// control, and a bare signal for data, so that neither waits behind the other.
class EventLoop {
public:
    using Task = std::function<void()>;

    struct Handlers {
        Task signalled;
        Task deadline;
        /// Asked each time before the loop sleeps.
        std::function<TimePoint()> nextDeadline;
    };

    explicit EventLoop(Handlers handlers);
    ~EventLoop();
    EventLoop(const EventLoop&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;

    [[nodiscard]] uv_loop_t* raw() { return &loop_; }

    /// Returns after stop(), which is for the loop's own thread.
    void run();
    void stop();

    /// Any thread.
    void post(Task task);
    /// Any thread; never blocks or allocates. Signals that come close together merge.
    void signal() { uv_async_send(&signal_); }
    /// Runs the tasks that wait, as when the loop has stopped.
    void runTasks();

private:
    void arm();

    Handlers handlers_;
    uv_loop_t loop_{};
    uv_async_t posted_{};
    uv_async_t signal_{};
    uv_timer_t timer_{};
    uv_prepare_t beforeSleep_{};
    TimePoint armedFor_ = kNever;
    std::mutex mutex_;
    std::vector<Task> tasks_;
};

}  // namespace sotto
