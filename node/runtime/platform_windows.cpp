// First, because libuv's winsock2.h must come before windows.h.
#include "runtime/platform.h"

#include <windows.h>

#include <mmsystem.h>

#include <cstdlib>

namespace sotto::platform {

void raiseThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL);
}

void withoutRealTime(const std::function<void()>& start) {
    start();  // Threads inherit no priority here.
}

std::shared_ptr<void> keepAwake() {
    SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED);
    return {nullptr, [](void* /*nothing*/) { SetThreadExecutionState(ES_CONTINUOUS); }};
}

void silenceSoundLibraries() {}  // the Windows back ends print nothing

std::string soundCardFingerprint() {
    return std::to_string(waveInGetNumDevs()) + " " + std::to_string(waveOutGetNumDevs());
}

void survivePeersHangingUp() {}  // there it is an error anyway

std::size_t unsentBytes(uv_os_fd_t /*socket*/) {
    return 0;
}

// Named pipes live outside the file system, and others may read one unless it is told otherwise.
std::shared_ptr<const std::string> localSocketName(const std::filesystem::path& /*folder*/) {
    return nullptr;
}

std::filesystem::path userDataFolder() {
    const wchar_t* data = _wgetenv(L"LOCALAPPDATA");
    return data != nullptr ? data : L".";
}

}  // namespace sotto::platform
