#include "lab/shaper.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <poll.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cstring>
#include <fstream>
#include <thread>

#include "runtime/platform/platform.h"
#include "runtime/platform/system_clock.h"

namespace sotto::lab {
namespace {

/// About 100 MB. A packet beyond it is dropped.
constexpr std::size_t kMaxInFlight = 65536;
constexpr std::size_t kIpHeaderBytes = 20;

tl::unexpected<Message> refusal(const char* what) {
    return failure(
        "The lab could not %1 (%2). It needs user namespaces and /dev/net/tun; or use --simulate.",
        what, std::generic_category().message(errno));
}

struct Descriptor {
    int number = -1;

    explicit Descriptor(int opened = -1) : number(opened) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (number >= 0) close(number);
    }
};

/// A namespace belongs to a thread, so each visit gets one.
Result<> onOwnThread(const std::function<Result<>()>& job) {
    Result<> result;
    std::thread([&] { result = job(); }).join();
    return result;
}

struct Host {
    Descriptor space;
    Descriptor tun;

    /// Moves the calling thread there.
    Result<> make(const std::string& address) {
        if (unshare(CLONE_NEWNET) != 0) return refusal("make a network namespace");
        space.number = open("/proc/thread-self/ns/net", O_RDONLY | O_CLOEXEC);
        tun.number = open("/dev/net/tun", O_RDWR | O_NONBLOCK | O_CLOEXEC);
        ifreq request{};
        std::strcpy(request.ifr_name, "lab");
        request.ifr_flags = IFF_TUN | IFF_NO_PI;
        if (space.number < 0 || tun.number < 0 || ioctl(tun.number, TUNSETIFF, &request) != 0)
            return refusal("make a network interface");

        const Descriptor control(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0));
        const auto assign = [&](unsigned long what, const char* text) {
            sockaddr_in ip{};
            ip.sin_family = AF_INET;
            inet_pton(AF_INET, text, &ip.sin_addr);
            std::memcpy(&request.ifr_addr, &ip, sizeof ip);
            return ioctl(control.number, what, &request) == 0;
        };
        const bool addressed =
            assign(SIOCSIFADDR, address.c_str()) && assign(SIOCSIFNETMASK, "255.255.0.0");
        request.ifr_flags = IFF_UP;
        if (!addressed || ioctl(control.number, SIOCSIFFLAGS, &request) != 0)
            return refusal("bring a network interface up");
        return {};
    }
};

class TunShaper final : public Shaper {
public:
    explicit TunShaper(std::size_t hosts) : hosts_(hosts) {}

    Result<> start(const Wires& wires, std::uint64_t seed) {
        for (std::size_t i = 0; i < hosts_.size(); ++i) {
            if (auto made = onOwnThread([&] { return hosts_[i].make(addressOf(i)); }); !made)
                return made;
        }
        SeededRandom random(seed);
        for (const auto& [ends, conditions] : wires)
            wires_.try_emplace(ends, random.fork(), conditions, clock_.now());
        thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
        return {};
    }

    Result<> on(std::size_t host, const std::function<Result<>()>& job) override {
        return onOwnThread([&]() -> Result<> {
            if (setns(hosts_[host].space.number, CLONE_NEWNET) != 0)
                return refusal("enter a network namespace");
            return job();
        });
    }

private:
    void run(const std::stop_token& stop) {
        platform::raiseThreadPriority();
        prctl(PR_SET_TIMERSLACK, 1);
        std::vector<pollfd> polled;
        for (const Host& host : hosts_) polled.push_back({host.tun.number, POLLIN, 0});
        while (!stop.stop_requested()) {
            const Duration due = inFlight_.empty() ? 1s : inFlight_.begin()->first - clock_.now();
            const timespec wait{0, std::clamp<Duration>(due, {}, 20ms).count()};
            ppoll(polled.data(), polled.size(), &wait, nullptr);
            for (std::size_t from = 0; from < polled.size(); ++from) {
                if (polled[from].revents != 0) take(from);
            }
            while (!inFlight_.empty() && inFlight_.begin()->first <= clock_.now()) {
                const auto& [to, packet] = inFlight_.begin()->second;
                // A host that cannot take it loses it, as on any network.
                [[maybe_unused]] const auto written =
                    write(hosts_[to].tun.number, packet.data(), packet.size());
                inFlight_.erase(inFlight_.begin());
            }
        }
    }

    void take(std::size_t from) {
        std::array<std::uint8_t, 2048> packet{};
        const ssize_t size = read(hosts_[from].tun.number, packet.data(), packet.size());
        if (size < static_cast<ssize_t>(kIpHeaderBytes) || packet[0] >> 4U != 4) return;
        const std::size_t to = packet[kIpHeaderBytes - 2];
        const auto wire = wires_.find({from, to});
        if (wire == wires_.end() || inFlight_.size() >= kMaxInFlight) return;
        if (const auto due = wire->second.arrival(clock_.now(), static_cast<std::size_t>(size)))
            inFlight_.emplace(*due, std::pair(to, Bytes(packet.begin(), packet.begin() + size)));
    }

    SystemClock clock_;
    std::vector<Host> hosts_;
    std::map<std::pair<std::size_t, std::size_t>, Wire> wires_;
    std::multimap<TimePoint, std::pair<std::size_t, Bytes>> inFlight_;
    std::jthread thread_;
};

}  // namespace

Result<> Shaper::prepare() {
    if (geteuid() == 0) return {};
    const std::string user = std::to_string(geteuid());
    const std::string group = std::to_string(getegid());
    if (unshare(CLONE_NEWUSER) != 0) return refusal("make a user namespace");
    std::ofstream("/proc/self/setgroups") << "deny";
    std::ofstream("/proc/self/uid_map") << user + ' ' + user + " 1";
    std::ofstream("/proc/self/gid_map") << group + ' ' + group + " 1";
    return {};
}

Result<std::unique_ptr<Shaper>> Shaper::start(std::size_t hosts, const Wires& wires,
                                              std::uint64_t seed) {
    auto shaper = std::make_unique<TunShaper>(hosts);
    if (const auto started = shaper->start(wires, seed); !started) return failure(started.error());
    return shaper;
}

}  // namespace sotto::lab
