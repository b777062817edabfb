#pragma once

#include "net/nat/offer.h"

namespace sotto {

/// From mappings that were made one after the other. Nothing unless their ports rise in small
/// steps, which other traffic may have widened.
std::optional<Forecast> forecastFrom(std::span<const Address> mappings);

/// Where to check, in this order, for a mapping that the peer is about to make, or made before the
/// `first` forecast of this meeting.
///
/// If both NATs count, each check also uses up one of our own ports. The end that `strides` skips
/// every other port at first, so that the two rows cross however far either counter has drifted.
std::vector<Address> predictedPorts(const Forecast& forecast, const Forecast& first, unsigned round,
                                    bool strides);

}  // namespace sotto
