#pragma once

#include <span>
#include <vector>

#include "net/reach/known_peers.h"
#include "net/reach/reach.h"

namespace sotto {

/// The relays that an invitation names. `helpers` are the contacts that relay for us.
std::vector<RelayHint> relaysToName(Overlay& overlay, const std::vector<PeerKey>& helpers);

/// The neighbours that are asked to pass an offer on to `peer`, whose own relays are `theirs`.
std::vector<PeerKey> chooseGoBetweens(Overlay& overlay, const KnownPeers& known,
                                      const PeerKey& peer, std::span<const RelayHint> theirs,
                                      bool urgent, Random& random);

}  // namespace sotto
