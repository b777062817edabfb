#include "reachability.h"

#include <thread>

#include "console.h"

namespace sotto::cli {
namespace {

void awaitCircuit(const Node& node, const Inbox& inbox) {
    const auto deadline = Inbox::Clock::now() + 5s;
    while (node.reach().level == Reachability::Nobody || node.reach().relays.empty()) {
        if (inbox.stopRequested()) return;
        if (Inbox::Clock::now() >= deadline)
            return printProgress(
                "No circuit leads to a meeting relay yet, so calls may not arrive.");
        std::this_thread::sleep_for(20ms);
    }
}

}  // namespace

void awaitPublicAddress(const Node& node, const NodeOptions& options, const Inbox& inbox) {
    if (node.reach().isHidden) return awaitCircuit(node, inbox);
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
    if (level == nameOf(Reachability::Nobody)) return "nobody";
    if (level == nameOf(Reachability::Offline)) return "nobody on the internet: you are offline";
    return level == nameOf(Reachability::ProbablyAnyone) ? "probably anyone" : "this network only";
}

}  // namespace sotto::cli
