#pragma once

#include "inbox.h"

namespace sotto::cli {

/// A link is worth little before the node knows its public address, so where one has been asked
/// for this waits for it, a few seconds at most. It takes no event from the inbox.
void awaitPublicAddress(const Node& node, const NodeOptions& options, const Inbox& inbox);

/// Who can reach the node, for the level as the status document names it.
std::string describeReach(std::string_view level);

}  // namespace sotto::cli
