#pragma once

#include <memory>

#include "api/privacy.h"
#include "base/shared_map.h"
#include "identity/contacts/computer.h"
#include "identity/contacts/contact_uri.h"
#include "identity/contacts/conversation.h"
#include "identity/contacts/message_log.h"
#include "identity/names/publisher.h"
#include "metrics/call_report.h"

namespace sotto {

/// What we know of a contact's linked computer.
struct LinkedComputer {
    ContactUri link{};  ///< its addresses and relays
    std::optional<Hash> bell{};

    bool operator==(const LinkedComputer&) const = default;
};

/// A zone key with our own name for it. In our zone it is a delegation under `label`.
struct Contact {
    std::string name;
    std::string label;
    ContactUri link;  ///< the last that we know of their main computer; its zone is set
    bool isPublic = false;
    bool verified = false;
    bool muted = false;
    /// Their zone has signed for the device in `link`. Until then that is only a hint, which is
    /// tried when the user calls it, and is told nothing and granted nothing.
    bool proven = false;
    std::optional<Hash> bell{};  ///< their Identity::contactBell(), if they have told us
    std::map<PeerKey, LinkedComputer> linked{};

    bool operator==(const Contact&) const = default;
};

/// Somebody who is no contact has rung, or has added us.
struct ContactRequest {
    ContactUri link;
    WallTime time{};
    bool invited = false;
    bool dismissed = false;
    std::string line{};  ///< what they have written with it

    bool operator==(const ContactRequest&) const = default;
};

struct PastCall {
    ContactUri party;    ///< as much as was known
    std::string target;  ///< the name that was dialled, if it was one
    WallTime time{};
    WallTime length{};
    bool incoming = false;
    CallOutcome outcome = CallOutcome::Completed;
    Code reason = Code::None;
    std::vector<std::string> arguments;
    std::uint64_t id = 0;  ///< the same on all of our computers that it has rung on; may be zero

    bool operator==(const PastCall&) const = default;
};

/// Contacts who are rung together.
struct SavedGroup {
    std::string name;
    std::vector<ZoneKey> members;

    bool operator==(const SavedGroup&) const = default;
};

/// What the computers of one person merge. Only the ledger reads it.
struct LedgerEntry {
    std::string bytes;

    bool operator==(const LedgerEntry&) const = default;
};

/// What the zone's secret would give, for a computer that does not act with it.
struct Linked {
    ZoneKey zone;
    Line line;
    InvitationToken token;
    Hash sharedKey;
    std::optional<ZoneSecret>
        spare{};  ///< if a restore has brought it here, or it was the main one
};

/// A zone of ours, and the people whom we know under it.
struct Identity {
    static constexpr std::size_t kMaxContacts = 100'000;
    static constexpr std::size_t kMaxBlocked = 100'000;
    static constexpr std::size_t kMaxRequests = 200;
    static constexpr std::size_t kMaxCalls = 2000;
    static constexpr std::size_t kMaxRemovals = 100'000;
    static constexpr std::size_t kMaxWithdrawn = 1000;
    static constexpr std::size_t kMaxPhotoBytes = 24'000;
    static constexpr std::size_t kMaxPhotos = 1000;
    static constexpr std::size_t kMaxGroups = 200;
    static constexpr std::size_t kMaxHybridPeers = 100'000;
    /// The limit on labels with the user's records, and separately on public contacts.
    static constexpr std::size_t kMaxLabels = 1000;

    /// These values are stored in the profile.
    enum class Publishing : std::uint8_t {
        Here,
        TakingOver,  ///< from whichever device has published it so far
        Elsewhere,   ///< another device has taken over, or this one has been removed
        Joining,     ///< it has been restored beside other computers, which do not yet know of it
    };

    ZoneSecret secret;             ///< the zone's; or, if it is `linked`, the device's
    std::uint32_t invitation = 0;  ///< the token is made from this
    std::string name{};
    Publishing publishing = Publishing::Here;
    Bytes revocation{};      ///< empty unless it has been revoked
    std::uint32_t term = 0;  ///< rises with each taking over; the device with the highest publishes

    // The contacts, and three indices of them. Only setContact() and eraseContact() change these.
    SharedMap<ZoneKey, Contact> contacts{};
    SharedMap<std::string, ZoneKey> contactLabels{};
    SharedMap<std::pair<PeerKey, ZoneKey>, bool> provenDevices{};
    SharedMap<std::string, ZoneKey> publicContacts{};  ///< by label

    SharedMap<ZoneKey, std::string> blocked{};  ///< with the name that they had
    SharedMap<ZoneKey, ContactRequest> requests{};
    SharedMap<std::uint64_t, PastCall> calls{};  ///< by rising serial number
    SharedMap<std::string, Records> records{};
    SharedMap<std::string, Publication> published{};

    // These two keep a restore from undoing what was done after its backup.
    /// How often each contact has been removed, by removalKeyOf().
    SharedMap<Hash, std::uint32_t> removals{};
    std::vector<std::uint32_t> withdrawn{};  ///< earlier values of `invitation`, the latest last

    std::uint32_t bells = 0;  ///< how often contactBell() has been changed
    /// Our own under our zone, and those that contacts have sent. They are not decoded here.
    SharedMap<ZoneKey, Bytes> photos{};

    SharedMap<std::string, SavedGroup> groups{};  ///< by the label for their name

