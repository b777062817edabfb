#pragma once

#include "tunnel/overlay.h"

namespace sotto {

/// The node's neighbours, paths, tunnels and counters, as docs/command-line.md has them.
std::string statusAsJson(const Overlay& overlay);

}  // namespace sotto
