#include "whereabouts.h"

#include <thread>

#include "console.h"

namespace sotto::cli {

void awaitPublicAddress(const Node& node, const NodeOptions& options, const Inbox& inbox) {
    if (options.stunServers.empty() && !options.consent.portMapping && !options.consent.rendezvous)
        return;
    const auto deadline = Inbox::Clock::now() + 5s;
    while (!node.reach().knowsPublicAddress && !inbox.stopRequested()) {
        if (Inbox::Clock::now() >= deadline)
            return printProgress("No public address is known yet, so the link has none.");
        std::this_thread::sleep_for(20ms);
    }
}

std::string describeReach(std::string_view level) {
    if (level == nameOf(Reachability::Confirmed)) return "anyone, confirmed";
    return level == nameOf(Reachability::ProbablyAnyone) ? "probably anyone" : "this network only";
}

}  // namespace sotto::cli
