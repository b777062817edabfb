#include "path_options.h"

#include "net/route/shares.h"

namespace sotto {

static_assert(NodeOptions::kMaxHops == kMaxCircuitHops);

Result<> checkHiding(const NodeOptions& options) {
    if (options.hops == 0) return {};
    if (options.split > 1) return failure(Code::HiddenAndSplit);
    if (options.relay) return failure(Code::RelayCannotHide);
    if (options.consent != ReachConsent() || !options.stunServers.empty() ||
        !options.publicAddresses.empty() || options.waitsForReply || options.quicPort != 0) {
        return failure(Code::HidingForbidsOption);
    }
    return {};
}

Result<> setUpHiding(const NodeOptions& options, NodeRunner::Setup& setup) {
    if (options.hops > NodeOptions::kMaxHops) return failure(Code::TooManyHops);
    if (options.split < 1 || options.split > shares::kMost) return failure(Code::TooManyShares);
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
    if (options.quicPort != 0 && !allowsQuic) return failure(Code::QuicPortWithoutQuic);
    if ((options.quicPort != 0 || setup.onlyCarrier == Carrier::Quic) && !Node::hasQuic())
        return failure(Code::BuiltWithoutQuic);
    return {};
}

LocalEndpoints hiddenEndpoints(const ProfileSnapshot& snapshot, const NodeRunner::Setup& setup) {
    NamedRelays named(setup.stack.hiding.needsMeetingRelay());
    for (const RelayHint& relay : setup.neighbours)
        named.add(KnownRelay::at(relay.peer, relay.addresses));
    const KnownRelay* meeting = named.meeting();
    if (setup.stack.hiding.hops == 1 && !named.all().empty()) meeting = &named.all().front();
    LocalEndpoints endpoints{.standIn = lastingStandIn(snapshot.peer).publicKey()};
    if (meeting != nullptr) endpoints.relays = {{meeting->peer, meeting->addresses}};
    return endpoints;
}

}  // namespace sotto
