#pragma once

#include "node.h"
#include "runtime/node_runner.h"

namespace sotto {

/// Port 0 stands for the one that the node binds.
Result<Address> parsePublicAddress(std::string_view given);
Result<HostName> parseStunServer(std::string_view text);
/// The profile's seed list, or else the packager's.
Result<std::vector<RelayHint>> seedsFor(const std::filesystem::path& profile);

/// Fills in all that concerns being reached. The neighbours that were given must be there.
Result<> setUpReach(const NodeOptions& options, NodeRunner::Setup& setup);

}  // namespace sotto
