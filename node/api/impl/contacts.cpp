// The Phonebook's contacts, requests and calls.

#include "identity/contacts/contact_edits.h"
#include "identity/contacts/safety.h"
#include "identity/names/zone_id.h"
#include "identity/policy/call_policy.h"
#include "phonebook.h"
#include "runtime/platform/system_clock.h"
#include "store/profile.h"

namespace sotto {
namespace {

ContactEntry entryOf(const ProfileSnapshot& snapshot, const ZoneKey& zone) {
    const Contact& contact = snapshot.me().contacts.at(zone);
    return {idOf(zone),
            contact.name,
            contact.label,
            contact.isPublic,
            contact.verified,
            contact.muted,
            snapshot.me().blocked.contains(zone),
            snapshot.revoked.contains(zone),
            contact.proven};
}

Result<> changeContact(Profile& profile, std::string_view who,
                       const std::function<Result<>(Identity&, const ZoneKey&)>& edit) {
    return profile.change([&](ProfileSnapshot& snapshot) {
        return edits::findContact(snapshot.me(), who).and_then([&](const ZoneKey& zone) {
            return edit(snapshot.me(), zone);
        });
    });
}

Result<> setFlag(Profile& profile, std::string_view who, bool Contact::*flag, bool value) {
    return changeContact(profile, who, [&](Identity& me, const ZoneKey& zone) {
        edits::setFlag(me, zone, flag, value);
        return Result<>();
    });
}

Result<AddedContact> add(Profile& profile, std::string_view name, edits::Origin origin,
                         const std::function<Result<ContactUri>(const ProfileSnapshot&)>& linkIn) {
    AddedContact added;
    const auto done = profile.change([&](ProfileSnapshot& snapshot) {
        return linkIn(snapshot).and_then([&](const ContactUri& link) {
            return edits::addContact(snapshot.me(), name, link, origin)
                .map([&](edits::Added change) {
                    const ZoneKey zone = link.zone.value_or(ZoneKey());
                    added = {static_cast<AddedContact::Change>(change), idOf(zone),
                             snapshot.me().contacts.at(zone).name};
                });
        });
    });
    return done.map([&] { return added; });
}

Result<ZoneKey> findRequest(const Identity& me, std::string_view who) {
    // A request may claim a contact's name, so contacts are left out of the search.
    Identity askers{me.secret};
    askers.requests = me.requests;
    auto zone = edits::findPerson(askers, who);
    if (zone && !me.requests.contains(*zone)) return failure(Code::NoSuchRequest);
    return zone;
}

}  // namespace

std::vector<ContactEntry> Phonebook::contacts() const {
    const auto snapshot = profile_->snapshot();
    std::vector<ContactEntry> entries;
    for (const auto& [label, zone] : snapshot->me().contactLabels)
        entries.push_back(entryOf(*snapshot, zone));
    return entries;
}

Result<ContactEntry> Phonebook::contact(std::string_view who) const {
    const auto snapshot = profile_->snapshot();
    return edits::findContact(snapshot->me(), who).map([&](const ZoneKey& zone) {
        return entryOf(*snapshot, zone);
    });
}

Result<std::string> Phonebook::linkOf(std::string_view who) const {
    const auto snapshot = profile_->snapshot();
    return edits::findContact(snapshot->me(), who).map([&](const ZoneKey& zone) {
        return formatLink(snapshot->me().contacts.at(zone).link);
    });
}

Result<std::string> Phonebook::safetyNumber(std::string_view who) const {
    const auto snapshot = profile_->snapshot();
    return edits::findContact(snapshot->me(), who).map([&](const ZoneKey& zone) {
        return safetyNumberOf(snapshot->current, zone);
    });
}

Result<Person> Phonebook::checkInvitation(std::string_view text) const {
    const auto snapshot = profile_->snapshot();
    return edits::readInvitation(*snapshot, text).map([&](const ContactUri& link) {
        return describe(snapshot->me(), link);
    });
}

AddedContact::Change Phonebook::effectOf(std::string_view invitation) const {
    const auto snapshot = profile_->snapshot();
    const ContactUri link = parseLink(invitation).value_or(ContactUri());
    const Contact* known = link.zone ? snapshot->me().contact(*link.zone) : nullptr;
    if (known == nullptr) return AddedContact::Change::New;
    Identity trial{snapshot->me().secret};
    trial.setContact(*link.zone, *known);
    return static_cast<AddedContact::Change>(
        edits::addContact(trial, {}, link).value_or(edits::Added::Unchanged));
}

Result<AddedContact> Phonebook::addContact(std::string_view name, std::string_view invitation) {
    return add(*profile_, name, edits::Origin::Pasted, [&](const ProfileSnapshot& snapshot) {
        return edits::readInvitation(snapshot, invitation);
    });
}

Result<> Phonebook::renameContact(std::string_view who, std::string_view name) {
    return changeContact(*profile_, who, [&](Identity& me, const ZoneKey& zone) {
        return edits::renameContact(me, zone, name);
    });
}

Result<> Phonebook::removeContact(std::string_view who) {
    return changeContact(*profile_, who, [](Identity& me, const ZoneKey& zone) {
        edits::removeContact(me, zone);
        return Result<>();
    });
}

Result<> Phonebook::setVerified(std::string_view who, bool verified) {
    return setFlag(*profile_, who, &Contact::verified, verified);
}

Result<> Phonebook::setMuted(std::string_view who, bool muted) {
    return setFlag(*profile_, who, &Contact::muted, muted);
}

Result<> Phonebook::setPublic(std::string_view who, bool isPublic) {
    return changeContact(*profile_, who, [&](Identity& me, const ZoneKey& zone) {
        return edits::setPublic(me, zone, isPublic);
    });
}

Result<> Phonebook::setBlocked(std::string_view who, bool blocked) {
    return profile_->change([&](ProfileSnapshot& snapshot) {
        return edits::findPerson(snapshot.me(), who).and_then([&](const ZoneKey& zone) {
            return edits::setBlocked(snapshot.me(), zone, blocked);
        });
    });
}

std::vector<Person> Phonebook::blocked() const {
    const auto snapshot = profile_->snapshot();
    std::vector<Person> people;
    for (const auto& [zone, name] : snapshot->me().blocked) {
        people.push_back(describe(snapshot->me(), {zone, name, {}, {}, {}, {}, {}}));
    }
    return people;
}

std::vector<RequestEntry> Phonebook::requests() const {
    const auto snapshot = profile_->snapshot();
    std::vector<RequestEntry> entries;
    for (const auto& [zone, request] : snapshot->me().requests) {
        if (!request.dismissed)
            entries.push_back({describe(snapshot->me(), request.link), request.time,
                               request.invited, request.line});
    }
    std::ranges::sort(entries, std::greater(), &RequestEntry::time);
    return entries;
}

Result<AddedContact> Phonebook::acceptRequest(std::string_view who, std::string_view name) {
    return add(*profile_, name, edits::Origin::Proven, [&](const ProfileSnapshot& snapshot) {
        return findRequest(snapshot.me(), who).map([&](const ZoneKey& zone) {
            return snapshot.me().requests.at(zone).link;
        });
    });
}

Result<> Phonebook::dismissRequest(std::string_view who) {
    return profile_->change([&](ProfileSnapshot& snapshot) {
        return findRequest(snapshot.me(), who).map([&](const ZoneKey& zone) {
            ContactRequest request = snapshot.me().requests.at(zone);
            request.dismissed = true;
            snapshot.me().requests.set(zone, std::move(request));
        });
    });
}

std::vector<CallEntry> Phonebook::history() const {
    const auto snapshot = profile_->snapshot();
    std::vector<CallEntry> entries;
    for (const auto& [serial, call] : snapshot->me().calls) {
        Person person = describe(snapshot->me(), call.party);
        std::string target = person.isContact ? person.id : call.target;
        if (target.empty() && call.party.line) target = formatLink(call.party);
        if (person.name.empty()) person.name = call.target;
        entries.push_back({std::move(person), std::move(target), call.time, call.length,
                           call.incoming, call.outcome, Message(call.reason).pattern,
                           call.arguments, call.reason});
    }
    std::ranges::reverse(entries);
    return entries;
}

std::map<std::string, Bytes> Phonebook::photos() const {
    const auto snapshot = profile_->snapshot();
    std::map<std::string, Bytes> photos;
    for (const auto& [zone, photo] : snapshot->me().photos) photos.emplace(idOf(zone), photo);
    return photos;
}

Result<> Phonebook::setPhoto(Bytes jpeg) {
    if (jpeg.size() > Identity::kMaxPhotoBytes) return failure(Code::PhotoTooLarge);
    return profile_->change([&](ProfileSnapshot& snapshot) {
        snapshot.me().photos.erase(snapshot.current);
        if (!jpeg.empty()) snapshot.me().photos.set(snapshot.current, jpeg);
        return Result<>();
    });
}

Result<> Phonebook::clearHistory() {
    return profile_->change([](ProfileSnapshot& snapshot) {
        edits::clearCalls(snapshot.me(), SystemClock().wallTime());
        return Result<>();
    });
}

}  // namespace sotto
