#include "services/computers/sync_session.h"

#include <algorithm>
#include <utility>

#include "sotto_computers.pb.h"

namespace sotto {
namespace {

constexpr int kMaxBatchItems = 250;
/// One more item may follow, and the longest voice message still fits the frame.
constexpr std::size_t kBatchBytes = 60'000;
constexpr std::size_t kFingerprintsInAFrame = 16'000;
constexpr std::size_t kMaxEchoesSpared = 4000;

std::size_t bucketOf(std::uint64_t fingerprint) {
    return fingerprint >> 56U;
}

}  // namespace

SyncSession::SyncSession(const Surroundings& around) : around_(around) {
    around_.host.runInBackground(
        [stock = stock_, snapshot = around_.directory.sharedProfile()] {
            stock->holdings = syncing::holdingsOf(snapshot->me());
            for (const syncing::Holding& each : stock->holdings)
                stock->sums.at(bucketOf(each.fingerprint)) += each.fingerprint;
        },
        [stock = stock_](TimePoint /*now*/) { stock->isReady = true; });
}

std::vector<const syncing::Holding*> SyncSession::differing(std::size_t from,
                                                            std::size_t until) const {
    std::vector<const syncing::Holding*> found;
    const auto& holdings = stock_->holdings;
    auto each = std::partition_point(
        holdings.begin(), holdings.end(),
        [&](const syncing::Holding& one) { return bucketOf(one.fingerprint) < from; });
    for (; each != holdings.end() && bucketOf(each->fingerprint) < until; ++each) {
        if (differs(bucketOf(each->fingerprint))) found.push_back(&*each);
    }
    return found;
}

bool SyncSession::takeHoldings(const computers::Frame& frame) {
    const std::size_t until = frame.holdings().until();
    if (!hasSentSums_ || theirSums_.empty() || until <= heardUntil_ || until > kBuckets)
        return false;
    const auto& listed = frame.holdings().fingerprints();
    if (!std::is_sorted(listed.begin(), listed.end())) return false;
    for (const syncing::Holding* own : differing(std::exchange(heardUntil_, until), until)) {
        if (!std::binary_search(listed.begin(), listed.end(), own->fingerprint))
            due_.insert(own->key);
    }
    return true;
}

void SyncSession::takeBatch(const computers::Frame& frame) {
    if (theirs_.size() > kMaxEchoesSpared) theirs_.clear();
    for (const computers::Item& item : frame.batch().items())
        theirs_.insert(syncing::fingerprintOf(item));
    const auto batch = std::make_shared<const computers::Batch>(frame.batch());
    const auto marker = std::make_shared<bool>();
    storing_ = marker;
    owesReceipt_ = true;
    around_.host.change([batch, marker, zone = around_.directory.snapshot().current,
                         dropped = around_.dropped](ProfileSnapshot& snapshot) {
        if (snapshot.identities.contains(zone))
            *dropped +=
                syncing::merge(snapshot.identities.at(zone), snapshot.peer.publicKey(), *batch);
        return Result<>();
    });
}

bool SyncSession::receive(const computers::Frame& frame) {
    if (frame.has_holdings()) return takeHoldings(frame);
    if (frame.stored()) return std::exchange(awaitsReceipt_, false);
    if (frame.done()) return !std::exchange(hasHeardDone_, true);
    if (frame.has_sums() && theirSums_.empty() && frame.sums().sums_size() == kBuckets) {
        theirSums_.assign(frame.sums().sums().begin(), frame.sums().sums().end());
        return true;
    }
    if (!frame.has_batch() || owesReceipt_ || frame.batch().items_size() > kMaxBatchItems)
        return false;
    takeBatch(frame);
    return true;
}

void SyncSession::sendHoldings(TimePoint now) {
    computers::Frame frame;
    auto& out = *frame.mutable_holdings();
    for (; toldUntil_ < kBuckets &&
           static_cast<std::size_t>(out.fingerprints_size()) < kFingerprintsInAFrame;
         ++toldUntil_) {
        for (const syncing::Holding* own : differing(toldUntil_, toldUntil_ + 1))
            out.add_fingerprints(own->fingerprint);
    }
    out.set_until(static_cast<std::uint32_t>(toldUntil_));
    around_.link.send(now, frame.SerializeAsString());
}

void SyncSession::sendBatch(TimePoint now) {
    computers::Frame frame;
    computers::Batch& batch = *frame.mutable_batch();
    for (std::size_t bytes = 0;
         !due_.empty() && bytes < kBatchBytes && batch.items_size() < kMaxBatchItems;) {
        computers::Item item;
        const bool exists = syncing::writeItem(around_.directory.snapshot().me(),
                                               due_.extract(due_.begin()).value(), item);
        if (!exists || theirs_.contains(syncing::fingerprintOf(item))) continue;
        bytes += item.ByteSizeLong();
        *batch.add_items() = std::move(item);
    }
    awaitsReceipt_ = !batch.items().empty();
    if (awaitsReceipt_) around_.link.send(now, frame.SerializeAsString());
}

void SyncSession::pump(TimePoint now) {
    computers::Frame frame;
    if (!stock_->isReady) return;
    if (!std::exchange(hasSentSums_, true)) {
        frame.mutable_sums()->mutable_sums()->Add(stock_->sums.begin(), stock_->sums.end());
        around_.link.send(now, frame.SerializeAsString());
    }
    if (owesReceipt_ && storing_.expired()) {
        owesReceipt_ = false;
        frame.set_stored(true);
        around_.link.send(now, frame.SerializeAsString());
    }
    if (theirSums_.empty()) return;
    while (toldUntil_ < kBuckets && around_.link.hasRoom()) sendHoldings(now);
    if (toldUntil_ < kBuckets || heardUntil_ < kBuckets) return;
    stock_->holdings = {};
    if (!awaitsReceipt_ && !due_.empty() && around_.link.hasRoom()) sendBatch(now);
    if (awaitsReceipt_ || !due_.empty() || std::exchange(hasSentDone_, true)) return;
    frame.set_done(true);
    around_.link.send(now, frame.SerializeAsString());
}

}  // namespace sotto
