#pragma once

#include "net/nat/offer.h"

namespace sotto {

/// From mappings that were made one after the other. Nothing unless their ports rise in small
/// steps, which other traffic may have widened.
std::optional<PortPrediction> predictionFrom(std::span<const Address> mappings);

/// Returns the addresses to check, in order, for a mapping that the peer is about to make or made
/// before the `first` prediction of this attempt. If both NATs assign ports in sequence, each check
/// also uses up one of our own ports. The end that `strides` skips every other port at first, so
/// that the two sequences cross however far either counter has drifted.
std::vector<Address> predictedPorts(const PortPrediction& prediction, const PortPrediction& first,
                                    unsigned round, bool strides);

}  // namespace sotto
