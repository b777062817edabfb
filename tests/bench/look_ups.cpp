#include <malloc.h>

#include <cmath>
#include <deque>
#include <memory>
#include <numeric>
#include <set>

#include "bench/mesh_experiments.h"
#include "net/dht/mesh.h"
#include "sim/scheduler.h"

namespace sotto {
namespace {

constexpr Duration kLinkDelay = 20ms;
constexpr Duration kSettling = 30s;
constexpr Duration kLimit = 5s;
constexpr std::size_t kLongLinks = 3;

/// The tag of a DhtMessage's only field.
constexpr std::uint8_t kGreetingTag = 0x0A;
constexpr std::uint8_t kRequestTag = 0x12;

struct RememberingRules : BlockRules {
    RememberingRules() {
        add(BlockType::Peer, [this](ByteView block) {
            const auto [entry, isNew] = known.try_emplace(std::string(asText(block)));
            if (isNew) entry->second = PeerBlock::check(block);
            return entry->second;
        });
    }
    std::map<std::string, std::optional<BlockFacts>> known;
};

struct Trial {
    PeerKey target;
    TimePoint began;
    std::size_t messages = 0;
    std::optional<Duration> took{};
    std::size_t hops = 0;
};

struct Relay;
struct Net {
    explicit Net(std::uint64_t seed) : clock(seed) {}
    Scheduler clock;
    RememberingRules rules;
    std::map<PeerKey, Relay*> byKey;
    Trial* cause = nullptr;  ///< of what is being sent just now
};

struct Relay : NeighbourLinks, MeshUser {
    Relay(Net& world, const PeerSecret& secret, bool publishes)
        : net(world),
          key(secret.publicKey()),
          random(net.clock.random().fork()),
          mesh(secret, {.relays = true, .friendsOnly = true, .publishes = publishes},
               {*this, net.rules, random, net.clock, *this}),
          timer(net.clock, [this] {
              net.cause = trial;
              mesh.advance(net.clock.now());
              rearm();
          }) {
        net.byKey[key] = this;
    }

    void rearm() { timer.set(mesh.nextDeadline()); }
    bool dial(TimePoint, const PeerKey&, std::span<const Address>) override { return false; }
    [[nodiscard]] bool isLinked(const PeerKey&) const override { return true; }
    void sendToNeighbour(TimePoint, const PeerKey& peer, Packet& message) override {
        const ByteView body = message.bytes().subspan(1);
        if (net.cause != nullptr && body[0] != kGreetingTag) ++net.cause->messages;
        Relay* to = net.byKey.at(peer);
        if (to->drops && body[0] == kRequestTag) return;
        net.clock.after(kLinkDelay,
                        [this, to, cause = net.cause, bytes = Bytes(body.begin(), body.end())] {
                            net.cause = cause;
                            to->mesh.neighbours().heard(net.clock.now(), key);
                            to->mesh.receive(net.clock.now(), key, bytes);
                            to->rearm();
                        });
    }

    void onNeighbourLive(TimePoint, const PeerKey&) override {}
    void onNeighbourSilent(TimePoint, const PeerKey&) override {}
    void onPeerFound(TimePoint now, const PeerPath& path, std::span<const Address>) override {
        if (trial == nullptr || trial->took || path.front() != trial->target) return;
        for (std::size_t i = 0; i < path.size(); ++i) {
            const PeerKey& next = i + 1 < path.size() ? path[i + 1] : key;
            if (!net.byKey.at(path[i])->mesh.neighbours().isLive(next)) return;
        }
        trial->took = now - trial->began;
        trial->hops = path.size();
        mesh.stopLookUp(trial->target);
    }

