
#include <fcntl.h>
#include <netinet/tcp.h>
#include <pthread.h>
#include <pwd.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/sockios.h>
#endif
#ifdef SOTTO_HAS_SYSTEMD
#include <systemd/sd-bus.h>
#endif

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <thread>

#include <tuple>
#include "runtime/platform/platform.h"

namespace sotto::platform {
namespace {

// Below any sound server, which has to run before we can.
constexpr int kRealTimePriority = 5;
constexpr int kNiceness = -11;

#ifdef SOTTO_HAS_SYSTEMD
/// RealtimeKit serves only a process that the kernel would kill for hogging a core so long.
constexpr rlim_t kLongestRealTimeMicroseconds = 200'000;

void askRealtimeKit(std::uint64_t thread) {
    sd_bus* bus = nullptr;
    if (sd_bus_open_system(&bus) < 0) return;
    const auto ask = [&](const char* method, const char* types, int level) {
        return sd_bus_call_method(bus, "org.freedesktop.RealtimeKit1",
                                  "/org/freedesktop/RealtimeKit1", "org.freedesktop.RealtimeKit1",
                                  method, nullptr, nullptr, types, thread, level) >= 0;
    };
    // The kernel warns the thread first, which then gives up its priority.
    std::ignore = std::signal(SIGXCPU, [](int /*signal*/) {
        const sched_param ordinary{};
        sched_setscheduler(0, SCHED_OTHER | SCHED_RESET_ON_FORK, &ordinary);
    });
    const rlimit limit{kLongestRealTimeMicroseconds / 2, kLongestRealTimeMicroseconds};
    setrlimit(RLIMIT_RTTIME, &limit);
    if (!ask("MakeThreadRealtime", "tu", kRealTimePriority))
        ask("MakeThreadHighPriority", "ti", kNiceness);
    sd_bus_close_unref(bus);
}
#endif

}  // namespace

std::vector<Check> lacks() {
#ifdef SOTTO_HAS_SYSTEMD
    return {};
#else
    return {
        {"keep-awake", Check::State::Absent, "without libsystemd, sleep can cut a call off"},
        {"realtime-kit", Check::State::Absent, "without libsystemd, sound may get no priority"}};
#endif
}

bool hasSoundServers() {
    return true;
}

std::size_t usableCores() {
#ifdef __linux__
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0)
        return static_cast<std::size_t>(CPU_COUNT(&cores));
#endif
    return std::max(std::thread::hardware_concurrency(), 1U);
}

void raiseThreadPriority() {
    sched_param parameters{};
    parameters.sched_priority = kRealTimePriority;
    if (pthread_setschedparam(pthread_self(), SCHED_RR, &parameters) == 0) return;
    // On Linux this applies to the calling thread alone.
    if (getpriority(PRIO_PROCESS, 0) > kNiceness) setpriority(PRIO_PROCESS, 0, kNiceness);
#ifdef SOTTO_HAS_SYSTEMD
    std::thread(askRealtimeKit, static_cast<std::uint64_t>(gettid())).detach();
#endif
}

std::shared_ptr<void> keepTimersExact() {
    return nullptr;
}

std::shared_ptr<void> admitToSoundDevices() {
    return nullptr;
}

std::shared_ptr<void> keepAwake() {
#ifdef SOTTO_HAS_SYSTEMD
    constexpr std::uint64_t kTimeoutMicroseconds = 500'000;
    sd_bus* bus = nullptr;
    sd_bus_message* reply = nullptr;
    if (sd_bus_open_system(&bus) < 0) return nullptr;
    sd_bus_set_method_call_timeout(bus, kTimeoutMicroseconds);
    sd_bus_call_method(bus, "org.freedesktop.login1", "/org/freedesktop/login1",
                       "org.freedesktop.login1.Manager", "Inhibit", nullptr, &reply, "ssss",
                       "sleep", "Sotto", "A call is in progress", "block");
    sd_bus_close_unref(bus);
    // The reply owns a file descriptor, and the block lasts as long as that is open.
    return {reply, sd_bus_message_unref};
#else
    return nullptr;
#endif
}

std::string soundCardFingerprint() {
    std::ostringstream text;
    text << std::ifstream("/proc/asound/pcm").rdbuf();
    return text.str();
}

void survivePeersHangingUp() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

std::size_t unsentBytes([[maybe_unused]] uv_os_fd_t socket) {
    int bytes = 0;
#ifdef SIOCOUTQNSD
    ioctl(socket, SIOCOUTQNSD, &bytes);
#endif
    return static_cast<std::size_t>(bytes);
}

void limitSegments(uv_os_fd_t socket, int bytes) {
    setsockopt(socket, IPPROTO_TCP, TCP_MAXSEG, &bytes, sizeof bytes);
}

std::shared_ptr<const std::string> localSocketName(const std::filesystem::path& folder) {
    constexpr const char* kName = "status.socket";
    std::error_code ignored;
    const std::string name = std::filesystem::absolute(folder / kName, ignored);
    if (name.size() < sizeof(sockaddr_un::sun_path)) return std::make_shared<std::string>(name);
    // A socket's name must be short, and an open folder has a short one.
    const int held = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (held < 0) return nullptr;
    return {new std::string("/proc/self/fd/" + std::to_string(held) + '/' + kName),
            [held](const std::string* shortName) {
                close(held);
                delete shortName;
            }};
}

bool keepLocalSocketPrivate(uv_os_fd_t /*listener*/, const std::string& name) {
    return chmod(name.c_str(), S_IRUSR | S_IWUSR) == 0;
}

bool isOwnLocalSocket(uv_os_fd_t /*connection*/) {
    return true;  // nobody else can write to its folder
}

std::filesystem::path userDataFolder() {
    // NOLINTBEGIN(concurrency-mt-unsafe): nothing here changes the environment
    const char* data = std::getenv("XDG_DATA_HOME");
    if (data != nullptr && data[0] == '/') return data;
    const char* home = std::getenv("HOME");
    if (home == nullptr || home[0] == '\0') {
        const passwd* user = getpwuid(getuid());
        home = user != nullptr ? user->pw_dir : ".";
    }
    // NOLINTEND(concurrency-mt-unsafe)
    return std::filesystem::path(home) / ".local" / "share";
}

}  // namespace sotto::platform
