#include "services/spoken_invitations.h"

#include <utility>

#include "base/wire.h"
#include "crypto/stretch.h"
#include "crypto/symmetric.h"
#include "identity/contacts/spoken_words.h"

namespace sotto {
namespace {

constexpr Duration kErrandPatience = 30s;
constexpr Duration kErrandPause = 500ms;
constexpr Duration kRestoringPause = 1h;
/// A search can miss, but hardly twice.
constexpr unsigned kSearches = 2;
/// Every value has this size, so that it shows nothing of the link.
constexpr std::size_t kSealedBytes = MutableItem::kMaxValueBytes;
constexpr std::size_t kRoomForLink = kSealedBytes - kTagBytes - 8 - 2;

PeerSecret itemSecretOf(const Secret<64>& keys) {
    return PeerSecret::fromSeed(ByteView(keys.bytes).first(32));
}

SymmetricKey boxKeyOf(const Secret<64>& keys) {
    SymmetricKey key;
    std::ranges::copy(ByteView(keys.bytes).last(32), key.bytes.begin());
    return key;
}

}  // namespace

void SpokenInvitations::leave(TimePoint now, ContactUri link) {
    const ZoneSecret& secret = around_.directory.snapshot().me().secret;
    while (packLink(signLink(link, secret)).size() > kRoomForLink && !link.relays.empty())
        link.relays.pop_back();
    const Bytes packed = packLink(signLink(link, secret));
    Errand errand{spoken::newInvitation(around_.random), Bytes(kSealedBytes),
                  around_.directory.date() + kLife};
    errand.token = around_.directory.snapshot().me().token();
    Writer out(errand.content);
    out.u64(static_cast<std::uint64_t>(errand.expiry.count()));
    out.u16(static_cast<std::uint16_t>(packed.size()));
    out.bytes(packed);
    begin(now, std::move(errand));
}

void SpokenInvitations::fetch(TimePoint now, const std::string& words) {
    begin(now, {words});
}

void SpokenInvitations::begin(TimePoint now, Errand errand) {
    if (around_.mainline == nullptr) return end(errand, failure(Code::WordsWhileHidden));
    if (!around_.mainline->isAllowed()) return end(errand, failure(Code::WordsNeedRendezvous));
    if (errands_.size() == kMaxAtOnce) {
        end(*errands_.front(), failure(Code::WordsNotStored));
        errands_.pop_front();
    }
    errand.giveUpAt = now + kErrandPatience;
    const auto& held = errands_.emplace_back(std::make_shared<Errand>(std::move(errand)));
    const auto keys = std::make_shared<std::optional<Secret<64>>>();
    around_.host.runInBackground(
        [keys, words = held->words] { *keys = stretch(words, "Sotto spoken"); },
        [keys, weak = std::weak_ptr(held)](TimePoint then) {
            const auto own = weak.lock();
            if (!own || !*keys) return;
            own->keys = *keys;
            own->dueAt = then;
            if (!own->content.empty()) sealBox(boxKeyOf(**keys), 0, {}, own->content);
        });
}

void SpokenInvitations::attempt(TimePoint now, Errand& errand) {
    errand.dueAt = now + kErrandPause;
    if (!errand.keys || !around_.mainline->canEnter()) return;
    const PeerSecret secret = itemSecretOf(*errand.keys);
    errand.dueAt = kNever;
    errand.item = std::make_unique<MutableItem>(*around_.mainline, secret.publicKey(),
                                                [&errand](TimePoint then) { errand.dueAt = then; });
    const Search::Plan plan{MutableItem::kReplicas,
                            errand.isReported ? Search::Pace::Calm : Search::Pace::Urgent};
    if (errand.content.empty())
        return errand.item->search(now, {MutableItem::kReadWidth, plan.pace});
    // Nothing can follow the last sequence number, so whoever overhears the words cannot replace
    // the item at the nodes that hold it.
    const auto compose = [&errand](const std::optional<krpc::Item>& /*latest*/) {
        return std::optional(krpc::Item{INT64_MAX, errand.content});
    };
    errand.item->write(
        now, plan, {compose, [secret](ByteView message) { return secret.sign(message); }, true});
}

Result<std::string> SpokenInvitations::open(const Errand& errand, Bytes value) const {
    if (!errand.keys || value.size() != kSealedBytes ||
        !openBox(boxKeyOf(*errand.keys), 0, {}, value))
        return failure(Code::WordsNotFound);
    Reader in(value);
    const WallTime expiry(static_cast<WallTime::rep>(in.u64()));
    const auto link = unpackLink(in.bytes(in.u16()));
    if (!link || !isSigned(*link)) return failure(Code::WordsNotFound);
    if (expiry < around_.directory.date() - kClockTolerance) return failure(Code::WordsExpired);
    return formatLink(*link);
}

void SpokenInvitations::judge(TimePoint now, Errand& errand) {
    errand.dueAt = kNever;
    if (errand.item->isBusy()) return;
    const auto item = std::move(errand.item);
    errand.dueAt = now + (errand.isReported ? kRestoringPause : kErrandPause);
    if (!errand.content.empty()) {
        if (!item->isStored() || std::exchange(errand.isReported, true)) return;
        errand.giveUpAt = now + kLife;
        errand.dueAt = now + kRestoringPause;
        around_.events.emit(InvitationLeft{errand.words});
    } else if (const auto& found = item->latest(); found && found->sequence == INT64_MAX) {
        end(errand, open(errand, found->value));
    } else if (item->hasHolders() && ++errand.tries == kSearches) {
        end(errand, failure(Code::WordsNotFound));
    }
}

void SpokenInvitations::end(Errand& errand, const Result<std::string>& link) {
    errand.isOver = true;
    if (std::exchange(errand.isReported, true)) return;
    const auto error = link ? std::nullopt : std::optional(link.error());
    if (!errand.content.empty()) return around_.events.emit(InvitationLeft{{}, error});
    around_.events.emit(InvitationFetched{errand.words, link.value_or(""), error});
}

void SpokenInvitations::advance(TimePoint now) {
    for (const auto& errand : errands_) {
        // Words that were left for another identity, or with an invitation since withdrawn, are let
        // go.
        if (!errand->content.empty() &&
            errand->token != around_.directory.snapshot().me().token()) {
            errand->isOver = true;
        } else if (now >= errand->giveUpAt ||
                   (!errand->isReported && around_.mainline->isSilent())) {
            const Code cause = errand->content.empty() ? Code::WordsNotFound : Code::WordsNotStored;
            end(*errand, failure(around_.mainline->isSilent() ? Code::YouAreOffline : cause));
        } else if (now >= errand->dueAt) {
            errand->item ? judge(now, *errand) : attempt(now, *errand);
        }
    }
    errands_.remove_if([](const auto& each) { return each->isOver; });
}

TimePoint SpokenInvitations::nextDeadline() const {
    TimePoint next = kNever;
    for (const auto& errand : errands_) next = std::min({next, errand->dueAt, errand->giveUpAt});
    return next;
}

}  // namespace sotto
