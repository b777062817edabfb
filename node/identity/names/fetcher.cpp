#include "identity/names/fetcher.h"

#include <utility>

#include "identity/names/name_block.h"
#include "identity/names/revocation.h"

namespace sotto {
namespace {

constexpr Duration kRoundInterval = 1s;
/// For a node that has only just started to link to its relays, or to look up the DHT's hosts.
constexpr Duration kStartPatience = 5s;
constexpr Duration kStartPoll = 20ms;
/// The first answer may be an old block, so others get at least this long to come.
constexpr Duration kSettling = 120ms;
/// A keeper learns what we look for, so the others have this long to make that needless.
constexpr Duration kKeeperAfter = 8s;

}  // namespace

DhtQuery queryFor(const ZoneKey& zone, const std::string& label) {
    return label.empty() ? DhtQuery{BlockType::Revocation, revocationKeyOf(zone)}
                         : DhtQuery{BlockType::Name, dhtKeyOf(zone, label).value_or(DhtKey())};
}

void Fetcher::fetch(TimePoint now, Request request, Done done) {
    const DhtQuery query = queryFor(request.zone, request.label);
    const std::size_t round = request.effort == Effort::Glance ? Mesh::kRounds - 1 : 0;
    fetches_.push_back(std::make_shared<Fetch>(
        Fetch{std::move(request), query, std::move(done), now, now, {}, round}));
}

void Fetcher::take(Fetch& fetch, ByteView block) {
    Bytes& best = fetch.outcome.block;
    const bool isName = fetch.query.type == BlockType::Name;
    if (best.empty() || (isName && expiryOfBlock(block) > expiryOfBlock(best)))
        best.assign(block.begin(), block.end());
}

void Fetcher::onBlock(TimePoint now, const DhtQuery& query, ByteView block) {
    for (const auto& fetch : fetches_) {
        if (!fetch->askedAt || fetch->query.type != query.type || fetch->query.key != query.key)
            continue;
        if (!std::exchange(fetch->hasRelayAnswered, true)) {
            const bool isName = query.type == BlockType::Name;
            fetch->relaysAt = isName ? now + std::max(kSettling, now - *fetch->askedAt) : now;
            fetch->dueAt = std::min(fetch->dueAt, fetch->relaysAt);
        }
        take(*fetch, block);
    }
}

void Fetcher::askRelays(TimePoint now, Fetch& fetch) {
    if (fetch.hasRelayAnswered || fetch.round == Mesh::kRounds) {
        fetch.relaysAt = kNever;
    } else if (mesh_.hasStores()) {
        fetch.askedAt = now;
        fetch.relaysAt = now + kRoundInterval;
        mesh_.get(now, fetch.query, fetch.round++);
    } else {
        const bool hopes = mesh_.expectsStores() && now - fetch.began < kStartPatience;
        fetch.relaysAt = hopes ? now + kStartPoll : kNever;
    }
}

void Fetcher::askMainline(TimePoint now, const std::shared_ptr<Fetch>& fetch) {
    Request& request = fetch->request;
    if (!mainline_.isHopeful() || now - fetch->began >= kStartPatience) request.inMainline.reset();
    if (!request.inMainline || !mainline_.isReady()) return;
    const Search::Pace pace = *request.inMainline;
    request.inMainline.reset();
    const auto search = [&](const std::string& label) {
        ++fetch->searches;
        const auto got = [this, fetch, label](TimePoint then, const MainlineStore::Found& found) {
            --fetch->searches;
            fetch->dueAt = then;
            if (!found.revocation.empty())
                onRevocation_(then, fetch->request.zone, found.revocation);
            if (label != fetch->request.label) return;
            fetch->outcome.hasReachedMainline = found.isReached;
            fetch->outcome.expiryInMainline = found.expiry;
            if (!found.block.empty()) take(*fetch, found.block);
        };
        mainline_.get(now, request.zone, label, pace, got);
    };
    search(request.label);
    if (request.seeksRevocation && request.label != kApex) search(std::string(kApex));
}

void Fetcher::askKeeper(TimePoint now, const std::shared_ptr<Fetch>& fetch) {
    const Request& request = fetch->request;
    const auto done = [fetch](TimePoint then, const std::optional<Bytes>& block) {
        fetch->awaitsKeeper = false;
        fetch->dueAt = then;
        fetch->outcome.hasKeeperReplied = block.has_value();
        if (!block || !isBlockOf(fetch->request.zone, fetch->request.label, *block)) return;
        fetch->hasKeeperAnswered = true;
        take(*fetch, *block);
    };
    for (const ZoneKey& keeper : std::exchange(fetch->request.keepers, {})) {
        fetch->awaitsKeeper =
            fetch->awaitsKeeper ||
            (keepers_ != nullptr && keepers_->ask(now, keeper, request.zone, request.label, done));
    }
}

bool Fetcher::proceed(TimePoint now, const std::shared_ptr<Fetch>& fetch) {
    if (now >= fetch->relaysAt) askRelays(now, *fetch);
    askMainline(now, fetch);
    const bool othersGoOn =
        fetch->relaysAt != kNever || fetch->request.inMainline || fetch->searches > 0;
    const bool hasNothing = fetch->outcome.block.empty();
    const TimePoint keeperAt = othersGoOn ? fetch->began + kKeeperAfter : now;
    if (hasNothing && now >= keeperAt) askKeeper(now, fetch);

    fetch->dueAt = std::min({fetch->relaysAt, fetch->request.inMainline ? now + kStartPoll : kNever,
                             now < keeperAt ? keeperAt : kNever});
    return !fetch->hasKeeperAnswered && (othersGoOn || (hasNothing && fetch->awaitsKeeper));
}

void Fetcher::advance(TimePoint now) {
    for (auto fetch = fetches_.begin(); fetch != fetches_.end();) {
        if (now < (*fetch)->dueAt || proceed(now, *fetch)) {
            ++fetch;
            continue;
        }
        const std::shared_ptr<Fetch> over = *fetch;
        fetch = fetches_.erase(fetch);
        over->done(now, over->outcome);
    }
}

TimePoint Fetcher::nextDeadline() const {
    TimePoint next = kNever;
    for (const auto& fetch : fetches_) next = std::min(next, fetch->dueAt);
    return next;
}

}  // namespace sotto
