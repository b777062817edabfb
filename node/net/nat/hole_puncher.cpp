#include "net/nat/hole_puncher.h"

#include "net/nat/prediction.h"

namespace sotto {
namespace {

constexpr Duration kMeetingLength = 12s;
/// The peer may read our note a good while after we have read theirs.
constexpr Duration kRendezvousLength = 45s;
constexpr Duration kNeighboursChance = 1200ms;

constexpr Duration kFirstOfferPause = 250ms;
constexpr unsigned kUrgentOffers = 6;
constexpr unsigned kQuietOffers = 3;

constexpr Duration kFirstKnockPause = 50ms;
constexpr Duration kLongestKnockPause = 1600ms;
constexpr Duration kSlowKnockPause = 5s;
/// A knock can be replayed from anywhere, and each answer costs a handshake.
constexpr Duration kAnswerPause = 100ms;

constexpr Duration kFirstRoundAfter = 500ms;
constexpr Duration kRoundPause = 2s;
constexpr Duration kScoutingLimit = 700ms;
constexpr unsigned kUrgentRounds = 4;

}  // namespace

Meetings::Meeting* Meetings::open(TimePoint now, const PeerKey& peer, const PairKeys& keys,
                                  bool urgent, Duration length) {
    if (meetings_.size() >= kMaxMeetings && !has(peer)) {
        const auto quiet =
            std::ranges::find_if(meetings_, [](const auto& each) { return !each.second.urgent; });
        if (!urgent || quiet == meetings_.end()) return nullptr;
        meetings_.erase(quiet);
    }
    const auto [entry, isNew] = meetings_.try_emplace(peer, Meeting{peer, keys, now});
    Meeting& meeting = entry->second;
    if (isNew) meeting.id = static_cast<std::uint32_t>(context_.random.next()) | 1U;
    meeting.urgent = meeting.urgent || urgent;
    meeting.quickUntil = std::max(meeting.quickUntil, now + length);
    meeting.until = std::max(meeting.until, meeting.quickUntil);
    return &meeting;
}

void Meetings::begin(TimePoint now, const PeerKey& peer, const PairKeys& keys, bool urgent,
                     Duration delay) {
    Meeting* meeting = open(now, peer, keys, urgent, kMeetingLength);
    if (meeting == nullptr) return;
    renewOffer(now + delay, *meeting);
    const bool hasRelay = context_.overlay.mesh().neighbours().hasLiveForwarder();
    meeting->unansweredAt = now + delay + (hasRelay ? kNeighboursChance : kFirstOfferPause);
}

void Meetings::await(TimePoint now, const PeerKey& peer, const PairKeys& keys,
                     std::span<const Address> addresses) {
    Meeting* meeting = open(now, peer, keys, true, {});
    if (meeting == nullptr) return;
    meeting->until = now + kReplyPatience;
    meeting->theirs.addresses.assign(addresses.begin(), addresses.end());
    meeting->knockAt = now;
}

void Meetings::renewOffer(TimePoint now, Meeting& meeting) {
    meeting.id += 2;  // never 0
    meeting.isAcknowledged = false;
    meeting.offers = 0;
    meeting.offerAt = std::min(meeting.offerAt, now);
}

void Meetings::offerAgain(TimePoint now) {
    for (auto& [peer, meeting] : meetings_) {
        meeting.theirFirst.reset();
        if (meeting.offers > 0 && now < meeting.quickUntil) renewOffer(now, meeting);
    }
}

void Meetings::sendOffer(TimePoint now, Meeting& meeting) {
    Offer offer = user_.offerFor(meeting.peer);
    offer.id = meeting.id;
    offer.heard = meeting.theirs.id;
    offer.wantsAnswer = !meeting.isAcknowledged;
    offer.urgent = meeting.urgent;
    offer.bell.reset();
    // A round is announced only once its scouts are back.
    offer.round = meeting.round - (meeting.scoutingUntil == kNever ? 0 : 1);
    offer.forecast = meeting.forecast;
    const Bytes sealed = meeting.keys.seal(offer, context_.random);

    ++context_.counters.offersSent;
    const bool trustsVia = meeting.via && meeting.offers < 2;
    for (const PeerKey& neighbour : trustsVia
                                        ? std::vector{*meeting.via}
                                        : user_.goBetweens(now, meeting.peer, meeting.urgent)) {
        introducer_.introduce(now, neighbour, meeting.peer, sealed);
    }
    if (!trustsVia) context_.overlay.router().sendNote(now, meeting.peer, sealed);

    if (meeting.isAcknowledged) return;
    const bool repeats = ++meeting.offers < (meeting.urgent ? kUrgentOffers : kQuietOffers);
    meeting.offerAt = repeats ? now + kFirstOfferPause * (1 << (meeting.offers - 1)) : kNever;
}

void Meetings::take(TimePoint now, const PeerKey& peer, const PairKeys& keys, const Offer& offer,
                    const Arrival& arrival) {
    const auto known = meetings_.find(peer);
    const bool isNews = known == meetings_.end() || known->second.theirs.id != offer.id;
    // The last word of a meeting that has ended here begins no new one.
    if (known == meetings_.end() && !offer.wantsAnswer && !arrival.byRendezvous) return;
    const Duration length = !isNews                ? 0s
                            : arrival.byRendezvous ? kRendezvousLength
                                                   : kMeetingLength;
    Meeting* meeting = open(now, peer, keys, offer.urgent, length);
    if (meeting == nullptr) return;
    ++context_.counters.offersTaken;

    if (isNews) {
        // A note may be hours old, so what was known stays behind it.
        std::vector<Address> addresses = offer.addresses;
        for (const Address& earlier : meeting->theirs.addresses) {
            if (arrival.byRendezvous && addresses.size() < 2 * Offer::kMaxAddresses &&
                std::ranges::find(addresses, earlier) == addresses.end()) {
                addresses.push_back(earlier);
            }
        }
        const bool hasMoved = addresses != meeting->theirs.addresses;
        meeting->theirs = offer;
        meeting->theirs.addresses = std::move(addresses);
        if (hasMoved || arrival.byRendezvous) {
            meeting->knocks = 0;
            knock(now, *meeting);
        }
    }
    if (arrival.byRendezvous) return;

    meeting->unansweredAt = kNever;
    if (arrival.neighbour) meeting->via = arrival.neighbour;
    if (offer.heard == meeting->id) {
        meeting->isAcknowledged = true;
        meeting->offerAt = kNever;
    }
    if (meeting->round == 0) meeting->roundAt = std::min(meeting->roundAt, now + kFirstRoundAfter);
    if (offer.round > meeting->round) startRound(now, *meeting, offer.round);
    spray(now, *meeting);
    if (offer.wantsAnswer) sendOffer(now, *meeting);
}

void Meetings::knock(TimePoint now, Meeting& meeting) {
    for (const Address& address : meeting.theirs.addresses) knockAt(now, meeting, address);
    const Duration quick = kFirstKnockPause * (1 << std::min(meeting.knocks++, 8U));
    meeting.knockAt =
        now + (now < meeting.quickUntil ? std::min(quick, kLongestKnockPause) : kSlowKnockPause);
}

void Meetings::knockAt(TimePoint now, const Meeting& meeting, const Address& address) {
    const auto& ours = context_.own.local().addresses;
    const bool mayLoop = std::ranges::any_of(ours, &Address::isLoopback);
    if (address.isUnspecified() || (address.isLoopback() && !mayLoop) ||
        std::ranges::find(ours, address) != ours.end()) {
        return;
    }
    ++context_.counters.knocksSent;
    context_.send(now, address, meeting.keys.knock(context_.random));
}

bool Meetings::receiveKnock(TimePoint now, const Address& from, ByteView datagram) {
    const auto found = std::ranges::find_if(
        meetings_, [&](const auto& each) { return each.second.keys.isTheirKnock(datagram); });
    if (found == meetings_.end()) return false;
    ++context_.counters.knocksHeard;
    Meeting& meeting = found->second;
    if (now < meeting.mayAnswerAt) return true;
    meeting.mayAnswerAt = now + kAnswerPause;
    context_.overlay.links().tryAddress(now, meeting.peer, from);
    return true;
}

void Meetings::startRound(TimePoint now, Meeting& meeting, unsigned round) {
    const unsigned last = meeting.urgent ? kUrgentRounds : 1;
    meeting.roundAt = round < last ? now + kRoundPause : kNever;
    if (round > last) return;
    // Where UDP is blocked one way, or altogether, the link's own dialling falls back to TCP.
    if (round == 1 && meeting.urgent && !context_.overlay.address(meeting.peer)) {
        std::vector<Address> outside = meeting.theirs.addresses;
        std::erase_if(outside, [](const Address& each) { return !each.isPublic(); });
        context_.overlay.links().connect(now, meeting.peer, outside);
    }
    meeting.round = round;
    meeting.forecast.reset();
    meeting.scouted = {};
    meeting.firstScout = static_cast<std::uint32_t>(context_.random.below(1U << 31U)) + 1;

    std::vector<PeerKey> watchers = user_.goBetweens(now, meeting.peer, false);
    if (meeting.via) watchers.insert(watchers.begin(), *meeting.via);
    for (const PeerKey& watcher : watchers) {
        if (!introducer_.scout(watcher, meeting.firstScout)) continue;
        for (std::uint32_t i = 1; i < kScouts; ++i)
            introducer_.scout(watcher, meeting.firstScout + i);
        meeting.scoutingUntil = now + kScoutingLimit;
        return;
    }
    finishScouting(now, meeting);
}

void Meetings::onScoutSeen(TimePoint now, std::uint32_t scout, const Address& address) {
    for (auto& [peer, meeting] : meetings_) {
        const std::uint32_t index = scout - meeting.firstScout;
        if (meeting.scoutingUntil == kNever || index >= kScouts) continue;
        if (!meeting.scouted.at(index)) meeting.scouted.at(index) = address;
        if (std::ranges::count(meeting.scouted, std::optional<Address>()) == 0)
            finishScouting(now, meeting);
    }
}

void Meetings::finishScouting(TimePoint now, Meeting& meeting) {
    meeting.scoutingUntil = kNever;
    std::vector<Address> mappings;
    for (const auto& each : meeting.scouted) {
        if (each) mappings.push_back(*each);
    }
    meeting.forecast = forecastFrom(mappings);
    renewOffer(now, meeting);
    spray(now, meeting);
}

// Only after our own scouts of this round, since spraying moves our NAT's counter on.
void Meetings::spray(TimePoint now, Meeting& meeting) {
    if (meeting.scoutingUntil != kNever || meeting.theirs.round != meeting.round ||
        meeting.sprayedRound == meeting.round || !meeting.theirs.forecast) {
        return;
    }
    meeting.sprayedRound = meeting.round;
    const bool strides = context_.self() < meeting.peer;
    const Forecast& latest = *meeting.theirs.forecast;
    if (!meeting.theirFirst) meeting.theirFirst = latest;
    for (const Address& address :
         predictedPorts(latest, *meeting.theirFirst, meeting.round, strides))
        knockAt(now, meeting, address);
}

void Meetings::advance(TimePoint now) {
    std::erase_if(meetings_, [&](const auto& each) {
        return now >= each.second.until ||
               context_.overlay.links().hasHeard(each.first, each.second.since);
    });
    for (auto& [peer, meeting] : meetings_) {
        if (now >= meeting.scoutingUntil) finishScouting(now, meeting);
        if (now >= meeting.roundAt) startRound(now, meeting, meeting.round + 1);
        if (now >= meeting.offerAt) sendOffer(now, meeting);
        if (now >= meeting.knockAt) knock(now, meeting);
        if (now >= meeting.unansweredAt) {
            meeting.unansweredAt = kNever;
            user_.onUnanswered(now, peer, meeting.urgent);
        }
    }
}

TimePoint Meetings::nextDeadline() const {
    TimePoint next = kNever;
    for (const auto& [peer, each] : meetings_) {
        next = std::min({next, each.until, each.scoutingUntil, each.roundAt, each.offerAt,
                         each.knockAt, each.unansweredAt});
    }
    return next;
}

}  // namespace sotto
