#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "identity/contacts/directory.h"
#include "services/computers/sync_items.h"
#include "services/messages/frame_link.h"

namespace sotto {
namespace computers {
class Frame;
}

/// Brings two of our computers into step, and keeps them so. They compare sums of fingerprints,
/// then the fingerprints where the sums differ, and each sends what the other lacks. After that
/// each change is sent as it is made.
class SyncSession {
public:
    struct Surroundings {
        FrameLink& link;
        const Directory& directory;
        DirectoryHost& host;
        std::shared_ptr<std::atomic<std::uint64_t>> dropped;
    };

    explicit SyncSession(const Surroundings& around);

    /// False for a frame that is malformed or out of place.
    bool receive(const computers::Frame& frame);
    void onChanges(const std::vector<std::string>& keys) { due_.insert(keys.begin(), keys.end()); }
    /// Sends what is due, as far as there is room.
    void pump(TimePoint now);

    /// Whether it waits for work in the background, which tells nobody when it is done.
    [[nodiscard]] bool isWaiting() const { return !hasSentSums_ || owesReceipt_; }
    [[nodiscard]] bool hasChanges() const { return !due_.empty(); }
    [[nodiscard]] bool isInStep() const { return hasSentDone_ && hasHeardDone_; }

private:
    static constexpr std::size_t kBuckets = 256;

    struct Stock {
        std::vector<syncing::Holding> holdings;
        std::array<std::uint64_t, kBuckets> sums{};
        bool isReady = false;
    };

    [[nodiscard]] bool differs(std::size_t bucket) const {
        return stock_->sums.at(bucket) != theirSums_.at(bucket);
    }
    /// Ours in the buckets that differ, from `from` up to `until`.
    [[nodiscard]] std::vector<const syncing::Holding*> differing(std::size_t from,
                                                                 std::size_t until) const;
    bool takeHoldings(const computers::Frame& frame);
    void takeBatch(const computers::Frame& frame);
    void sendHoldings(TimePoint now);
    void sendBatch(TimePoint now);

    Surroundings around_;
    std::shared_ptr<Stock> stock_ = std::make_shared<Stock>();
    std::vector<std::uint64_t> theirSums_;
    std::size_t toldUntil_ = 0;
    std::size_t heardUntil_ = 0;
    std::set<std::string> due_;
    std::set<std::uint64_t> theirs_;  ///< that have lately come, and so need not go back
    std::weak_ptr<void> storing_;     ///< lasts until their batch is on the disk
    bool hasSentSums_ = false;
    bool owesReceipt_ = false;
    bool awaitsReceipt_ = false;
    bool hasSentDone_ = false;
    bool hasHeardDone_ = false;
};

}  // namespace sotto
