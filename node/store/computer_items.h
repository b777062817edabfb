#pragma once

#include "identity/contacts/profile_snapshot.h"

// The parts of a profile's rows that tell of several computers: our own, or a contact's.
namespace sotto {
namespace stored {
class Contact;
class Identity;
}  // namespace stored

void writeComputers(const Identity& identity, stored::Identity& out);
/// The zone's seed has been read, if there is one. False if the row is malformed.
bool readComputers(const stored::Identity& in, const ZoneKey& zone, Identity& into);
/// Gives the linked identities the device's key, which their rows do not repeat.
void lendDeviceKey(ProfileSnapshot& snapshot);

void writeComputers(const Contact& contact, stored::Contact& out);
std::map<PeerKey, LinkedComputer> readComputers(const stored::Contact& in);

}  // namespace sotto
