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

// A path's cost is its round trip and these.
constexpr Duration kRelayedCost = 20ms;
constexpr Duration kCostPerRelay = 10ms;
constexpr Duration kTotalLossCost = 120ms;
/// Above any round trip, and below a path on which the peer has not answered at all.
constexpr Duration kBlockedCost = 5s;
constexpr Duration kUnprovenCost = 10s;
constexpr Duration kFailingCost = 20s;
constexpr Duration kSwitchMargin = 8ms;
constexpr double kLossWeight = 1.0 / 16;

}  // namespace

bool PathSelector::isProbe(const Packet& packet) {
    return packet.size() > 0 && packet.bytes()[0] >> 4U == kProbe >> 4U;
}

void PathSelector::add(TimePoint now, const ConnectionId& id, const PeerPath& relays, bool ours,
                       const std::optional<FirstHop>& exit) {
    PathCandidate& candidate = paths_.emplace_back(PathCandidate{id, relays, ours, exit, now});
    // So that an answer recorded on an earlier connection with this id is of no use.
    candidate.serial = candidate.answeredSerial =
        static_cast<std::uint32_t>(context_.random.next());
    candidate.blackHole = BlackHoleDetector(candidate.serial + (UINT32_MAX >> 1U));
    context_.wakeBy(now);
    choose();
}

void PathSelector::accept(TimePoint now, PathCandidate& candidate, const FirstHop& exit) {
    candidate.exit = exit;
    candidate.nextProbe = candidate.failingSince = now;
    context_.wakeBy(now);
    choose();
}

void PathSelector::remove(const ConnectionId& id) {
    std::erase_if(paths_, [id](const PathCandidate& candidate) { return candidate.id == id; });
    choose();
}

PathCandidate* PathSelector::find(const ConnectionId& id) {
    const auto found = std::ranges::find(paths_, id, &PathCandidate::id);
    return found == paths_.end() ? nullptr : &*found;
}

const PathCandidate* PathSelector::best() const {
    const auto found = best_ ? std::ranges::find(paths_, *best_, &PathCandidate::id) : paths_.end();
    return found == paths_.end() ? nullptr : &*found;
}

bool PathSelector::anySound() const {
    return std::ranges::any_of(paths_, &PathCandidate::isSound);
}

bool PathSelector::isWatched() const {
    return !std::ranges::all_of(paths_, &PathCandidate::isDirect) ||
           context_.mesh.neighbours().hasLiveForwarder();
}

bool PathSelector::isBusy(TimePoint now) const {
    return busyAt_ != TimePoint{} && now - busyAt_ < kBusyFor;
}

bool PathSelector::sendOn(TimePoint now, const PathCandidate& candidate, Packet& packet) {
    if (!candidate.exit) return false;
    if (!candidate.isDirect()) {
        Neighbourhood& neighbours = context_.mesh.neighbours();
        // A lone keepalive is not worth asking the relay whether it lives.
        isBusy(now) || !candidate.isSound() ? neighbours.rely(now, candidate.exit->neighbour)
                                            : neighbours.use(now, candidate.exit->neighbour);
    }
    return context_.hops.send(now, candidate.exit->neighbour, candidate.exit->label, packet);
}

bool PathSelector::carry(TimePoint now, PathCandidate& candidate, Packet& packet) {
    if (candidate.exit && packet.messageClass == MessageClass::Voice)
        candidate.receipts.countSent();
    return sendOn(now, candidate, packet);
}

void PathSelector::noteSending(TimePoint now, MessageClass messageClass, std::size_t bytes) {
    // A keepalive and the answer to the peer's make two. One that is repeated makes three.
    if (isBusy(now) || sentAt_[1] == TimePoint{} || now - sentAt_[1] < kBusyFor) {
        if (!isBusy(now)) context_.wakeBy(now);
        busyAt_ = now;
    }
    sentAt_ = {now, sentAt_[0]};
    sizes_.add(now, messageClass, bytes);
    if (judge(now)) choose();
}

bool PathSelector::send(TimePoint now, Packet& packet) {
    noteSending(now, packet.messageClass, packet.size());
    PathCandidate* chosen = best_ ? find(*best_) : nullptr;
    if (chosen == nullptr) return false;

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
    for (PathCandidate& spare : paths_) {
        // Any neighbour can claim a connection, and must not get copies for that alone.
        if (&spare == chosen || (!spare.isProven() && !spare.ours && chosen->isProven())) continue;
        if (!inDoubt && !(isVoice && spare.receipts.takeTrial(now))) continue;
        Packet copy = packet;
        carry(now, spare, copy);
    }
    return carry(now, *chosen, packet);
}

