#pragma once

#include <map>
#include <set>

#include "base/token_bucket.h"
#include "net/mainline/mutable_item.h"
#include "services/messages/context.h"

// A few places in the Mainline DHT that follow from a person's invitation. There an invitation's
// holder leaves a contact request, and a contact who has been restored says so.
namespace sotto {

inline constexpr std::uint8_t kRequestPlaces = 8;

/// Reads our own box.
class RequestReader {
public:
    explicit RequestReader(DeliveryContext& context) : context_(context) {}

    /// Reads it now, unless it has just been read, and then every few hours.
    void look(TimePoint now);

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return deadline_; }

private:
    void take(TimePoint now, ByteView content);

    DeliveryContext& context_;
    std::map<std::uint8_t, std::unique_ptr<MutableItem>> running_;
    std::uint8_t next_ = 0;
    std::uint8_t end_ = 0;  ///< reading stops after two empty places
    unsigned misses_ = 0;   ///< searches in a row that found no node at all
    TimePoint dueAt_ = kNever;
    TimePoint mayLookAt_{};
    TimePoint deadline_ = kNever;
};

/// Writes to the boxes of contacts who are not known to look for our notes, one at a time.
class RequestWriter {
public:
    static constexpr std::size_t kMaxCandidates = 1000;

    explicit RequestWriter(DeliveryContext& context) : context_(context) {}

    /// Whether a contact is told that we have added them, though no message waits.
    void setAnnounces(bool announces) { announces_ = announces; }
    void consider(TimePoint now, const ZoneKey& zone);
    /// Whether a request that a waiting message needs is due, and has not failed.
    [[nodiscard]] bool isLeaving(const ZoneKey& zone) const;

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return deadline_; }

private:
    /// Each has a budget, and the first comes first.
    enum class Need : std::uint8_t { Pressing, First, Refresh };
    struct Wish {
        Need need;
        Duration wait;
    };
    struct Job {
        ZoneKey zone;
        InvitationToken token;
        Hash secret;  ///< the pair's
        std::uint8_t place = 0;
        bool isWriting = false;
        MessageId lineOf = 0;
        std::unique_ptr<MutableItem> item{};
    };

    [[nodiscard]] std::optional<Wish> wishFor(const ZoneKey& zone) const;
    void beginNext(TimePoint now);
    void probe(TimePoint now);
    void write(TimePoint now);
    void finish(TimePoint now, bool isStored);

    DeliveryContext& context_;
    bool announces_ = false;
    std::map<ZoneKey, TimePoint> candidates_;  ///< with the end of the pause after a try
    std::set<ZoneKey> failed_;
    std::optional<Job> job_;
    TimePoint deadline_ = kNever;
    std::array<TokenBucket, 3> budgets_{TokenBucket({16, 3min}), TokenBucket({8, 2h}),
                                        TokenBucket({4, 3h})};
};

}  // namespace sotto
