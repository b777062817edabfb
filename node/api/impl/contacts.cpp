// The Phonebook's contacts, requests and calls.

#include "identity/contacts/contact_edits.h"
#include "identity/contacts/safety.h"
#include "identity/names/zone_id.h"
#include "identity/policy/call_policy.h"
#include "phonebook.h"
#include "store/profile.h"

namespace sotto {
namespace {

ContactEntry entryOf(const Book& book, const ZoneKey& zone) {
    const Contact& contact = book.me().contacts.at(zone);
    return {idOf(zone),
            contact.name,
            contact.label,
            contact.isPublic,
            contact.verified,
            contact.muted,
            book.me().blocked.contains(zone),
            book.revoked.contains(zone),
            contact.proven};
}

Result<> changeContact(Profile& profile, std::string_view who,
                       const std::function<Result<>(Identity&, const ZoneKey&)>& edit) {
    return profile.change([&](Book& book) {
        return edits::findContact(book.me(), who).and_then([&](const ZoneKey& zone) {
            return edit(book.me(), zone);
        });
    });
}

Result<> setFlag(Profile& profile, std::string_view who, bool Contact::*flag, bool value) {
    return changeContact(profile, who, [&](Identity& me, const ZoneKey& zone) {
        me.contacts.at(zone).*flag = value;
        return Result<>();
    });
}

Result<AddedContact> add(Profile& profile, std::string_view name, edits::Origin origin,
                         const std::function<Result<SottoLink>(const Book&)>& linkIn) {
    AddedContact added;
    const auto done = profile.change([&](Book& book) {
        return linkIn(book).and_then([&](const SottoLink& link) {
            return edits::addContact(book.me(), name, link, origin).map([&](edits::Added change) {
                const ZoneKey zone = link.zone.value_or(ZoneKey());
                added = {static_cast<AddedContact::Change>(change), idOf(zone),
                         book.me().contacts.at(zone).name};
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
    if (zone && !me.requests.contains(*zone)) return failure("That person has left no request.");
    return zone;
}

}  // namespace

std::vector<ContactEntry> Phonebook::contacts() const {
    const auto book = profile_->book();
    std::vector<ContactEntry> entries;
    for (const auto& [label, zone] : book->me().contactLabels)
        entries.push_back(entryOf(*book, zone));
    return entries;
}

Result<ContactEntry> Phonebook::contact(std::string_view who) const {
    const auto book = profile_->book();
    return edits::findContact(book->me(), who).map([&](const ZoneKey& zone) {
        return entryOf(*book, zone);
    });
}

Result<std::string> Phonebook::linkOf(std::string_view who) const {
    const auto book = profile_->book();
    return edits::findContact(book->me(), who).map([&](const ZoneKey& zone) {
        return formatLink(book->me().contacts.at(zone).link);
    });
}

Result<std::string> Phonebook::safetyNumber(std::string_view who) const {
    const auto book = profile_->book();
    return edits::findContact(book->me(), who).map([&](const ZoneKey& zone) {
        return safetyNumberOf(book->current, zone);
    });
}

Result<Person> Phonebook::checkInvitation(std::string_view text) const {
    const auto book = profile_->book();
    return edits::readInvitation(*book, text).map([&](const SottoLink& link) {
        return describe(book->me(), link);
    });
}

AddedContact::Change Phonebook::effectOf(std::string_view invitation) const {
    const auto book = profile_->book();
    const SottoLink link = parseLink(invitation).value_or(SottoLink());
    const Contact* known = link.zone ? book->me().contact(*link.zone) : nullptr;
    if (known == nullptr) return AddedContact::Change::New;
    Identity trial{book->me().secret};
    trial.contacts.emplace(*link.zone, *known);
    return static_cast<AddedContact::Change>(
        edits::addContact(trial, {}, link).value_or(edits::Added::Unchanged));
}

Result<AddedContact> Phonebook::addContact(std::string_view name, std::string_view invitation) {
    return add(*profile_, name, edits::Origin::Pasted,
               [&](const Book& book) { return edits::readInvitation(book, invitation); });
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
    return profile_->change([&](Book& book) {
        return edits::findPerson(book.me(), who).and_then([&](const ZoneKey& zone) {
            return edits::setBlocked(book.me(), zone, blocked);
        });
    });
}

std::vector<Person> Phonebook::blocked() const {
    const auto book = profile_->book();
    std::vector<Person> people;
    for (const auto& [zone, name] : book->me().blocked) {
        people.push_back(describe(book->me(), {zone, name, {}, {}, {}, {}, {}}));
    }
    return people;
}

std::vector<RequestEntry> Phonebook::requests() const {
    const auto book = profile_->book();
    std::vector<RequestEntry> entries;
    for (const auto& [zone, request] : book->me().requests) {
        if (!request.dismissed)
            entries.push_back({describe(book->me(), request.link), request.time, request.invited});
    }
    std::ranges::sort(entries, std::greater(), &RequestEntry::time);
    return entries;
}

Result<AddedContact> Phonebook::acceptRequest(std::string_view who, std::string_view name) {
    return add(*profile_, name, edits::Origin::Proven, [&](const Book& book) {
        return findRequest(book.me(), who).map([&](const ZoneKey& zone) {
            return book.me().requests.at(zone).link;
        });
    });
}

Result<> Phonebook::dismissRequest(std::string_view who) {
    return profile_->change([&](Book& book) {
        return findRequest(book.me(), who).map([&](const ZoneKey& zone) {
            book.me().requests.at(zone).dismissed = true;
        });
    });
}

std::vector<CallEntry> Phonebook::history() const {
    const auto book = profile_->book();
    std::vector<CallEntry> entries;
    for (const auto& [serial, call] : book->me().calls) {
        Person person = describe(book->me(), call.party);
        std::string target = person.isContact ? person.id : call.target;
        if (target.empty() && call.party.line) target = formatLink(call.party);
        if (person.name.empty()) person.name = call.target;
        entries.push_back({std::move(person), std::move(target), call.time, call.length,
                           call.incoming, call.outcome, call.reason, call.arguments});
    }
    std::ranges::reverse(entries);
    return entries;
}

Result<> Phonebook::clearHistory() {
    return profile_->change([](Book& book) {
        book.me().calls.clear();
        return Result<>();
    });
}

}  // namespace sotto
