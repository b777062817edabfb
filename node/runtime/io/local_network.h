#pragma once

#include "net/nat/own_addresses.h"

namespace sotto {

/// Where a socket bound to `bound` can be reached, and the gateway that its traffic takes.
///
/// If `bound` is unspecified, those are the machine's addresses, in its own family unless
/// `bothFamilies`. Those that we send from come first, then public ones, then a VPN's, and a
/// container bridge's last. Loopback counts only if there is no other. A public address of an
/// interface that the default route bypasses, as it does under a VPN, is withheld.
LocalNetwork localNetwork(const Address& bound, bool bothFamilies);

}  // namespace sotto
