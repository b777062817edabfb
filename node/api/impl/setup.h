#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <optional>

#include "node.h"
#include "runtime/node_runner.h"

// From a user's options to what a NodeRunner needs.
namespace sotto {

/// All but the profile.
Result<NodeRunner::Setup> setupFor(const NodeOptions& options);
/// See NodeOptions::asGuest. The setup must have its profile.
void makeGuest(NodeRunner::Setup& setup);

Result<std::optional<Address>> listenAddressOf(const NodeOptions& options);
/// Whether there may be anyone to ask for a peer whose address we do not have.
bool hasMesh(const NodeOptions& options);
/// Empty if no node runs with that profile.
nlohmann::json statusOfRunningNode(const std::filesystem::path& profile);

}  // namespace sotto
