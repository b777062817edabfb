#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include <map>
#include "api/computers.h"
#include "api/events.h"
#include "api/privacy.h"
#include "base/result.h"

namespace sotto {

class Profile;

struct ContactEntry {
    std::string id;  ///< of their zone
    std::string name;
    std::string label;  ///< under which they are in our zone
    bool isPublic = false;
    bool verified = false;
    bool muted = false;  ///< their calls are logged, but do not ring
    bool blocked = false;
    bool revoked = false;
    /// They have signed for the device that we know. Until then Sotto dials it only when asked to.
    bool proven = false;
};

struct RequestEntry {
    Person person;
    WallTime time{};
    bool invited = false;
    std::string line{};  ///< what they have written with it
};

struct CallEntry {
    Person person;
    std::string target;  ///< for calling back; may be empty
    WallTime time{};
    WallTime length{};
    bool incoming = false;
    CallOutcome outcome = CallOutcome::Completed;
    /// The parts of a Message.
    std::string reason;  ///< its pattern
    std::vector<std::string> arguments;
    Code code = Code::None;
};

/// Contacts who are rung together.
struct GroupEntry {
    std::string name;
    std::vector<std::string> members;  ///< the ids of those who are still contacts
};

struct IdentityEntry {
    std::string id;
    std::string name;
    std::string fingerprint;
    bool inUse = false;
    bool revoked = false;
    bool elsewhere = false;  ///< another device has taken it over, or this one has been removed
    bool isLinked = false;   ///< another computer is its main one
};

struct RecordEntry {
    NameRecord record;
    /// Sotto keeps it: a contact's delegation, or the PHONE or NICK under @.
    bool automatic = false;
    /// When its label, as it is now, was last read back from the network.
    std::optional<WallTime> publishedAt;
    /// Where it was read back from. A public record that is in neither place comes from this
    /// computer alone, to those who know the zone and the label.
    bool isInDht = false;
    bool isAtRelay = false;
};

struct AddedContact {
    /// An Unproven link names a contact who has not signed it, and so has changed nothing. Calling
    /// it does repair them, if the phone that answers proves to be theirs.
    enum class Change : std::uint8_t { New, Repaired, Unchanged, Unproven };
    Change change = Change::New;
    std::string id;
    std::string name;  ///< the one that they have now
};

struct ImportReport {
    struct Skipped {
        std::string name;              ///< may be empty
        std::optional<Message> fault;  ///< nothing if the card simply has no link
    };
    std::vector<std::string> added;
    std::size_t repaired = 0;
    std::size_t unchanged = 0;
    std::vector<Skipped> skipped;
};

/// Who can ring after a restore. A backup knows nothing of what was done after it, elsewhere.
struct RestoreReport {
    std::vector<std::string> admitted;  ///< the contacts that it has brought, but for blocked ones
    std::vector<std::string> keptOut;   ///< those whose later removal stands
    bool bringsInvitation = false;  ///< which rings here, though it may have been withdrawn since
    bool bringsPrivacy = false;     ///< false for a recovery code, and for a backup of format 1
};

/// An open profile: its identities, and the contacts, calls and records of the one in use.
///
/// Any thread may use it. Reading never waits. A change waits for the disk, is there when it
/// returns, and reaches a node that runs with the profile, be it in another program.
/// A `who` is a name in any letter case, or an id.
class Phonebook {
public:
    enum class State : std::uint8_t { Absent, Open, Locked };
    static Result<State> stateOf(const std::filesystem::path& folder);
    /// A new profile gets the passphrase. With an empty `folder`, the profile is never stored.
    static Result<Phonebook> open(const std::filesystem::path& folder,
                                  std::string_view passphrase = {});

    /// Whether useLastGoodCopy() would mend that failure of stateOf() or open(). Its `cause` then
    /// names the damage alone.
    static bool offersLastGoodCopy(const Message& failure);
    /// Puts the copy that Sotto keeps in the place of a profile that is damaged or gone. Returns
    /// where the damaged file is now; empty if there was none.
    static Result<std::filesystem::path> useLastGoodCopy(const std::filesystem::path& folder,
                                                         std::string_view passphrase = {});
    /// Takes in what other programs have changed. A node does that by itself.
    Result<> refresh();

