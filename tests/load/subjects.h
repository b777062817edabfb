#pragma once

#include "e2e/process.h"
#include "load/crowd.h"
#include "load/machine.h"

namespace sotto::load {

/// A relay that runs, and the crowd that talks through it.
struct Subject {
    /// `sotto-cli relay`. With workers it may use both cores.
    static Subject sotto(int workers);
    /// Nothing if coturn is not installed.
    static std::optional<Subject> coturn();
    static Subject bare(std::size_t datagramBytes);
    /// A SharedRelay with a thread on each core.
    static Subject lockSharing();

    [[nodiscard]] pid_t id() const { return process ? process->id() : child->id(); }

    std::unique_ptr<Process> process;
    std::unique_ptr<Child> child;
    std::unique_ptr<Crowd> crowd;
};

/// sotto-cli on loopback.
std::unique_ptr<Process> startCli(std::initializer_list<Core> cores, Arguments arguments);
/// Waits until it is ready, and returns the link that it has shown.
std::string linkOf(Process& server);

}  // namespace sotto::load
