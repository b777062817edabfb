#pragma once

#include <map>

#include "base/token_bucket.h"
#include "net/mainline/mutable_item.h"
#include "services/messages/context.h"

namespace sotto {

/// Stores our notes in the Mainline DHT, and again each hour until they are read or the latest for
/// that person is a week old.
class NoteWriter {
public:
    explicit NoteWriter(DeliveryContext& context) : context_(context) {}

    /// The notes for that computer may have changed.
    void update(TimePoint now, const Computer& other);
    /// Whether one for that person is due, and has not failed.
    [[nodiscard]] bool isLeaving(TimePoint now, const ZoneKey& zone) const;

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return deadline_; }

private:
    struct Job {
        TimePoint dueAt{};
        Duration retryPause{};
        bool isFirst = true;  ///< it has never been stored
        std::unique_ptr<MutableItem> item{};
    };
    using Jobs = std::map<std::pair<Computer, std::uint64_t>, Job>;

    [[nodiscard]] const Conversation::Note* noteOf(const Jobs::key_type& key) const;
    void begin(TimePoint now, const Conversation::Note& note, Job& job);
    void finish(TimePoint now, const Jobs::key_type& key, Job& job);

    DeliveryContext& context_;
    Jobs jobs_;
    TimePoint deadline_ = kNever;
    // A write costs about 80 kB, so these bound our use of the DHT.
    TokenBucket firstWrites_{{32, 30s}};
    TokenBucket laterWrites_{{2 * Conversation::kMaxNotes, 3min}};
};

}  // namespace sotto
