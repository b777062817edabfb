#pragma once

#include <filesystem>
#include <memory>
#include <string>

/// What each operating system does in its own way.
namespace sotto::platform {

/// Lets the calling thread, and those it starts, run ahead of ordinary work, if the user may.
void raiseThreadPriority();

/// Keeps the machine from going to sleep, where that is possible, until the result is dropped on
/// the same thread. May block for half a second.
std::shared_ptr<void> keepAwake();

/// Keeps the sound libraries from writing their own diagnostics to the terminal.
void silenceSoundLibraries();

/// Text that changes when a sound card comes or goes. Cheap, and opens no device.
std::string soundCardFingerprint();

/// Where this user's programs keep their data.
std::filesystem::path userDataFolder();

}  // namespace sotto::platform
