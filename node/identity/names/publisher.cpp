#include "identity/names/publisher.h"

#include <utility>

#include "base/wire.h"
#include "crypto/symmetric.h"
#include "identity/names/name_block.h"
#include "identity/names/revocation.h"

namespace sotto {
namespace {

constexpr std::ptrdiff_t kAtOnce = 8;
constexpr Duration kRepublish = 50min;
/// A block cannot be taken back, so none lasts longer, whatever its records say.
constexpr WallTime kLongestLife = 7 * 24h;
/// About 17 s. Keeps a nonce from repeating even if both the store and the fetch have failed us.
constexpr std::uint64_t kRandomMicroseconds = 1U << 24U;
constexpr Duration kStorePatience = 15s;
constexpr Duration kSpreadTime = 200ms;
constexpr Duration kShortestPause = 2s;
constexpr Duration kLongestPause = 10min;
constexpr Duration kClaimTrust = 10s;

}  // namespace

std::uint64_t digestOf(const Records& records) {
    return Reader(hash(packRecords(records)).bytes).u64();
}

Publisher::Job& Publisher::jobFor(const PublicZone& zone, const std::string& label,
                                  std::map<Place, Job>& earlier) {
    const Place place(zone.secret.publicKey(), label);
    if (auto known = earlier.extract(place)) return jobs_.insert(std::move(known)).position->second;
    return jobs_.try_emplace(place, Job{zone.secret, {}}).first->second;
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
            if (const Publication* stored = zone.published.find(label)) {
                job.stored = *stored;
            }
            if (job.records != records) {
                job.records = std::move(records);
                job.confirmed = false;
                rest(now, job, {});
            } else if (job.step == Step::Storing && job.stored.expiry >= job.expiry) {
                job.dueAt = now;
            }
        }
    }
    deadline_ = now;
}

void Publisher::onRelaysChanged(TimePoint now) {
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

bool Publisher::isSettled() const {
    return std::ranges::all_of(jobs_, [](const auto& each) { return each.second.confirmed; });
}

void Publisher::advance(TimePoint now) {
    if (now < deadline_) return;
    deadline_ = kNever;
    auto busy = std::ranges::count_if(
        jobs_, [](const auto& each) { return each.second.step != Step::Resting; });
    for (auto& [place, job] : jobs_) {
        if (now >= job.dueAt && job.step == Step::Resting) {
            // A job that ends, or a relay that comes, wakes us.
            if (busy >= kAtOnce || !mesh_.hasStores()) continue;
            ++busy;
        }
        if (now >= job.dueAt) run(now, place, job);
        deadline_ = std::min(deadline_, job.dueAt);
    }
}

void Publisher::run(TimePoint now, const Place& place, Job& job) {
    const auto& [zone, label] = place;
    if (job.step == Step::Resting) {
        job.query = label.empty()
                        ? DhtQuery{BlockType::Revocation, revocationKeyOf(zone)}
                        : DhtQuery{BlockType::Name, dhtKeyOf(zone, label).value_or(DhtKey())};
        if (!label.empty()) return fetch(now, place, job, Step::Fetching);
    }
    if (job.step == Step::Spreading) return fetch(now, place, job, Step::Confirming);
    if (job.stored.expiry < job.expiry) return rest(now, job, kLongestPause);
    mesh_.put(now, job.query.type, job.query.key, job.block);
    wait(job, Step::Spreading, now + kSpreadTime);
}

void Publisher::fetch(TimePoint now, const Place& place, Job& job, Step step) {
    wait(job, step, kNever);
    job.serial = ++serial_;
    fetcher_.fetch(now, job.query, Fetcher::Effort::Glance,
                   [this, place, serial = job.serial](TimePoint then, const Bytes& found) {
                       const auto entry = jobs_.find(place);
                       if (entry == jobs_.end() || entry->second.serial != serial) return;
                       if (entry->second.step == Step::Fetching) {
                           seal(then, place, entry->second, found);
                       } else {
                           confirm(then, place, entry->second, found);
                       }
                   });
}

bool Publisher::mayReplace(TimePoint now, const Place& place, Job& job, const Bytes& found) {
    const auto& [zone, label] = place;
    if (label == kClaimLabel) {
        const auto claim = found.empty() ? std::nullopt : openBlock(zone, label, found);
        const bool upheld = !claim || host_.mayReplace(zone, *claim);
        job.upheldUntil = upheld ? now + kClaimTrust : TimePoint{};
        if (!upheld) rest(now, job, kRepublish);
        return upheld;
    }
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

void Publisher::seal(TimePoint now, const Place& place, Job& job, const Bytes& found) {
    const auto& [zone, label] = place;
    if (!mayReplace(now, place, job, found)) return;
    WallTime floor = std::max(job.stored.expiry, job.expiry);
    if (!found.empty()) floor = std::max(floor, expiryOfBlock(found));
    const WallTime date = calendar_.wallTime();
    const Records records = asOf(date, job.records);
    if (records.empty() && floor + kClockTolerance <= date) {
        job.confirmed = true;
        return rest(now, job, kRepublish);
    }
    if (!records.empty()) floor = std::max(floor, std::min(expiryOf(records), date + kLongestLife));
    job.expiry = floor + WallTime(1 + random_.below(kRandomMicroseconds));
    job.block = sealBlock(job.secret, label, records, job.expiry);
    wait(job, Step::Storing, now + kStorePatience);
    host_.store(zone, label, {job.expiry, job.stored.confirmedAt, job.stored.digest});
}

void Publisher::confirm(TimePoint now, const Place& place, Job& job, const Bytes& found) {
    job.confirmed = place.second.empty() ? !found.empty() : found == job.block;
    if (!job.confirmed) {
        job.retryPause = std::clamp(2 * job.retryPause, kShortestPause, kLongestPause);
        rest(now, job, job.retryPause);
        return host_.onUnconfirmed();
    }
    job.retryPause = {};
    const WallTime date = calendar_.wallTime();
    const WallTime halfLife = (expiryOf(asOf(date, job.records)) - date) / 2;
    rest(now, job, std::clamp<WallTime>(halfLife, 30s, std::chrono::floor<WallTime>(kRepublish)));
    host_.store(place.first, place.second, {job.expiry, date, digestOf(job.records)});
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
