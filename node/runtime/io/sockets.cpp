#include "runtime/io/sockets.h"

#include "runtime/io/local_network.h"

namespace sotto {
namespace {

/// For a port of the system's choosing that is free on both carriers.
constexpr int kPortTries = 8;

}  // namespace

Sockets::Sockets(EventLoop& loop, std::optional<Carrier> only, std::size_t workers,
                 const Pipeline::Handlers& handlers)
    : only_(only),
      udp_(loop, workers,
           only.value_or(Carrier::Udp) == Carrier::Udp
               ? handlers
               : Pipeline::Handlers{[](const Address&, Packet&) {}}),
      tcp_(loop, handlers.receive),
      quic_(loop, handlers.receive) {
    for (const Carrier carrier : kCarriers) {
        const bool isChosen =
            only.value_or(carrier) == carrier || (only == Carrier::Quic && carrier == Carrier::Tcp);
        carried_[static_cast<std::size_t>(carrier)] =
            isChosen && (carrier != Carrier::Quic || QuicEndpoint::isBuiltIn());
    }
    if (only != Carrier::Tcp) tcp_.makeFallback();
}

Result<Address> Sockets::bindUdpPorts(const Address& address, bool everywhere) {
    const Address plain = address.over(Carrier::Udp);
    const auto naming = [](const Address& quic) { return quic.withQuicPort(quic.port()); };
    if (only_ == Carrier::Quic && (address.quicPort() == 0 || address.quicPort() == address.port()))
        return quic_.listen(plain, everywhere).map(naming);
    // UDP is bound even if unused, so that a second copy of Sotto is always noticed.
    auto bound = everywhere ? udp_.bindAll(plain.port()) : udp_.bind(plain);
    if (!bound || address.quicPort() == 0) return bound;
    if (address.quicPort() == bound->port())
        return failure(Code::QuicPortShared, std::to_string(bound->port()));
    return quic_.listen(plain.withPort(address.quicPort()), everywhere)
        .map([&](const Address& quic) { return bound->withQuicPort(quic.port()); });
}

Result<Address> Sockets::bind(const Address& address, bool everywhere) {
    avoidsPublicV6_ = localNetwork(address, everywhere).avoidsPublicV6;
    if (!everywhere) quic_.setSource(address);
    for (int tries = 1;; ++tries) {
        auto bound = bindUdpPorts(address, everywhere);
        if (!bound || !carries(Carrier::Tcp)) return bound;
        if (!everywhere) tcp_.setSource(*bound);
        const int status = tcp_.listen(*bound);
        if (status != 0 && address.port() == 0 && tries < kPortTries) continue;
        acceptsTcp_ = status == 0;
        if (!acceptsTcp_ && only_ == Carrier::Tcp) return bindFailure(status, *bound);
        if (everywhere) tcp_.listen(anyV6(bound->port()));
        return bound;
    }
}

bool Sockets::send(const Address& to, const Packet& packet) {
    if (!carries(to.carrier()) || avoids(to)) return false;
    if (to.carrier() == Carrier::Udp) return udp_.send(to, packet);
    return to.carrier() == Carrier::Tcp ? tcp_.send(to, packet) : quic_.send(to, packet);
}

PipelineCounters Sockets::counters() const {
    PipelineCounters all = udp_.counters();
    all.badQuic = quic_.counters().dropped;
    all.refusedQuic = quic_.counters().refused;
    return all;
}

}  // namespace sotto
