#pragma once

#include "runtime/io/host_names.h"
#include "runtime/io/local_network.h"
#include "runtime/io/sockets.h"
#include "stack/stack.h"

namespace sotto {

class UpnpMapping;

/// Does for Reach what takes the operating system: it notices a change of network and a sleep,
/// looks up servers' names, joins the local multicast group, and runs UPnP when asked.
class NetworkMonitor {
public:
    struct Duties {
        bool lan = false;
        std::vector<HostName> stunServers{};
        std::vector<HostName> rendezvousEntries{};
    };
    using Warn = std::function<void(const Message&)>;

    NetworkMonitor(EventLoop& loop, Sockets& sockets, Stack& stack, const Address& bound,
                   bool bothFamilies, Warn warn);
    /// Waits up to two seconds for a UPnP mapping to be removed.
    ~NetworkMonitor();
    NetworkMonitor(const NetworkMonitor&) = delete;
    NetworkMonitor& operator=(const NetworkMonitor&) = delete;

    /// Call it once at the start, and after each change of the reach layer's consent.
    void setDuties(TimePoint now, const Duties& duties);
    /// Call it before each advance of the stack.
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    void look(TimePoint now, bool hasSlept);
    [[nodiscard]] bool owesUpnp() const;
    void tendUpnp();

    EventLoop& loop_;
    Sockets& sockets_;
    Stack& stack_;
    const Reach& reach_;
    const Address bound_;
    const bool bothFamilies_;
    Warn warn_;
    Duties duties_;
    LocalNetwork local_;
    std::unique_ptr<HostResolver> stunServers_;
    std::unique_ptr<HostResolver> rendezvousEntries_;
    std::shared_ptr<void> routeWatch_;
    std::shared_ptr<UpnpMapping> upnp_;
    std::uint64_t movesSeen_ = 0;
    TimePoint lookAt_;
    TimePoint resolvedAt_{};
};

}  // namespace sotto
