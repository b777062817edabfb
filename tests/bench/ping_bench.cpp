// Call-layer pings against bare libuv UDP, in alternating rounds between two pinned processes.

#include <sched.h>
#include <sys/prctl.h>
#include <unistd.h>
#include <uv.h>

#include <cmath>
#include <cstdio>
#include <future>
#include <semaphore>
#include <thread>

#include "bench/benchmarks.h"
#include "node.h"
#include "runtime/platform/system_clock.h"
#include "services/pinger.h"

namespace sotto {
namespace {

constexpr int kRounds = 10;
constexpr std::uint32_t kPingsPerRound = 5000;

/// To the `index`th of the cores that we may use. Threads started afterwards inherit it.
bool pin(int index) {
    cpu_set_t cores;
    sched_getaffinity(0, sizeof cores, &cores);
    for (int core = 0; core < CPU_SETSIZE; ++core) {
        if (!CPU_ISSET(core, &cores) || index-- > 0) continue;
        CPU_ZERO(&cores);
        CPU_SET(core, &cores);
        return sched_setaffinity(0, sizeof cores, &cores) == 0;
    }
    return false;
}

/// A loopback socket that hands each datagram's sender to `received`.
class BareSocket {
public:
    BareSocket() {
        uv_loop_init(&loop_);
        uv_udp_init(&loop_, &udp_);
        udp_.data = this;
        uv_ip4_addr("127.0.0.1", 0, &address);
        int size = sizeof address;
        uv_udp_bind(&udp_, reinterpret_cast<sockaddr*>(&address), 0);
        uv_udp_getsockname(&udp_, reinterpret_cast<sockaddr*>(&address), &size);
        uv_udp_recv_start(
            &udp_,
            [](uv_handle_t* udp, std::size_t, uv_buf_t* buffer) {
                *buffer = static_cast<BareSocket*>(udp->data)->buffer();
            },
            [](uv_udp_t* udp, ssize_t size, const uv_buf_t*, const sockaddr* from, unsigned) {
                if (size > 0) static_cast<BareSocket*>(udp->data)->received(from);
            });
    }
    void send(const void* to) {
        const uv_buf_t data = buffer();
        uv_udp_try_send(&udp_, &data, 1, static_cast<const sockaddr*>(to));
    }
    void run() { uv_run(&loop_, UV_RUN_DEFAULT); }
    void stop() { uv_stop(&loop_); }

    sockaddr_in address{};
    std::function<void(const sockaddr*)> received;

private:
    uv_buf_t buffer() { return uv_buf_init(bytes_.data(), Pinger::kDatagramBytes); }

