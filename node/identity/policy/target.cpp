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
    auto link = parseLink(text);
    if (link) {
        const Contact* contact = link->zone ? me.contact(*link->zone) : nullptr;
        const bool isTheirs = isSigned(*link);
        if (contact != nullptr && contact->proven && contact->link == *link) return Target{*link};
        if (!isTheirs) link->computers.reset();
        if (contact == nullptr) return Target{*link};
        const auto from = link->credential();
        if (from && from->isWithdrawnBy(contact->link.computers)) return Target{contact->link};
        return Target{*link, {}, !isTheirs};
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
    const Resolution::Step& last = resolution.steps.back();
    const auto computers = link.zone.value_or(last.zone) == last.zone && last.label == kApex
                               ? ComputerList::among(*resolution.records, last.zone)
                               : std::nullopt;
    const bool isStale =
        link.computers && link.computers->outdates(computers) && link.computers->has(peer());
    if (isStale || (computers && computers->isLinked(peer()))) phone->peer = peer();
    if (phone->peer == snapshot.peer.publicKey()) return failure(Code::NameIsOwnPhone);

    // Only a zone's own phone is bound to answer with that zone's key.
    Target found = *this;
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
    news.computers = computers;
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
