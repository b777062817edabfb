#include "identity/policy/target.h"

#include "identity/contacts/contact_edits.h"
#include "identity/names/label.h"
#include "identity/names/zone_id.h"

namespace sotto {
namespace {

/// No name is longer, so longer text can only be meant to hold a link.
constexpr std::size_t kLongestName = 512;

Result<Target> interpret(std::string_view text, const ProfileSnapshot& snapshot) {
    const Identity& me = snapshot.me();
    const auto link = parseLink(text);
    if (link) {
        const Contact* contact = link->zone ? me.contact(*link->zone) : nullptr;
        if (contact == nullptr || isSigned(*link)) return Target{*link};
        return Target{*link, {}, !contact->proven || contact->link != *link};
    }
    if (text.size() > kLongestName || labelFor(text).find("sotto:") != std::string::npos) {
        return failure(link.error());
    }
    const auto labels = parseName(text);
    const bool isName =
        labels && (looksLikeZoneId(labels->back()) || me.contactLabels.contains(labels->back()) ||
                   me.records.contains(labels->back()));
    // "bob.alice" is Alice's Bob, even if a contact is called Bob Alice.
    const auto zone = edits::findContact(me, text);
    if (zone && !(isName && labels->size() > 1)) {
        const Contact& contact = me.contacts.at(*zone);
        return Target{contact.link, {}, !contact.proven};
    }
    if (isName) return Target{{}, cleanName(text, kLongestName)};
    if (!labels || labels->back().size() >= kMaxLabelBytes) return failure(link.error());
    return failure("You have no contact named %1, and this is no sotto: link.", labels->back());
}

}  // namespace

Result<Target> Target::parse(std::string_view text, const ProfileSnapshot& snapshot, bool needsLine,
                             bool hasMesh) {
    auto target = interpret(text, snapshot);
    if (!target || !target->name.empty()) return target;
    ContactUri& link = target->link;
    if (link.peer == snapshot.peer.publicKey()) {
        return failure("This is your own link; give it to the person who should call you.");
    }
    if (link.zone && hasMesh && (!link.peer || (needsLine && !link.line))) {
        link.peer.reset();
        return target;
    }
    if (!link.peer || (link.addresses.empty() && link.relays.empty() && !hasMesh)) {
        return failure("This link does not say where its phone is; ask its owner for a new one.");
    }
    if (needsLine && !link.line) {
        return failure("This link names a peer but no phone, so it cannot be called.");
    }
    return target;
}

std::string Target::lookUpName() const {
    return name.empty() && link.zone ? idOf(*link.zone) : name;
}

Result<Target> Target::located(const Resolution& resolution,
                               const ProfileSnapshot& snapshot) const {
    if (!resolution.records) return failure(resolution.records.error());
    const auto phone = PhoneRecord::among(*resolution.records);
    if (!phone) return failure("That name has records, but no phone.");
    if (phone->peer == snapshot.peer.publicKey())
        return failure("That name leads to your own phone.");

    // Only a zone's own phone is bound to answer with that zone's key.
    Target found = *this;
    const Resolution::Step& last = resolution.steps.back();
    if (!link.zone && last.label == kApex) found.link.zone = last.zone;
    const Contact* known = found.link.zone ? snapshot.me().contact(*found.link.zone) : nullptr;
    if (known != nullptr && (isHint || !isLocated())) found.link = known->link;
    if (known != nullptr && !known->proven) {
        found.link.addresses.clear();
        found.link.relays.clear();
    }
    found.isHint = false;
    ContactUri news;
    news.peer = phone->peer;
    news.line = Line::from(ByteView(phone->line).first(Line::kSize));
    found.link = edits::updated(found.link, news);
    return found;
}

Message explain(CloseReason reason) {
    switch (reason) {
        case CloseReason::NoLink:
            return {
                "Nobody answered at the link's address: the other phone may be closed, behind a "
                "firewall or router, or somewhere else by now. Send its owner your own link as a "
                "reply, or both turn on the rendezvous or add a relay."};
        case CloseReason::NoRelay:
            return {
                "No relay answered, so the other phone could not be looked for; check your "
                "network, and that you have a relay and it is running (a friends-only phone calls "
                "nobody without one)."};
        case CloseReason::NotFound:
            return {
                "The relays answered, but none of them could find the other phone; it may be "
                "closed, or linked to no relay of theirs."};
        case CloseReason::NoRoute:
            return {
                "The relays know the other phone, but no connection to it came about; it may have "
                "just gone offline."};
        case CloseReason::TooFewPaths:
            return {
                "The other phone was found, but not by enough ways with no relay in common; both "
                "ends need a relay for each share."};
        case CloseReason::NoCircuit:
            return {
                "Your address could not be hidden, so nothing was sent to the other phone. Hiding "
                "takes one relay of yours that is running, and for each further hop another on a "
                "different network."};
        case CloseReason::NoTunnel:
            return {"The other phone was found, but no secure connection came about; try again."};
        case CloseReason::PortRefused:
            return {"The other phone does not know this link; ask its owner for a new one."};
        case CloseReason::ClosedByPeer: return {"The other phone closed the connection."};
        case CloseReason::PeerRestarted: return {"The other phone was restarted."};
        case CloseReason::TimedOut: break;
    }
    return {"The connection to the other phone was lost; check the network and try again."};
}

}  // namespace sotto
