#pragma once

#include <atomic>

#include <map>
#include <set>
#include "identity/policy/call_policy.h"
#include "net/mainline/mainline.h"
#include "net/overlay/overlay.h"
#include "services/messages/message_edits.h"

namespace sotto {

/// What the ways of delivery share. If the node hides, `overlay` and `reach` run over its circuits,
/// and there is no Mainline DHT.
struct DeliveryContext {
    [[nodiscard]] const Identity& me() const { return directory.snapshot().me(); }
    [[nodiscard]] WallTime date() const { return directory.date(); }
    [[nodiscard]] bool admits(const Computer& other) const {
        return edits::barrierTo(directory.snapshot(), other.zone) == Code::None &&
               me().knows(other) && !isRemoved(other);
    }

    /// The profile may not know yet.
    [[nodiscard]] bool isRemoved(const Computer& other) const {
        return !other.isMain() &&
               !policy.lists().newest(other.zone).value_or(ComputerList()).has(other.key);
    }

    /// Whether messages may pass now. For a linked computer, the latest list is looked up first.
    [[nodiscard]] bool isCleared(TimePoint now, const Computer& other) const {
        return admits(other) && (other.isMain() || policy.lists().isChecked(now, other.zone));
    }
    /// Null unless the user has agreed to its use.
    [[nodiscard]] Mainline* mainline() const {
        return reach.usesRendezvous() ? reach.mainline() : nullptr;
    }

    /// Whether the DHT answers, and has no queue that would make a search fail or hold up others.
    [[nodiscard]] bool maySearch() const {
        constexpr std::size_t kLongQueue = 48;
        return mainline() != nullptr && mainline()->canEnter() && !mainline()->isSilent() &&
               mainline()->backlog() < kLongQueue;
    }

    /// Makes the change later, unless that person is no longer admitted by then.
    void change(const ZoneKey& zone, std::function<void(Identity&)> edit) const {
        directory.change(me().zone(), [zone, edit = std::move(edit)](Identity& identity) {
            if (identity.contacts.contains(zone) && !identity.blocked.contains(zone))
                edit(identity);
        });
    }

    /// The time left until `pause` has passed since `then`. None if the clock has gone back.
    [[nodiscard]] Duration leftOf(WallTime pause, WallTime then) const {
        const WallTime now = date();
        return then == WallTime() || then > now ? WallTime()
                                                : std::max(then + pause - now, WallTime());
    }

    [[nodiscard]] Hash entropy() const {
        Hash drawn;
        random.fill(drawn.bytes);
        return drawn;
    }

    Overlay& overlay;
    Reach& reach;
    Directory& directory;
    CallPolicy& policy;
    Random& random;
    bool hides = false;
    bool hasPassingKey = false;  ///< it hides behind a key that is not worth keeping
    /// Frames, notes and requests that were malformed or out of place. The profile's thread counts
    /// too.
    std::shared_ptr<std::atomic<std::uint64_t>> dropped =
        std::make_shared<std::atomic<std::uint64_t>>();
    /// For each contact, the state of the limit on their words of missed calls.
    std::map<ZoneKey, TimePoint> missedCalls{};
    /// Computers whose exchange we have declined, and that will therefore leave a note.
    std::set<Computer> expectedNotes{};
};

/// For a note to be found after two days, when three in four of its holders have left.
inline constexpr std::size_t kNoteReplicas = 32;
inline constexpr std::size_t kNoteReadWidth = 28;

}  // namespace sotto