    /// Returns the contacts sorted by name.
    [[nodiscard]] std::vector<ContactEntry> contacts() const;
    [[nodiscard]] Result<ContactEntry> contact(std::string_view who) const;
    [[nodiscard]] Result<std::string> linkOf(std::string_view who) const;
    [[nodiscard]] Result<std::string> safetyNumber(std::string_view who) const;
    /// Whom pasted text would add, or why it cannot.
    [[nodiscard]] Result<Person> checkInvitation(std::string_view text) const;
    /// What addContact() would do to a contact whom it names.
    [[nodiscard]] AddedContact::Change effectOf(std::string_view invitation) const;
    /// With no `name`, the one in the invitation is taken.
    Result<AddedContact> addContact(std::string_view name, std::string_view invitation);
    Result<> renameContact(std::string_view who, std::string_view name);
    Result<> removeContact(std::string_view who);
    Result<> setVerified(std::string_view who, bool verified);
    Result<> setPublic(std::string_view who, bool isPublic);
    Result<> setMuted(std::string_view who, bool muted);
    /// Also for somebody who is no contact.
    Result<> setBlocked(std::string_view who, bool blocked);
    [[nodiscard]] std::vector<Person> blocked() const;

    /// Our own photo and those that contacts have sent, by id. They should be JPEG images, but
    /// nothing has checked that, so decode them with limits.
    [[nodiscard]] std::map<std::string, Bytes> photos() const;
    /// Only contacts are sent it. It may have 24 kB, and an empty one takes it away.
    Result<> setPhoto(Bytes jpeg);

    /// A vCard file of up to 512 MiB, in one transaction. `encoding` is for text that declares
    /// none, in place of UTF-8.
    Result<ImportReport> importContacts(const std::filesystem::path& file,
                                        std::string_view encoding = {});
    /// Returns how many were written. Replaces only an earlier export of this identity.
    [[nodiscard]] Result<std::size_t> exportContacts(const std::filesystem::path& file) const;

    // The latest first.
    [[nodiscard]] std::vector<RequestEntry> requests() const;
    [[nodiscard]] std::vector<CallEntry> history() const;
    Result<AddedContact> acceptRequest(std::string_view who, std::string_view name);
    Result<> dismissRequest(std::string_view who);
    Result<> clearHistory();

    [[nodiscard]] std::vector<GroupEntry> groups() const;
    /// Of two to seven contacts, in place of any group with that name.
    Result<> saveGroup(std::string_view name, const std::vector<std::string>& members);
    Result<> removeGroup(std::string_view name);

    // These queue a message for a contact. The profile's node delivers it, whenever one runs.
    // With `staysHidden`, it fails rather than leave by a node that shows its address.
    Result<MessageId> sendText(std::string_view who, std::string_view text,
                               bool staysHidden = false);
    /// `voice` is from a RecordingEnded or from readVoice().
    Result<MessageId> sendVoice(std::string_view who, const Bytes& voice, bool staysHidden = false);
    /// Makes a voice message of a sound file.
    static Result<Bytes> readVoice(const std::filesystem::path& file);

    /// Why sendText() would refuse that text, whomever it is for.
    static Result<> checkText(std::string_view text);

    /// The last `most` messages from and to that person, in the order in which they were written
    /// or have arrived. With an empty `who`, everybody's.
    [[nodiscard]] Result<std::vector<MessageEntry>> messages(std::string_view who = {},
                                                             std::size_t most = SIZE_MAX) const;
    /// The same for texts that contain `words`, in any letter case.
    [[nodiscard]] std::vector<MessageEntry> findMessages(std::string_view who,
                                                         std::string_view words,
                                                         std::size_t most) const;
    [[nodiscard]] Result<MessageEntry> message(MessageId id) const;
    [[nodiscard]] Result<Bytes> voiceOf(MessageId id) const;
    /// Writes a text as UTF-8, and a voice message as a sound file. It replaces no file.
    [[nodiscard]] Result<> saveMessage(MessageId id, const std::filesystem::path& file) const;
    /// One that has been left for the recipient may still arrive.
    Result<> removeMessage(MessageId id);
    /// Removes all messages from and to that person.
    Result<> removeMessages(std::string_view who);
    /// How many unread messages there are from each person, by id.
    [[nodiscard]] std::map<std::string, std::size_t> unread() const;
    Result<> markRead(std::string_view who);
    /// Whether a message or word of a missed call has yet to be tried in every way there is.
    [[nodiscard]] bool isSending() const;