    MessageLog messages{};
    SharedMap<Computer, Conversation> conversations{};
    std::uint64_t session = 0;  ///< the date of the last restore, which ends every conversation

    std::optional<Linked> linked{};
    std::optional<ComputerList> computers{};  ///< ours; nothing if there has only ever been one
    /// The name of each of those, and the addresses, relays and token that it has last told us.
    std::map<PeerKey, ContactUri> ownComputers{};
    SharedMap<std::string, LedgerEntry> ledger{};  ///< empty until there are several computers
    /// Contacts' computers and our own with which a tunnel has been hybrid.
    SharedMap<PeerKey, bool> hybridPeers{};

    static Identity generate(Random& random);
    void takeOver() {
        publishing = Publishing::TakingOver;
        ++term;
    }
    /// A saved copy knows nothing of later terms, bells and notes, so these go on from the date.
    void outdateCopies(WallTime date);

    [[nodiscard]] const ZoneKey& zone() const { return linked ? linked->zone : secret.publicKey(); }
    /// Null on a linked computer that has never had it.
    [[nodiscard]] const ZoneSecret* zoneSecret() const;
    /// Whether this computer answers and writes for the identity.
    [[nodiscard]] bool isActive() const;
    [[nodiscard]] Signer signer() const;
    [[nodiscard]] Computer thisComputer() const;
    /// A secret that all our computers have, for what they must name alike.
    [[nodiscard]] Hash sharedKey() const;
    // Both come from the zone's secret, so a recovery code brings them back.
    [[nodiscard]] Line line() const;
    [[nodiscard]] InvitationToken token() const;
    /// A secret that only contacts are told, and that changes when one is removed or blocked.
    [[nodiscard]] Hash contactBell() const;
    [[nodiscard]] const Contact* contact(const ZoneKey& zone) const { return contacts.find(zone); }
    /// A contact who has signed for that device.
    [[nodiscard]] std::optional<ZoneKey> ownerOf(const PeerKey& peer) const;
    /// The main one first. Anyone but a contact has only that.
    [[nodiscard]] std::vector<Computer> computersOf(const ZoneKey& zone) const;
    /// The main one, unless that device is known to be a linked computer of theirs.
    [[nodiscard]] Computer computerAt(const ZoneKey& zone, const PeerKey& peer) const;
    [[nodiscard]] bool knows(const Computer& computer) const;
    /// That person must be a contact.
    [[nodiscard]] ContactUri linkTo(const Computer& computer) const;
    void setContact(ZoneKey zone, Contact contact);
    void eraseContact(ZoneKey zone);
    /// Stands for a person without naming them.
    [[nodiscard]] Hash removalKeyOf(const ZoneKey& zone) const;
    [[nodiscard]] std::uint32_t removalsOf(const ZoneKey& zone) const;
};

/// What a node has forwarded for others in the day of its daily limit.
struct RelayUsage {
    WallTime dayEnds{};
    std::uint64_t bytes = 0;
};

/// All that a profile holds. A change makes a new one, so any thread may read one that it has.
struct ProfileSnapshot {
    static constexpr std::size_t kMaxIdentities = 100;
    static constexpr std::size_t kMaxRevoked = 10'000;
    static constexpr std::size_t kMaxBackups = 400;
    /// Above the well-known services, and below the ports that Linux (from 32768) and Windows
    /// (from 49152) hand to outgoing connections.
    static constexpr std::uint16_t kFirstPort = 20000;
    static constexpr std::uint16_t kLastPort = 29999;

    PeerSecret peer;
    std::uint16_t port = 0;
    ZoneKey current{};  ///< always among the identities
    std::map<ZoneKey, Identity> identities{};
    SharedMap<ZoneKey, Bytes> revoked{};  ///< other people's zones
    Privacy privacy{};
    WallTime issued{};            ///< as in our invitations; zero before the first
    bool issuedAsHidden = false;  ///< they named the stand-in key then
    RelayUsage relayUsage{};
    /// Random names of the backups that this profile has made or restored, the latest last. In a
    /// backup, the last is its own.
    std::vector<std::uint64_t> backups{};
    Bytes mainlineNodes{};                ///< that have answered, in the DHT's compact form
    SharedMap<Hash, Deposit> deposits{};  ///< by place, if the node is a relay

    /// A new device with one new identity.
    static ProfileSnapshot generate(Random& random);

    [[nodiscard]] const Identity& me() const { return identities.at(current); }
    [[nodiscard]] Identity& me() { return identities.at(current); }
    /// Makes our invitations count as later than all so far, even if the clock has gone back.
    void reissue(WallTime now);
    void noteBackup(std::uint64_t name);

    /// The invitation of the identity in use, not yet signed.
    [[nodiscard]] ContactUri link(std::vector<Address> addresses) const;
    /// Returns a link by which others can connect to this device, but not call it.
    [[nodiscard]] ContactUri peerLink(std::vector<Address> addresses) const;

    /// The user's records under a label, and those that Sotto keeps there: a contact's
    /// delegation, the NICK, and the PHONE of the identity in use.
    [[nodiscard]] Records recordsOf(const Identity& identity, const std::string& label,
                                    const std::optional<PeerKey>& standIn = {}) const;
    [[nodiscard]] Records publicRecordsOf(const Identity& identity, const std::string& label,
                                          const std::optional<PeerKey>& standIn = {}) const;
};

using ProfileChange = std::function<Result<>(ProfileSnapshot&)>;

}  // namespace sotto
