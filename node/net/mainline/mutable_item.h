#pragma once

#include "net/mainline/search.h"

namespace sotto {

/// One mutable item in the Mainline DHT, and the nodes that hold it. Destroying it ends its work.
class MutableItem {
public:
    /// So that an answer with the item and eight nodes fits into a datagram.
    static constexpr std::size_t kMaxValueBytes = 700;
    static constexpr std::size_t kReplicas = 20;
    /// A writer surely reaches some of the nearest so many.
    static constexpr std::size_t kReadWidth = 6;

    /// Makes the new item, given the latest one found. Nothing leaves it as it is.
    using Composer = std::function<std::optional<krpc::Item>(const std::optional<krpc::Item>&)>;
    struct Writing {
        Composer compose;
        krpc::Signer sign;
        bool readsBack = false;
    };

    /// `changed` says that isBusy() may have ended. It must not destroy the item.
    MutableItem(Mainline& mainline, const PeerKey& key,
                std::function<void(TimePoint)> changed = {});
    MutableItem(const MutableItem&) = delete;
    MutableItem& operator=(const MutableItem&) = delete;

    /// Finds the nearest nodes and reads the item from them. A running search continues.
    void search(TimePoint now, const Search::Plan& plan);
    /// Asks one of those nodes for a newer item, or searches if too few are left.
    void poll(TimePoint now, Search::Pace pace);
    /// Stores at each node as the search finds it. One that has only just ended continues.
    void write(TimePoint now, const Search::Plan& plan, Writing writing);
    /// Stores at the nodes already found, each as soon as it has given a token.
    void overwrite(TimePoint now, Writing writing);

    [[nodiscard]] const krpc::NodeId& target() const { return target_; }
    [[nodiscard]] const std::optional<krpc::Item>& latest() const { return latest_; }
    /// Returns the latest value that others wrote, but only once.
    std::optional<Bytes> takeNews();
    [[nodiscard]] bool hasHolders() const { return !holders_.empty(); }
    /// Whether a search or a write is under way.
    [[nodiscard]] bool isBusy() const { return isSearching() || storing_ > 0; }
    /// Whether a node has accepted the last write, and given it back if that was asked for.
    [[nodiscard]] bool isStored() const { return isStored_; }

private:
    struct Holder {
        krpc::Node node;
        std::string token;  ///< empty unless it is from the present search
        unsigned misses = 0;
    };

    [[nodiscard]] bool isSearching() const { return search_ && !search_->hasEnded(); }
    void onHolder(TimePoint now, const Search::Holder& found);
    void onSearchEnded(TimePoint now);
    void glance(TimePoint now, Search::Pace pace, unsigned tries);
    void read(const bencode::View& fields);
    void beginWriting(Writing writing);
    /// Counts as storing until it is answered or overdue. `retry` follows in the second case.
    void askToStore(TimePoint now, const Address& to, std::string_view method,
                    bencode::Entries arguments,
                    const std::function<void(TimePoint, const bencode::View&)>& answered,
                    const std::function<void(TimePoint)>& retry = {});
    void put(TimePoint now, const Address& to, const std::string& token, bool mayRetry = true);
    void readBack(TimePoint now, const Address& from);

    Mainline& mainline_;
    const PeerKey key_;
    const krpc::NodeId target_;
    std::function<void(TimePoint)> changed_;
    std::shared_ptr<void> alive_ = std::make_shared<char>();

    std::unique_ptr<Search> search_;
    TimePoint searchedAt_{};
    TimePoint mayRetryAt_{};
    Duration retryPause_{};
    std::vector<Holder> holders_;  ///< the nearest first
    std::size_t glances_ = 0;
    std::optional<krpc::Item> latest_;
    bool hasNews_ = false;

    std::shared_ptr<Writing> writing_;  ///< answers count only while it is the one they are for
    bool isUrgent_ = false;
    std::optional<bencode::Entries> written_;
    std::int64_t writtenSequence_ = 0;
    std::size_t storing_ = 0;
    std::size_t readingBack_ = 0;
    bool isStored_ = false;
};

}  // namespace sotto
