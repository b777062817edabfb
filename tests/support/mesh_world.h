#pragma once

#include "support/overlay_world.h"

namespace sotto::test {

inline const MeshSettings kFriend{.friendsOnly = true};
inline const MeshSettings kFriendlyRelay{.relays = true, .friendsOnly = true};

/// Any number of peers, 10 ms apart unless told otherwise.
struct MeshWorld {
    explicit MeshWorld(std::uint64_t seed = 1) : clock(seed) {
        network.setConditions({.delay = 10ms});
    }

    Peer& add(const MeshSettings& mesh) {
        const Address address = nextAddress();
        return *peers.emplace_back(
            std::make_unique<Peer>(network, PeerSecret::generate(clock.random()), address, mesh));
    }
    [[nodiscard]] Address nextAddress() const { return simAddress(peers.size()); }
    /// Joins the two through a row of new relays, and returns those.
    std::vector<Peer*> chain(Peer& from, Peer& to, std::size_t length) {
        std::vector<Peer*> relays;
        for (Peer* last = &from; relays.size() < length; last = relays.back()) {
            relays.push_back(&add(kFriendlyRelay));
            last->befriend(*relays.back());
        }
        to.befriend(*relays.back());
        return relays;
    }
    /// Without a word to anyone.
    void kill(const PeerKey& key) {
        for (auto& peer : peers) {
            if (peer && peer->key() == key) peer.reset();
        }
    }

    [[nodiscard]] TimePoint now() const { return clock.now(); }
    bool runUntil(const std::function<bool()>& done, Duration limit) {
        for (const auto& peer : peers) {
            if (peer) peer->rearm();
        }
        return clock.runUntil(done, limit);
    }
    void run(Duration duration) {
        runUntil([] { return false; }, duration);
    }

    /// Throws, which fails the test, if the channel does not come about.
    World::Call call(Peer& from, Peer& to, const std::vector<Address>& hints = {}) {
        Talker& caller = from.open(to.key(), hints);
        if (!runUntil([&] { return caller.established > 0; }, 12s)) {
            throw std::runtime_error("the channel was not established");
        }
        return {caller, to.accepted.back()};
    }
    /// Returns the longest time for which either end heard nothing.
    Duration talk(const World::Call& call, Duration duration) {
        Duration longest{};
        std::array<std::pair<std::size_t, TimePoint>, 2> last{
            {{call.caller.numbers.size(), now()}, {call.callee.numbers.size(), now()}}};
        for (const TimePoint end = now() + duration; now() < end; run(10ms)) {
            for (std::size_t side = 0; side < 2; ++side) {
                Talker& talker = side == 0 ? call.caller : call.callee;
                talker.speak(now());
                longest = std::max(longest, now() - last[side].second);
                if (talker.numbers.size() > last[side].first)
                    last[side] = {talker.numbers.size(), now()};
            }
        }
        return longest;
    }

    Scheduler clock;
    SimNetwork network{clock};
    std::vector<std::unique_ptr<Peer>> peers;
};

inline PeerPath relaysInUse(const Peer& from) {
    for (const PathStatus& way : from.overlay.router().paths()) {
        if (way.inUse) return way.relays;
    }
    throw std::runtime_error("no way is in use");
}

}  // namespace sotto::test
