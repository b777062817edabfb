#pragma once

#include "net/onion/onion_overlay.h"

namespace sotto {

/// The Reach of a node that hides: it has no address to find out or to tell, and asks no server.
std::unique_ptr<Reach> makeHiddenReach(OnionOverlay& onionOverlay, bool isMetered);

}  // namespace sotto
