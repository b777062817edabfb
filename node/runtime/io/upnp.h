#pragma once

#include <functional>
#include <future>
#include <memory>

#include "net/transport/address.h"

namespace sotto {

/// Keeps a port mapped by UPnP, on a thread of its own since the library blocks.
class UpnpMapping {
public:
    /// Called on that thread with each result, and never once the destructor has begun.
    using Listener = std::function<void(const std::optional<Address>& mapped)>;

    /// Heeds no device but `gateway`.
    UpnpMapping(const Address& inside, const Address& gateway, bool alsoTcp, Listener listener);
    /// Has the thread remove the mapping, and does not wait for that.
    ~UpnpMapping();
    UpnpMapping(const UpnpMapping&) = delete;
    UpnpMapping& operator=(const UpnpMapping&) = delete;

    /// Asks again now, as after the gateway has got a new address.
    void renew();
    /// For a program about to end: removes the mapping, and waits a moment until that is done.
    void removeAndWait();

private:
    struct Shared;

    static void run(Shared& shared, const Address& inside, const Address& gateway, bool alsoTcp);
    /// Whether there is a mapping to remove.
    bool stop();

    std::shared_ptr<Shared> shared_;
    std::future<void> done_;
};

}  // namespace sotto
