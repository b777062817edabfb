#pragma once

#include <set>

#include "net/reach/reach.h"

namespace sotto {

/// The peers whom we may tell where we are, and what we know of finding them.
class KnownPeers {
public:
    /// Beside the contacts. One more pushes out the one whose welcome ends first.
    static constexpr std::size_t kMaxOthers = 256;

    struct Entry {
        PeerHints hints;
        bool isContact = false;
        bool isStale = true;  ///< the allow list has changed since it was last asked
        TimePoint welcomeUntil{};
        std::optional<Hash> ringBack{};  ///< the mailbox that its last offer named
        std::optional<PairKeys> keys{};  ///< derived when first needed
        TimePoint retryAt{};             ///< for a direct link beside a relayed path
        Duration retryPause{};
        std::optional<TimePoint> answeredAt{};  ///< at the rendezvous
        std::optional<TimePoint> rungAt{};  ///< in the background, since either of us last moved
    };
    using Table = std::map<PeerKey, Entry>;

    /// A contact gets an entry only once we seek or hear from it, so the others cost nothing.
    void setAllowList(AllowList allowed) {
        allowed_ = std::move(allowed);
        std::erase_if(table_, [&](const auto& each) {
            return each.second.isContact && !isContact(each.first);
        });
        for (auto& [peer, entry] : table_) entry.isStale = true;
    }
    [[nodiscard]] const AllowList& allowList() const { return allowed_; }

    Entry& welcome(TimePoint now, const PeerKey& peer, Duration length) {
        refresh(peer);
        const auto isOther = [](const auto& each) { return !each.second.isContact; };
        const bool isNew = !table_.contains(peer);
        if (isNew) {
            std::erase_if(table_, [&](const auto& each) {
                return isOther(each) && now > each.second.welcomeUntil;
            });
        }
        if (isNew &&
            static_cast<std::size_t>(std::ranges::count_if(table_, isOther)) >= kMaxOthers) {
            table_.erase(std::ranges::min_element(table_, {}, [](const auto& each) {
                return each.second.isContact ? kNever : each.second.welcomeUntil;
            }));
        }
        Entry& entry = table_.try_emplace(peer, Entry{{peer}}).first->second;
        entry.welcomeUntil = std::max(entry.welcomeUntil, now + length);
        return entry;
    }

    /// Null unless it is a contact or still welcome.
    [[nodiscard]] Entry* find(TimePoint now, const PeerKey& peer) {
        refresh(peer);
        const auto found = table_.find(peer);
        if (found == table_.end()) return nullptr;
        Entry& entry = found->second;
        return entry.isContact || now < entry.welcomeUntil ? &entry : nullptr;
    }
    [[nodiscard]] bool isContact(const PeerKey& peer) const { return allowed_.isContact(peer); }

    [[nodiscard]] Table& all() { return table_; }
    [[nodiscard]] const Table& all() const { return table_; }

private:
    void refresh(const PeerKey& peer) {
        if (!isContact(peer)) return;
        Entry& entry = table_[peer];
        if (!std::exchange(entry.isStale, false)) return;
        const PeerHints earlier = std::exchange(entry.hints, allowed_.hintsOf(peer));
        if (earlier.invitation != entry.hints.invitation) entry.rungAt.reset();
        entry.isContact = true;
    }

    AllowList allowed_;
    Table table_;
};

}  // namespace sotto