    uv_loop_t loop_{};
    uv_udp_t udp_{};
    std::array<char, Pinger::kDatagramBytes> bytes_{};
};

struct FarEnd {
    sockaddr_in bare{};
    std::array<char, 1024> link{};
};

NodeOptions loopbackNode() {
    NodeOptions options;
    options.listen = "127.0.0.1:0";
    options.sound.silent = true;
    return options;
}

[[noreturn]] void answer(int pipe) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (!pin(1)) _exit(1);
    const auto node = Node::start(loopbackNode(), nullptr).value();
    BareSocket socket;
    socket.received = [&](const sockaddr* from) { socket.send(from); };
    FarEnd here{socket.address};
    node->link().copy(here.link.data(), here.link.size() - 1);
    if (write(pipe, &here, sizeof here) == sizeof here) socket.run();
    _exit(1);
}

double microsecondsAt(std::vector<Duration>& times, double fraction) {
    std::ranges::sort(times);
    return 1000 *
           toMs(times.at(static_cast<std::size_t>(fraction * static_cast<double>(times.size()))));
}

/// Starts the far end, and keeps this one to the other core.
std::optional<FarEnd> splitInTwo() {
    std::array<int, 2> ends{};
    std::fflush(stdout);
    if (pipe(ends.data()) != 0) return std::nullopt;
    if (fork() == 0) answer(ends[1]);
    close(ends[1]);
    FarEnd there;
    if (read(ends[0], &there, sizeof there) == sizeof there && pin(0)) return there;
    std::fputs("ping: this needs two cores\n", stderr);
    return std::nullopt;
}

/// How much longer the slowest thousandth takes at the call layer, in microseconds.
double measureTail(const FarEnd& there) {
    // A link is re-keyed after two minutes.
    constexpr PingOptions kPings{PingLayer::Call, 100'000, 1300us};
    std::vector<Duration> bare;
    std::vector<Duration> call;
    call.reserve(kPings.count);
    std::counting_semaphore<> turns(0);
    const auto node = Node::start(loopbackNode(), [&](const Event& event) {
                          const auto* result = std::get_if<PingResult>(&event);
                          if (result == nullptr) return;
                          call.push_back(result->roundTrip.value_or(kPings.timeout));
                          turns.release();
                      }).value();
    const SystemClock clock;
    BareSocket socket;
    socket.received = [&](const sockaddr*) { socket.stop(); };
    if (!node->ping(there.link.data(), kPings)) return NAN;
    while (bare.size() < kPings.count) {
        if (!turns.try_acquire_for(20s)) return NAN;
        std::this_thread::sleep_for(400us);  // so that it, too, finds the far core asleep
        const TimePoint sent = clock.now();
        socket.send(&there.bare);
        socket.run();
        bare.push_back(clock.now() - sent);
    }
    std::printf("  p99.9: bare %.0f us, call layer %.0f us\n", microsecondsAt(bare, 0.999),
                microsecondsAt(call, 0.999));
    std::fflush(stdout);
    return microsecondsAt(call, 0.999) - microsecondsAt(bare, 0.999);
}

}  // namespace

int benchTail() {
    const auto there = splitInTwo();
    if (!there) return 1;
    std::puts("tail: five runs of 100,000 pings over 130 s, each followed by a bare one");
    std::array<double, 5> excess{};
    for (double& each : excess) {
        if (std::isnan(each = measureTail(*there))) return 1;
    }
    std::ranges::sort(excess);
    std::printf("  the median excess is %.0f us (target: 1000)\n", excess[2]);
    return excess[2] <= 1000 ? 0 : 1;
}

int benchPing() {
    const auto far = splitInTwo();
    if (!far) return 1;
    const FarEnd& there = *far;
    std::vector<Duration> bare;
    std::vector<Duration> call;
    std::promise<void> finished;
    const auto node = Node::start(loopbackNode(), [&](const Event& event) {
                          if (const auto* result = std::get_if<PingResult>(&event);
                              result != nullptr && result->roundTrip) {
                              call.push_back(*result->roundTrip);
                          }
                          if (std::holds_alternative<PingEnded>(event)) finished.set_value();
                      }).value();

    const SystemClock clock;
    TimePoint sent;
    BareSocket socket;
    const auto ping = [&] {
        sent = clock.now();
        socket.send(&there.bare);
    };
    socket.received = [&](const sockaddr*) {
        bare.push_back(clock.now() - sent);
        bare.size() % kPingsPerRound == 0 ? socket.stop() : ping();
    };
    for (int round = 0; round < kRounds; ++round) {
        ping();
        socket.run();
        finished = {};
        const auto done = finished.get_future();
        if (node->ping(there.link.data(), {PingLayer::Call, kPingsPerRound, 0s})) done.wait();
    }

    const double ratio = microsecondsAt(call, 0.5) / microsecondsAt(bare, 0.5);
    std::printf("ping: %zu round trips of %zu bytes on loopback, one process on each core\n",
                call.size(), Pinger::kDatagramBytes);
    std::printf("  bare libuv UDP  median %.1f us, p99 %.1f us\n", microsecondsAt(bare, 0.5),
                microsecondsAt(bare, 0.99));
    std::printf("  call layer      median %.1f us, p99 %.1f us\n", microsecondsAt(call, 0.5),
                microsecondsAt(call, 0.99));
    std::printf("  ratio           %.2f (target: 2.5)\n", ratio);
    return ratio <= 2.5 ? 0 : 1;
}

}  // namespace sotto
