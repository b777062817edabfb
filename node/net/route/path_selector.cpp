#include "net/route/path_selector.h"

#include <utility>

namespace sotto {
namespace {

constexpr std::uint8_t kProbe = 0x10;
/// A probe that also says: I have stopped hearing you.
constexpr std::uint8_t kDeafProbe = 0x11;
constexpr std::uint8_t kAnswer = 0x12;
constexpr std::size_t kHeadBytes = 5;
constexpr std::size_t kProofBytes = 16;
constexpr std::size_t kReceiptBytes = 4;

/// Two of the longest voice packets, and a little.
constexpr Duration kVoicePatience = 130ms;
constexpr Duration kQuietPatience = 1s;
constexpr Duration kBusyFor = 5s;
constexpr Duration kBusyProbeInterval = 1s;
/// Longer than a tunnel's keepalive, which does a probe's work; shorter than a relay's patience.
constexpr Duration kIdleProbeInterval = 27s;

// A way's cost is its round trip and these.
constexpr Duration kRelayedCost = 20ms;
constexpr Duration kCostPerRelay = 10ms;
constexpr Duration kTotalLossCost = 120ms;
/// Above any round trip, and below a way on which the peer has not answered at all.
constexpr Duration kBlockedCost = 5s;
constexpr Duration kUnprovenCost = 10s;
constexpr Duration kFailingCost = 20s;
constexpr Duration kSwitchMargin = 8ms;
constexpr double kLossWeight = 1.0 / 16;

}  // namespace

bool Ways::isProbe(const Packet& packet) {
    return packet.size() > 0 && packet.bytes()[0] >> 4U == kProbe >> 4U;
}

void Ways::add(TimePoint now, const ConnectionId& id, const PeerPath& relays, bool ours,
               const std::optional<FirstHop>& exit) {
    Way& way = ways_.emplace_back(Way{id, relays, ours, exit, now});
    // So that an answer recorded on an earlier connection with this id is of no use.
    way.serial = way.answeredSerial = static_cast<std::uint32_t>(context_.random.next());
    way.blackHole = BlackHoleDetector(way.serial + (UINT32_MAX >> 1U));
    context_.wakeBy(now);
    choose();
}

void Ways::accept(TimePoint now, Way& way, const FirstHop& exit) {
    way.exit = exit;
    way.nextProbe = way.failingSince = now;
    context_.wakeBy(now);
    choose();
}

void Ways::remove(const ConnectionId& id) {
    std::erase_if(ways_, [id](const Way& way) { return way.id == id; });
    choose();
}

Way* Ways::find(const ConnectionId& id) {
    const auto found = std::ranges::find(ways_, id, &Way::id);
    return found == ways_.end() ? nullptr : &*found;
}

const Way* Ways::best() const {
    const auto found = best_ ? std::ranges::find(ways_, *best_, &Way::id) : ways_.end();
    return found == ways_.end() ? nullptr : &*found;
}

bool Ways::anySound() const {
    return std::ranges::any_of(ways_, &Way::isSound);
}

bool Ways::isWatched() const {
    return !std::ranges::all_of(ways_, &Way::isDirect) ||
           context_.mesh.neighbours().hasLiveForwarder();
}

bool Ways::isBusy(TimePoint now) const {
    return busyAt_ != TimePoint{} && now - busyAt_ < kBusyFor;
}

bool Ways::sendOn(TimePoint now, const Way& way, Packet& packet) {
    if (!way.exit) return false;
    if (!way.isDirect()) {
        Neighbourhood& neighbours = context_.mesh.neighbours();
        // A lone keepalive is not worth asking the relay whether it lives.
        isBusy(now) || !way.isSound() ? neighbours.rely(now, way.exit->neighbour)
                                      : neighbours.use(now, way.exit->neighbour);
    }
    return context_.hops.send(now, way.exit->neighbour, way.exit->label, packet);
}

bool Ways::carry(TimePoint now, Way& way, Packet& packet) {
    if (way.exit && packet.messageClass == MessageClass::Voice) way.receipts.countSent();
    return sendOn(now, way, packet);
}

bool Ways::send(TimePoint now, Packet& packet) {
    // A keepalive and the answer to the peer's make two. One that is repeated makes three.
    if (isBusy(now) || sentAt_[1] == TimePoint{} || now - sentAt_[1] < kBusyFor) {
        if (!isBusy(now)) context_.wakeBy(now);
        busyAt_ = now;
    }
    sentAt_ = {now, sentAt_[0]};
    sizes_.add(now, packet.messageClass, packet.size() + (shares_ > 1 ? shares::kHeaderBytes : 0));
    if (judge(now)) choose();
    Way* chosen = best_ ? find(*best_) : nullptr;
    if (chosen == nullptr) return false;
    if (shares_ > 1) return sendShares(now, packet);
    chosen->carriedAt = now;
    if (!isWatched() || (!isBusy(now) && chosen->isSound())) return carry(now, *chosen, packet);

    const bool isVoice = packet.messageClass == MessageClass::Voice;
    const Duration patience = peerIsQuiet_ ? kQuietPatience
                              : isVoice    ? kVoicePatience
                                           : chosen->roundTrip.retryDelay();
    suspectAt_ = std::min(suspectAt_, now + patience);
    context_.wakeBy(suspectAt_);
    const bool inDoubt =
        (doubtSince_ != kNever || !chosen->delivers()) && packet.messageClass != MessageClass::Bulk;
    for (Way& spare : ways_) {
        // Any neighbour can claim a connection, and must not get copies for that alone.
        if (&spare == chosen || (!spare.isProven() && !spare.ours && chosen->isProven())) continue;
        if (!inDoubt && !(isVoice && spare.receipts.takeTrial(now))) continue;
        Packet copy = packet;
        carry(now, spare, copy);
    }
    return carry(now, *chosen, packet);
}

void Ways::checkDelivery(TimePoint now) {
    unconfirmedUntil_ = now + kBusyProbeInterval;
    Apart used{best()};
    if (shares_ > 1 && !chooseApart(used, shares_, &Way::isSound)) return;
    sizes_.expire(now);
    for (Way& way : ways_) {
        if (!way.exit || std::ranges::find(used, &way) == used.end()) continue;
        context_.links.checkDelivery(now, way.exit->neighbour);
        if (!isWatched()) continue;
        way.blackHole.suspect(now, BlackHoleDetector::Suspicion::Unconfirmed);
        probeSizes(now, way);
    }
}

bool Ways::judge(TimePoint now) {
    bool hasChanged = false;
    for (Way& way : ways_) {
        const bool isBlocked = (way.receipts.dropsVoice() && sizes_.of(MessageClass::Voice) > 0) ||
                               (way.blackHole.hasHole() && way.blackHole.drops(sizes_.largest()));
        if (isBlocked && !way.isBlocked) ++way.timesBlocked;
        hasChanged = std::exchange(way.isBlocked, isBlocked) != isBlocked || hasChanged;
    }
    if (hasChanged) context_.wakeBy(now);
    return hasChanged;
}

bool Ways::chooseApart(Apart& chosen, std::size_t wanted, bool (Way::*fit)() const) const {
    for (std::size_t count = 0; count < wanted; ++count) {
        const auto isApart = [&](const Way& way) {
            return std::ranges::all_of(std::span(chosen).first(count), [&](const Way* taken) {
                return std::ranges::find_first_of(way.relays, taken->relays) == way.relays.end();
            });
        };
        chosen[count] = nullptr;
        for (const Way& way : ways_) {
            if (!way.isDirect() && (way.*fit)() && isApart(way) &&
                (chosen[count] == nullptr || cost(way) < cost(*chosen[count])))
                chosen[count] = &way;
        }
        if (chosen[count] == nullptr) return false;
    }
    return true;
}

bool Ways::canSplit() const {
    Apart chosen{};
    return chooseApart(chosen, shares_, &Way::isSound);
}

bool Ways::sendShares(TimePoint now, const Packet& packet) {
    Apart chosen{};
    if (!chooseApart(chosen, shares_, &Way::isSound) ||
        packet.size() + shares::kHeaderBytes > kMaxPathRoom)
        return false;
    std::array<Packet, shares::kMost> made;
    shares::split(packet, ++splitCount_, context_.random, std::span(made).first(shares_));
    bool sent = true;
    for (std::size_t i = 0; i < shares_; ++i) {
        Way& way = *find(chosen[i]->id);
        way.carriedAt = now;
        sent = carry(now, way, made[i]) && sent;
    }
    return sent;
}

bool Ways::join(Packet& share) {
    const std::size_t count = joiner_.add(share);
    if (count != 0) arrivedIn_ = count;
    return count != 0;
}

void Ways::followPeer() {
    if (context_.mesh.settings().split != 1 || arrivedIn_ == shares_) return;
    // A relay can cut a whole packet into shares itself, but has only its own ways for them.
    Apart chosen{};
    if (arrivedIn_ == 1 || chooseApart(chosen, arrivedIn_, &Way::isProven)) shares_ = arrivedIn_;
}

void Ways::sendNote(TimePoint now, ByteView note) {
    for (const Way& way : ways_) {
        if (way.isDirect()) continue;
        Packet packet(note);
        packet.prepend(1)[0] = kNote;
        sendOn(now, way, packet);
    }
}

void Ways::heard(TimePoint now, Way& way) {
    way.carriedAt = now;
    if (!way.isProven() && !way.isDirect()) return;
    suspectAt_ = kNever;
    peerIsQuiet_ = false;
    if (!way.awaitsAnswer && way.isSound() && !isBusy(now))
        way.nextProbe = now + kIdleProbeInterval;
}

std::optional<Hash> Ways::proof(const PeerKey& sender, const Way& way, ByteView head) {
    if (!std::exchange(hasAgreed_, true)) {
        const auto theirs = toDhPublic(peer_);
        *shared_ = theirs ? context_.staticKey.agree(*theirs) : std::nullopt;
    }
    if (!*shared_) return std::nullopt;
    return hash({asBytes("Sotto probe"), sender.bytes, way.id.bytes, head}, (*shared_)->bytes);
}

void Ways::sendProbe(TimePoint now, const Way& way, std::uint8_t type, std::uint32_t serial,
                     Packet& packet) {
    Writer out(packet.prepend(kHeadBytes));
    out.u8(type);
    out.u32(serial);
    const auto made = proof(context_.mesh.neighbours().self(), way, packet.bytes());
    if (!made) return;
    packet.append(ByteView(made->bytes).first(kProofBytes));
    sendOn(now, way, packet);
}

void Ways::probe(TimePoint now, Way& way, bool deaf) {
    way.probedAt[++way.serial % way.probedAt.size()] = now;
    way.failingSince = std::min(way.failingSince, now);
    if (!std::exchange(way.awaitsAnswer, true) || now >= way.nextProbe) {
        way.nextProbe = now + way.roundTrip.retryDelay(way.misses + 1);
    }
    context_.wakeBy(way.nextProbe);
    way.receipts.probed(way.serial);
    Packet packet;
    // Any padding asks for a receipt. A narrow line has no room for those that nothing calls for.
    const bool isSuspect = doubtSince_ != kNever || now < unconfirmedUntil_ || way.receipts.isBad();
    if (isSuspect && way.receipts.isOwed() && isBusy(now)) packet.extend(1)[0] = 0;
    sendProbe(now, way, deaf ? kDeafProbe : kProbe, way.serial, packet);
}

void Ways::probeSizes(TimePoint now, Way& way) {
    while (const auto probe = way.blackHole.takeProbe(now, sizes_)) {
        const auto [messageClass, bytes] = probe->padded;
        Packet padded;
        padded.messageClass = messageClass;
        std::ranges::fill(padded.extend(bytes - std::min(bytes, kHeadBytes + kProofBytes)), 0);
        sendProbe(now, way, kProbe, probe->paddedId, padded);
        if (!probe->bareId) continue;
        Packet bare;
        // Bulk waits in queues, where the bare probe must not overtake the padded one.
        if (messageClass == MessageClass::Bulk) bare.messageClass = messageClass;
        sendProbe(now, way, kProbe, *probe->bareId, bare);
    }
}

bool Ways::receiveProbe(TimePoint now, Way& way, ByteView probe) {
    if (probe.size() < kHeadBytes + kProofBytes) return false;
    const auto expected = proof(peer_, way, probe.first(probe.size() - kProofBytes));
    if (!expected || !equalInConstantTime(ByteView(expected->bytes).first(kProofBytes),
                                          probe.last(kProofBytes))) {
        return false;
    }
    Reader in(probe);
    const std::uint8_t type = in.u8();
    const std::uint32_t serial = in.u32();
    const std::size_t bodyBytes = in.remaining() - kProofBytes;
    if (type == kAnswer) {
        takeAnswer(now, way, serial,
                   bodyBytes >= kReceiptBytes ? std::optional(in.u32()) : std::nullopt);
    } else if (type == kProbe || type == kDeafProbe) {
        Packet answer;
        if (bodyBytes > 0) Writer(answer.extend(kReceiptBytes)).u32(way.receipts.arrived());
        sendProbe(now, way, kAnswer, serial, answer);
        if (type == kDeafProbe && way.isProven() && isBusy(now)) startDoubt(now, false);
    }
    return true;
}

void Ways::takeAnswer(TimePoint now, Way& way, std::uint32_t serial,
                      std::optional<std::uint32_t> receipt) {
    const std::uint32_t age = way.serial - serial;
    if (age >= way.probedAt.size()) {
        if (!way.blackHole.answered(now, serial)) return;
        probeSizes(now, way);
        if (judge(now)) choose();
        return;
    }
    if (age >= way.serial - way.answeredSerial) return;
    if (receipt) way.receipts.take(serial, *receipt);
    way.answeredSerial = serial;
    way.confirmedAt = way.probedAt[serial % way.probedAt.size()];
    if (!way.isSound()) context_.wakeBy(now);
    way.roundTrip.addSample(now - way.confirmedAt);
    way.loss -= way.loss * kLossWeight;
    way.misses = 0;
    way.failingSince = kNever;
    if (way.confirmedAt >= doubtSince_ || doubtSince_ == kNever) {
        way.awaitsAnswer = false;
        way.nextProbe = now + (isBusy(now) ? kBusyProbeInterval : kIdleProbeInterval);
    }
    judge(now);
    choose();
}

void Ways::startDoubt(TimePoint now, bool deaf) {
    if (doubtSince_ != kNever) return;
    doubtSince_ = now;
    for (Way& way : ways_) {
        if (way.exit) probe(now, way, deaf);
    }
}

Duration Ways::cost(const Way& way) const {
    const bool failing = way.misses >= (doubtSince_ == kNever ? 2U : 1U);
    return way.roundTrip.smoothed().value_or(kUnprovenCost) + scaled(kTotalLossCost, way.loss) +
           (way.isDirect() ? Duration{} : kRelayedCost) +
           kCostPerRelay * static_cast<int>(way.relays.size()) + (failing ? kFailingCost : 0s) +
           (way.isBlocked ? kBlockedCost : 0s);
}

void Ways::choose() {
    const Way* current = best();
    const Way* cheapest = nullptr;
    for (const Way& way : ways_) {
        if (shares_ > 1 && way.isDirect()) continue;
        if (way.exit && (cheapest == nullptr || cost(way) < cost(*cheapest))) cheapest = &way;
    }
    // A connection's first samples say little of its jitter, so only later ones widen the margin.
    const auto margin = [&] {
        const bool settled = current->confirmedAt - current->created > kBusyFor;
        return kSwitchMargin + (settled ? current->roundTrip.variation() : Duration{});
    };
    if (current == nullptr ||
        (cheapest != nullptr && cost(*cheapest) + margin() < cost(*current))) {
        if (best_ && cheapest != nullptr) ++context_.counters.switches;
        best_ = cheapest != nullptr ? std::optional(cheapest->id) : std::nullopt;
        current = cheapest;
    }
    if (current == nullptr || current->confirmedAt >= doubtSince_) doubtSince_ = kNever;
}

void Ways::advance(TimePoint now) {
    sizes_.expire(now);
    judge(now);
    if (!isWatched()) {
        suspectAt_ = doubtSince_ = kNever;
        return;
    }
    for (Way& way : ways_) {
        if (!way.exit) continue;
        if (isBusy(now)) probeSizes(now, way);
        if (!way.awaitsAnswer && isBusy(now)) {
            way.nextProbe = std::min(way.nextProbe, now + kBusyProbeInterval);
        }
        if (now >= way.nextProbe) {
            if (way.awaitsAnswer) {
                ++way.misses;
                way.loss += (1 - way.loss) * kLossWeight;
            }
            probe(now, way, false);
        }
        context_.wakeBy(way.nextProbe);
    }
    choose();
    if (now >= suspectAt_) {
        suspectAt_ = kNever;
        peerIsQuiet_ = true;
        startDoubt(now, true);
    }
    context_.wakeBy(suspectAt_);
}

}  // namespace sotto
