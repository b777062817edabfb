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
        TimePoint welcomeUntil{};
        std::optional<PairKeys> keys{};  ///< derived when first needed
        TimePoint retryAt{};             ///< for a direct link beside a relayed way
        Duration retryPause{};
        std::optional<TimePoint> rungAt{};  ///< in the background, since either of us last moved
    };
    using Table = std::map<PeerKey, Entry>;

    void setContacts(const std::vector<PeerHints>& contacts) {
        std::set<PeerKey> former;
        for (auto& [peer, entry] : table_) {
            if (std::exchange(entry.isContact, false)) former.insert(peer);
        }
        for (const PeerHints& hints : contacts) {
            former.erase(hints.peer);
            Entry& entry = table_[hints.peer];
            if (entry.hints.invitation != hints.invitation) entry.rungAt.reset();
            entry.hints = hints;
            entry.isContact = true;
        }
        for (const PeerKey& peer : former) table_.erase(peer);
    }

    Entry& welcome(TimePoint now, const PeerKey& peer, Duration length) {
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
        const auto found = table_.find(peer);
        if (found == table_.end()) return nullptr;
        Entry& entry = found->second;
        return entry.isContact || now < entry.welcomeUntil ? &entry : nullptr;
    }
    [[nodiscard]] bool isContact(const PeerKey& peer) const {
        const auto found = table_.find(peer);
        return found != table_.end() && found->second.isContact;
    }

    [[nodiscard]] Table& all() { return table_; }
    [[nodiscard]] const Table& all() const { return table_; }

private:
    Table table_;
};

}  // namespace sotto