void PathSelector::checkDelivery(TimePoint now) {
    unconfirmedUntil_ = now + kBusyProbeInterval;
    Apart used{best()};
    if (shares_ > 1 && !chooseApart(used, shares_, &PathCandidate::isSound)) return;
    sizes_.expire(now);
    for (PathCandidate& candidate : paths_) {
        if (!candidate.exit || std::ranges::find(used, &candidate) == used.end()) continue;
        context_.links.checkDelivery(now, candidate.exit->neighbour);
        if (!isWatched()) continue;
        candidate.blackHole.suspect(now, BlackHoleDetector::Suspicion::Unconfirmed);
        probeSizes(now, candidate);
    }
}

bool PathSelector::judge(TimePoint now) {
    bool hasChanged = false;
    for (PathCandidate& candidate : paths_) {
        const bool isBlocked =
            (candidate.receipts.dropsVoice() && sizes_.of(MessageClass::Voice) > 0) ||
            (candidate.blackHole.hasHole() && candidate.blackHole.drops(sizes_.largest()));
        if (isBlocked && !candidate.isBlocked) ++candidate.timesBlocked;
        hasChanged = std::exchange(candidate.isBlocked, isBlocked) != isBlocked || hasChanged;
    }
    if (hasChanged) context_.wakeBy(now);
    return hasChanged;
}

void PathSelector::sendOffer(TimePoint now, ByteView offer) {
    for (const PathCandidate& candidate : paths_) {
        if (candidate.isDirect()) continue;
        Packet packet(offer);
        packet.prepend(1)[0] = kOffer;
        sendOn(now, candidate, packet);
    }
}

void PathSelector::heard(TimePoint now, PathCandidate& candidate) {
    candidate.carriedAt = now;
    if (!candidate.isProven() && !candidate.isDirect()) return;
    suspectAt_ = kNever;
    peerIsQuiet_ = false;
    if (!candidate.awaitsAnswer && candidate.isSound() && !isBusy(now))
        candidate.nextProbe = now + kIdleProbeInterval;
}

std::optional<Hash> PathSelector::proof(const PeerKey& sender, const PathCandidate& candidate,
                                        ByteView head) {
    if (!std::exchange(hasAgreed_, true)) {
        const auto theirs = toDhPublic(peer_);
        *shared_ = theirs ? context_.staticKey.agree(*theirs) : std::nullopt;
    }
    if (!*shared_) return std::nullopt;
    return hash({asBytes("Sotto probe"), sender.bytes, candidate.id.bytes, head},
                (*shared_)->bytes);
}

void PathSelector::sendProbe(TimePoint now, const PathCandidate& candidate, std::uint8_t type,
                             std::uint32_t serial, Packet& packet) {
    Writer out(packet.prepend(kHeadBytes));
    out.u8(type);
    out.u32(serial);
    const auto made = proof(context_.mesh.neighbours().self(), candidate, packet.bytes());
    if (!made) return;
    packet.append(ByteView(made->bytes).first(kProofBytes));
    sendOn(now, candidate, packet);
}

void PathSelector::probe(TimePoint now, PathCandidate& candidate, bool deaf) {
    candidate.probedAt[++candidate.serial % candidate.probedAt.size()] = now;
    candidate.failingSince = std::min(candidate.failingSince, now);
    if (!std::exchange(candidate.awaitsAnswer, true) || now >= candidate.nextProbe) {
        candidate.nextProbe = now + candidate.roundTrip.retryDelay(candidate.misses + 1);
    }
    context_.wakeBy(candidate.nextProbe);
    candidate.receipts.probed(candidate.serial);
    Packet packet;
    // Any padding asks for a receipt. A narrow line has no room for those that nothing calls for.
    const bool isSuspect =
        doubtSince_ != kNever || now < unconfirmedUntil_ || candidate.receipts.isBad();
    if (isSuspect && candidate.receipts.isOwed() && isBusy(now)) packet.extend(1)[0] = 0;
    sendProbe(now, candidate, deaf ? kDeafProbe : kProbe, candidate.serial, packet);
}

void PathSelector::probeSizes(TimePoint now, PathCandidate& candidate) {
    while (const auto probe = candidate.blackHole.takeProbe(now, sizes_)) {
        const auto [messageClass, bytes] = probe->padded;
        Packet padded;
        padded.messageClass = messageClass;
        std::ranges::fill(padded.extend(bytes - std::min(bytes, kHeadBytes + kProofBytes)), 0);
        sendProbe(now, candidate, kProbe, probe->paddedId, padded);
        if (!probe->bareId) continue;
        Packet bare;
        // Bulk waits in queues, where the bare probe must not overtake the padded one.
        if (messageClass == MessageClass::Bulk) bare.messageClass = messageClass;
        sendProbe(now, candidate, kProbe, *probe->bareId, bare);
    }
}

