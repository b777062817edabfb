#include <windows.h>

#include <mmsystem.h>

#include <cstdlib>

#include "runtime/platform.h"

namespace sotto::platform {

void raiseThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL);
}

std::shared_ptr<void> keepAwake() {
    SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED);
    return {nullptr, [](void* /*nothing*/) { SetThreadExecutionState(ES_CONTINUOUS); }};
}

void silenceSoundLibraries() {}  // the Windows back ends print nothing

std::string soundCardFingerprint() {
    return std::to_string(waveInGetNumDevs()) + " " + std::to_string(waveOutGetNumDevs());
}

std::filesystem::path userDataFolder() {
    const wchar_t* data = _wgetenv(L"LOCALAPPDATA");
    return data != nullptr ? data : L".";
}

}  // namespace sotto::platform
