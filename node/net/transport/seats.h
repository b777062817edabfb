#pragma once

#include "base/time.h"
#include "net/transport/address.h"

namespace sotto {

/// A connection's claim to its place at a listener.
struct Seat {
    Address address;
    bool isAnswered = false;  ///< by us if we accepted it, by them if we dialled
    TimePoint activeAt{};
};

/// Who leaves a full listener: one from the site that has the most. Nothing if the newcomer has
/// no better claim than those who are there.
std::optional<Address> whoYields(std::span<const Seat> seats, const Address& newcomer);

}  // namespace sotto
