#pragma once

#include "stack/stack.h"

namespace sotto {

/// The node's neighbours, paths, tunnels and counters, as docs/command-line.md has them.
std::string statusAsJson(Stack& stack);

}  // namespace sotto
