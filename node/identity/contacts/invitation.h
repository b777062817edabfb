#pragma once

#include "base/bytes.h"

namespace sotto {

/// The secret in an invitation. Whoever holds it may ring.
using InvitationToken = FixedBytes<16, struct InvitationTokenTag>;
/// One phone on a peer: the port that a call's channel is opened to.
using Line = FixedBytes<32, struct LineTag>;

}  // namespace sotto
