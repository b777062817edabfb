#pragma once

#include <uv.h>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "api/check.h"
#include "net/transport/address.h"

/// What each operating system does in its own way.
namespace sotto::platform {

/// Lists the functions below that do nothing on this system, by what a user would miss.
std::vector<Check> lacks();
/// Whether sound goes through PulseAudio or PipeWire on some systems of this kind.
bool hasSoundServers();

/// The number of cores that this process may run on; at least one.
std::size_t usableCores();

/// Lets the calling thread run ahead of ordinary work, if the user may or RealtimeKit grants it. It
/// does not wait. The thread must then never compute for a fifth of a second without a pause.
void raiseThreadPriority();

// Each of these holds until its result is dropped, on the same thread.

/// Keeps the machine from going to sleep, where that is possible. May block for half a second.
std::shared_ptr<void> keepAwake();
/// Makes timers exact to a millisecond, where they are not anyway.
std::shared_ptr<void> keepTimersExact();
/// Lets the calling thread open sound devices that another has listed.
std::shared_ptr<void> admitToSoundDevices();

/// Text that changes when a sound card comes or goes. Cheap, and opens no device.
std::string soundCardFingerprint();

/// Makes a write to a closed socket an error on the calling thread, instead of the program's end.
void survivePeersHangingUp();

/// What a TCP socket holds that has not yet been sent once; 0 where the system does not tell.
std::size_t unsentBytes(uv_os_fd_t socket);

/// Keeps the segments of a TCP socket that is about to connect to this size, in both directions.
void limitSegments(uv_os_fd_t socket, int bytes);

struct Route {
    /// As libuv names it. It is empty for a route that discards everything, as a VPN's kill switch
    /// may leave behind, and that counts as a tunnel.
    std::string interfaceName{};
    bool isTunnel = false;  ///< point-to-point or virtual, unlike Ethernet and Wi-Fi
    Address source{};
    std::optional<Address> gateway{};
};
/// The route that a packet of ours to that address would take, with all of the system's rules
/// applied. It sends nothing. Nothing if there is none, or the system does not tell.
std::optional<Route> routeTo(const Address& destination);

/// Whether that interface is point-to-point or virtual, as a VPN's is, unlike a container's bridge.
bool isTunnel(const std::string& interfaceName);
/// The IPv6 addresses that the system will soon give up. None where we could not answer from
/// others.
std::vector<Address> temporaryAddresses();

/// Calls `changed` on the loop when an address or a route may have changed, until the result is
/// dropped. Null where the system does not tell.
std::shared_ptr<void> watchRoutes(uv_loop_t* loop, std::function<void()> changed);

/// The name of a local socket that belongs to `folder`. It holds while the pointer does, and is
/// null if there can be none.
std::shared_ptr<const std::string> localSocketName(const std::filesystem::path& folder);
/// Lets no other user connect. Call it between binding and listening, and listen only if it could.
bool keepLocalSocketPrivate(uv_os_fd_t listener, const std::string& name);
/// False if another user may have made the socket that `connection` leads to.
bool isOwnLocalSocket(uv_os_fd_t connection);

/// Where this user's programs keep their data.
std::filesystem::path userDataFolder();

}  // namespace sotto::platform
