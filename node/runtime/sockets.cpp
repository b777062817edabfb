#include "runtime/sockets.h"

namespace sotto {
namespace {

/// For a port of the system's choosing that is free on both carriers.
constexpr int kPortTries = 8;

}  // namespace

Sockets::Sockets(EventLoop& loop, std::optional<Carrier> only, std::size_t workers,
                 const Pipeline::Handlers& handlers)
    : only_(only),
      udp_(loop, workers,
           only == Carrier::Tcp ? Pipeline::Handlers{[](const Address&, Packet&) {}} : handlers),
      tcp_(loop, handlers.receive) {}

Result<Address> Sockets::bind(const Address& address, bool everywhere) {
    for (int tries = 1;; ++tries) {
        // UDP is bound even if unused, so that a second copy of Sotto is always noticed.
        auto bound = everywhere ? udp_.bindAll(address.port()) : udp_.bind(address);
        if (!bound || !carries(Carrier::Tcp)) return bound;
        if (!everywhere) tcp_.setSource(*bound);
        const int status = tcp_.listen(*bound);
        if (status != 0 && address.port() == 0 && tries < kPortTries) continue;
        acceptsTcp_ = status == 0;
        if (!acceptsTcp_ && only_) return bindFailure(status, *bound);
        if (everywhere) tcp_.listen(anyV6(bound->port()));
        return bound;
    }
}

bool Sockets::send(const Address& to, const Packet& packet) {
    if (!carries(to.carrier())) return false;
    return to.carrier() == Carrier::Udp ? udp_.send(to, packet) : tcp_.send(to, packet);
}

}  // namespace sotto
