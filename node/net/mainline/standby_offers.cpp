#include "net/mainline/standby_offers.h"

namespace sotto {
namespace {

/// Three of the longest voice packets, and a little.
constexpr Duration kUnheard = 200ms;
constexpr Duration kQuickCheck = 100ms;
constexpr Duration kSlowCheck = 500ms;
constexpr unsigned kQuickChecks = 30;
constexpr unsigned kChecksPerDoubt = 5;
constexpr Duration kHoldersLast = 10min;

}  // namespace

StandbyOffers::StandbyOffers(TimePoint now, ReachContext& context, Mainline& mainline,
                             const PeerKey& peer, const PairKeys& keys)
    : context_(context),
      mainline_(mainline),
      peer_(peer),
      keys_(keys),
      ours_(mainline, context.calendar, keys.ourOfferSeed()),
      theirs_(mainline, context.calendar, keys.theirOfferSeed()),
      checkAt_(now),
      searchAt_(now) {}

void StandbyOffers::write(TimePoint now, const Bytes& offer) {
    MutableItem& item = ours_.today();
    item.overwrite(now, ours_.writing([offer](ByteView /*latest*/) { return offer; }));
}

std::optional<Bytes> StandbyOffers::takeNews() {
    return silentChecks_ > 0 ? theirs_.item().takeNews() : std::nullopt;
}

bool StandbyOffers::advance(TimePoint now) {
    if (now < checkAt_) return false;
    checkAt_ = now + (silentChecks_ < kQuickChecks ? kQuickCheck : kSlowCheck);
    const bool isHeard = context_.overlay.links().hasHeard(peer_, now - kUnheard);
    mainline_.setSparing(isHeard);
    // A relay in reserve is quicker, and tells no stranger anything.
    if (context_.overlay.mesh().neighbours().hasLiveForwarder()) {
        silentChecks_ = 0;
        return false;
    }

    if (isHeard) {
        silentChecks_ = 0;
        if (now < searchAt_) return false;
        searchAt_ = now + kHoldersLast;
        for (Slot* slot : {&ours_, &theirs_}) slot->today().search(now, {MutableItem::kReadWidth});
        return false;
    }
    theirs_.today().poll(now, Search::Pace::Urgent);
    return silentChecks_++ % kChecksPerDoubt == 0;
}

}  // namespace sotto
