#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "crypto/keys.h"
#include "identity/names/computer_list.h"

namespace sotto {

namespace group {
class Record;
class Update;
}  // namespace group

using MemberId = std::uint64_t;

/// Who is in a group call, worked out from what each member has signed; sotto_group.proto has the
/// fields. The members are those whom a row of channels joins to us. So a call needs no leader,
/// one who crashes drops out by itself, and all who have the same records have the same members.
class Roster {
public:
    /// Those of members who have gone are kept too, so that they can come back.
    static constexpr std::size_t kMaxRecords = 64;

    enum class Attendance : std::uint8_t { Present, Carrying, Gone };

    struct Card {
        PeerKey key{};
        ZoneKey zone{};
        std::string name{};
        std::optional<ZoneKey> broughtBy{};
        ZoneKey starter{};
        std::uint32_t rank = 0;
        MemberId was = 0;
        std::optional<Credential> credential{};
    };
    struct Invitee {
        std::optional<ZoneKey> zone;
        std::string name;

        bool operator==(const Invitee&) const = default;
    };
    struct Status {
        Attendance attendance = Attendance::Present;
        std::set<MemberId> edges{};
        std::set<MemberId> stalled{};
        std::set<MemberId> contacts{};
        std::set<MemberId> removed{};
        std::vector<Invitee> invited{};

        bool operator==(const Status&) const = default;
    };
    struct Entry {
        MemberId id = 0;
        Card card{};
        Status status{};
        std::uint32_t version = 0;
        // As they were signed.
        std::string cardBytes{};
        Signature cardSignature{};
        std::string statusBytes{};
        Signature statusSignature{};
    };
    struct Route {
        MemberId via = 0;  ///< our neighbour
        std::size_t hops = 0;
    };
    /// The version of each record that a neighbour has.
    using Known = std::map<MemberId, std::uint32_t>;

    static MemberId idOf(const PeerKey& key);

    /// Takes the records that are sound and newer, and notes them in `known`. False if one is not.
    bool take(const group::Update& update, Known& known);
    /// Makes our own record; the key and the rank are filled in here.
    void join(const PeerSecret& key, const Signer& signer, Card card);
    void publish(const Status& status);
    /// Adds the records that the neighbour `to` lacks and will not get from their owners.
    void write(group::Update& update, Known& known, MemberId to, bool isOwnAlone) const;
    /// For two calls that become one.
    void absorb(const Roster& other);

    [[nodiscard]] const Entry& self() const { return entries_.at(self_); }
    [[nodiscard]] const Entry* find(MemberId id) const;
    /// What that person calls themselves; empty if they have not been in the call.
    [[nodiscard]] std::string nameOf(const ZoneKey& zone) const;
    /// The record of that person with the highest rank, whether or not they are still there.
    [[nodiscard]] const Entry* latestOf(const std::optional<ZoneKey>& zone) const;
    /// The oldest first, with ourselves if we are one; at most kMaxMembers.
    [[nodiscard]] std::vector<const Entry*> members() const;
    /// By the roles on any card of that person, so that a new card is no way out.
    [[nodiscard]] bool mayRemove(const Entry& remover, const Entry& member) const;
    [[nodiscard]] bool isRemoved(const Entry& member) const;
    /// Whether that person has been removed since they had that rank.
    [[nodiscard]] bool hasRemoved(const ZoneKey& zone, std::uint32_t rank) const;
    /// The shortest way to everybody, which avoids stalled channels or else does not exist.
    [[nodiscard]] std::map<MemberId, Route> routes(bool takesStalled) const {
        return search(self_, takesStalled, {});
    }
    /// Whether some of our neighbours would lose each other without us.
    [[nodiscard]] bool isNeededAsCarrier() const;

private:
    bool take(const group::Record& record, Known& known);
    void makeRoom();
    [[nodiscard]] std::map<MemberId, Route> search(MemberId from, bool takesStalled,
                                                   const std::set<MemberId>& without) const;

    std::map<MemberId, Entry> entries_;
    std::optional<PeerSecret> key_;
    MemberId self_ = 0;
};

}  // namespace sotto
