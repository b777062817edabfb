#pragma once

#include <deque>
#include <list>
#include <map>

#include "net/mainline/mutable_item.h"
#include "services/messages/context.h"

namespace sotto {

/// Looks in the Mainline DHT for the next note from each of some contacts' computers. That is one
/// search each, so it is done after a start and when there is a reason, and otherwise once an hour
/// for one.
class NoteReader {
public:
    /// So many people can be due to be looked for.
    static constexpr std::size_t kMaxDue = 1000;

    NoteReader(TimePoint now, DeliveryContext& context);

    /// Looks at `at` or soon after, and before all who were added without `isUrgent`.
    void look(TimePoint at, const Computer& other, bool isUrgent);
    /// As look(), but no sooner than `pause` after the last look.
    void lookAgain(TimePoint now, const Computer& other, Duration pause);

    [[nodiscard]] bool isLooking(const ZoneKey& zone) const;

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    struct Due {
        Computer other;
        TimePoint at;
        unsigned misses = 0;  ///< searches that found no node at all
    };
    struct Running {
        Due due;
        std::unique_ptr<MutableItem> item;

        [[nodiscard]] bool isOver() const { return item->latest() || !item->isBusy(); }
    };

    void begin(TimePoint now, const Due& due);
    void finish(TimePoint now, const Running& running);
    /// Whose turn it is in the hourly round.
    [[nodiscard]] std::optional<ZoneKey> nextInRound();

    DeliveryContext& context_;
    std::deque<Due> due_;
    std::list<Running> running_;
    std::map<Computer, TimePoint> lookedAt_;
    TimePoint deadline_ = kNever;
    TimePoint roundAt_;
    std::optional<ZoneKey> lastInRound_;
};

}  // namespace sotto
