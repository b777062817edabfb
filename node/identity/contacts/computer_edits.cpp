#include "identity/contacts/computer_edits.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/base32.h"
#include "identity/contacts/identity_edits.h"
#include "identity/names/label.h"

namespace sotto::edits {
namespace {

using Publishing = Identity::Publishing;

static_assert(kMaxComputers == ComputerList::kMaxPeers);

std::vector<PeerKey> peersOf(const Identity& me, const PeerKey& self) {
    return me.computers && !me.computers->peers.empty() ? me.computers->peers : std::vector{self};
}

std::string nameOfComputer(const Identity& me, const PeerKey& peer) {
    const auto known = me.ownComputers.find(peer);
    const bool isNamed = known != me.ownComputers.end() && !known->second.name.empty();
    return isNamed ? known->second.name : base32::encode(peer.bytes).substr(0, 8);
}

std::string freeComputerName(const Identity& me, const ContactUri& computer) {
    std::string name = cleanName(computer.name, kMaxComputerNameBytes);
    const auto isTaken = [&](const auto& each) {
        return each.first != computer.peer && labelFor(each.second.name) == labelFor(name);
    };
    for (int number = 2; std::ranges::any_of(me.ownComputers, isTaken); ++number)
        name = cleanName(computer.name, kMaxComputerNameBytes - 2) + ' ' + std::to_string(number);
    return name;
}

void setList(Identity& me, ComputerList list) {
    std::erase_if(me.ownComputers, [&](const auto& each) { return !list.has(each.first); });
    me.computers = std::move(list);
}

void actAsLinked(Identity& me, const PeerSecret& device) {
    if (!me.linked) {
        me.linked = Linked{me.zone(), me.line(), me.token(), me.sharedKey(), me.secret};
        me.conversations.clear();
    }
    me.secret = ZoneSecret::fromSeed(device.seed());
}

/// It must have the zone's secret.
void actAsMain(Identity& me, WallTime now) {
    if (!me.linked || !me.linked->spare) return;
    me.secret = *me.linked->spare;
    me.linked.reset();
    me.takeOver();
    me.outdateCopies(now);
}

/// Signs `peers`, with this computer as the main one.
void lead(ProfileSnapshot& snapshot, Identity& me, std::vector<PeerKey> peers,
          std::uint64_t version, WallTime now) {
    const PeerKey& self = snapshot.peer.publicKey();
    std::erase(peers, self);
    // A list of one would show a key that its owner may later hide.
    if (!peers.empty() || me.linked) peers.insert(peers.begin(), self);
    if (me.linked) snapshot.reissue(now);
    actAsMain(me, now);
    setList(me, ComputerList::sign(me.secret, version, std::move(peers)));
}

std::uint64_t nextVersion(const Identity& me) {
    return me.computers ? me.computers->version + 1 : 1;
}

Result<> checkLeading(const ProfileSnapshot& snapshot) {
    const Identity& me = snapshot.me();
    if (me.publishing == Publishing::Elsewhere)
        return failure(me.linked ? Code::ThisComputerRemoved : Code::IdentityMovedAway);
    if (me.zoneSecret() == nullptr) return failure(Code::NeedsMainComputer);
    return {};
}

/// Adds this computer behind the others.
void join(ProfileSnapshot& snapshot, Identity& me, const ComputerList& others) {
    std::vector<PeerKey> peers = others.peers;
    peers.push_back(snapshot.peer.publicKey());
    if (const ZoneSecret* secret = me.zoneSecret())
        setList(me, ComputerList::sign(*secret, others.version + 1, std::move(peers)));
}

bool isBlank(const Identity& me) {
    return me.name.empty() && me.contacts.empty() && me.blocked.empty() && me.requests.empty() &&
           me.calls.empty() && me.records.empty() && me.messages.entries().empty() && !me.computers;
}

}  // namespace

std::map<PeerKey, ContactUri> readComputers(const std::vector<std::string>& packed) {
    std::map<PeerKey, ContactUri> computers;
    for (const std::string& bytes : packed) {
        const auto link =
            computers.size() < kMaxComputers ? unpackLink(asBytes(bytes)) : std::nullopt;
        if (link && link->peer)
            computers[*link->peer] = {.name = cleanName(link->name, kMaxComputerNameBytes),
                                      .token = link->token,
                                      .peer = link->peer,
                                      .addresses = link->addresses,
                                      .relays = link->relays};
    }
    return computers;
}

std::vector<ComputerEntry> listComputers(const ProfileSnapshot& snapshot) {
    const Identity& me = snapshot.me();
    const PeerKey& self = snapshot.peer.publicKey();
    std::vector<ComputerEntry> entries;
    if (me.publishing == Publishing::Elsewhere &&
        me.computers.value_or(ComputerList()).peers.empty())
        return entries;
    for (const PeerKey& peer : peersOf(me, self)) {
        const bool isMain = peer == self ? !me.linked : entries.empty();
        entries.push_back(
            {base32::encode(peer.bytes), nameOfComputer(me, peer), peer == self, isMain});
    }
    return entries;
}

Result<> checkAdding(const ProfileSnapshot& snapshot) {
    if (snapshot.privacy.hidesAddress) return failure(Code::ComputersWhileHidden);
    if (auto leads = checkLeading(snapshot); !leads) return leads;
    if (peersOf(snapshot.me(), snapshot.peer.publicKey()).size() >= kMaxComputers)
        return failure(Code::TooManyComputers);
    return {};
}

Result<Grant> addComputer(ProfileSnapshot& snapshot, const ContactUri& own, const ContactUri& added,
                          WallTime now) {
    if (const auto allowed = checkAdding(snapshot); !allowed) return failure(allowed.error());
    Identity& me = snapshot.me();
    const PeerKey& self = snapshot.peer.publicKey();
    if (!added.peer || added.peer == self) return failure(Code::ComputerIsLinked);
    std::vector<PeerKey> peers = peersOf(me, self);
    std::erase(peers, *added.peer);
    peers.push_back(*added.peer);
    lead(snapshot, me, std::move(peers), nextVersion(me), now);

    const std::string ownName = me.ownComputers[self].name;
    me.ownComputers[self] = {.name = ownName.empty() ? freeComputerName(me, own) : ownName,
                             .peer = self,
                             .addresses = own.addresses,
                             .relays = own.relays};
    me.ownComputers[*added.peer] = {.name = freeComputerName(me, added),
                                    .peer = added.peer,
                                    .addresses = added.addresses,
                                    .relays = added.relays};
    me.hybridPeers.erase(*added.peer);
    return Grant{{me.zone(), me.line(), me.token(), me.sharedKey()},
                 me.computers.value_or(ComputerList()),
                 me.ownComputers,
                 me.name};
}

Result<> takeGrant(ProfileSnapshot& snapshot, const Grant& grant, bool dropsBlankIdentity) {
    const ZoneKey& zone = grant.linked.zone;
    if (!grant.list.isSignedBy(zone) || !grant.list.isLinked(snapshot.peer.publicKey()))
        return failure(Code::LinkingBrokeOff);
    const bool hasNeverInvited = snapshot.issued == WallTime();
    if ((dropsBlankIdentity || hasNeverInvited) && snapshot.current != zone &&
        isBlank(snapshot.me()))
        snapshot.identities.erase(snapshot.current);
    if (!snapshot.identities.contains(zone)) {
        Identity fresh{ZoneSecret::fromSeed(snapshot.peer.seed())};
        fresh.linked = grant.linked;
        if (auto added = addIdentity(snapshot, std::move(fresh), ""); !added) return added;
    }
    Identity& me = snapshot.identities.at(zone);
    actAsLinked(me, snapshot.peer);
    if (me.linked) me.linked->token = grant.linked.token;
    me.publishing = Publishing::Here;
    me.ownComputers = grant.computers;
    if (me.name.empty()) me.name = cleanName(grant.name, ContactUri::kMaxNameBytes);
    for (const PeerKey& peer : grant.list.peers) me.hybridPeers.erase(peer);
    setList(me, grant.list);
    snapshot.current = zone;
    return {};
}

Result<> removeComputer(ProfileSnapshot& snapshot, std::string_view who, WallTime now) {
    if (auto leads = checkLeading(snapshot); !leads) return leads;
    Identity& me = snapshot.me();
    const PeerKey& self = snapshot.peer.publicKey();
    std::vector<PeerKey> peers = peersOf(me, self);
    const auto gone = std::ranges::find_if(peers, [&](const PeerKey& peer) {
        return labelFor(nameOfComputer(me, peer)) == labelFor(who) ||
               base32::encode(peer.bytes) == who;
    });
    if (gone == peers.end())
        return failure(Code::NoSuchComputer, cleanName(who, ContactUri::kMaxNameBytes));
    if (*gone == self) return failure(Code::CannotRemoveThisComputer);
    peers.erase(gone);
    const std::uint32_t removals = me.computers.value_or(ComputerList()).removals() + 1;
    lead(snapshot, me, std::move(peers), ComputerList::versionAt(removals, snapshot.peer), now);
    return {};
}

void takeComputers(ProfileSnapshot& snapshot, const ZoneKey& zone, const ComputerList& list,
                   bool insists) {
    if (!snapshot.identities.contains(zone)) return;
    Identity& me = snapshot.identities.at(zone);
    const PeerKey& self = snapshot.peer.publicKey();
    const bool isJoining = me.publishing == Publishing::Joining;
    const bool isRival = !me.linked && me.computers && me.computers->rivals(list) &&
                         list.has(self) && me.publishing != Publishing::Elsewhere;
    if (!list.outdates(me.computers) && !isRival) {
        if (isJoining && list == me.computers) me.publishing = Publishing::Here;
        return;
    }
    const bool leadsIt = !list.peers.empty() && list.peers.front() == self;
    if (isRival || (insists && me.publishing == Publishing::TakingOver && !leadsIt)) {
        // Whoever is missing from either list has been removed.
        std::vector<PeerKey> peers = me.computers.value_or(ComputerList()).peers;
        std::erase_if(peers, [&](const PeerKey& each) { return each != self && !list.has(each); });
        return setList(
            me, ComputerList::sign(me.secret,
                                   ComputerList::versionAt(list.removals() + 1, snapshot.peer),
                                   std::move(peers)));
    }
    if (isJoining && !list.has(self) && list.peers.size() < kMaxComputers) {
        // An empty list does not say whom to join, which the claim does.
        return list.peers.empty() ? setList(me, list) : join(snapshot, me, list);
    }
    setList(me, list);
    if (list.isLinked(self)) actAsLinked(me, snapshot.peer);
    if (!leadsIt) me.publishing = list.has(self) ? Publishing::Here : Publishing::Elsewhere;
}

void joinOnly(ProfileSnapshot& snapshot, const ZoneKey& zone, const PeerKey& main) {
    if (!snapshot.identities.contains(zone) || main == snapshot.peer.publicKey()) return;
    Identity& me = snapshot.identities.at(zone);
    if (me.publishing == Publishing::Joining && !hasSeveral(me.computers))
        join(snapshot, me, {me.computers.value_or(ComputerList()).version, {main}});
}

void takeNames(Identity& me, const std::map<PeerKey, ContactUri>& computers, bool isFinal) {
    for (const auto& [peer, theirs] : computers) {
        if (!me.computers || !me.computers->has(peer)) continue;
        ContactUri& own = me.ownComputers.try_emplace(peer, theirs).first->second;
        if (!theirs.name.empty() && (isFinal || own.name.empty())) own.name = theirs.name;
    }
}

void replaceComputers(ProfileSnapshot& snapshot, const ZoneKey& zone, WallTime now) {
    Identity& me = snapshot.identities.at(zone);
    actAsMain(me, now);
    // A backup knows nothing of later removals, so the count goes on from the date.
    const std::uint32_t removals = std::max(me.computers.value_or(ComputerList()).removals() + 1,
                                            static_cast<std::uint32_t>(now / 1s));
    setList(me,
            ComputerList::sign(me.secret, ComputerList::versionAt(removals, snapshot.peer), {}));
}

void settleRestored(ProfileSnapshot& snapshot, const ZoneKey& zone, OtherComputers others,
                    WallTime now) {
    Identity& me = snapshot.identities.at(zone);
    const PeerKey& self = snapshot.peer.publicKey();
    const bool isListed = me.computers && me.computers->has(self);
    if (me.zoneSecret() == nullptr) {
        me.publishing = isListed ? Publishing::Here : Publishing::Elsewhere;
    } else if (isListed) {
        if (me.linked) lead(snapshot, me, me.computers->peers, nextVersion(me), now);
    } else if (others == OtherComputers::Replace) {
        replaceComputers(snapshot, zone, now);
    } else {
        actAsLinked(me, snapshot.peer);
        me.publishing = Publishing::Joining;
        const ComputerList known = me.computers.value_or(ComputerList());
        if (known.peers.empty() && !me.ownComputers.empty()) {
            joinOnly(snapshot, zone, PeerKey(me.ownComputers.begin()->first));
        } else if (!known.peers.empty() && known.peers.size() < kMaxComputers) {
            join(snapshot, me, known);
        }
    }
}

}  // namespace sotto::edits
