#include "net/mainline/rendezvous.h"

#include <utility>

#include "base/wire.h"

namespace sotto {
namespace {

/// Between looks at each of our mailboxes. Metered, the first still keeps the NAT's mapping.
constexpr std::array<Duration, kMailboxKinds> kPauses{6s, 15s, 25s};
constexpr std::array<Duration, kMailboxKinds> kMeteredPauses{20s, 40s, 40s};
/// While somebody waits for an answer or a ring back.
constexpr Duration kUrgentPause = 600ms;
constexpr Duration kRingBackPause = 2s;
constexpr Duration kQuietPause = 5s;

/// One who has just rung has read our answer by then.
constexpr Duration kRingBackAfter = 6s;
/// By then an owner who is not metered has heard a ring on another mailbox.
constexpr Duration kOpenMailboxAfter = 10s;
constexpr Duration kRingAgainAfter = 9s;
constexpr Duration kQuietExchangeLength = 25s;
constexpr std::size_t kQuietReplicas = 10;
constexpr std::size_t kOfferAddresses = 4;
constexpr std::size_t kNotesRemembered = 128;

}  // namespace

void Rendezvous::setMailboxes(const MailboxSeeds& seeds) {
    for (std::size_t kind = 0; kind < kMailboxKinds; ++kind) {
        auto& mailbox = mailboxes_.at(kind);
        const auto& seed = seeds.at(kind);
        if (mailbox && mailbox->seed() == seed) continue;
        mailbox = seed ? std::make_unique<Mailbox>(mainline_, context_.calendar, *seed) : nullptr;
    }
}

void Rendezvous::leave() {
    exchanges_.clear();
    dropStandby();
    setMailboxes({});
}

void Rendezvous::refresh() {
    for (auto& mailbox : mailboxes_) {
        if (mailbox)
            mailbox = std::make_unique<Mailbox>(mainline_, context_.calendar, mailbox->seed());
    }
    for (auto& exchange : exchanges_) *exchange = {exchange->goal};
}

bool Rendezvous::isListening() const {
    return mailboxes_[kInvitationMailbox] && mailboxes_[kInvitationMailbox]->isListening();
}

void Rendezvous::holdStandby(TimePoint now, const PeerKey& peer, const PairKeys& keys) {
    standby_ = std::make_unique<StandbyOffers>(now, context_, mainline_, peer, keys);
}

void Rendezvous::dropStandby() {
    standby_.reset();
    mainline_.setSparing(false);
}

void Rendezvous::rewrite(TimePoint now) {
    if (standby_ && context_.own.publicV4() &&
        !context_.overlay.mesh().neighbours().hasLiveForwarder()) {
        standby_->write(now, standby_->keys().seal(offerFor(standby_->peer()), context_.random));
    }
    for (auto& exchange : exchanges_) {
        for (Bell& bell : exchange->bells) {
            if (bell.ring.empty()) continue;
            exchange->tendAt = bell.ringAt = now;
            bell.pause = {};
        }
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
    if (goal.urgent && !goal.isRingBack && (!exchange.goal.urgent || exchange.goal.isRingBack)) {
        exchange = {goal};
        return;
    }
    for (std::size_t kind = 0; kind < kMailboxKinds; ++kind) {
        if (goal.mailboxes.at(kind)) exchange.goal.mailboxes.at(kind) = goal.mailboxes.at(kind);
    }
    exchange.goal.urgent = exchange.goal.urgent || goal.urgent;
    if (!exchange.hasStarted()) return;
    if (goal.urgent) exchange.until = now + kExchangeLength;
    planRings(now, exchange);
}

void Rendezvous::stop(const PeerKey& peer) {
    std::erase_if(exchanges_, [&](const auto& each) { return each->goal.peer == peer; });
}

Offer Rendezvous::offerFor(const PeerKey& peer) const {
    Offer offer = user_.offerFor(peer);
    offer.id = static_cast<std::uint32_t>(context_.random.next());
    offer.addresses.resize(std::min(offer.addresses.size(), kOfferAddresses));
    return offer;
}

Bytes Rendezvous::answerTo(const PeerKey& peer, const PairKeys& keys, const Offer& ring) const {
    const Offer own = offerFor(peer);
    return keys.seal({.id = own.id, .heard = ring.id, .addresses = own.addresses}, context_.random);
}

// A call rings at every mailbox that it knows, and anything else at the first.
void Rendezvous::planRings(TimePoint now, Exchange& exchange) {
    const Goal& goal = exchange.goal;
    bool isFirst = true;
    for (std::size_t kind = 0; kind < kMailboxKinds; ++kind) {
        const auto& seed = goal.mailboxes.at(kind);
        Bell& bell = exchange.bells.at(kind);
        if (!seed) continue;
        const bool isSpare = !std::exchange(isFirst, false);
        if ((isSpare && !goal.urgent) || (bell.slot && bell.slot->seed() == *seed)) continue;
        const Duration delay = goal.isRingBack                   ? kRingBackAfter
                               : isSpare && kind == kOpenMailbox ? kOpenMailboxAfter
                                                                 : 0s;
        bell = {std::make_unique<Slot>(mainline_, context_.calendar, *seed), now + delay};
    }
}

void Rendezvous::ring(TimePoint now, Exchange& exchange, std::size_t kind) {
    Bell& bell = exchange.bells.at(kind);
    const Goal& goal = exchange.goal;
    const bool isCall = goal.urgent && !goal.isRingBack;
    bell.pause = std::max(2 * bell.pause, kRingAgainAfter);
    bell.ringAt = isCall ? now + bell.pause : kNever;
    const auto compose = [this, &exchange, &bell, &goal, kind](ByteView latest) {
        Offer offer = offerFor(goal.peer);
        offer.id = exchange.firstId + exchange.offers++;
        offer.wantsAnswer = !goal.isRingBack;
        if (kind == kOpenMailbox || !offer.pass) offer.card = goal.card;
        Bytes content = goal.keys.seal(offer, context_.random);
        content.insert(content.begin(), context_.self().bytes.begin(), context_.self().bytes.end());
        const Bytes replaced =
            std::exchange(bell.ring, sealFor(goal.peer, content, context_.random));
        return withNotes(latest, {&bell.ring, 1}, replaced);
    };
    const Search::Plan plan = isCall ? Search::Plan{MutableItem::kReplicas, Search::Pace::Urgent}
                                     : Search::Plan{kQuietReplicas, Search::Pace::Quick};
    MutableItem& item = bell.slot->today();
    item.write(now, plan, bell.slot->writing(compose));
}

void Rendezvous::tend(TimePoint now, Exchange& exchange) {
    const bool isCall = exchange.goal.urgent && !exchange.goal.isRingBack;
    exchange.tendAt = now + (isCall ? kUrgentPause : kQuietPause);
    for (std::size_t kind = 0; kind < kMailboxKinds; ++kind) {
        Bell& bell = exchange.bells.at(kind);
        if (!bell.slot) continue;
        MutableItem& item = bell.slot->today();
        const bool hasFailed = bell.pause != Duration{} && !item.isBusy() && !item.isStored();
        if (hasFailed) bell.ringAt = std::min(bell.ringAt, now + kRingBackPause);
        if (now >= bell.ringAt) {
            ring(now, exchange, kind);
        } else if (item.isStored()) {
            item.poll(now, Search::Pace::Quick);
        }
        exchange.tendAt = std::min(exchange.tendAt, bell.ringAt);
    }
}

bool Rendezvous::isNew(ByteView note) {
    const Hash digest = hash(note);
    if (std::ranges::find(notesSeen_, digest) != notesSeen_.end()) return false;
    if (notesSeen_.size() == kNotesRemembered) notesSeen_.pop_front();
    notesSeen_.push_back(digest);
    return true;
}

Bytes Rendezvous::readBell(TimePoint now, Exchange& exchange, Bell& bell) {
    const auto news = bell.slot ? bell.slot->item().takeNews() : std::nullopt;
    if (!news || bell.ring.empty()) return {};
    bool isLost = true;
    for (const ByteView note : notesIn(*news)) {
        const auto answer = exchange.goal.keys.open(note);
        if (answer && answer->heard - exchange.firstId < exchange.offers) {
            exchange.isAnswered = true;
            return isNew(note) ? Bytes(note.begin(), note.end()) : Bytes();
        }
        isLost = isLost && !std::ranges::equal(note, bell.ring);
    }
    // Somebody who rang at the same moment has written over us.
    if (isLost && !exchange.isAnswered) {
        bell.ringAt =
            std::min(bell.ringAt, now + 1ms * static_cast<int>(context_.random.below(2000)));
        exchange.tendAt = std::min(exchange.tendAt, bell.ringAt);
    }
    return {};
}

void Rendezvous::readMailbox(TimePoint now, Mailbox& mailbox) {
    const Bytes news = mailbox.takeNews().value_or(Bytes());
    const auto notes = notesIn(news);
    std::vector<Bytes> answers;
    for (auto note = notes.rbegin(); note != notes.rend(); ++note) {
        if (!isNew(*note)) continue;
        const Bytes content = openAs(staticKey_, *note).value_or(Bytes());
        Reader in(content);
        const auto peer = PeerKey::from(in.bytes(PeerKey::kSize));
        if (!peer) ++context_.counters.badMessages;
        Bytes answer = peer ? user_.onRing(now, *peer, in.rest()) : Bytes();
        if (!answer.empty() && isNew(answer)) answers.insert(answers.begin(), std::move(answer));
    }
    if (!answers.empty()) mailbox.answer(now, std::move(answers));
}

void Rendezvous::deliverNews(TimePoint now) {
    std::vector<std::pair<PeerKey, Bytes>> left;  // the user may add and stop exchanges
    for (const auto& exchange : exchanges_) {
        for (Bell& bell : exchange->bells) {
            if (Bytes answer = readBell(now, *exchange, bell); !answer.empty())
                left.emplace_back(exchange->goal.peer, std::move(answer));
        }
    }
    if (auto offer = standby_ ? standby_->takeNews() : std::nullopt)
        left.emplace_back(standby_->peer(), std::move(*offer));
    for (const auto& [peer, offer] : left) user_.onLeftOffer(now, peer, offer);
    for (const auto& mailbox : mailboxes_) {
        // An answer needs our public address, which takes a few nodes' word.
        if (mailbox && mailbox->isListening()) readMailbox(now, *mailbox);
    }
}

Duration Rendezvous::pauseAt(std::size_t kind) const {
    const bool isCalling = std::ranges::any_of(
        exchanges_, [](const auto& each) { return each->goal.urgent && !each->goal.isRingBack; });
    if (isCalling && kind == kInvitationMailbox) return kRingBackPause;
    return (context_.metered ? kMeteredPauses : kPauses).at(kind);
}

void Rendezvous::advance(TimePoint now) {
    if (!mainline_.canEnter()) return;
    for (std::size_t kind = 0; kind < kMailboxKinds; ++kind) {
        if (mailboxes_.at(kind)) mailboxes_.at(kind)->advance(now, pauseAt(kind));
    }
    if (standby_ && standby_->advance(now) && mailboxes_[kInvitationMailbox]) {
        // These nodes have seen our address before, and it takes two to be believed.
        for (int asked = 0; asked < 3; ++asked) mailboxes_[kInvitationMailbox]->poll(now);
    }

    std::erase_if(exchanges_, [&](const auto& each) { return now >= each->until; });
    std::array<std::ptrdiff_t, 2> running{};
    for (const auto& each : exchanges_)
        running.at(each->goal.urgent ? 1 : 0) += each->hasStarted() ? 1 : 0;
    for (const auto& each : exchanges_) {
        Exchange& exchange = *each;
        if (!exchange.hasStarted()) {
            const std::size_t kind = exchange.goal.urgent ? 1 : 0;
            if (running.at(kind)++ >= kExchangesAtOnce.at(kind)) continue;
            const bool isCall = exchange.goal.urgent && !exchange.goal.isRingBack;
            exchange.until = now + (isCall ? kExchangeLength : kQuietExchangeLength);
            exchange.firstId = static_cast<std::uint32_t>(context_.random.next());
            planRings(now, exchange);
        }
        if (now >= exchange.tendAt) tend(now, exchange);
    }
}

TimePoint Rendezvous::nextDeadline() const {
    if (!mainline_.canEnter()) return kNever;
    TimePoint next = standby_ ? standby_->nextDeadline() : kNever;
    for (std::size_t kind = 0; kind < kMailboxKinds; ++kind) {
        if (mailboxes_.at(kind))
            next = std::min(next, mailboxes_.at(kind)->nextDeadline(pauseAt(kind)));
    }
    std::array<std::ptrdiff_t, 2> running{};
    std::array<bool, 2> waits{};
    for (const auto& each : exchanges_) {
        const std::size_t kind = each->goal.urgent ? 1 : 0;
        if (!each->hasStarted()) {
            waits.at(kind) = true;
            continue;
        }
        ++running.at(kind);
        next = std::min({next, each->until, each->tendAt});
    }
    const bool mayStart = (waits[0] && running[0] < kExchangesAtOnce[0]) ||
                          (waits[1] && running[1] < kExchangesAtOnce[1]);
    return mayStart ? TimePoint{} : next;
}

}  // namespace sotto
