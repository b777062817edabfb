// First, because libuv's winsock2.h must come before windows.h.
#include "runtime/platform/platform.h"

#include <windows.h>

#include <iphlpapi.h>
#include <mmsystem.h>
#include <objbase.h>

#include <array>
#include <cstdlib>

#include "net/transport/system_address.h"

namespace sotto::platform {

namespace {

bool isTunnelType(std::uint64_t type) {
    return type == IF_TYPE_TUNNEL || type == IF_TYPE_PPP || type == IF_TYPE_PROP_VIRTUAL;
}

}  // namespace

std::vector<Check> lacks() {
    return {
        {"status", Check::State::Absent, "on Windows, sotto-cli cannot ask a running node"},
        {"route-notices", Check::State::Absent, "on Windows, a new network is found by polling"},
        {"tcp-backlog", Check::State::Absent,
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

std::shared_ptr<void> watchRoutes(uv_loop_t* /*loop*/, std::function<void()> /*changed*/) {
    return nullptr;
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

// Named pipes live outside the file system, and others may read one unless it is told otherwise.
std::shared_ptr<const std::string> localSocketName(const std::filesystem::path& /*folder*/) {
    return nullptr;
}

std::filesystem::path userDataFolder() {
    const wchar_t* data = _wgetenv(L"LOCALAPPDATA");
    return data != nullptr ? data : L".";
}

}  // namespace sotto::platform
