#include "privacy_options.h"

#include "path_options.h"
#include "runtime/platform/system_clock.h"

namespace sotto {

static_assert(Privacy::kMaxHops == NodeOptions::kMaxHops);

Result<NodeOptions> obeying(NodeOptions options, const Privacy& privacy) {
    options.doNotDisturb = options.doNotDisturb || privacy.doNotDisturb;
    options.watchesPresence = options.watchesPresence && privacy.seeksPresence;
    options.strangersRing = options.strangersRing || (privacy.strangersRing && !options.autoAnswer);
    if (!privacy.hidesAddress) return options;

    options.hops = std::max(options.hops, privacy.hops);
    options.usesSeeds = options.usesSeeds || (privacy.usesSeeds && !options.friendsOnly);
    // The owner's relays come first, and so stay the first hop and the meeting relay.
    std::vector<std::string> peers = privacy.relays;
    std::erase_if(peers, [](const std::string& link) { return !Node::checkPeer(link); });
    for (const std::string& link : options.peers) {
        if (std::ranges::count(peers, link) == 0) peers.push_back(link);
    }
    options.peers = std::move(peers);
    if (const auto possible = checkHiding(options); !possible)
        return failure(Message{Code::ProfileHides}.because(possible.error()));
    return options;
}

Result<> dateInvitation(Profile& profile, const NodeOptions& options) {
    const bool hides = options.hops > 0;
    const auto latest = profile.snapshot();
    if (options.asGuest || (hides && options.usesPassingKey) ||
        (latest->issued != WallTime() && latest->issuedAsHidden == hides)) {
        return {};
    }
    return profile.change([&](ProfileSnapshot& snapshot) {
        if (snapshot.issued == WallTime() || snapshot.issuedAsHidden != hides)
            snapshot.reissue(SystemClock().wallTime());
        snapshot.issuedAsHidden = hides;
        return Result<>();
    });
}

}  // namespace sotto
