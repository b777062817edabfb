#include "net/onion/onion_overlay.h"

#include <utility>

namespace sotto {
namespace {

/// For the link over a new circuit.
constexpr Duration kLinkingLimit = 5s;
constexpr Duration kTendInterval = 1s;
constexpr Duration kSoughtFor = 15s;
constexpr std::size_t kMaxSought = 32;

/// The same for every circuit to that relay, so that a link outlasts its circuit.
Address addressOf(const PeerKey& end) {
    Reader in(end.bytes);
    const std::uint32_t site = in.u32();
    return Address::ofCircuit(site, in.u64());
}

std::set<PeerKey> laterHopsOfBoth(const Circuit& one, const Circuit& other) {
    std::set<PeerKey> common;
    for (const Circuit::Hop& hop : std::span(one.hops()).subspan(1)) {
        if (other.passes(hop.relay.peer)) common.insert(hop.relay.peer);
    }
    return common;
}

}  // namespace

OnionOverlay::OnionOverlay(const Look& look, const Surroundings& around)
    : around_(around),
      hops_(look.hops),
      isLasting_(look.isLasting),
      device_(look.device),
      overlay_(look.standIn, {.friendsOnly = true, .publishes = look.isLasting, .isHidden = true},
               {around.random, around.stopwatch, around.calendar, *this}),
      builder_(around.relays, around.outer.mesh().neighbours(), around.random, look.hops,
               std::bind_front(&OnionOverlay::makeCircuit, this)) {
    overlay_.transport().setCircuitEnds(*this);
}

bool OnionOverlay::sendIntoCircuit(TimePoint now, const Address& to, const Packet& packet) {
    const auto whole =
        std::ranges::find_if(wholes_, [&](const Whole& each) { return addressOf(each.end) == to; });
    return whole != wholes_.end() && whole->circuit->send(now, packet);
}

std::unique_ptr<Circuit> OnionOverlay::makeCircuit(TimePoint now, const KnownRelay& first) {
    const auto receive = [this](TimePoint then, const Circuit& circuit, Packet& datagram) {
        if (circuit.hops().size() != hops_) return;
        overlay_.transport().receive(then, addressOf(circuit.hops().back().relay.peer), datagram);
    };
    return std::make_unique<Circuit>(
        now, around_.outer.legs(), around_.random, first,
        Circuit::Handlers{receive, [this](TimePoint) { tendAt_ = {}; }});
}

void OnionOverlay::adopt(TimePoint now, std::unique_ptr<Circuit> circuit) {
    const PeerKey end = circuit->hops().back().relay.peer;
    if (isLasting_ && circuit->hops().back().relay.addresses.empty()) circuit->survey(now);
    Whole& whole = wholes_.emplace_back(Whole{std::move(circuit), end, now});
    for (const Sought& sought : sought_) approach(now, whole, sought);
    tendAt_ = now;
}

void OnionOverlay::seek(TimePoint now, const PeerHints& hints, Reach::Urgency urgency) {
    const bool isUrgent = urgency == Reach::Urgency::Waiting;
    const auto known = std::ranges::find_if(
        sought_, [&](const Sought& each) { return each.hints.peer == hints.peer; });
    if (known != sought_.end() && known->isUrgent && !isUrgent) return;
    if (known != sought_.end()) sought_.erase(known);
    if (sought_.size() == kMaxSought) {
        sought_.erase(std::ranges::min_element(
            sought_, {}, [](const Sought& each) { return std::pair(each.isUrgent, each.until); }));
    }
    sought_.push_back({hints, now + kSoughtFor, isUrgent});
    for (Whole& whole : wholes_) {
        // Nothing for the peer may leave on a circuit that the peer is on.
        if (isUrgent && whole.circuit->passes(hints.peer)) whole.circuit->close(now);
        approach(now, whole, sought_.back());
    }
    if (isUrgent) builder_.hurry(now);
    tendAt_ = now;
}

void OnionOverlay::approach(TimePoint now, Whole& whole, const Sought& sought) {
    const PeerHints& hints = sought.hints;
    const auto suggest = [this, peer = hints.peer](const PeerPath& relays) {
        return [=, this](TimePoint then) { overlay_.router().suggest(then, peer, relays); };
    };
    if (sought.isUrgent && !hints.addresses.empty())
        whole.circuit->link(now, {hints.peer, hints.addresses}, suggest({whole.end}));
    for (const RelayHint& relay : hints.relays) {
        if (relay.peer == whole.end) {
            suggest({whole.end})(now);
        } else if (relay.peer != hints.peer) {
            whole.circuit->link(now, {relay.peer, relay.addresses},
                                suggest({whole.end, relay.peer}));
        }
    }
}

bool OnionOverlay::tend(TimePoint now, Whole& whole, const std::set<PeerKey>& barred) {
    Neighbourhood& neighbours = overlay_.mesh().neighbours();
    const bool isLive = neighbours.isLive(whole.end);
    const bool isDeaf = !isLive && (whole.wasLive || now - whole.since >= kLinkingLimit);
    whole.wasLive = whole.wasLive || isLive;
    if (isDeaf && !whole.wasLive) around_.relays.shun(now, whole.end);
    if (isDeaf || std::ranges::any_of(barred, std::bind_front(&Circuit::passes, &*whole.circuit)))
        whole.circuit->close(now);
    if (whole.circuit->isOver()) {
        neighbours.linkLost(now, whole.end);
        if (whole.wasLive) builder_.hurry(now);
        return false;
    }
    const Address address = addressOf(whole.end);
    if (neighbours.find(whole.end) == nullptr)
        neighbours.keep(now, whole.end, std::span(&address, 1), Neighbour::Origin::Found);
    return true;
}

void OnionOverlay::build(TimePoint now, std::set<PeerKey> barred) {
    const KnownRelay* meeting = around_.relays.meeting();
    const bool lacksMeeting =
        meeting != nullptr && std::ranges::count(wholes_, meeting->peer, &Whole::end) == 0;
    const bool isEnough = wholes_.size() >= kCircuits;
    if (wholes_.size() > kCircuits) return builder_.stop(now);
    if (isEnough && !lacksMeeting) {
        const std::set<PeerKey> common = laterHopsOfBoth(*wholes_[0].circuit, *wholes_[1].circuit);
        if (common.empty()) return builder_.stop(now);
        barred.insert(common.begin(), common.end());
    }
    if (auto built =
            builder_.advance(now, {circuits(), std::move(barred), isEnough && lacksMeeting}))
        adopt(now, std::move(built));
    tendAt_ = std::min(tendAt_, builder_.nextDeadline());
}

void OnionOverlay::advance(TimePoint now) {
    for (Whole& whole : wholes_) whole.circuit->advance(now);
    if (now >= tendAt_) {
        tendAt_ = isClosed_ ? kNever : now + kTendInterval;
        std::erase_if(sought_, [&](const Sought& each) {
            return now >= each.until && !overlay_.router().isBusy(now, each.hints.peer);
        });
        std::set<PeerKey> barred{device_};
        for (const Sought& sought : sought_) {
            if (sought.isUrgent) barred.insert(sought.hints.peer);
        }
        // Tending sends, which looks through them all.
        for (std::size_t i = wholes_.size(); i-- > 0;) {
            if (!tend(now, wholes_[i], barred))
                wholes_.erase(wholes_.begin() + static_cast<std::ptrdiff_t>(i));
        }
        if (!isClosed_) build(now, std::move(barred));
    }
    overlay_.advance(now);
}

TimePoint OnionOverlay::nextDeadline() const {
    TimePoint next = std::min(tendAt_, overlay_.nextDeadline());
    for (const Whole& whole : wholes_) next = std::min(next, whole.circuit->nextDeadline());
    return next;
}

void OnionOverlay::refresh(TimePoint now) {
    around_.outer.mesh().neighbours().refresh(now);
    overlay_.mesh().neighbours().refresh(now);
    builder_.hurry(now);
    tendAt_ = now;
}

void OnionOverlay::close(TimePoint now) {
    isClosed_ = true;
    builder_.stop(now);
    for (Whole& whole : wholes_) whole.circuit->close(now);
}

std::vector<const Circuit*> OnionOverlay::circuits() const {
    std::vector<const Circuit*> all;
    for (const Whole& whole : wholes_) {
        if (!whole.circuit->isOver()) all.push_back(whole.circuit.get());
    }
    return all;
}

std::vector<RelayHint> OnionOverlay::meetingRelays() const {
    if (!isLasting_) return {};
    if (const KnownRelay* meeting = around_.relays.meeting())
        return {{meeting->peer, meeting->addresses}};
    for (const Circuit* circuit : circuits()) {
        const KnownRelay& end = circuit->hops().back().relay;
        if (!end.addresses.empty()) return {{end.peer, end.addresses}};
    }
    return {};
}

std::vector<PathStatus> OnionOverlay::paths(const PeerKey& peer) const {
    std::vector<PathStatus> paths = overlay_.router().paths(peer);
    for (PathStatus& path : paths) {
        const auto whole = std::ranges::find(
            wholes_, path.relays.empty() ? peer : path.relays.front(), &Whole::end);
        if (whole == wholes_.end()) continue;
        const auto& hops = whole->circuit->hops();
        path.circuitHops = hops.size();
        path.hops.front() = hops.back().facts;
        for (auto hop = hops.rbegin() + 1; hop != hops.rend(); ++hop) {
            path.relays.insert(path.relays.begin(), hop->relay.peer);
            path.hops.insert(path.hops.begin(), hop->facts);
        }
        path.hops.front() = around_.outer.router().hops().factsOf(hops.front().relay.peer);
    }
    return paths;
}

}  // namespace sotto
