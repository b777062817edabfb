#include "net/mainline/rendezvous.h"

#include "base/wire.h"

namespace sotto {
namespace {

constexpr Duration kBellGlance = 6s;
/// Often enough to keep the NAT's mapping, and so the address in our notes.
constexpr Duration kMeteredBellGlance = 20s;
/// Nodes come and go near any key.
constexpr Duration kBellSearch = 20min;
constexpr Duration kMeteredBellSearch = 60min;
constexpr Duration kUrgentGlance = 1s;
constexpr Duration kQuietGlance = 4s;
/// One who has just rung reads our note by then; one who rang long ago must be rung back.
constexpr Duration kRingBackAfter = 6s;
/// By then an owner who is not metered has heard a ring on the usual bell.
constexpr Duration kSpareBellAfter = 10s;
constexpr Duration kQuietErrandLength = 40s;
constexpr std::size_t kNoteAddresses = 4;
constexpr std::size_t kRingsRemembered = 64;

/// A bell's value is a row of rings, the latest first, each behind two bytes of length.
std::vector<ByteView> ringsIn(ByteView value) {
    constexpr std::size_t kMaxRings = 4;
    std::vector<ByteView> rings;
    Reader in(value);
    while (in.remaining() > 0 && rings.size() < kMaxRings) {
        const ByteView ring = in.bytes(in.u16());
        if (!ring.empty()) rings.push_back(ring);
    }
    return rings;
}

}  // namespace

void Rendezvous::setEntries(TimePoint now, std::span<const Address> entries) {
    mainline_.setEntries(entries);
    if (!isListening()) refresh(now);
}

void Rendezvous::setBells(TimePoint now, const std::optional<Hash>& seed,
                          const std::optional<Hash>& spare) {
    if (bell_.seed == seed && spare_.seed == spare) return;
    bell_.seed = seed;
    spare_.seed = spare;
    refresh(now);
}

void Rendezvous::refresh(TimePoint now) {
    for (Bell* bell : {&bell_, &spare_}) {
        const bool listens = bell->seed && !mainline_.entries().empty();
        bell->slot = listens ? std::make_unique<Slot>(context_, mainline_, *bell->seed) : nullptr;
        bell->glanceAt = bell->searchAt = listens ? now : kNever;
    }
    for (auto& errand : errands_) *errand = {errand->wish};
}

void Rendezvous::holdLifeline(TimePoint now, const PeerKey& peer, const PairKeys& keys) {
    lifeline_ = std::make_unique<Lifeline>(now, context_, mainline_, peer, keys);
}

void Rendezvous::rewrite(TimePoint now) {
    if (lifeline_ && bell_.slot && context_.own.publicV4() &&
        !context_.overlay.mesh().neighbours().hasLiveForwarder()) {
        lifeline_->write(now, sealedOffer({lifeline_->peer(), lifeline_->keys()}));
    }
    for (auto& errand : errands_) {
        if (!errand->ourNote) continue;
        writeNote(now, *errand);
        if (errand->theirBell) ring(now, *errand);
    }
}

void Rendezvous::seek(TimePoint now, const Wish& wish) {
    const auto known = std::ranges::find_if(
        errands_, [&](const auto& each) { return each->wish.peer == wish.peer; });
    if (known == errands_.end()) {
        if (errands_.size() >= kMaxErrands && wish.urgent) errands_.pop_back();
        if (errands_.size() < kMaxErrands)
            errands_.push_back(std::make_unique<Errand>(Errand{wish}));
        return;
    }
    Errand& errand = **known;
    if (wish.urgent && errand.until != kNever) errand.until = now + kErrandLength;
    errand.wish.urgent = errand.wish.urgent || wish.urgent;
    if (wish.spareBell) {
        errand.wish.spareBell = wish.spareBell;
        errand.spareAt = std::min(errand.spareAt, now + kSpareBellAfter);
    }
    if (wish.bell && wish.bell != errand.wish.bell) {
        errand.wish.bell = wish.bell;
        errand.theirBell.reset();
        errand.ringAt = now + kRingBackAfter;
    }
}

void Rendezvous::stop(const PeerKey& peer) {
    std::erase_if(errands_, [&](const auto& each) { return each->wish.peer == peer; });
}

Bytes Rendezvous::sealedOffer(const Wish& wish) const {
    Offer offer = user_.offerFor(wish.peer);
    offer.id = static_cast<std::uint32_t>(context_.random.next());
    offer.wantsAnswer = !wish.isAnswer;
    offer.addresses.resize(std::min(offer.addresses.size(), kNoteAddresses));
    return wish.keys.seal(offer, context_.random);
}

void Rendezvous::start(TimePoint now, Errand& errand) {
    errand.until = now + (errand.wish.urgent ? kErrandLength : kQuietErrandLength);
    errand.spareAt = now + kSpareBellAfter;
    errand.ringAt = now + (errand.wish.isAnswer ? kRingBackAfter : 0s);
    errand.ourNote = std::make_unique<Slot>(context_, mainline_, errand.wish.keys.ourNoteSeed());
    errand.theirNote =
        std::make_unique<Slot>(context_, mainline_, errand.wish.keys.theirNoteSeed());
}

void Rendezvous::writeNote(TimePoint now, Errand& errand) {
    errand.ourNote->write(now, [this, &errand](ByteView) { return sealedOffer(errand.wish); });
}

void Rendezvous::ring(TimePoint now, Errand& errand) {
    errand.theirBell->write(now, [this, &errand](ByteView latest) {
        Bytes content = sealedOffer(errand.wish);
        content.insert(content.begin(), context_.self().bytes.begin(), context_.self().bytes.end());
        const Bytes replaced =
            std::exchange(errand.ring, sealFor(errand.wish.peer, content, context_.random));
        std::vector<ByteView> rings = ringsIn(latest);
        rings.insert(rings.begin(), errand.ring);

        std::array<std::uint8_t, Slot::kMaxValueBytes> value{};
        Writer out(value);
        for (const ByteView ring : rings) {
            if (out.size() + 2 + ring.size() > value.size() || std::ranges::equal(ring, replaced))
                continue;
            out.u16(static_cast<std::uint16_t>(ring.size()));
            out.bytes(ring);
        }
        return Bytes(out.written().begin(), out.written().end());
    });
}

void Rendezvous::tend(TimePoint now, Errand& errand) {
    errand.tendAt = now + (errand.wish.urgent ? kUrgentGlance : kQuietGlance);
    if (!errand.ourNote->isWritten()) writeNote(now, errand);
    errand.theirNote->glance(now);
    // The first ring stays where it is, for an owner who looks rarely.
    const bool hasRung = !errand.wish.bell || !errand.ring.empty();
    if (errand.wish.spareBell && hasRung && now >= errand.spareAt &&
        !(errand.theirBell && errand.theirBell->isSearching())) {
        errand.spareAt = kNever;
        errand.theirBell = std::make_unique<Slot>(context_, mainline_, *errand.wish.spareBell);
    }
    if (!errand.theirBell && errand.wish.bell && now >= errand.ringAt)
        errand.theirBell = std::make_unique<Slot>(context_, mainline_, *errand.wish.bell);
    if (!errand.theirBell) return;

    // Somebody who rang at the same moment may have written over us.
    const auto news = errand.theirBell->takeNews();
    const bool isLost = news && !errand.theirBell->isSearching() && !errand.ring.empty() &&
                        asText(*news).find(asText(errand.ring)) == std::string_view::npos;
    if (isLost || !errand.theirBell->isWritten()) {
        ring(now, errand);
    } else if (errand.wish.urgent) {
        errand.theirBell->glance(now);
    }
}

void Rendezvous::listen(TimePoint now, Bell& bell, bool rarely) {
    if (!bell.slot) return;
    bell.slot->advance(now);
    if (now < bell.glanceAt) return;
    if (now >= bell.searchAt) {
        bell.searchAt = now + (rarely ? kMeteredBellSearch : kBellSearch);
        bell.slot->search(now);
    } else {
        bell.slot->glance(now);
    }
    const Duration pause = rarely ? kMeteredBellGlance : kBellGlance;
    bell.glanceAt = now + (bell.slot->hasHolders() ? pause : kUrgentGlance);
}

void Rendezvous::deliverNews(TimePoint now) {
    struct Left {
        PeerKey peer;
        Bytes offer;
        bool rang;
    };
    std::vector<Left> left;  // the user may add and stop errands
    for (const auto& errand : errands_) {
        if (auto note = errand->theirNote ? errand->theirNote->takeNews() : std::nullopt)
            left.push_back({errand->wish.peer, std::move(*note), false});
    }
    if (auto note = lifeline_ ? lifeline_->takeNews() : std::nullopt)
        left.push_back({lifeline_->peer(), std::move(*note), false});
    const auto newsOf = [](const Bell& bell) {
        return bell.slot ? bell.slot->takeNews().value_or(Bytes()) : Bytes();
    };
    const std::array values{newsOf(bell_), newsOf(spare_)};
    std::vector<ByteView> rings;
    for (const Bytes& value : values) std::ranges::copy(ringsIn(value), std::back_inserter(rings));
    for (const ByteView ring : rings) {
        if (std::ranges::find(ringsHeard_, hash(ring)) != ringsHeard_.end()) continue;
        if (ringsHeard_.size() == kRingsRemembered) ringsHeard_.pop_front();
        ringsHeard_.push_back(hash(ring));
        const Bytes content = openAs(staticKey_, ring).value_or(Bytes());
        Reader in(content);
        const auto peer = PeerKey::from(in.bytes(PeerKey::kSize));
        const ByteView offer = in.rest();
        if (peer) left.insert(left.begin(), {*peer, Bytes(offer.begin(), offer.end()), true});
        if (!peer) ++context_.counters.badMessages;
    }
    for (const Left& each : left) user_.onLeftOffer(now, each.peer, each.offer, each.rang);
}

bool Rendezvous::receive(TimePoint now, const Address& from, ByteView datagram) {
    if (!mainline_.receive(now, from, datagram)) return false;
    deliverNews(now);
    return true;
}

void Rendezvous::advance(TimePoint now) {
    mainline_.advance(now);
    if (!bell_.slot) return;
    listen(now, bell_, context_.metered);
    listen(now, spare_, true);
    if (lifeline_ && lifeline_->advance(now)) {
        // These nodes have seen our address before, and it takes two to be believed.
        for (int asked = 0; asked < 3; ++asked) bell_.slot->glance(now);
    }

    std::erase_if(errands_, [&](const auto& each) { return now >= each->until; });
    std::array<std::ptrdiff_t, 2> running{};
    for (const auto& each : errands_)
        running.at(each->wish.urgent ? 1 : 0) += each->ourNote ? 1 : 0;
    for (const auto& each : errands_) {
        Errand& errand = *each;
        if (!errand.ourNote) {
            if (running.at(errand.wish.urgent ? 1 : 0)++ >= kErrandsAtOnce) continue;
            start(now, errand);
        }
        for (Slot* slot : {errand.ourNote.get(), errand.theirNote.get(), errand.theirBell.get()}) {
            if (slot != nullptr) slot->advance(now);
        }
        if (now >= errand.tendAt) tend(now, errand);
    }
}

TimePoint Rendezvous::nextDeadline() const {
    TimePoint next = mainline_.nextDeadline();
    if (!bell_.slot) return next;
    for (const Bell* bell : {&bell_, &spare_}) {
        if (bell->slot) next = std::min({next, bell->glanceAt, bell->slot->nextDeadline()});
    }
    if (lifeline_) next = std::min(next, lifeline_->nextDeadline());
    std::array<std::ptrdiff_t, 2> running{};
    std::array<bool, 2> waits{};
    for (const auto& each : errands_) {
        const std::size_t kind = each->wish.urgent ? 1 : 0;
        if (!each->ourNote) {
            waits.at(kind) = true;
            continue;
        }
        ++running.at(kind);
        next = std::min({next, each->until, each->tendAt, each->ourNote->nextDeadline(),
                         each->theirNote->nextDeadline(),
                         each->theirBell ? each->theirBell->nextDeadline() : kNever});
    }
    const bool mayStart =
        (waits[0] && running[0] < kErrandsAtOnce) || (waits[1] && running[1] < kErrandsAtOnce);
    return mayStart ? TimePoint{} : next;
}

}  // namespace sotto
