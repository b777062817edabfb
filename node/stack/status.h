#pragma once

#include "api/status.h"

namespace sotto {

class Stack;

/// What happens to datagrams between the UDP sockets and the stack.
struct PipelineCounters {
    std::size_t workers = 0;       ///< that would join in
    std::uint64_t byWorkers = 0;   ///< openings and sealings
    std::uint64_t shed = 0;        ///< bulk, dropped unopened under overload
    std::uint64_t overflowed = 0;  ///< dropped by the system, its receive buffer being full
    std::uint64_t refused = 0;     ///< by the system, out of batches that were sent
    std::uint64_t badQuic = 0;
    std::uint64_t refusedQuic = 0;
};

NodeStatus statusOf(Stack& stack, const PipelineCounters& pipeline);
/// The node's neighbours, paths, tunnels and counters; see docs/operator/command-line.md.
std::string statusAsJson(Stack& stack, const PipelineCounters& pipeline);

}  // namespace sotto
