#pragma once

#include "api/status.h"
#include "net/reach/reach.h"

namespace sotto {

/// Judges each step on the way to being reached from another home.
std::vector<ConnectionStep> checkConnection(const Reach& reach);

}  // namespace sotto
