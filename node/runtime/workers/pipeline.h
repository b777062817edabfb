#pragma once

#include "crypto/symmetric.h"
#include "net/transport/datagram.h"
#include "runtime/io/event_loop.h"
#include "stack/status.h"

namespace sotto {

/// Moves datagrams between the UDP sockets and the stack in batches. The loop owns all state and
/// does all the work until it cannot keep up; only then do workers open, seal and send for it.
/// Either way the datagrams from, or to, one address keep their order.
class Pipeline {
public:
    struct Handlers {
        /// `packet.times.arrived` is the time now.
        std::function<void(const Address& from, Packet& packet)> receive;
        /// As LinkLayer::planOpening().
        std::function<bool(const Packet& packet, BoxJob& job)> planOpening{};
    };

    /// Null on a system without batched socket calls.
    static std::unique_ptr<Pipeline> make(EventLoop& loop, std::size_t workers,
                                          const Handlers& handlers);
    virtual ~Pipeline() = default;

    /// Reads and writes that socket from now on, in place of any earlier one of its family.
    /// Returns libuv's status.
    virtual int adopt(uv_os_fd_t socket, bool isV6) = 0;

    /// Whoever speaks to one of these addresses of ours is answered from it, and not from the one
    /// that the system would choose, which their firewall would drop. Forgets who has so far.
    virtual void answerFrom(std::span<const Address> secondary) = 0;

    /// Leaves at once, unless it is bulk or more is about to follow. False if it was dropped now.
    virtual bool send(const Address& to, const Packet& packet, const BoxJob* unsealed) = 0;
    [[nodiscard]] virtual bool offersToSeal() const = 0;
    /// Sends what waits. The loop must call this before it sleeps.
    virtual void flush() = 0;

    [[nodiscard]] virtual PipelineCounters counters() const = 0;
};

}  // namespace sotto
