#include "call/target.h"

namespace sotto {

Result<Target> Target::parse(std::string_view text, const PeerKey& self, bool needsLine,
                             bool hasMesh) {
    const auto link = parseLink(text);
    if (!link) return failure(link.error());
    if (!link->peer || (link->addresses.empty() && !hasMesh)) {
        return failure("This link does not say where its phone is; ask its owner for a new one.");
    }
    if (*link->peer == self) {
        return failure("This is your own link; give it to the person who should call you.");
    }
    if (needsLine && !link->line) {
        return failure("This link names a peer but no phone, so it cannot be called.");
    }
    return Target{*link->peer, link->addresses, Port{link->line.value_or(Line{}).bytes}, link->zone,
                  link->token};
}

Message explain(CloseReason reason) {
    switch (reason) {
        case CloseReason::NoLink:
            return {
                "Nobody answered at the link's address: the other phone may be closed, behind a "
                "firewall or router, or somewhere else by now."};
        case CloseReason::NoRelay:
            return {
                "No relay answered, so the other phone could not be looked for; check your "
                "network, and that you have a relay and it is running (a friends-only phone calls "
                "nobody without one)."};
        case CloseReason::NotFound:
            return {
                "The relays answered, but none of them could find the other phone; it may be "
                "closed, or linked to no relay of theirs."};
        case CloseReason::NoRoute:
            return {
                "The relays know the other phone, but no connection to it came about; it may have "
                "just gone offline."};
        case CloseReason::NoTunnel:
            return {"The other phone was found, but no secure connection came about; try again."};
        case CloseReason::PortRefused:
            return {"The other phone does not know this link; ask its owner for a new one."};
        case CloseReason::ClosedByPeer: return {"The other phone closed the connection."};
        case CloseReason::PeerRestarted: return {"The other phone was restarted."};
        case CloseReason::TimedOut: break;
    }
    return {"The connection to the other phone was lost; check the network and try again."};
}

}  // namespace sotto
