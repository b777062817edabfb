#pragma once

#include <vector>

#include "crypto/keys.h"
#include "net/transport/address.h"

namespace sotto {

/// A relay, and where it was last known to be.
struct RelayHint {
    PeerKey peer;
    std::vector<Address> addresses;

    bool operator==(const RelayHint&) const = default;
};

}  // namespace sotto
