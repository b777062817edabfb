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
    return failure(Code::UnknownTarget, labels->back());
}

}  // namespace

Result<Target> Target::parse(std::string_view text, const ProfileSnapshot& snapshot, bool needsLine,
                             bool hasMesh) {
    auto target = interpret(text, snapshot);
    if (!target || !target->name.empty()) return target;
    ContactUri& link = target->link;
    if (link.peer == snapshot.peer.publicKey()) {
        return failure(Code::OwnLink);
    }
    if (link.zone && hasMesh && (!link.peer || (needsLine && !link.line))) {
        link.peer.reset();
        return target;
    }
    if (!link.peer || (link.addresses.empty() && link.relays.empty() && !hasMesh)) {
        return failure(Code::LinkWithoutWhereabouts);
    }
    if (needsLine && !link.line) {
        return failure(Code::LinkWithoutPhone);
    }
    return target;
}

std::string Target::lookUpName() const {
    return name.empty() && link.zone ? idOf(*link.zone) : name;
}

Result<Target> Target::located(const Resolution& resolution,
                               const ProfileSnapshot& snapshot) const {
    if (!resolution.records) return failure(resolution.records.error());
    auto phone = PhoneRecord::among(*resolution.records);
    if (!phone) return failure(Code::NameWithoutPhone);
    if (const auto computers = ComputerList::among(*resolution.records)) {
        const bool isListed = std::ranges::count(computers->peers, peer()) > 0;
        phone->peer = isListed ? peer() : computers->peers.front();
    }
    if (phone->peer == snapshot.peer.publicKey()) return failure(Code::NameIsOwnPhone);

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
        case CloseReason::NoLink: return {Code::NoAnswerAtAddress};
        case CloseReason::NoRelay: return {Code::NoRelayAnswered};
        case CloseReason::NotFound: return {Code::PeerNotFound};
        case CloseReason::NoRoute: return {Code::NoRoute};
        case CloseReason::TooFewPaths: return {Code::TooFewPaths};
        case CloseReason::NoCircuit: return {Code::NoCircuit};
        case CloseReason::NoTunnel: return {Code::NoTunnel};
        case CloseReason::PortRefused: return {Code::PortRefused};
        case CloseReason::ClosedByPeer: return {Code::ClosedByPeer};
        case CloseReason::PeerRestarted: return {Code::PeerRestarted};
        case CloseReason::TimedOut: break;
    }
    return {Code::ConnectionLost};
}

}  // namespace sotto
