#pragma once

#include <mutex>

#include "load/crowd.h"
#include "net/overlay/overlay.h"
#include "runtime/platform/system_clock.h"
#include "runtime/workers/batch.h"

/// Forwarders that exist only for the relay to be compared with.
namespace sotto::load {

/// The ceiling: batches in, one open and one seal each with a fixed key, batches out. Datagrams
/// larger than voice go to one station, and so in runs that the system cuts up.
[[noreturn]] void forwardBarely(int socket);

/// The real stack, shared under one lock by threads that each read, open, seal and send.
class SharedRelay : DatagramSender {
public:
    SharedRelay(const PeerSecret& self, int socket);

    /// For any number of threads.
    void serve(const std::atomic<bool>& stop);
    /// Forwards them without sockets, and returns the time spent outside the crypto.
    Duration timeBookkeeping(std::span<const Shot> shots, const Switchboard& board);

private:
    [[nodiscard]] bool offersToSeal(const Address& /*to*/) const override { return true; }
    bool send(const Address& to, const Packet& packet) override;
    bool sendUnsealed(const Address& to, const Packet& packet, const BoxJob& job) override;

    int socket_;
    SystemRandom random_;
    SystemClock clock_;
    std::mutex mutex_;
    Overlay overlay_;
    Batch* outgoing_ = nullptr;  ///< that of the thread with the lock
};

}  // namespace sotto::load
