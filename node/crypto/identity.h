#pragma once

#include "base/bytes.h"

namespace sotto {

/// A device: an Ed25519 public key.
using PeerKey = FixedBytes<32, struct PeerKeyTag>;
/// A person: the Ed25519 public key of a GNS zone.
using ZoneKey = FixedBytes<32, struct ZoneKeyTag>;
using Signature = FixedBytes<64, struct SignatureTag>;

}  // namespace sotto
