#pragma once

#include "node.h"
#include "store/profile.h"

namespace sotto {

/// Adds the profile's privacy protections to `options`. Fails if an option would undo one.
Result<NodeOptions> obeying(NodeOptions options, const Privacy& privacy);

/// Gives the invitation a new date if it has none, or if a node with these options shows another
/// peer key than the last did. Contacts then take it in place of the earlier ones.
Result<> dateInvitation(Profile& profile, const NodeOptions& options);

}  // namespace sotto
