#include "identity/names/resolver.h"

#include <utility>

#include "identity/names/name_block.h"

namespace sotto {
namespace {

using Origin = Resolution::Origin;

/// A block can be replaced at any time, so it spares a question only for this long.
constexpr Duration kFreshness = 30s;

}  // namespace

std::optional<Message> clockTrouble(const Mesh& mesh) {
    const WallTime error = std::chrono::abs(mesh.neighbours().clockError());
    if (error <= kClockTolerance + 1min) return std::nullopt;
    return Message{Code::ClockWrong, {std::to_string((error + 30min) / 1h)}};
}

Resolver::Id Resolver::resolve(std::string_view name, RecordType wanted, Done done, Scope scope) {
    lookUps_.emplace(++lastId_,
                     LookUp{NameWalk::begin(name, local_.home(), wanted), std::move(done), scope});
    fresh_.push_back(lastId_);
    return lastId_;
}

Bytes Resolver::apexOf(const ZoneKey& zone) {
    const Cached* cached = cache_.find(dhtKeyOf(zone, kApex).value_or(DhtKey()));
    return cached != nullptr ? cached->block : Bytes();
}

void Resolver::advance(TimePoint now) {
    for (const Id id : std::exchange(fresh_, {})) {
        if (lookUps_.contains(id)) proceed(now, id);
    }
}

void Resolver::proceed(TimePoint now, Id id) {
    LookUp& lookUp = lookUps_.at(id);
    if (!lookUp.walk) return finish(now, id, failure(lookUp.walk.error()));
    auto& steps = lookUp.resolution.steps;
    while (true) {
        steps.push_back({lookUp.walk->zone(), lookUp.walk->label(), Origin::Own});
        auto records = recordsFor(now, id, steps.back());
        if (!records || !take(now, id, std::move(*records))) return;
    }
}

std::optional<Result<Records>> Resolver::recordsFor(TimePoint now, Id id, Resolution::Step& step) {
    if (local_.isRevoked(step.zone)) return Records();
    if (auto own = local_.recordsOf(step.zone, step.label)) {
        if (own->empty()) return failure(Code::NoSuchName, step.label);
        return asOf(calendar_.wallTime(), std::move(*own));
    }
    const auto key = dhtKeyOf(step.zone, step.label);
    if (!key) return failure(Code::BadZoneKey, step.label);
    const Cached* cached = cache_.find(*key);
    if (cached != nullptr && cached->fetchedAt > std::max(trustedFrom_, now - kFreshness)) {
        step.origin = Origin::Cache;
        return open(step, cached);
    }
    fetcher_.fetch(
        now, {step.zone, ""},
        [this, zone = step.zone](TimePoint /*then*/, const Fetcher::Outcome& revocation) {
            if (!revocation.block.empty()) local_.noteRevoked(zone, revocation.block);
        });
    const LookUp& lookUp = lookUps_.at(id);
    const auto& steps = lookUp.resolution.steps;
    Fetcher::Request request{step.zone, step.label, Fetcher::Effort::Search, {}, true};
    if (lookUp.scope != Scope::Nowhere) request.inMainline = Search::Pace::Quick;
    if (lookUp.scope == Scope::Everywhere) {
        request.keepers = {step.zone};
        // Whoever has named a zone can say where its phone is.
        if (step.label == kApex && steps.size() > 1)
            request.keepers.push_back(steps[steps.size() - 2].zone);
    }
    fetcher_.fetch(now, std::move(request),
                   [this, id, key = *key](TimePoint then, const Fetcher::Outcome& outcome) {
                       onFetched(then, id, key, outcome);
                   });
    return std::nullopt;
}

void Resolver::onFetched(TimePoint now, Id id, const DhtKey& key, const Fetcher::Outcome& outcome) {
    const Bytes& block = outcome.block;
    const auto found = lookUps_.find(id);
    if (found == lookUps_.end()) return;
    Resolution::Step& step = found->second.resolution.steps.back();
    const Cached* cached = cache_.find(key);
    const bool isNewest = !block.empty() && (cached == nullptr ||
                                             expiryOfBlock(block) >= expiryOfBlock(cached->block));
    if (isNewest) cached = &cache_.put(key, step.zone, {block, now});
    step.origin = isNewest || cached == nullptr ? Origin::Network : Origin::Cache;
    const bool wasAsked =
        mesh_.hasStores() || outcome.hasReachedMainline || outcome.hasKeeperReplied;
    if (take(now, id, open(step, cached, wasAsked))) proceed(now, id);
}

Result<Records> Resolver::open(const Resolution::Step& step, const Cached* cached,
                               bool wasAsked) const {
    if (cached == nullptr && !wasAsked) return failure(Code::NoRelayForLookup);
    if (cached == nullptr ||
        expiryOfBlock(cached->block) + kClockTolerance <= calendar_.wallTime()) {
        if (auto trouble = clockTrouble(mesh_)) return failure(std::move(*trouble));
        if (cached != nullptr) {
            return failure(Code::RecordsExpired, step.label);
        }
        return failure(step.label == kApex ? Code::NothingPublished : Code::NoPublicRecord,
                       step.label);
    }
    auto records = openBlock(step.zone, step.label, cached->block);
    if (!records) return failure(Code::RecordsUnreadable, step.label);
    return std::move(*records);
}

bool Resolver::take(TimePoint now, Id id, Result<Records> records) {
    LookUp& lookUp = lookUps_.at(id);
    if (records) {
        lookUp.resolution.steps.back().records = *records;
        auto outcome = lookUp.walk->follow(std::move(*records), calendar_.wallTime());
        if (!outcome) return true;
        records = std::move(*outcome);
    }
    finish(now, id, std::move(records));
    return false;
}

void Resolver::finish(TimePoint now, Id id, Result<Records> records) {
    LookUp lookUp = std::move(lookUps_.extract(id).mapped());
    Resolution& resolution = lookUp.resolution;
    resolution.revoked = std::ranges::any_of(
        resolution.steps, [&](const auto& step) { return local_.isRevoked(step.zone); });
    resolution.records = std::move(records);
    if (resolution.revoked) {
        resolution.records = failure(Code::NameRevoked);
    }
    lookUp.done(now, resolution);
}

}  // namespace sotto
