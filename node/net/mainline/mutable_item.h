#pragma once

#include "net/mainline/mainline.h"

namespace sotto {

/// One mutable item in the Mainline DHT, and the nodes that hold it. Destroying it ends its work.
class MutableItem {
public:
    /// So that an answer with the item and eight nodes fits into a datagram.
    static constexpr std::size_t kMaxValueBytes = 700;
    static constexpr std::size_t kReplicas = 8;

    /// Makes the new value from the latest one found, which may be empty.
    using Composer = std::function<Bytes(ByteView latest)>;

    /// The key comes from `seed` and the date, so that nobody can follow an item from day to day.
    MutableItem(ReachContext& context, Mainline& mainline, const Hash& seed);
    MutableItem(const MutableItem&) = delete;
    MutableItem& operator=(const MutableItem&) = delete;

    /// Finds the nearest nodes and reads the item from them. A running search continues.
    void search(TimePoint now);
    /// The same at two queries a second, to leave a slow link to a call, until search() is called.
    void searchGently(TimePoint now);
    /// Asks one of those nodes for a newer item, or searches if too few are left.
    void poll(TimePoint now);
    /// Searches, and then stores.
    void write(TimePoint now, Composer composer);
    /// Stores at the nodes already found, each as soon as it has given a token.
    void overwrite(TimePoint now, const Bytes& value);

    /// Returns the latest value, but only once.
    std::optional<Bytes> takeNews();
    [[nodiscard]] bool isSearching() const { return !search_.empty(); }
    [[nodiscard]] bool hasHolders() const { return !holders_.empty(); }
    /// Whether a write is under way, or a node has accepted the last.
    [[nodiscard]] bool isWritten() const { return composer_ || storing_ > 0 || stored_; }

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return stepAt_; }

private:
    struct Asked {
        enum class State : std::uint8_t { New, Waiting, Answered, Failed };
        krpc::Node node;
        bool isEntry = false;
        State state = State::New;
        TimePoint askedAt{};
        std::string token{};
    };

    /// True if the day, and so the key, has changed.
    bool turnKey();
    void begin(TimePoint now);
    void consider(const krpc::Node& node);
    void rank(Asked asked);
    void step(TimePoint now);
    void ask(TimePoint now, Asked& asked);
    void onAnswer(TimePoint now, const Address& from, const bencode::View& fields);
    void read(const bencode::View& fields);
    void finish(TimePoint now);
    /// Makes `value` the latest. Nothing if the sequence numbers have run out.
    std::optional<bencode::Entries> signedAsNext(Bytes value);
    void put(TimePoint now, const Address& to, bencode::Entries item, std::string_view token);

    ReachContext& context_;
    Mainline& mainline_;
    const Hash seed_;
    std::int64_t day_ = -1;
    PeerSecret secret_;
    krpc::NodeId target_;
    std::shared_ptr<void> alive_;  ///< answers count only while it is the one they were asked with

    std::vector<Asked> search_;  ///< the nearest first, and entry hosts last
    unsigned queries_ = 0;
    std::optional<TimePoint> gentleUntil_;  ///< before which a gentle search asks nobody
    bool hasAskedEntries_ = false;
    TimePoint stepAt_ = kNever;
    TimePoint mayRetryAt_{};
    Duration retryPause_{};

    std::vector<krpc::Node> holders_;
    std::size_t glances_ = 0;
    std::optional<krpc::Item> latest_;
    bool hasNews_ = false;
    Composer composer_;
    std::size_t storing_ = 0;
    bool stored_ = false;
};

}  // namespace sotto
