#include <set>

#include "bench/mesh_experiments.h"
#include "sim/peer.h"

namespace sotto {
namespace {

constexpr Duration kStep = 10s;
constexpr Duration kPingInterval = 250ms;
/// A pair is connected if a ping was answered in this last part of a step.
constexpr Duration kVerdict = 1s;

struct Pair : OverlayObserver {
    void onUp(TimePoint, const PeerKey&, OverlayLayer) override {}
    void onDown(TimePoint, const PeerKey& peer, OverlayLayer layer, CloseReason) override {
        if (layer == OverlayLayer::Tunnel && peer == to->key()) connecting = false;
    }
    void onEcho(TimePoint now, const PeerKey&, OverlayLayer, std::uint32_t id) override {
        answeredAt = now;
        ++sum->answers;
        sum->roundTrips += now - sentAt.at(id);
    }

    void ping(TimePoint now) {
        if (!std::exchange(connecting, true)) from->overlay.connect(now, to->key(), {});
        sentAt.push_back(now);
        from->overlay.ping(now, to->key(), OverlayLayer::Tunnel,
                           static_cast<std::uint32_t>(sentAt.size() - 1), 120);
        from->rearm();
    }

    SimPeer* from = nullptr;
    SimPeer* to = nullptr;
    ChurnFigures* sum = nullptr;
    bool connecting = false;
    std::vector<TimePoint> sentAt;
    TimePoint answeredAt{};
};

using Links = std::set<std::pair<std::size_t, std::size_t>>;

bool isJoined(const Links& links, std::size_t alive, std::size_t from, std::size_t to) {
    std::set<std::size_t> reached{from};
    for (std::size_t before = 0; before != reached.size();) {
        before = reached.size();
        for (const auto& [low, high] : links) {
            if (high < alive && (reached.contains(low) || reached.contains(high)))
                reached.insert({low, high});
        }
    }
    return reached.contains(to);
}

}  // namespace

void runChurn(std::uint64_t seed, ChurnCase which, std::size_t peers, std::size_t degree,
              ChurnFigures& sum) {
    Scheduler clock(seed);
    SimNetwork network(clock);
    network.setConditions({.delay = 10ms});
    SeededRandom random = clock.random().fork();
    // The pairs come first, and peers are taken away from the end.
    std::vector<Pair> pairs(peers / 10);
    std::vector<std::unique_ptr<SimPeer>> nodes;
    for (std::size_t i = 0; i < peers; ++i) {
        const MeshSettings mesh{
            .relays = true, .friendsOnly = which != ChurnCase::Free, .addresses = {simAddress(i)}};
        nodes.push_back(
            std::make_unique<SimPeer>(network, PeerSecret::generate(random), simAddress(i), mesh));
    }
    Links links;
    while (links.size() < peers * degree / 2) {
        const std::size_t one = random.below(peers);
        const std::size_t other = random.below(peers);
        if (one != other && links.insert(std::minmax(one, other)).second)
            nodes[one]->befriend(*nodes[other]);
    }
    if (which == ChurnCase::Warm) {
        for (std::size_t i = 0; i < peers; ++i) {
            nodes[i]->overlay.connect(clock.now(),
                                      nodes[(i + 1 + random.below(peers - 1)) % peers]->key(), {});
            nodes[i]->rearm();
        }
        clock.runFor(kStep);
    }
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        pairs[i].from = nodes[2 * i].get();
        pairs[i].to = nodes[2 * i + 1].get();
        pairs[i].sum = &sum;
        pairs[i].from->overlay.setObserver(&pairs[i]);
    }

    for (const std::size_t tenths : {10U, 8U, 7U, 6U, 5U, 4U, 3U, 2U}) {
        nodes.resize(peers * tenths / 10);
        for (Duration time{}; time < kStep; time += kPingInterval) {
            for (Pair& pair : pairs) pair.ping(clock.now());
            clock.runFor(kPingInterval);
        }
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            // Free peers can always dial each other.
            if (which != ChurnCase::Free && !isJoined(links, nodes.size(), 2 * i, 2 * i + 1))
                continue;
            const std::size_t connected = clock.now() - pairs[i].answeredAt <= kVerdict ? 1 : 0;
            ++sum.joined;
            sum.connected += connected;
            sum.pings += kStep / kPingInterval;
            if (tenths > 2) continue;
            ++sum.joinedAtLast;
            sum.connectedAtLast += connected;
        }
    }
}

}  // namespace sotto
