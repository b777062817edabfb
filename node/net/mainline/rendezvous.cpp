#include "net/mainline/rendezvous.h"

#include "base/wire.h"

namespace sotto {
namespace {

constexpr Duration kMailboxPoll = 6s;
/// Often enough to keep the NAT's mapping, and so the address in our offers.
constexpr Duration kMeteredMailboxPoll = 20s;
/// Nodes come and go near any key.
constexpr Duration kMailboxSearch = 20min;
constexpr Duration kMeteredMailboxSearch = 60min;
constexpr Duration kUrgentPoll = 1s;
constexpr Duration kQuietPoll = 4s;
/// One who has just rung reads our offer by then; one who rang long ago must be rung back.
constexpr Duration kRingBackAfter = 6s;
/// By then an owner who is not metered has heard a ring on the usual mailbox.
constexpr Duration kSpareMailboxAfter = 10s;
constexpr Duration kQuietExchangeLength = 40s;
constexpr std::size_t kOfferAddresses = 4;
constexpr std::size_t kRingsRemembered = 64;

/// A mailbox's value is a list of offers, the latest first, each behind two bytes of length.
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

void Rendezvous::setMailboxes(TimePoint now, const std::optional<Hash>& seed,
                              const std::optional<Hash>& spare) {
    if (mailbox_.seed == seed && spare_.seed == spare) return;
    mailbox_.seed = seed;
    spare_.seed = spare;
    refresh(now);
}

void Rendezvous::leave(TimePoint now) {
    exchanges_.clear();
    dropStandby();
    setMailboxes(now, std::nullopt, std::nullopt);
}

void Rendezvous::refresh(TimePoint now) {
    for (Mailbox* mailbox : {&mailbox_, &spare_}) {
        const bool listens = mailbox->seed && !mainline_.entries().empty();
        mailbox->item =
            listens ? std::make_unique<MutableItem>(context_, mainline_, *mailbox->seed) : nullptr;
        mailbox->pollAt = mailbox->searchAt = listens ? now : kNever;
    }
    for (auto& exchange : exchanges_) *exchange = {exchange->goal};
}

void Rendezvous::holdStandby(TimePoint now, const PeerKey& peer, const PairKeys& keys) {
    standby_ = std::make_unique<StandbyOffers>(now, context_, mainline_, peer, keys);
}

void Rendezvous::rewrite(TimePoint now) {
    if (standby_ && mailbox_.item && context_.own.publicV4() &&
        !context_.overlay.mesh().neighbours().hasLiveForwarder()) {
        standby_->write(now, sealedOffer({standby_->peer(), standby_->keys()}));
    }
    for (auto& exchange : exchanges_) {
        if (!exchange->ourOffer) continue;
        writeOffer(now, *exchange);
        if (exchange->theirMailbox) ring(now, *exchange);
    }
}

void Rendezvous::seek(TimePoint now, const Goal& goal) {
    const auto known = std::ranges::find_if(
        exchanges_, [&](const auto& each) { return each->goal.peer == goal.peer; });
    if (known == exchanges_.end()) {
        if (exchanges_.size() >= kMaxExchanges && goal.urgent) exchanges_.pop_back();
        if (exchanges_.size() < kMaxExchanges)
            exchanges_.push_back(std::make_unique<Exchange>(Exchange{goal}));
        return;
    }
    Exchange& exchange = **known;
    if (goal.urgent && exchange.until != kNever) exchange.until = now + kExchangeLength;
    exchange.goal.urgent = exchange.goal.urgent || goal.urgent;
    if (goal.spareMailbox) {
        exchange.goal.spareMailbox = goal.spareMailbox;
        exchange.spareAt = std::min(exchange.spareAt, now + kSpareMailboxAfter);
    }
    if (goal.mailbox && goal.mailbox != exchange.goal.mailbox) {
        exchange.goal.mailbox = goal.mailbox;
        exchange.theirMailbox.reset();
        exchange.ringAt = now + kRingBackAfter;
    }
}

void Rendezvous::stop(const PeerKey& peer) {
    std::erase_if(exchanges_, [&](const auto& each) { return each->goal.peer == peer; });
}

Bytes Rendezvous::sealedOffer(const Goal& goal) const {
    Offer offer = user_.offerFor(goal.peer);
    offer.id = static_cast<std::uint32_t>(context_.random.next());
    offer.wantsAnswer = !goal.isAnswer;
    offer.addresses.resize(std::min(offer.addresses.size(), kOfferAddresses));
    return goal.keys.seal(offer, context_.random);
}

void Rendezvous::start(TimePoint now, Exchange& exchange) {
    exchange.until = now + (exchange.goal.urgent ? kExchangeLength : kQuietExchangeLength);
    exchange.spareAt = now + kSpareMailboxAfter;
    exchange.ringAt = now + (exchange.goal.isAnswer ? kRingBackAfter : 0s);
    exchange.ourOffer =
        std::make_unique<MutableItem>(context_, mainline_, exchange.goal.keys.ourOfferSeed());
    exchange.theirOffer =
        std::make_unique<MutableItem>(context_, mainline_, exchange.goal.keys.theirOfferSeed());
}

void Rendezvous::writeOffer(TimePoint now, Exchange& exchange) {
    exchange.ourOffer->write(now,
                             [this, &exchange](ByteView) { return sealedOffer(exchange.goal); });
}

void Rendezvous::ring(TimePoint now, Exchange& exchange) {
    exchange.theirMailbox->write(now, [this, &exchange](ByteView latest) {
        Bytes content = sealedOffer(exchange.goal);
        content.insert(content.begin(), context_.self().bytes.begin(), context_.self().bytes.end());
        const Bytes replaced =
            std::exchange(exchange.ring, sealFor(exchange.goal.peer, content, context_.random));
        std::vector<ByteView> rings = ringsIn(latest);
        rings.insert(rings.begin(), exchange.ring);

        std::array<std::uint8_t, MutableItem::kMaxValueBytes> value{};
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

void Rendezvous::tend(TimePoint now, Exchange& exchange) {
    exchange.tendAt = now + (exchange.goal.urgent ? kUrgentPoll : kQuietPoll);
    if (!exchange.ourOffer->isWritten()) writeOffer(now, exchange);
    exchange.theirOffer->poll(now);
    // The first ring stays where it is, for an owner who looks rarely.
    const bool hasRung = !exchange.goal.mailbox || !exchange.ring.empty();
    if (exchange.goal.spareMailbox && hasRung && now >= exchange.spareAt &&
        !(exchange.theirMailbox && exchange.theirMailbox->isSearching())) {
        exchange.spareAt = kNever;
        exchange.theirMailbox =
            std::make_unique<MutableItem>(context_, mainline_, *exchange.goal.spareMailbox);
    }
    if (!exchange.theirMailbox && exchange.goal.mailbox && now >= exchange.ringAt)
        exchange.theirMailbox =
            std::make_unique<MutableItem>(context_, mainline_, *exchange.goal.mailbox);
    if (!exchange.theirMailbox) return;

    // Somebody who rang at the same moment may have written over us.
    const auto news = exchange.theirMailbox->takeNews();
    const bool isLost = news && !exchange.theirMailbox->isSearching() && !exchange.ring.empty() &&
                        asText(*news).find(asText(exchange.ring)) == std::string_view::npos;
    if (isLost || !exchange.theirMailbox->isWritten()) {
        ring(now, exchange);
    } else if (exchange.goal.urgent) {
        exchange.theirMailbox->poll(now);
    }
}

void Rendezvous::listen(TimePoint now, Mailbox& mailbox, bool rarely) {
    if (!mailbox.item) return;
    mailbox.item->advance(now);
    if (now < mailbox.pollAt) return;
    if (now >= mailbox.searchAt) {
        mailbox.searchAt = now + (rarely ? kMeteredMailboxSearch : kMailboxSearch);
        mailbox.item->search(now);
    } else {
        mailbox.item->poll(now);
    }
    const Duration pause = rarely ? kMeteredMailboxPoll : kMailboxPoll;
    mailbox.pollAt = now + (mailbox.item->hasHolders() ? pause : kUrgentPoll);
}

void Rendezvous::deliverNews(TimePoint now) {
    struct Left {
        PeerKey peer;
        Bytes offer;
        bool rang;
    };
    std::vector<Left> left;  // the user may add and stop exchanges
    for (const auto& exchange : exchanges_) {
        if (auto offer = exchange->theirOffer ? exchange->theirOffer->takeNews() : std::nullopt)
            left.push_back({exchange->goal.peer, std::move(*offer), false});
    }
    if (auto offer = standby_ ? standby_->takeNews() : std::nullopt)
        left.push_back({standby_->peer(), std::move(*offer), false});
    const auto newsOf = [](const Mailbox& mailbox) {
        return mailbox.item ? mailbox.item->takeNews().value_or(Bytes()) : Bytes();
    };
    const std::array values{newsOf(mailbox_), newsOf(spare_)};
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
    if (!mailbox_.item) return;
    listen(now, mailbox_, context_.metered);
    listen(now, spare_, true);
    if (standby_ && standby_->advance(now)) {
        // These nodes have seen our address before, and it takes two to be believed.
        for (int asked = 0; asked < 3; ++asked) mailbox_.item->poll(now);
    }

    std::erase_if(exchanges_, [&](const auto& each) { return now >= each->until; });
    std::array<std::ptrdiff_t, 2> running{};
    for (const auto& each : exchanges_)
        running.at(each->goal.urgent ? 1 : 0) += each->ourOffer ? 1 : 0;
    for (const auto& each : exchanges_) {
        Exchange& exchange = *each;
        if (!exchange.ourOffer) {
            if (running.at(exchange.goal.urgent ? 1 : 0)++ >= kExchangesAtOnce) continue;
            start(now, exchange);
        }
        for (MutableItem* item :
             {exchange.ourOffer.get(), exchange.theirOffer.get(), exchange.theirMailbox.get()}) {
            if (item != nullptr) item->advance(now);
        }
        if (now >= exchange.tendAt) tend(now, exchange);
    }
}

TimePoint Rendezvous::nextDeadline() const {
    TimePoint next = mainline_.nextDeadline();
    if (!mailbox_.item) return next;
    for (const Mailbox* mailbox : {&mailbox_, &spare_}) {
        if (mailbox->item) next = std::min({next, mailbox->pollAt, mailbox->item->nextDeadline()});
    }
    if (standby_) next = std::min(next, standby_->nextDeadline());
    std::array<std::ptrdiff_t, 2> running{};
    std::array<bool, 2> waits{};
    for (const auto& each : exchanges_) {
        const std::size_t kind = each->goal.urgent ? 1 : 0;
        if (!each->ourOffer) {
            waits.at(kind) = true;
            continue;
        }
        ++running.at(kind);
        next = std::min({next, each->until, each->tendAt, each->ourOffer->nextDeadline(),
                         each->theirOffer->nextDeadline(),
                         each->theirMailbox ? each->theirMailbox->nextDeadline() : kNever});
    }
    const bool mayStart =
        (waits[0] && running[0] < kExchangesAtOnce) || (waits[1] && running[1] < kExchangesAtOnce);
    return mayStart ? TimePoint{} : next;
}

}  // namespace sotto
