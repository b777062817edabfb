#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "api/computers.h"
#include "base/result.h"
#include "identity/contacts/profile_snapshot.h"

/// The rules for the computers of one identity; see docs/protocol/computers.md.
namespace sotto::edits {

/// So that all five fit beside the claim in one item of the Mainline DHT.
inline constexpr std::size_t kMaxComputerNameBytes = 30;

/// All that a new computer is given. The zone's secret is not part of it.
struct Grant {
    Linked linked;
    ComputerList list;
    std::map<PeerKey, ContactUri> computers;
    std::string name;  ///< of the identity
};

/// Reads packed links, each with a device key and a name. Of those, the first five count.
std::map<PeerKey, ContactUri> readComputers(const std::vector<std::string>& packed);

/// The main one first. An identity that has never been linked has only this one.
std::vector<ComputerEntry> listComputers(const ProfileSnapshot& snapshot);

/// Why no computer can be added to the identity in use, if so.
Result<> checkAdding(const ProfileSnapshot& snapshot);
/// Each link has a device key, a name, and where that computer is.
Result<Grant> addComputer(ProfileSnapshot& snapshot, const ContactUri& own, const ContactUri& added,
                          WallTime now);
/// Switches to the granted identity. If the profile has it already, all that it holds stays.
Result<> takeGrant(ProfileSnapshot& snapshot, const Grant& grant, bool dropsBlankIdentity);
/// By its name in any letter case, or its id.
Result<> removeComputer(ProfileSnapshot& snapshot, std::string_view who, WallTime now);

/// Follows a list of our own that the zone has signed, if it is the later. With `insists`, a
/// computer that is taking over signs a still later one instead.
void takeComputers(ProfileSnapshot& snapshot, const ZoneKey& zone, const ComputerList& list,
                   bool insists = false);
/// For a computer that is joining: the one that has the identity so far, and has never had a list.
void joinOnly(ProfileSnapshot& snapshot, const ZoneKey& zone, const PeerKey& main);
/// Takes the names that we lack, or with `isFinal` all of them.
void takeNames(Identity& me, const std::map<PeerKey, ContactUri>& computers, bool isFinal);

/// After a restore has brought the identity. A computer that is among its list already stays so.
void settleRestored(ProfileSnapshot& snapshot, const ZoneKey& zone, OtherComputers others,
                    WallTime now);
/// Makes this the only computer of an identity whose zone's secret it has.
void replaceComputers(ProfileSnapshot& snapshot, const ZoneKey& zone, WallTime now);

}  // namespace sotto::edits
