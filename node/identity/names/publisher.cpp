#include "identity/names/publisher.h"

#include <utility>

#include "base/wire.h"
#include "crypto/symmetric.h"
#include "identity/names/name_block.h"

namespace sotto {
namespace {

constexpr std::ptrdiff_t kAtOnce = 8;
constexpr std::ptrdiff_t kInMainlineAtOnce = 3;
constexpr Duration kRepublish = 50min;
/// A block cannot be taken back, so none lasts longer, whatever its records say.
constexpr WallTime kLongestLife = 7 * 24h;
/// An unchanged item is written to the Mainline DHT no more often, so it must last well beyond.
constexpr WallTime kMainlinePause = 1h;
constexpr WallTime kShortestLifeInMainline = 6h;
/// About 17 s. Keeps a nonce from repeating even if both the store and the fetch have failed us.
constexpr std::uint64_t kRandomMicroseconds = 1U << 24U;
constexpr Duration kStorePatience = 15s;
constexpr Duration kSpreadTime = 200ms;
constexpr Duration kShortestPause = 2s;
constexpr Duration kLongestPause = 10min;
constexpr Duration kClaimTrust = 20s;
constexpr std::size_t kMaxAskers = 16;

bool isVital(const std::string& label) {
    return label == kClaimLabel || label == kApex;
}

}  // namespace

std::uint64_t digestOf(const Records& records) {
    return Reader(hash(packRecords(records)).bytes).u64();
}

Hash tagOf(const ZoneKey& zone, std::string_view label) {
    return hash({asBytes("Sotto label"), asBytes(label)}, zone.bytes);
}

Publisher::Job& Publisher::jobFor(const PublicZone& zone, const std::string& label,
                                  std::map<Place, Job>& earlier) {
    const Place place(zone.secret.publicKey(), label);
    auto known = earlier.extract(place);
    Job& job = known ? jobs_.insert(std::move(known)).position->second
                     : jobs_.try_emplace(place, Job{zone.secret}).first->second;
    const Publication* stored = zone.published.find(label);
    job.hasNews = stored != nullptr && stored->inMainline != job.stored.inMainline;
    if (stored != nullptr) job.stored = *stored;
    job.wasFresh = job.wasFresh || !isOldInMainline(job);
    return job;
}

void Publisher::setZones(TimePoint now, const std::vector<PublicZone>& zones) {
    auto earlier = std::exchange(jobs_, {});
    for (const PublicZone& zone : zones) {
        if (!zone.revocation.empty()) {
            jobFor(zone, "", earlier).block = zone.revocation;
            continue;
        }
        // A label that has lost its records gets an empty block, until the last one has expired.
        auto labels = zone.labels;
        for (const auto& [label, publication] : zone.published) {
            if (publication.expiry + kClockTolerance > calendar_.wallTime()) labels[label];
        }
        for (auto& [label, records] : labels) {
            Job& job = jobFor(zone, label, earlier);
            if (job.records != records) {
                job.records = std::move(records);
                job.isAtRelays = false;
                job.servesUntil = {};
                rest(now, job, {});
            } else if (job.step == Step::Storing && job.stored.expiry >= job.expiry) {
                job.dueAt = now;
            }
        }
    }
    shareMainline(zones);
    for (auto& [place, job] : jobs_) {
        if (job.hasNews && job.step == Step::Resting && isOwedInMainline(job)) job.dueAt = now;
    }
    deadline_ = now;
}

void Publisher::shareMainline(const std::vector<PublicZone>& zones) {
    const WallTime date = calendar_.wallTime();
    std::vector<std::pair<int, Job*>> ranked;
    for (auto& [place, job] : jobs_) {
        const auto& [zone, label] = place;
        const bool isThere = job.fitsMainline || job.stored.inMainline != Publication::Copy();
        const Records records = asOf(date, job.records);
        const WallTime life = expiryOf(records) - date;
        const bool fits = !records.empty() &&
                          blockSizeOf(records) <= MainlineStore::kMaxBlockBytes &&
                          (life >= kShortestLifeInMainline || isCurrentInMainline(job));
        const bool isFirst = zone == zones.front().secret.publicKey();
        if (label.empty()) ranked.emplace_back(1, &job);
        if (fits && isFirst) ranked.emplace_back(isVital(label) ? 0 : isThere ? 2 : 3, &job);
        if (fits && !isFirst) ranked.emplace_back(isVital(label) ? 4 : 5, &job);
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<int, Job*>::first);
    ranked.resize(std::min(ranked.size(), kMaxInMainline));
    for (auto& [place, job] : jobs_) {
        const bool fits = std::ranges::count(ranked, &job, &std::pair<int, Job*>::second) > 0;
        job.hasNews = std::exchange(job.fitsMainline, fits) != fits || job.hasNews;
    }
}

void Publisher::onStoresChanged(TimePoint now) {
    if (now > mayRepeatAt_ + kLongestPause) repeatPause_ = {};
    if (now >= mayRepeatAt_) {
        mayRepeatAt_ = now + repeatPause_;
        repeatPause_ = std::clamp(2 * repeatPause_, kShortestPause, kLongestPause);
    }
    for (auto& [place, job] : jobs_) {
        if (job.step == Step::Resting) job.dueAt = std::min(job.dueAt, mayRepeatAt_);
    }
    deadline_ = now;
}

void Publisher::checkClaim(TimePoint now, const ZoneKey& zone) {
    const auto claim = jobs_.find({zone, kClaimLabel});
    if (claim != jobs_.end()) rest(now, claim->second, {});
}

bool Publisher::serve(TimePoint now, const ZoneKey& zone, const Hash& tag, Served served) {
    const auto found = std::ranges::find_if(jobs_, [&](const auto& each) {
        const auto& [own, label] = each.first;
        return own == zone && !label.empty() && tagOf(zone, label) == tag;
    });
    if (found == jobs_.end() || found->second.askers.size() == kMaxAskers) return false;
    Job& job = found->second;
    if (now < job.servesUntil) {
        served(now, job.block);
        return true;
    }
    job.askers.push_back(std::move(served));
    if (job.step == Step::Resting) rest(now, job, {});
    return true;
}

bool Publisher::isCurrentInMainline(const Job& job) {
    return job.stored.inMainline.confirmedAt != WallTime() &&
           job.stored.inMainline.digest == digestOf(job.records);
}

bool Publisher::isOwedInMainline(const Job& job) {
    return job.fitsMainline ? !isCurrentInMainline(job)
                            : job.stored.inMainline != Publication::Copy();
}

bool Publisher::isOldInMainline(const Job& job) const {
    return std::chrono::abs(calendar_.wallTime() - job.stored.inMainline.confirmedAt) >=
           kMainlinePause;
}

bool Publisher::isSettled() const {
    const bool hasRelays = mesh_.hasStores() || mesh_.expectsStores();
    return std::ranges::all_of(jobs_, [&](const auto& each) {
        const Job& job = each.second;
        if (!mainline_.isHopeful()) return job.isAtRelays;
        return !isOwedInMainline(job) && (!job.fitsMainline || job.wasFresh) &&
               (job.isAtRelays || !hasRelays);
    });
}

TimePoint Publisher::nextDeadline() const {
    return mainline_.isReady() == wasMainlineReady_ ? deadline_ : TimePoint{};
}

void Publisher::advance(TimePoint now) {
    if (std::exchange(wasMainlineReady_, mainline_.isReady()) != wasMainlineReady_) {
        deadline_ = now;
        if (wasMainlineReady_) onStoresChanged(now);
    }
    if (now < deadline_) return;
    deadline_ = kNever;
    auto busy = std::ranges::count_if(jobs_, [](const auto& each) {
        return each.second.step != Step::Resting || each.second.isPutting;
    });
    const std::ptrdiff_t most = mainline_.isReady() ? kInMainlineAtOnce : kAtOnce;
    for (auto& [place, job] : jobs_) {
        if (now >= job.dueAt && job.step == Step::Resting) {
            // A job that ends, or a store that comes, wakes us.
            const bool isWanted = !job.askers.empty();
            if (!isWanted && !mesh_.hasStores() && !mainline_.isReady()) continue;
            if (job.isPutting || (busy >= most && !isWanted && !isVital(place.second))) continue;
            begin(now, place, job);
            busy += job.step != Step::Resting ? 1 : 0;
        } else if (now >= job.dueAt) {
            run(now, place, job);
        }
        deadline_ = std::min(deadline_, job.dueAt);
    }
}

bool Publisher::takesTurnInMainline(TimePoint now, const Place& place, const Job& job) {
    const Publication::Copy& there = job.stored.inMainline;
    if (!mainline_.isReady() || (!job.fitsMainline && there == Publication::Copy())) return false;
    const bool isUrgent = isVital(place.second) || place.second.empty();
    if (isOwedInMainline(job)) return (isUrgent ? urgentEdits_ : edits_).take(now);
    return isOldInMainline(job) && (isUrgent || renewals_.take(now));
}

void Publisher::begin(TimePoint now, const Place& place, Job& job) {
    const std::string& label = place.second;
    job.replaces.reset();
    if (takesTurnInMainline(now, place, job)) job.replaces.emplace();
    const bool asksMainline = job.replaces || label == kClaimLabel;
    if (!asksMainline && !mesh_.hasStores() && job.askers.empty()) {
        const bool isOwed = isOwedInMainline(job);
        // The jitter lets every label have its turn at being renewed.
        return rest(
            now, job,
            isOwed ? kLongestPause : kRepublish - 1s * static_cast<int>(random_.below(600)));
    }
    if (label.empty()) return run(now, place, job);
    fetch(now, place, job, Step::Fetching, asksMainline);
}

void Publisher::run(TimePoint now, const Place& place, Job& job) {
    if (job.step == Step::Spreading) return fetch(now, place, job, Step::Confirming, false);
    if (job.stored.expiry < job.expiry) return rest(now, job, kLongestPause);
    job.servesUntil = now + lifeOf(job);
    for (const Served& served : std::exchange(job.askers, {})) served(now, job.block);
    if (job.replaces) putInMainline(now, place, job);
    if (!mesh_.hasStores()) return rest(now, job, lifeOf(job));
    const DhtQuery query = queryFor(place.first, place.second);
    mesh_.put(now, query.type, query.key, job.block);
    wait(job, Step::Spreading, now + kSpreadTime);
}

void Publisher::fetch(TimePoint now, const Place& place, Job& job, Step step, bool asksMainline) {
    wait(job, step, kNever);
    job.serial = ++serial_;
    Fetcher::Request request{place.first, place.second};
    if (asksMainline) request.inMainline = Search::Pace::Quick;
    fetcher_.fetch(
        now, std::move(request),
        [this, place, serial = job.serial](TimePoint then, const Fetcher::Outcome& found) {
            const auto entry = jobs_.find(place);
            if (entry == jobs_.end() || entry->second.serial != serial) return;
            if (entry->second.step == Step::Fetching) {
                seal(then, place, entry->second, found);
            } else {
                confirm(then, place, entry->second, found.block);
            }
        });
}

bool Publisher::mayReplace(TimePoint now, const Place& place, Job& job, const Bytes& found) {
    const auto& [zone, label] = place;
    const auto records = found.empty() ? std::nullopt : openBlock(zone, label, found);
    if (label == kClaimLabel) {
        const bool upheld = !records || host_.mayReplace(zone, *records);
        job.upheldUntil = upheld ? now + kClaimTrust : TimePoint{};
        if (!upheld) rest(now, job, kRepublish);
        return upheld;
    }
    if (label == kApex && records) host_.onReplacing(zone, *records);
    const auto claim = jobs_.find({zone, kClaimLabel});
    if (found.empty() || expiryOfBlock(found) <= std::max(job.stored.expiry, job.expiry) ||
        claim == jobs_.end() || now < claim->second.upheldUntil) {
        return true;
    }
    // Another device has written here, so see first which of the two has the say.
    if (claim->second.step == Step::Resting) rest(now, claim->second, {});
    rest(now, job, kSpreadTime);
    return false;
}

void Publisher::seal(TimePoint now, const Place& place, Job& job, const Fetcher::Outcome& found) {
    const auto& [zone, label] = place;
    if (!mayReplace(now, place, job, found.block)) return;
    const bool isBlind = job.replaces && !found.hasReachedMainline;
    if (isBlind) job.replaces.reset();
    if (!job.replaces && !mesh_.hasStores() && job.askers.empty())
        return isBlind ? retry(now, job) : rest(now, job, kRepublish);

    WallTime floor = std::max({job.stored.expiry, job.expiry, found.expiryInMainline});
    if (!found.block.empty()) floor = std::max(floor, expiryOfBlock(found.block));
    if (job.replaces) job.replaces = floor;
    const WallTime date = calendar_.wallTime();
    const Records records = asOf(date, job.records);
    if (records.empty() && floor + kClockTolerance <= date) {
        job.isAtRelays = true;
        for (const Served& served : std::exchange(job.askers, {})) served(now, {});
        if (job.replaces) host_.store(zone, label, [](Publication& each) { each.inMainline = {}; });
        return rest(now, job, kRepublish);
    }
    if (!records.empty()) floor = std::max(floor, std::min(expiryOf(records), date + kLongestLife));
    job.expiry = floor + WallTime(1 + random_.below(kRandomMicroseconds));
    job.block = sealBlock(job.secret, label, records, job.expiry);
    job.servesUntil = {};
    wait(job, Step::Storing, now + kStorePatience);
    host_.store(zone, label, [expiry = job.expiry](Publication& each) {
        each.expiry = std::max(each.expiry, expiry);
    });
}

void Publisher::putInMainline(TimePoint now, const Place& place, Job& job) {
    const auto& [zone, label] = place;
    MainlineStore::Content content{.expiry = job.expiry,
                                   .replaces = job.replaces.value_or(WallTime())};
    if (job.fitsMainline || job.records.empty())
        (label.empty() ? content.revocation : content.block) = job.block;
    const auto digest = job.fitsMainline ? std::optional(digestOf(job.records)) : std::nullopt;
    const auto done = [this, place, digest](TimePoint then, bool isReadBack) {
        const auto entry = jobs_.find(place);
        if (entry == jobs_.end()) return;
        Job& own = entry->second;
        own.isPutting = false;
        deadline_ = then;
        if (!isReadBack) return retry(then, own);
        own.retryPause = {};
        const auto copy =
            digest ? Publication::Copy{calendar_.wallTime(), *digest} : Publication::Copy();
        host_.store(place.first, place.second,
                    [copy](Publication& each) { each.inMainline = copy; });
    };
    job.isPutting = true;
    mainline_.put(now, job.secret, label.empty() ? std::string(kApex) : label, Search::Pace::Quick,
                  std::move(content), done);
}

void Publisher::confirm(TimePoint now, const Place& place, Job& job, const Bytes& found) {
    job.isAtRelays = place.second.empty() ? !found.empty() : found == job.block;
    if (!job.isAtRelays) {
        retry(now, job);
        return host_.onUnconfirmed();
    }
    if (mainline_.isAllowed() && !job.replaces && isOwedInMainline(job)) {
        retry(now, job);
    } else {
        job.retryPause = {};
        rest(now, job, lifeOf(job));
    }
    const Publication::Copy copy{calendar_.wallTime(), digestOf(job.records)};
    host_.store(place.first, place.second, [copy](Publication& each) { each.atRelays = copy; });
}

/// How long the job's block will do.
Duration Publisher::lifeOf(const Job& job) const {
    const WallTime date = calendar_.wallTime();
    const WallTime halfLife = (expiryOf(asOf(date, job.records)) - date) / 2;
    return std::clamp<WallTime>(halfLife, 30s, std::chrono::floor<WallTime>(kRepublish));
}

void Publisher::retry(TimePoint now, Job& job) {
    job.retryPause = std::clamp(2 * job.retryPause, kShortestPause, kLongestPause);
    rest(now, job, job.retryPause);
}

void Publisher::rest(TimePoint now, Job& job, Duration pause) {
    job.serial = 0;
    wait(job, Step::Resting, now + pause);
    deadline_ = now;
}

void Publisher::wait(Job& job, Step step, TimePoint until) {
    job.step = step;
    job.dueAt = until;
    deadline_ = std::min(deadline_, until);
}

}  // namespace sotto