bool PathSelector::receiveProbe(TimePoint now, PathCandidate& candidate, ByteView probe) {
    if (probe.size() < kHeadBytes + kProofBytes) return false;
    const auto expected = proof(peer_, candidate, probe.first(probe.size() - kProofBytes));
    if (!expected || !equalInConstantTime(ByteView(expected->bytes).first(kProofBytes),
                                          probe.last(kProofBytes))) {
        return false;
    }
    Reader in(probe);
    const std::uint8_t type = in.u8();
    const std::uint32_t serial = in.u32();
    const std::size_t bodyBytes = in.remaining() - kProofBytes;
    if (type == kAnswer) {
        takeAnswer(now, candidate, serial,
                   bodyBytes >= kReceiptBytes ? std::optional(in.u32()) : std::nullopt);
    } else if (type == kProbe || type == kDeafProbe) {
        Packet answer;
        if (bodyBytes > 0) Writer(answer.extend(kReceiptBytes)).u32(candidate.receipts.arrived());
        sendProbe(now, candidate, kAnswer, serial, answer);
        if (type == kDeafProbe && candidate.isProven() && isBusy(now)) startDoubt(now, false);
    }
    return true;
}

void PathSelector::takeAnswer(TimePoint now, PathCandidate& candidate, std::uint32_t serial,
                              std::optional<std::uint32_t> receipt) {
    const std::uint32_t age = candidate.serial - serial;
    if (age >= candidate.probedAt.size()) {
        if (!candidate.blackHole.answered(now, serial)) return;
        probeSizes(now, candidate);
        if (judge(now)) choose();
        return;
    }
    if (age >= candidate.serial - candidate.answeredSerial) return;
    if (receipt) candidate.receipts.take(serial, *receipt);
    candidate.answeredSerial = serial;
    candidate.confirmedAt = candidate.probedAt[serial % candidate.probedAt.size()];
    if (!candidate.isSound()) context_.wakeBy(now);
    candidate.roundTrip.addSample(now - candidate.confirmedAt);
    candidate.loss -= candidate.loss * kLossWeight;
    candidate.misses = 0;
    candidate.failingSince = kNever;
    if (candidate.confirmedAt >= doubtSince_ || doubtSince_ == kNever) {
        candidate.awaitsAnswer = false;
        candidate.nextProbe = now + (isBusy(now) ? kBusyProbeInterval : kIdleProbeInterval);
    }
    judge(now);
    choose();
}

void PathSelector::startDoubt(TimePoint now, bool deaf) {
    if (doubtSince_ != kNever) return;
    doubtSince_ = now;
    for (PathCandidate& candidate : paths_) {
        if (candidate.exit) probe(now, candidate, deaf);
    }
}

Duration PathSelector::cost(const PathCandidate& candidate) const {
    const bool failing = candidate.misses >= (doubtSince_ == kNever ? 2U : 1U);
    return candidate.roundTrip.smoothed().value_or(kUnprovenCost) +
           scaled(kTotalLossCost, candidate.loss) +
           (candidate.isDirect() ? Duration{} : kRelayedCost) +
           kCostPerRelay * static_cast<int>(candidate.relays.size()) +
           (failing ? kFailingCost : 0s) + (candidate.isBlocked ? kBlockedCost : 0s);
}

void PathSelector::choose() {
    const PathCandidate* current = best();
    const PathCandidate* cheapest = nullptr;
    for (const PathCandidate& candidate : paths_) {
        if (shares_ > 1 && candidate.isDirect()) continue;
        if (candidate.exit && (cheapest == nullptr || cost(candidate) < cost(*cheapest)))
            cheapest = &candidate;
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

void PathSelector::advance(TimePoint now) {
    sizes_.expire(now);
    judge(now);
    if (!isWatched()) {
        suspectAt_ = doubtSince_ = kNever;
        return;
    }
    for (PathCandidate& candidate : paths_) {
        if (!candidate.exit) continue;
        if (isBusy(now)) probeSizes(now, candidate);
        if (!candidate.awaitsAnswer && isBusy(now)) {
            candidate.nextProbe = std::min(candidate.nextProbe, now + kBusyProbeInterval);
        }
        if (now >= candidate.nextProbe) {
            if (candidate.awaitsAnswer) {
                ++candidate.misses;
                candidate.loss += (1 - candidate.loss) * kLossWeight;
            }
            // The probe that said so may be the one that was lost.
            probe(now, candidate, doubtSince_ != kNever && peerIsQuiet_);
        }
        context_.wakeBy(candidate.nextProbe);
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