    [[nodiscard]] std::vector<RecordEntry> records() const;
    /// The record `replaced` is removed in the same transaction.
    Result<> addRecord(const NameRecord& record, const NameRecord* replaced = nullptr);
    /// Returns the result that addRecord() would give, without adding the record.
    [[nodiscard]] Result<> checkRecord(const NameRecord& record,
                                       const NameRecord* replaced = nullptr) const;
    /// An empty type or value matches all.
    Result<> removeRecords(std::string_view label, std::string_view type, std::string_view value);

    // An empty `who` is the identity in use.
    [[nodiscard]] std::vector<IdentityEntry> identities() const;
    [[nodiscard]] IdentityEntry identity() const;
    Result<> createIdentity(std::string_view name);
    /// Imports an identity from a GNUnet ego file.
    Result<> importIdentity(std::string_view name, const std::filesystem::path& file);
    Result<> renameIdentity(std::string_view who, std::string_view name);
    Result<> useIdentity(std::string_view who);
    /// The identity in use cannot be removed.
    Result<> removeIdentity(std::string_view who);
    /// Takes about a minute. `proceed` is told the fraction done, and returns false to cancel.
    Result<> revokeIdentity(std::string_view who, const std::function<bool(double)>& proceed);
    /// Links made so far no longer ring. Contacts still do.
    Result<> withdrawInvitation();
    /// Empty on a linked computer, which lacks the zone's key.
    [[nodiscard]] std::string recoveryCode() const;

    /// Those of the identity in use, the main one first.
    [[nodiscard]] std::vector<ComputerEntry> computers() const;
    /// It takes effect for others once the profile's node has published it or told them.
    Result<> removeComputer(std::string_view who);
    /// Whether the list, as it is now, has been read back from a relay or the DHT.
    [[nodiscard]] bool areComputersPublished() const;

    [[nodiscard]] Privacy privacy() const;
    /// For the nodes that start from now on. Refused while another program runs the profile's node.
    Result<> setPrivacy(const Privacy& privacy);

    [[nodiscard]] bool hasPassphrase() const;
    [[nodiscard]] bool opensWith(std::string_view passphrase) const;
    /// An empty passphrase removes the protection.
    Result<> setPassphrase(std::string_view passphrase);
    /// A small text file as UTF-8, from the encoding of its byte-order mark, else `encoding`, else
    /// UTF-8. With an `encoding`, even an empty one, the error says that the user can name one.
    static Result<std::string> readText(const std::filesystem::path& file,
                                        std::optional<std::string_view> encoding = {});
    /// Reads the first line of such a text file.
    static Result<std::string> readPassphrase(const std::filesystem::path& file);

    [[nodiscard]] Result<> backUp(const std::filesystem::path& file,
                                  std::string_view passphrase) const;
    /// Whether it is a backup, and whole.
    static Result<> checkBackup(const std::filesystem::path& file);
    // These add to the profile, and switch to the identity that they bring. Removals, blocks and
    // withdrawals that either side knows of stand, and nothing else is lost.
    Result<> restore(const std::filesystem::path& file, std::string_view passphrase,
                     RestoreReport* report = nullptr,
                     OtherComputers others = OtherComputers::Replace);
    Result<> recover(std::string_view code, RestoreReport* report = nullptr,
                     OtherComputers others = OtherComputers::Replace);
    // The same for a folder with no profile, which gets no identity besides. Without a
    // `newPassphrase`, a restored profile has the backup's if the original had one.
    static Result<Phonebook> restoreNew(const std::filesystem::path& folder,
                                        const std::filesystem::path& file,
                                        std::string_view passphrase,
                                        std::string_view newPassphrase = {},
                                        RestoreReport* report = nullptr,
                                        OtherComputers others = OtherComputers::Replace);
    static Result<Phonebook> recoverNew(const std::filesystem::path& folder, std::string_view code,
                                        std::string_view passphrase,
                                        RestoreReport* report = nullptr,
                                        OtherComputers others = OtherComputers::Replace);

private:
    friend class Node;
    explicit Phonebook(std::shared_ptr<Profile> profile) : profile_(std::move(profile)) {}

    std::shared_ptr<Profile> profile_;
};

}  // namespace sotto
