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
      peer_(peer),
      keys_(keys),
      ours_(context, mainline, keys.ourOfferSeed()),
      theirs_(context, mainline, keys.theirOfferSeed()),
      checkAt_(now),
      searchAt_(now) {}

void StandbyOffers::write(TimePoint now, const Bytes& offer) {
    ours_.overwrite(now, offer);
}

std::optional<Bytes> StandbyOffers::takeNews() {
    return silentChecks_ > 0 ? theirs_.takeNews() : std::nullopt;
}

bool StandbyOffers::advance(TimePoint now) {
    ours_.advance(now);
    theirs_.advance(now);
    if (now < checkAt_) return false;
    checkAt_ = now + (silentChecks_ < kQuickChecks ? kQuickCheck : kSlowCheck);
    // A relay in reserve is quicker, and tells no stranger anything.
    if (context_.overlay.mesh().neighbours().hasLiveForwarder()) {
        silentChecks_ = 0;
        return false;
    }

    if (context_.overlay.links().hasHeard(peer_, now - kUnheard)) {
        silentChecks_ = 0;
        if (now < searchAt_) return false;
        searchAt_ = now + kHoldersLast;
        ours_.searchGently(now);
        theirs_.searchGently(now);
        return false;
    }
    theirs_.poll(now);
    return silentChecks_++ % kChecksPerDoubt == 0;
}

TimePoint StandbyOffers::nextDeadline() const {
    return std::min({checkAt_, ours_.nextDeadline(), theirs_.nextDeadline()});
}

}  // namespace sotto
