#include "net/nat/hole_puncher.h"

#include "net/nat/prediction.h"

namespace sotto {
namespace {

constexpr Duration kPunchLength = 12s;
/// The peer may read our offer a good while after we have read theirs.
constexpr Duration kRendezvousLength = 45s;
constexpr Duration kNeighboursChance = 1200ms;

constexpr Duration kFirstOfferPause = 250ms;
constexpr unsigned kUrgentOffers = 6;
constexpr unsigned kQuietOffers = 3;

constexpr Duration kFirstCheckPause = 50ms;
constexpr Duration kLongestCheckPause = 1600ms;
constexpr Duration kSlowCheckPause = 5s;
/// A check can be replayed from anywhere, and each answer costs a handshake.
constexpr Duration kAnswerPause = 100ms;

constexpr Duration kFirstRoundAfter = 500ms;
constexpr Duration kRoundPause = 2s;
constexpr Duration kProbingLimit = 700ms;
constexpr unsigned kUrgentRounds = 4;

}  // namespace

HolePuncher::Punch* HolePuncher::open(TimePoint now, const PeerKey& peer, const PairKeys& keys,
                                      bool urgent, Duration length) {
    if (punches_.size() >= kMaxPunches && !has(peer)) {
        const auto quiet =
            std::ranges::find_if(punches_, [](const auto& each) { return !each.second.urgent; });
        if (!urgent || quiet == punches_.end()) return nullptr;
        punches_.erase(quiet);
    }
    const auto [entry, isNew] = punches_.try_emplace(peer, Punch{peer, keys, now});
    Punch& punch = entry->second;
    if (isNew) punch.id = static_cast<std::uint32_t>(context_.random.next()) | 1U;
    punch.urgent = punch.urgent || urgent;
    punch.quickUntil = std::max(punch.quickUntil, now + length);
    punch.until = std::max(punch.until, punch.quickUntil);
    return &punch;
}

void HolePuncher::begin(TimePoint now, const PeerKey& peer, const PairKeys& keys, bool urgent,
                        Duration delay) {
    Punch* punch = open(now, peer, keys, urgent, kPunchLength);
    if (punch == nullptr) return;
    renewOffer(now + delay, *punch);
    const bool hasRelay = context_.overlay.mesh().neighbours().hasLiveForwarder();
    punch->unansweredAt = now + delay + (hasRelay ? kNeighboursChance : kFirstOfferPause);
}

void HolePuncher::await(TimePoint now, const PeerKey& peer, const PairKeys& keys,
                        std::span<const Address> addresses) {
    Punch* punch = open(now, peer, keys, true, {});
    if (punch == nullptr) return;
    punch->until = now + kReplyPatience;
    punch->theirs.addresses.assign(addresses.begin(), addresses.end());
    punch->checkAt = now;
}

void HolePuncher::renewOffer(TimePoint now, Punch& punch) {
    punch.id += 2;  // never 0
    punch.isAcknowledged = false;
    punch.offers = 0;
    punch.offerAt = std::min(punch.offerAt, now);
}

void HolePuncher::offerAgain(TimePoint now) {
    for (auto& [peer, punch] : punches_) {
        punch.theirFirst.reset();
        if (punch.offers > 0 && now < punch.quickUntil) renewOffer(now, punch);
    }
}

void HolePuncher::sendOffer(TimePoint now, Punch& punch) {
    Offer offer = user_.offerFor(punch.peer);
    offer.id = punch.id;
    offer.heard = punch.theirs.id;
    offer.wantsAnswer = !punch.isAcknowledged;
    offer.urgent = punch.urgent;
    offer.mailbox.reset();
    // A round is announced only once its probes are back.
    offer.round = punch.round - (punch.probingUntil == kNever ? 0 : 1);
    offer.prediction = punch.prediction;
    const Bytes sealed = punch.keys.seal(offer, context_.random);

    ++context_.counters.offersSent;
    const bool trustsVia = punch.via && punch.offers < 2;
    for (const PeerKey& neighbour :
         trustsVia ? std::vector{*punch.via} : user_.goBetweens(now, punch.peer, punch.urgent)) {
        introducer_.introduce(now, neighbour, punch.peer, sealed);
    }
    if (!trustsVia) context_.overlay.router().sendOffer(now, punch.peer, sealed);

    if (punch.isAcknowledged) return;
    const bool repeats = ++punch.offers < (punch.urgent ? kUrgentOffers : kQuietOffers);
    punch.offerAt = repeats ? now + kFirstOfferPause * (1 << (punch.offers - 1)) : kNever;
}

void HolePuncher::take(TimePoint now, const PeerKey& peer, const PairKeys& keys, const Offer& offer,
                       const Arrival& arrival) {
    const auto known = punches_.find(peer);
    const bool isNews = known == punches_.end() || known->second.theirs.id != offer.id;
    // The last offer of an attempt that has ended here begins no new one.
    if (known == punches_.end() && !offer.wantsAnswer && !arrival.byRendezvous) return;
    const Duration length = !isNews ? 0s : arrival.byRendezvous ? kRendezvousLength : kPunchLength;
    Punch* punch = open(now, peer, keys, offer.urgent, length);
    if (punch == nullptr) return;
    ++context_.counters.offersTaken;

    if (isNews) {
        // An offer may be hours old, so what was known stays behind it.
        std::vector<Address> addresses = offer.addresses;
        for (const Address& earlier : punch->theirs.addresses) {
            if (arrival.byRendezvous && addresses.size() < 2 * Offer::kMaxAddresses &&
                std::ranges::find(addresses, earlier) == addresses.end()) {
                addresses.push_back(earlier);
            }
        }
        const bool hasMoved = addresses != punch->theirs.addresses;
        punch->theirs = offer;
        punch->theirs.addresses = std::move(addresses);
        if (hasMoved || arrival.byRendezvous) {
            punch->checks = 0;
            check(now, *punch);
        }
    }
    if (arrival.byRendezvous) return;

    punch->unansweredAt = kNever;
    if (arrival.neighbour) punch->via = arrival.neighbour;
    if (offer.heard == punch->id) {
        punch->isAcknowledged = true;
        punch->offerAt = kNever;
    }
    if (punch->round == 0) punch->roundAt = std::min(punch->roundAt, now + kFirstRoundAfter);
    if (offer.round > punch->round) startRound(now, *punch, offer.round);
    spray(now, *punch);
    if (offer.wantsAnswer) sendOffer(now, *punch);
}

void HolePuncher::check(TimePoint now, Punch& punch) {
    for (const Address& address : punch.theirs.addresses) checkAt(now, punch, address);
    const Duration quick = kFirstCheckPause * (1 << std::min(punch.checks++, 8U));
    punch.checkAt =
        now + (now < punch.quickUntil ? std::min(quick, kLongestCheckPause) : kSlowCheckPause);
}

void HolePuncher::checkAt(TimePoint now, const Punch& punch, const Address& address) {
    const auto& ours = context_.own.local().addresses;
    const bool mayLoop = std::ranges::any_of(ours, &Address::isLoopback);
    if (address.isUnspecified() || (address.isLoopback() && !mayLoop) ||
        std::ranges::find(ours, address) != ours.end()) {
        return;
    }
    ++context_.counters.checksSent;
    context_.send(now, address, punch.keys.check(context_.random));
}

bool HolePuncher::receiveCheck(TimePoint now, const Address& from, ByteView datagram) {
    const auto found = std::ranges::find_if(
        punches_, [&](const auto& each) { return each.second.keys.isTheirCheck(datagram); });
    if (found == punches_.end()) return false;
    ++context_.counters.checksHeard;
    Punch& punch = found->second;
    if (now < punch.mayAnswerAt) return true;
    punch.mayAnswerAt = now + kAnswerPause;
    context_.overlay.links().tryAddress(now, punch.peer, from);
    return true;
}

void HolePuncher::startRound(TimePoint now, Punch& punch, unsigned round) {
    const unsigned last = punch.urgent ? kUrgentRounds : 1;
    punch.roundAt = round < last ? now + kRoundPause : kNever;
    if (round > last) return;
    // Where UDP is blocked one way, or altogether, the link's own dialling falls back to TCP.
    if (round == 1 && punch.urgent && !context_.overlay.address(punch.peer)) {
        std::vector<Address> outside = punch.theirs.addresses;
        std::erase_if(outside, [](const Address& each) { return !each.isPublic(); });
        context_.overlay.links().connect(now, punch.peer, outside);
    }
    punch.round = round;
    punch.prediction.reset();
    punch.probedMappings = {};
    punch.firstProbe = static_cast<std::uint32_t>(context_.random.below(1U << 31U)) + 1;

    std::vector<PeerKey> watchers = user_.goBetweens(now, punch.peer, false);
    if (punch.via) watchers.insert(watchers.begin(), *punch.via);
    for (const PeerKey& watcher : watchers) {
        if (!introducer_.probe(watcher, punch.firstProbe)) continue;
        for (std::uint32_t i = 1; i < kProbes; ++i)
            introducer_.probe(watcher, punch.firstProbe + i);
        punch.probingUntil = now + kProbingLimit;
        return;
    }
    finishProbing(now, punch);
}

void HolePuncher::onProbeSeen(TimePoint now, std::uint32_t probe, const Address& address) {
    for (auto& [peer, punch] : punches_) {
        const std::uint32_t index = probe - punch.firstProbe;
        if (punch.probingUntil == kNever || index >= kProbes) continue;
        if (!punch.probedMappings.at(index)) punch.probedMappings.at(index) = address;
        if (std::ranges::count(punch.probedMappings, std::optional<Address>()) == 0)
            finishProbing(now, punch);
    }
}

void HolePuncher::finishProbing(TimePoint now, Punch& punch) {
    punch.probingUntil = kNever;
    std::vector<Address> mappings;
    for (const auto& each : punch.probedMappings) {
        if (each) mappings.push_back(*each);
    }
    punch.prediction = predictionFrom(mappings);
    renewOffer(now, punch);
    spray(now, punch);
}

// Only after our own probes of this round, since spraying moves our NAT's counter on.
void HolePuncher::spray(TimePoint now, Punch& punch) {
    if (punch.probingUntil != kNever || punch.theirs.round != punch.round ||
        punch.sprayedRound == punch.round || !punch.theirs.prediction) {
        return;
    }
    punch.sprayedRound = punch.round;
    const bool strides = context_.self() < punch.peer;
    const PortPrediction& latest = *punch.theirs.prediction;
    if (!punch.theirFirst) punch.theirFirst = latest;
    for (const Address& address : predictedPorts(latest, *punch.theirFirst, punch.round, strides))
        checkAt(now, punch, address);
}

void HolePuncher::advance(TimePoint now) {
    std::erase_if(punches_, [&](const auto& each) {
        return now >= each.second.until ||
               context_.overlay.links().hasHeard(each.first, each.second.since);
    });
    for (auto& [peer, punch] : punches_) {
        if (now >= punch.probingUntil) finishProbing(now, punch);
        if (now >= punch.roundAt) startRound(now, punch, punch.round + 1);
        if (now >= punch.offerAt) sendOffer(now, punch);
        if (now >= punch.checkAt) check(now, punch);
        if (now >= punch.unansweredAt) {
            punch.unansweredAt = kNever;
            user_.onUnanswered(now, peer, punch.urgent);
        }
    }
}

TimePoint HolePuncher::nextDeadline() const {
    TimePoint next = kNever;
    for (const auto& [peer, each] : punches_) {
        next = std::min({next, each.until, each.probingUntil, each.roundAt, each.offerAt,
                         each.checkAt, each.unansweredAt});
    }
    return next;
}

}  // namespace sotto
