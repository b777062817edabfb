#include "identity/names/fetcher.h"

#include "identity/names/name_block.h"

namespace sotto {
namespace {

constexpr Duration kRoundInterval = 1s;
/// For a node that has only just started to link to its relays.
constexpr Duration kRelayPatience = 5s;
constexpr Duration kRelayPoll = 20ms;
/// The first answer may be an old block, so others get at least this long to come.
constexpr Duration kSettling = 120ms;

}  // namespace

void Fetcher::fetch(TimePoint now, const DhtQuery& query, Effort effort, Done done) {
    const std::size_t round = effort == Effort::Glance ? Mesh::kRounds - 1 : 0;
    fetches_.push_back({query, round, std::move(done), now, now});
}

void Fetcher::onBlock(TimePoint now, const DhtQuery& query, ByteView block) {
    for (Fetch& fetch : fetches_) {
        if (!fetch.askedAt || fetch.query.type != query.type || fetch.query.key != query.key)
            continue;
        const bool isName = query.type == BlockType::Name;
        if (fetch.best.empty()) {
            fetch.dueAt = isName ? now + std::max(kSettling, now - *fetch.askedAt) : now;
        } else if (!isName || expiryOfBlock(block) <= expiryOfBlock(fetch.best)) {
            continue;
        }
        fetch.best.assign(block.begin(), block.end());
    }
}

bool Fetcher::ask(TimePoint now, Fetch& fetch) {
    if (!fetch.best.empty() || fetch.round == Mesh::kRounds) return false;
    if (!mesh_.hasStores()) {
        fetch.dueAt = now + kRelayPoll;
        return mesh_.expectsStores() && now - fetch.began < kRelayPatience;
    }
    fetch.askedAt = now;
    fetch.dueAt = now + kRoundInterval;
    mesh_.get(now, fetch.query, fetch.round++);
    return true;
}

void Fetcher::advance(TimePoint now) {
    for (auto fetch = fetches_.begin(); fetch != fetches_.end();) {
        if (now < fetch->dueAt || ask(now, *fetch)) {
            ++fetch;
            continue;
        }
        const Fetch over = std::move(*fetch);
        fetch = fetches_.erase(fetch);
        over.done(now, over.best);
    }
}

TimePoint Fetcher::nextDeadline() const {
    TimePoint next = kNever;
    for (const Fetch& fetch : fetches_) next = std::min(next, fetch.dueAt);
    return next;
}

}  // namespace sotto
