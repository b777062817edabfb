#include "identity/policy/call_policy.h"

#include "base/wire.h"
#include "crypto/kem.h"
#include "identity/contacts/contact_edits.h"
#include "identity/contacts/safety.h"
#include "identity/names/label.h"
#include "identity/names/zone_id.h"

namespace sotto {

Person describe(const Identity& me, const ContactUri& link) {
    Person person;
    person.claimedName = cleanName(link.name, ContactUri::kMaxNameBytes);
    if (!link.zone) return person;
    person.id = idOf(*link.zone);
    person.fingerprint = fingerprintOf(*link.zone);
    if (const Contact* contact = me.contact(*link.zone)) {
        person.name = contact->name;
        person.isContact = true;
        person.verified = contact->verified;
    } else {
        person.imitates = me.contactLabels.contains(labelFor(link.name));
    }
    return person;
}

std::uint64_t callIdOf(const ZoneKey& party, const std::optional<Hash>& commitment) {
    return commitment ? Reader(hash({party.bytes, commitment->bytes}).bytes).u64() : 0;
}

std::string CallPolicy::ownLink(bool mayRing) const {
    ContactUri link = endpoints_.linkOf(directory_.snapshot());
    if (!mayRing) link.token.reset();
    // The identity proof and its tunnel give these.
    link.zone.reset();
    link.peer.reset();
    link.computers.reset();
    return formatLink(link);
}

std::string CallPolicy::linkForHint() const {
    return formatLink({.name = me().name, .line = me().line()});
}

std::string CallPolicy::nameAlone() const {
    return formatLink({.name = me().name});
}

CallPolicy::Standing CallPolicy::standingOf(const signals::IdentityProof& proof) const {
    if (me().blocked.contains(proof.zone) || directory_.isRevoked(proof.zone) ||
        lists_.isWithdrawn(proof.zone, proof.credential))
        return Standing::Barred;
    if (me().contacts.contains(proof.zone)) return Standing::Contact;
    const bool invited = proof.token && equalInConstantTime(proof.token->bytes, me().token().bytes);
    return invited ? Standing::Invited : Standing::Stranger;
}

void CallPolicy::compareLists(TimePoint now, Channel& channel,
                              const signals::IdentityProof& proof) {
    if (proof.credential) lists_.take(now, proof.zone, proof.credential->list);
    const auto known = lists_.newest(proof.zone);
    if (known && proof.credential && known->outdates(proof.credential->list) &&
        !me().blocked.contains(proof.zone))
        channel.sendReliable(now, signals::encode(signals::Computers{proof.zone, *known}));
}

Protection CallPolicy::protectionOf(TimePoint now, const Channel& channel) {
    const PeerKey& peer = channel.peer();
    const bool wasHybrid = me().hybridPeers.contains(peer);
    if (!kem::isBuiltIn()) return Protection::NotHere;
    if (!channel.isHybrid()) return wasHybrid ? Protection::LostThere : Protection::NotThere;
    const bool isKnown = me().ownerOf(peer) || me().ownComputers.contains(peer);
    if (!wasHybrid && isKnown && me().hybridPeers.size() < Identity::kMaxHybridPeers &&
        forOthers_.take(now))
        directory_.change(me().zone(),
                          [peer](Identity& identity) { identity.hybridPeers.set(peer); });
    return Protection::Hybrid;
}

void CallPolicy::acceptClassical(const PeerKey& peer) {
    directory_.change(me().zone(),
                      [peer](Identity& identity) { identity.hybridPeers.erase(peer); });
}

void CallPolicy::warnOfClassical(const PeerKey& peer, const Message& warning) {
    if (warnedOf_.insert(peer).second) events_.emit(Notice{Notice::Topic::Profile, warning});
}

std::optional<Hash> CallPolicy::bellFor(const std::optional<ZoneKey>& zone) const {
    const bool isWelcome = zone && me().contacts.contains(*zone) && !me().blocked.contains(*zone);
    return isWelcome ? std::optional(me().contactBell()) : std::nullopt;
}

void CallPolicy::learn(TimePoint now, const ContactUri& link, const std::optional<Hash>& bell) {
    const auto updated = [link, bell](const Contact& held) {
        Contact contact = edits::updated(held, link);
        const auto linked = contact.linked.find(link.peer.value_or(PeerKey()));
        if (bell && linked != contact.linked.end()) linked->second.bell = bell;
        if (bell && contact.link.peer == link.peer) contact.bell = bell;
        return contact;
    };
    const Contact* contact = link.zone ? me().contact(*link.zone) : nullptr;
    if (contact == nullptr || !link.peer || updated(*contact) == *contact || !forOthers_.take(now))
        return;
    directory_.change(me().zone(), [updated, zone = *link.zone](Identity& identity) {
        if (const Contact* held = identity.contact(zone)) identity.setContact(zone, updated(*held));
    });
}

ReachUser::Admission CallPolicy::judgeCard(TimePoint now, const PeerKey& peer, ByteView card,
                                           bool strangersRing) {
    using Admission = ReachUser::Admission;
    const auto link = readCard(peer, card);
    if (!link || !link->zone || !me().isActive()) return Admission::Ignore;
    if (link->zone == me().zone()) {
        directory_.checkClaim(now);
        return Admission::Ignore;
    }
    const Standing standing =
        standingOf({.zone = *link->zone, .signature = {}, .credential = link->credential()});
    if (standing == Standing::Barred) return Admission::Ignore;
    if (standing == Standing::Contact || strangersRing) return Admission::Admit;
    noteVisit(now, *link, standing, false);
    return Admission::TurnAway;
}

void CallPolicy::noteVisit(TimePoint now, const ContactUri& link, Standing standing, bool rang,
                           const std::optional<Hash>& bell) {
    if (standing == Standing::Contact) return learn(now, link, bell);
    const bool isNew = !me().requests.contains(link.zone.value_or(ZoneKey()));
    if (standing == Standing::Barred || (!isNew && !rang)) return;
    if (!(standing == Standing::Invited ? forOthers_ : forStrangers_).take(now)) return;
    const ContactRequest request{link, directory_.date(), standing == Standing::Invited};
    directory_.change(me().zone(),
                      [request](Identity& identity) { edits::noteRequest(identity, request); });
    // An invited caller rings, which is word enough.
    if (!rang || standing == Standing::Stranger)
        events_.emit(ContactRequested{describe(me(), link)});
}

bool CallPolicy::noteRequest(TimePoint now, const ContactUri& link, const std::string& line) {
    const ContactRequest* known = me().requests.find(link.zone.value_or(ZoneKey()));
    const bool saysMore =
        known != nullptr && !known->dismissed && known->line.empty() && !line.empty();
    if (known != nullptr && !saysMore) return true;
    if (!forOthers_.take(now)) return false;
    const ContactRequest request{known != nullptr ? known->link : link, directory_.date(), true,
                                 false, line};
    directory_.change(me().zone(),
                      [request](Identity& identity) { edits::noteRequest(identity, request); });
    if (known == nullptr) events_.emit(ContactRequested{describe(me(), link)});
    return true;
}

void CallPolicy::addContact(const ContactUri& link) {
    directory_.change(me().zone(), [link](Identity& identity) {
        const std::string name =
            labelFor(link.name).empty() ? fingerprintOf(link.zone.value_or(ZoneKey())) : link.name;
        std::ignore = edits::addContact(identity, edits::freeName(identity, name), link);
    });
}

void CallPolicy::notePhoto(TimePoint now, const ZoneKey& zone, const Bytes& photo) {
    if (photo.size() > Identity::kMaxPhotoBytes || me().photos.get(zone) == photo ||
        !forOthers_.take(now))
        return;
    directory_.change(me().zone(), [zone, photo](Identity& identity) {
        identity.photos.erase(zone);
        if (!photo.empty() && identity.contacts.contains(zone) &&
            identity.photos.size() < Identity::kMaxPhotos)
            identity.photos.set(zone, photo);
    });
}

void CallPolicy::noteMissed(TimePoint now, const ContactUri& link,
                            const signals::IdentityProof& ring, const Message& reason) {
    if (!forOthers_.take(now)) return;
    const PastCall call{
        link,
        {},
        directory_.date(),
        {},
        true,
        reason.code == Code::MissedCall ? CallOutcome::Cancelled : CallOutcome::Busy,
        reason.code,
        {},
        callIdOf(ring.zone, ring.wordsPart)};
    directory_.change(me().zone(), [call](Identity& identity) { edits::noteCall(identity, call); });
}

}  // namespace sotto
