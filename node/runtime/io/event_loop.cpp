#include "runtime/io/event_loop.h"

#include <system_error>

namespace sotto {
namespace {

template <typename Handle>
EventLoop& owner(Handle* handle) {
    return *static_cast<EventLoop*>(handle->loop->data);
}

void require(int status) {
    if (status != 0) throw std::system_error(-status, std::generic_category(), "event loop");
}

}  // namespace

EventLoop::EventLoop(Handlers handlers) : handlers_(std::move(handlers)) {
    require(uv_loop_init(&loop_));
    loop_.data = this;
    require(uv_async_init(&loop_, &posted_, [](uv_async_t* handle) { owner(handle).runTasks(); }));
    require(uv_async_init(&loop_, &signal_,
                          [](uv_async_t* handle) { owner(handle).handlers_.signalled(); }));
    uv_timer_init(&loop_, &timer_);
    uv_prepare_init(&loop_, &beforeSleep_);
}

EventLoop::~EventLoop() {
    uv_walk(
        &loop_,
        [](uv_handle_t* handle, void* /*unused*/) {
            if (uv_is_closing(handle) == 0) uv_close(handle, nullptr);
        },
        nullptr);
    while (uv_run(&loop_, UV_RUN_DEFAULT) != 0) {
    }
    uv_loop_close(&loop_);
}

void EventLoop::run() {
    uv_prepare_start(&beforeSleep_, [](uv_prepare_t* handle) { owner(handle).arm(); });
    uv_run(&loop_, UV_RUN_DEFAULT);
}

void EventLoop::stop() {
    uv_stop(&loop_);
}

void EventLoop::arm() {
    // A deadline that moves back, as most do with every packet, leaves the timer alone: it then
    // fires early once, to no effect.
    const TimePoint deadline = handlers_.nextDeadline();
    if (deadline >= armedFor_) return;
    armedFor_ = deadline;
    uv_update_time(&loop_);
    const TimePoint now = SystemClock().now();
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(std::max(deadline, now) - now);
    const auto fire = [](uv_timer_t* handle) {
        owner(handle).armedFor_ = kNever;
        owner(handle).handlers_.deadline();
    };
    uv_timer_start(&timer_, fire, static_cast<std::uint64_t>(wait.count()), 0);
}

void EventLoop::post(Task task) {
    {
        const std::lock_guard lock(mutex_);
        tasks_.push_back(std::move(task));
    }
    uv_async_send(&posted_);
}

void EventLoop::runTasks() {
    std::vector<Task> tasks;
    {
        const std::lock_guard lock(mutex_);
        tasks.swap(tasks_);
    }
    for (const Task& task : tasks) task();
}

}  // namespace sotto
