// First, because libuv's winsock2.h must come before windows.h.
#include "runtime/platform/platform.h"

#include <windows.h>

#include <iphlpapi.h>
#include <mmsystem.h>
#include <objbase.h>

#include <array>
#include <cstdlib>

#include "net/transport/system_address.h"
#include "runtime/io/uv_handle.h"

namespace sotto::platform {

namespace {

bool isTunnelType(std::uint64_t type) {
    return type == IF_TYPE_TUNNEL || type == IF_TYPE_PPP || type == IF_TYPE_PROP_VIRTUAL;
}

/// Windows calls from threads of its own, which wake the loop.
struct RouteWatch {
    RouteWatch() = default;
    RouteWatch(const RouteWatch&) = delete;
    RouteWatch& operator=(const RouteWatch&) = delete;
    /// Cancelling waits for a call that is under way.
    ~RouteWatch() {
        for (HANDLE subscription : subscriptions) {
            if (subscription != nullptr) CancelMibChangeNotify2(subscription);
        }
    }

    UvHandle<uv_async_t> news;
    std::function<void()> changed;
    std::array<HANDLE, 3> subscriptions{};
};

template <typename Row>
void WINAPI onRouteNews(void* news, Row* /*row*/, MIB_NOTIFICATION_TYPE /*type*/) {
    uv_async_send(static_cast<uv_async_t*>(news));
}

}  // namespace

std::vector<Check> lacks() {
    return {{"tcp-backlog", Check::State::Absent,
             "on Windows, late voice over TCP is not dropped as early"},
            {"batching", Check::State::Absent,
             "on Windows, datagrams go one at a time, with no workers"},
            {"second-address", Check::State::Absent,
             "on Windows, UDP is answered from the usual address alone"},
            {"dscp", Check::State::Absent, "on Windows, voice packets are not marked for priority"},
            {"lab-shaping", Check::State::Absent, "on Windows, sotto-lab needs --simulate"}};
}

bool hasSoundServers() {
    return false;
}

std::optional<Route> routeTo(const Address& destination) {
    const sockaddr_storage system = toSystem(destination);
    MIB_IPFORWARD_ROW2 best{};
    SOCKADDR_INET source{};
    if (GetBestRoute2(nullptr, 0, nullptr, reinterpret_cast<const SOCKADDR_INET*>(&system), 0,
                      &best, &source) != NO_ERROR) {
        return std::nullopt;
    }
    MIB_IF_ROW2 adapter{};
    adapter.InterfaceLuid = best.InterfaceLuid;
    // UTF-8 takes at most three bytes for each unit of UTF-16.
    std::array<char, 3 * (IF_MAX_STRING_SIZE + 1)> name{};
    if (GetIfEntry2(&adapter) == NO_ERROR) {
        WideCharToMultiByte(CP_UTF8, 0, adapter.Alias, -1, name.data(),
                            static_cast<int>(name.size()), nullptr, nullptr);
    }

    const Address next = fromSystem(&best.NextHop);
    return Route{name.data(), isTunnelType(adapter.Type), fromSystem(&source),
                 next.isUnspecified() ? std::nullopt : std::optional(next)};
}

bool isTunnel(const std::string& interfaceName) {
    NET_LUID luid{};
    return ConvertInterfaceAliasToLuid(
               std::filesystem::path(std::u8string(interfaceName.begin(), interfaceName.end()))
                   .c_str(),
               &luid) == NO_ERROR &&
           isTunnelType(luid.Info.IfType);
}

std::vector<Address> temporaryAddresses() {
    return {};
}

std::shared_ptr<void> watchRoutes(uv_loop_t* loop, std::function<void()> changed) {
    auto watch = std::make_shared<RouteWatch>();
    watch->changed = std::move(changed);
    watch->news.reset(new uv_async_t{});
    uv_async_t* news = watch->news.get();
    uv_async_init(loop, news, [](uv_async_t* handle) {
        if (const auto* self = static_cast<RouteWatch*>(handle->data)) self->changed();
    });
    news->data = watch.get();

    auto& [interfaces, addresses, routes] = watch->subscriptions;
    NotifyIpInterfaceChange(AF_UNSPEC, onRouteNews<MIB_IPINTERFACE_ROW>, news, FALSE, &interfaces);
    NotifyUnicastIpAddressChange(AF_UNSPEC, onRouteNews<MIB_UNICASTIPADDRESS_ROW>, news, FALSE,
                                 &addresses);
    NotifyRouteChange2(AF_UNSPEC, onRouteNews<MIB_IPFORWARD_ROW2>, news, FALSE, &routes);
    // Wine reports success, but gives no handle and never calls.
    return interfaces != nullptr && addresses != nullptr && routes != nullptr ? watch : nullptr;
}

std::size_t usableCores() {
    return std::max<std::size_t>(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS), 1);
}

void raiseThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL);
}

std::shared_ptr<void> keepAwake() {
    SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED);
    return {nullptr, [](void* /*nothing*/) { SetThreadExecutionState(ES_CONTINUOUS); }};
}

std::shared_ptr<void> keepTimersExact() {
    timeBeginPeriod(1);  // otherwise a timer can be 15 ms late
    return {nullptr, [](void* /*nothing*/) { timeEndPeriod(1); }};
}

// PortAudio readies COM only on the thread that initialises it.
std::shared_ptr<void> admitToSoundDevices() {
    if (FAILED(CoInitializeEx(nullptr, COINIT_MULTITHREADED))) return nullptr;
    return {nullptr, [](void* /*nothing*/) { CoUninitialize(); }};
}

std::string soundCardFingerprint() {
    // The first device in each direction is the default.
    WAVEINCAPSA microphone{};
    WAVEOUTCAPSA speaker{};
    waveInGetDevCapsA(0, &microphone, sizeof microphone);
    waveOutGetDevCapsA(0, &speaker, sizeof speaker);
    return std::to_string(waveInGetNumDevs()) + microphone.szPname +
           std::to_string(waveOutGetNumDevs()) + speaker.szPname;
}

void survivePeersHangingUp() {}  // there it is an error anyway

std::size_t unsentBytes(uv_os_fd_t /*socket*/) {
    return 0;
}

// Windows has no such option, and tries smaller segments by itself when large ones vanish.
void limitSegments(uv_os_fd_t /*socket*/, int /*bytes*/) {}

std::filesystem::path userDataFolder() {
    const wchar_t* data = _wgetenv(L"LOCALAPPDATA");
    return data != nullptr ? data : L".";
}

}  // namespace sotto::platform
