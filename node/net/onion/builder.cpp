#include "net/onion/builder.h"

#include <utility>

namespace sotto {
namespace {

constexpr Duration kDiallingPoll = 5ms;
constexpr Duration kAbsentPoll = 250ms;
constexpr Duration kFirstBuildPause = 100ms;
/// With no circuit, and beside one that works.
constexpr Duration kLongestBarePause = 10s;
constexpr Duration kLongestSparePause = 10min;
/// For one hop, before the circuit is begun afresh.
constexpr std::size_t kMostTried = 6;
/// With so many named relays, a circuit holds two of them or is not built.
constexpr std::size_t kNamedToInsist = 3;
/// With fewer, they are kept for the ends of the two circuits.
constexpr std::size_t kNamedForAllHops = 6;

bool isOnAny(const std::vector<const Circuit*>& circuits, const PeerKey& peer) {
    return std::ranges::any_of(circuits, [&](const Circuit* each) { return each->passes(peer); });
}

}  // namespace

std::unique_ptr<Circuit> CircuitBuilder::advance(TimePoint now, const Wishes& wishes) {
    if (!circuit_ && now >= beginAt_) begin(now, wishes);
    if (!circuit_) return nullptr;
    circuit_->advance(now);
    if (std::ranges::any_of(wishes.barred, std::bind_front(&Circuit::passes, circuit_.get()))) {
        stop(now);
    } else if (circuit_->isOver()) {
        fail(now, wishes);
    } else if (!circuit_->isBusy()) {
        const std::size_t before = std::exchange(length_, circuit_->hops().size());
        if (length_ != before) tried_.clear();
        if (!tried_.empty()) relays_.shun(now, tried_.back());
        if (length_ == hops_) {
            pause_ = {};
            return std::move(circuit_);
        }
        grow(now, wishes);
    }
    return nullptr;
}

TimePoint CircuitBuilder::nextDeadline() const {
    return circuit_ ? circuit_->nextDeadline() : beginAt_;
}

void CircuitBuilder::hurry(TimePoint now) {
    pause_ = {};
    beginAt_ = now;
}

void CircuitBuilder::stop(TimePoint now) {
    if (circuit_) std::exchange(circuit_, nullptr)->close(now);
}

void CircuitBuilder::begin(TimePoint now, const Wishes& wishes) {
    const auto isFresh = [&](const PeerKey& peer) {
        return !wishes.barred.contains(peer) && !isOnAny(wishes.others, peer) &&
               !relays_.isShunned(now, peer);
    };
    const auto willDo = [&](const PeerKey& peer) {
        if (wishes.others.empty()) return !wishes.barred.contains(peer);
        return hops_ > 1 && wishes.others.front()->hops().front().relay.peer == peer;
    };
    // Only a second first hop lets a call outlast the loss of the first. No third is shown our
    // address while one of them works.
    auto first = relays_.firstHop(now, neighbours_, wishes.others.empty() ? SIZE_MAX : 2, isFresh);
    if (first.relay == nullptr && !first.isDialling)
        first = relays_.firstHop(now, neighbours_, SIZE_MAX, willDo);
    if (first.relay == nullptr) {
        beginAt_ = now + (first.isDialling ? kDiallingPoll : kAbsentPoll);
        if (!first.isDialling && !wishes.others.empty()) fail(now, wishes);
        return;
    }
    first_ = first.relay->peer;
    length_ = 0;
    tried_.clear();
    circuit_ = make_(now, *first.relay);
}

bool CircuitBuilder::fits(const KnownRelay& relay, bool isLast, const Wishes& wishes) const {
    const KnownRelay* meeting = relays_.meeting();
    const auto clashes = [&](const Circuit::Hop& hop) {
        return hop.relay.peer == relay.peer || hop.relay.sharesSubnetWith(relay);
    };
    const auto hasRole = [&](const Circuit* other) {
        return other->hops().front().relay.peer == relay.peer ||
               (isLast && other->hops().back().relay.peer == relay.peer);
    };
    const bool isMeeting = meeting != nullptr && meeting->peer == relay.peer;
    return relay.peer != neighbours_.self() && !wishes.barred.contains(relay.peer) &&
           (!wishes.onlyToMeeting || isMeeting == isLast) &&
           std::ranges::count(tried_, relay.peer) == 0 &&
           std::ranges::none_of(circuit_->hops(), clashes) &&
           std::ranges::none_of(wishes.others, hasRole);
}

unsigned CircuitBuilder::drawbackOf(TimePoint now, const PeerKey& peer,
                                    const Wishes& wishes) const {
    const KnownRelay* meeting = relays_.meeting();
    const bool isShunned = relays_.isShunned(now, peer);
    if (meeting != nullptr && meeting->peer == peer && !isShunned && !isOnAny(wishes.others, peer))
        return length_ + 1 == hops_ ? 0 : 64;
    return (isShunned ? 32U : 0U) + (isOnAny(wishes.others, peer) ? 4U : 0U) +
           (relays_.isSecond(peer) ? 2U : 0U) + (neighbours_.isLive(peer) ? 1U : 0U);
}

void CircuitBuilder::grow(TimePoint now, const Wishes& wishes) {
    // A first hop that suggests all the others could keep the circuit among its friends. So one of
    // them is a relay that the user has named, with the subnet that we know for it.
    const std::vector<KnownRelay>& named = relays_.all();
    const auto isNamed = [&](const KnownRelay& relay) {
        return std::ranges::count(named, relay.peer, &KnownRelay::peer) != 0;
    };
    const bool isLast = length_ + 1 == hops_;
    const bool hasNamed = length_ > 1 && isNamed(circuit_->hops().back().relay);
    const bool endsAtNamed = !isLast && std::ranges::any_of(named, [&](const KnownRelay& relay) {
        return fits(relay, true, wishes) && !relays_.isShunned(now, relay.peer);
    });
    const bool wantsNamed = !hasNamed && !endsAtNamed;
    const unsigned namedDrawback = endsAtNamed && named.size() < kNamedForAllHops ? 1 : 0;
    const unsigned hearsayDrawback = wantsNamed ? 16 : 0;

    const KnownRelay* best = nullptr;
    std::tuple<unsigned, bool, std::uint64_t> bestRank;
    const auto consider = [&](const KnownRelay& relay, bool isHearsay) {
        const std::tuple rank(
            drawbackOf(now, relay.peer, wishes) + (isHearsay ? hearsayDrawback : namedDrawback),
            isHearsay, &relay == relays_.meeting() ? 0 : random_.next());
        if (!fits(relay, isLast, wishes) || (best != nullptr && rank >= bestRank)) return;
        best = &relay;
        bestRank = rank;
    };
    for (const KnownRelay& relay : named) consider(relay, false);
    if (!wantsNamed || named.size() < kNamedToInsist) {
        const auto& surveyed = circuit_->surveyed();
        if (!surveyed) {
            if (best == nullptr || std::get<0>(bestRank) != 0) return circuit_->survey(now);
        } else {
            for (const KnownRelay& relay : *surveyed) {
                if (!isNamed(relay)) consider(relay, true);
            }
        }
    }
    if (best == nullptr || tried_.size() == kMostTried) return fail(now, wishes);
    tried_.push_back(best->peer);
    circuit_->extend(now, *best);
}

void CircuitBuilder::fail(TimePoint now, const Wishes& wishes) {
    if (circuit_) {
        const auto& hops = circuit_->hops();
        const PeerKey& last = hops.empty() ? first_ : hops.back().relay.peer;
        // A first hop that has answered stays, or any relay after it could have us try others.
        const bool stays = hops.size() == 1 && wishes.others.empty();
        if (!stays && !isOnAny(wishes.others, last)) relays_.shun(now, last);
    }
    stop(now);
    pause_ = std::clamp(2 * pause_, kFirstBuildPause,
                        wishes.others.empty() ? kLongestBarePause : kLongestSparePause);
    beginAt_ = now + pause_;
}

}  // namespace sotto
