#pragma once

#include "base/time.h"
#include "net/transport/address.h"

namespace sotto {

/// What a listener knows of a connection when it has to choose one to evict.
struct ConnectionSlot {
    Address address;
    bool isAnswered = false;  ///< by us if we accepted it, by them if we dialled
    TimePoint activeAt{};
};

/// Chooses the connection to evict from a full listener: one from the site that has the most.
/// Returns nothing if the newcomer has no better claim than the existing connections.
std::optional<Address> whoYields(std::span<const ConnectionSlot> slots, const Address& newcomer);

}  // namespace sotto
