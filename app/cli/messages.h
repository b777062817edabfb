#pragma once

#include "cli/commands.h"

namespace sotto::cli {

/// One line that says what has arrived, with the text of a text.
std::string describe(const MessageArrived& arrived);

/// After a call that did not ring: gives the node a moment to leave word of it.
void awaitWordOfCall(Node& node);

}  // namespace sotto::cli