    Net& net;
    PeerKey key;
    SeededRandom random;
    Mesh mesh;
    SimTimer timer;
    bool drops = false;
    Trial* trial = nullptr;
};

/// A torus in which each peer has its four lattice neighbours, and makes three further links with
/// a chance that falls with the square of the distance.
std::set<std::pair<std::size_t, std::size_t>> kleinberg(std::size_t width, std::size_t height,
                                                        SeededRandom& random) {
    const std::size_t count = width * height;
    const auto moved = [&](std::size_t from, std::size_t by) {
        return (from % width + by % width) % width + (from / width + by / width) % height * width;
    };
    std::vector<double> cumulative{0};
    for (std::size_t by = 1; by < count; ++by) {
        const std::size_t distance =
            std::min(by % width, width - by % width) + std::min(by / width, height - by / width);
        cumulative.push_back(cumulative.back() + std::pow(static_cast<double>(distance), -2));
    }
    std::set<std::pair<std::size_t, std::size_t>> links;
    const auto link = [&](std::size_t from, std::size_t by) {
        const std::size_t to = moved(from, by);
        return from != to && links.insert(std::minmax(from, to)).second;
    };
    for (std::size_t from = 0; from < count; ++from) {
        link(from, 1);
        link(from, width);
    }
    for (std::size_t from = 0; from < count; ++from) {
        for (std::size_t made = 0; made < kLongLinks;) {
            const auto drawn =
                std::ranges::lower_bound(cumulative, random.uniform() * cumulative.back());
            if (link(from, static_cast<std::size_t>(drawn - cumulative.begin()))) ++made;
        }
    }
    return links;
}

double heapBytes() {
    return static_cast<double>(mallinfo2().uordblks);
}

void summarise(const std::deque<Trial>& trials, LookUpFigures& figures) {
    for (const Trial& trial : trials) {
        figures.meanMessages +=
            static_cast<double>(trial.messages) / static_cast<double>(trials.size());
        figures.mostMessages = std::max(figures.mostMessages, trial.messages);
        if (!trial.took) continue;
        figures.found += 1;
        figures.meanHops += static_cast<double>(trial.hops);
        figures.meanMs += toMs(*trial.took);
    }
    figures.meanHops /= figures.found;
    figures.meanMs /= figures.found;
    figures.found /= static_cast<double>(trials.size());
}

}  // namespace

LookUpFigures runLookUps(const LookUpSetup& setup) {
    const std::size_t count = setup.width * setup.height;
    const auto peers = static_cast<double>(count);
    Net net(setup.seed);
    SeededRandom random = net.clock.random().fork();
    const auto links = kleinberg(setup.width, setup.height, random);
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (std::size_t i = count - 1; i > 0; --i) std::swap(order[i], order[random.below(i + 1)]);

    // By their place in that order the first publish, and the last drop requests.
    const double heapBefore = heapBytes();
    const auto honest = count - static_cast<std::size_t>(setup.droppers * peers);
    const std::size_t publishers = std::min(setup.publishers, honest);
    std::vector<std::unique_ptr<Relay>> relays(count);
    for (std::size_t i = 0; i < count; ++i) {
        relays[order[i]] =
            std::make_unique<Relay>(net, PeerSecret::generate(random), i < publishers);
        relays[order[i]]->drops = i >= honest;
    }
    for (const auto& [one, other] : links) {
        relays[one]->mesh.neighbours().keep(net.clock.now(), relays[other]->key, {},
                                            Neighbour::Origin::Given);
        relays[one]->rearm();
    }
    net.clock.runFor(kSettling);

    LookUpFigures figures;
    std::vector<std::uint32_t> estimates;
    for (const auto& relay : relays) {
        estimates.push_back(relay->mesh.neighbours().networkSize());
        figures.blocksPerPeer += static_cast<double>(relay->mesh.dht().storedBlocks()) / peers;
        figures.messagesPerPublishing += static_cast<double>(relay->mesh.dht().counters().putsSent);
    }
    std::ranges::sort(estimates);
    figures.medianSizeEstimate = estimates[count / 2];
    figures.meanDegree = 2 * static_cast<double>(links.size()) / peers;
    figures.messagesPerPublishing /= static_cast<double>(publishers);
    figures.heapPerPeer = (heapBytes() - heapBefore) / peers;

    // A tenth of the peers at a time, each with one look-up.
    std::deque<Trial> trials;
    while (trials.size() < setup.lookUps) {
        for (std::size_t i = 0; i < count / 10 && trials.size() < setup.lookUps; ++i) {
            Relay& asker = *relays[order[random.below(honest)]];
            const PeerKey& target = relays[order[random.below(publishers)]]->key;
            if (asker.trial != nullptr || asker.key == target) continue;
            asker.trial = &trials.emplace_back(Trial{target, net.clock.now()});
            asker.mesh.lookUp(net.clock.now(), target);
            asker.rearm();
        }
        net.clock.runFor(kLimit);
        for (const auto& relay : relays) relay->trial = nullptr;
    }
    summarise(trials, figures);
    return figures;
}

}  // namespace sotto
