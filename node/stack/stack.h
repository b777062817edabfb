#pragma once

#include "call/phone.h"
#include "call/pinger.h"
#include "stack/pipe.h"
#include "store/credentials.h"

namespace sotto {

/// Every protocol layer of one node, wired together, with no socket, thread or clock. The runtime
/// and the simulator both drive this: feed it, and call advance() at nextDeadline(), which any
/// call may change.
class Stack {
public:
    struct Surroundings {
        Random& random;
        const Stopwatch& stopwatch;
        const Calendar& calendar;
        DatagramSender& sender;
        PhoneHost& host;
    };

    Stack(const Credentials& credentials, PhoneSettings phone, MeshSettings mesh,
          const Surroundings& around);

    void receive(TimePoint now, const Address& from, Packet& packet) {
        overlay_.receive(now, from, packet);
    }
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

    /// Hangs up, and ends pings and pipe. Keep driving until settled(), so that the other side
    /// hears.
    void close(TimePoint now);
    [[nodiscard]] bool settled() const { return !overlay_.hasUnacknowledged(); }

    [[nodiscard]] Phone& phone() { return phone_; }
    [[nodiscard]] Pinger& pinger() { return pinger_; }
    [[nodiscard]] Pipe& pipe() { return pipe_; }
    [[nodiscard]] Overlay& overlay() { return overlay_; }
    [[nodiscard]] OverlayCounters counters() const { return overlay_.counters(); }

private:
    Overlay overlay_;
    Phone phone_;
    Pinger pinger_;
    Pipe pipe_;
};

/// The link of a node that listens at `addresses`. With `peerOnly` it cannot be used to ring.
std::string linkFor(const Credentials& credentials, std::vector<Address> addresses, bool peerOnly);

}  // namespace sotto
