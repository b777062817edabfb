#pragma once

#include "lab/sound.h"
#include "lab/spec.h"

namespace sotto::lab {

/// Fresh nodes on an experiment's network, for one measurement. The worker and the target both
/// talk throughout a call, and the target answers by itself.
class Rig {
public:
    struct Seen {
        bool atWorker = true;
        Event event;
        TimePoint at{};
        std::optional<std::size_t> pipe{};  ///< if it is from one of a pipe's two nodes
    };
    struct Setup {
        const Experiment& experiment;
        const Measurement& measurement;
        const Sound& speech;
        std::uint64_t seed = 1;
    };

    virtual ~Rig() = default;
    virtual Result<> ping(const PingOptions& options) = 0;
    virtual Result<> dial() = 0;
    virtual void hangUp() = 0;
    // Each of the measurement's pipes runs from a node of its own on the worker's host to one on
    // the target's. These are as Node's.
    virtual Result<> connectPipe(std::size_t pipe) = 0;
    virtual void writePipe(std::size_t pipe, std::size_t bytes, bool finishes) = 0;
    virtual void consumePipe(std::size_t pipe, std::size_t bytes) = 0;
    /// Nothing if `limit` passes first.
    virtual std::optional<Seen> next(Duration limit) = 0;
    [[nodiscard]] virtual TimePoint now() const = 0;
    /// What the target has heard; or for a remote one, what came back. Ends the rig's use.
    virtual Result<Sound> heard() = 0;
};

/// The nodes in the order in which they start, each linking to its neighbours before it. All but
/// the worker and the target are relays, and come first.
std::vector<std::string> startingOrder(const Rig::Setup& setup);

Result<std::unique_ptr<Rig>> makeSimulatedRig(const Rig::Setup& setup);
/// On real sockets. Each node of a topology gets a network namespace.
Result<std::unique_ptr<Rig>> makeRealRig(const Rig::Setup& setup);

}  // namespace sotto::lab
