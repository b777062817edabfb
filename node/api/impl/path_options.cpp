#include "path_options.h"

#include "net/route/shares.h"

namespace sotto {

static_assert(NodeOptions::kMaxHops == kMaxCircuitHops);

Result<> checkHiding(const NodeOptions& options) {
    if (options.hops == 0) return {};
    if (options.split > 1) return failure("A call can be hidden or split, but not both.");
    if (options.relay) return failure("A relay cannot hide its address.");
    if (options.consent != ReachConsent() || !options.stunServers.empty() ||
        !options.publicAddresses.empty() || options.waitsForReply || options.quicPort != 0) {
        return failure(
            "A node that hides its address shows it to nobody but its first relay, so it cannot "
            "use beacons, port mapping, STUN, the rendezvous, reply codes, a public address or a "
            "QUIC port, or relay for contacts.");
    }
    return {};
}

Result<> setUpHiding(const NodeOptions& options, NodeRunner::Setup& setup) {
    if (options.hops > NodeOptions::kMaxHops) return failure("A circuit has at most 3 hops.");
    if (options.split < 1 || options.split > shares::kMost)
        return failure("A packet is split into at most 3 shares.");
    setup.stack.mesh.split = options.split;
    setup.stack.hiding = {options.hops, !options.usesPassingKey};
    return checkHiding(options);
}

Result<> setUpCarriers(const NodeOptions& options, NodeRunner::Setup& setup) {
    constexpr std::array<std::optional<Carrier>, 4> kChosen{std::nullopt, Carrier::Udp,
                                                            Carrier::Tcp, Carrier::Quic};
    setup.onlyCarrier = kChosen.at(static_cast<std::size_t>(options.transport));
    setup.stack.quicPort = options.quicPort;
    const bool allowsQuic = setup.onlyCarrier.value_or(Carrier::Quic) == Carrier::Quic;
    if (options.quicPort != 0 && !allowsQuic)
        return failure("A node that uses UDP or TCP alone cannot have a QUIC port.");
    if ((options.quicPort != 0 || setup.onlyCarrier == Carrier::Quic) && !Node::hasQuic())
        return failure("This build of Sotto has no QUIC.");
    return {};
}

LocalEndpoints hiddenEndpoints(const ProfileSnapshot& snapshot, const NodeRunner::Setup& setup) {
    NamedRelays named(setup.stack.hiding.needsMeetingRelay());
    for (const LinkRelay& relay : setup.neighbours)
        named.add(KnownRelay::at(relay.peer, relay.addresses));
    const KnownRelay* meeting = named.meeting();
    if (setup.stack.hiding.hops == 1 && !named.all().empty()) meeting = &named.all().front();
    LocalEndpoints endpoints{.standIn = lastingStandIn(snapshot.peer).publicKey()};
    if (meeting != nullptr) endpoints.relays = {{meeting->peer, meeting->addresses}};
    return endpoints;
}

}  // namespace sotto
