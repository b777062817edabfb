#pragma once

#include "node.h"
#include "runtime/node_runner.h"

namespace sotto {

Result<> setUpHiding(const NodeOptions& options, NodeRunner::Setup& setup);
Result<> setUpCarriers(const NodeOptions& options, NodeRunner::Setup& setup);
/// Why a node with these options could not hide, if it is to.
Result<> checkHiding(const NodeOptions& options);

/// Returns the endpoints of a node that always hides, as far as they are known before it starts.
LocalEndpoints hiddenEndpoints(const ProfileSnapshot& snapshot, const NodeRunner::Setup& setup);

}  // namespace sotto
