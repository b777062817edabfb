#pragma once

#include "identity/contacts/history_edits.h"
#include "identity/contacts/profile_snapshot.h"

/// The rules of the address book. An edit that fails leaves the snapshot as it was.
namespace sotto::edits {

inline constexpr std::size_t kMaxNameBytes = 200;

/// The contact with that name, in any letter case, or with that zone id.
Result<ZoneKey> findContact(const Identity& me, std::string_view who);
/// The same, or else anyone who is blocked or has left a request, by name or fingerprint; or
/// anyone at all by a zone id or link.
Result<ZoneKey> findPerson(const Identity& me, std::string_view who);

/// A link or a zone's id, as pasted, that names somebody else.
Result<ContactUri> readInvitation(const ProfileSnapshot& snapshot, std::string_view text);

enum class Added : std::uint8_t { New, Repaired, Unchanged, Unproven };
/// Where a link comes from. One from a person's own identity proof is already proven.
enum class Origin : std::uint8_t { Pasted, Proven };
/// With no `name` the link's own is taken. A contact who is known already keeps name and
/// verification, and their link gives way only to a later one that they have signed.
Result<Added> addContact(Identity& me, std::string_view name, ContactUri link,
                         Origin origin = Origin::Pasted);
/// `name`, with a number after it if another contact or record has it.
std::string freeName(const Identity& me, std::string_view name);
Result<> renameContact(Identity& me, const ZoneKey& zone, std::string_view name);
Result<> setPublic(Identity& me, const ZoneKey& zone, bool isPublic);
void setFlag(Identity& me, const ZoneKey& zone, bool Contact::*flag, bool value);
/// The removal is remembered, so that no older backup undoes it.
void removeContact(Identity& me, ZoneKey zone);
Result<> setBlocked(Identity& me, const ZoneKey& zone, bool blocked);

/// `known`, brought up to date by what its owner says now. The addresses that came first stay.
ContactUri updated(ContactUri known, const ContactUri& news);
/// The contact, after their zone has signed for the device in `news`.
Contact updated(Contact known, const ContactUri& news);
/// The same for a list that their zone has signed. One that is not the later changes nothing.
Contact withComputers(Contact known, const std::optional<ComputerList>& list);

void noteRequest(Identity& me, ContactRequest request);

}  // namespace sotto::edits
