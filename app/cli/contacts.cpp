#include "base/date.h"
#include "cli/console.h"
#include "cli/listing.h"
#include "cli/profile.h"
#include "cli/spoken.h"
#include "common/utf8_path.h"

namespace sotto::cli {
namespace {

using Text = Result<std::string>;

Text list(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    Json rows = Json::array();
    for (const ContactEntry& contact : book.contacts()) {
        rows.push_back({{"name", contact.name},
                        {"link", request.json ? book.linkOf(contact.id).value_or("") : ""},
                        {"id", contact.id},
                        {"label", contact.label},
                        {"verified", contact.verified},
                        {"public", contact.isPublic},
                        {"muted", contact.muted},
                        {"blocked", contact.blocked},
                        {"revoked", contact.revoked},
                        {"proven", contact.proven}});
    }
    return listing(rows, request.json,
                   {"name", "verified", "public", "muted", "blocked", "revoked"});
}

Text report(const Result<AddedContact>& added) {
    if (!added) return failure(added.error());
    constexpr std::array kNotes{
        "Added %1.", "That is your contact %1, whose link is now up to date.",
        "That is your contact %1 already.",
        "This link names your contact %1, who has not signed it, so nothing was changed. If you "
        "trust its sender, call it once: a phone that proves to be theirs is kept."};
    return noted({}, {kNotes[static_cast<std::size_t>(added->change)], {added->name}});
}

Text add(const Request& request, Phonebook& book, Inbox& inbox) {
    if (request.operands[0].empty()) return failure("A contact needs a name.");
    const std::string& invitation = request.operands[1];
    const Text link =
        Node::isSpoken(invitation) ? fetchInvitation(request, book, inbox, invitation) : invitation;
    return link ? report(book.addContact(request.operands[0], *link)) : link;
}

Text remove(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    return noted(
        book.removeContact(request.operands[0]),
        {"Removed. They can still ring with your link, until you block them or withdraw it."});
}

Text rename(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    return noted(book.renameContact(request.operands[0], request.operands[1]), {"Renamed."});
}

Text importCards(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    const auto done = book.importContacts(pathOf(request.operands[0]), request.encoding);
    if (!done) return failure(done.error());
    Json skipped = Json::array();
    std::string lines;
    for (const ImportReport::Skipped& card : done->skipped) {
        const std::string reason = card.fault.value_or(Message{"No Sotto link."}).text();
        skipped.push_back({{"name", card.name}, {"reason", reason}});
        lines += '\n' +
                 Message{"  %1: %2", {card.name.empty() ? "(no name)" : card.name, reason}}.text();
    }
    if (request.json) {
        return onOneLine({{"added", done->added},
                          {"updated", done->repaired},
                          {"unchanged", done->unchanged},
                          {"skipped", skipped}});
    }
    return Message{"Added %1, updated %2, unchanged %3, skipped %4.",
                   {std::to_string(done->added.size()), std::to_string(done->repaired),
                    std::to_string(done->unchanged), std::to_string(skipped.size())}}
               .text() +
           lines;
}

Text exportCards(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    return book.exportContacts(pathOf(request.operands[0])).and_then([](std::size_t count) {
        return noted(
            {}, {"Exported %1. Whoever has this file can ring them.", {std::to_string(count)}});
    });
}

Text safety(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    return book.safetyNumber(request.operands[0]).map([&](const std::string& number) {
        return request.json ? onOneLine({{"safety_number", number}}) : number;
    });
}

Text verify(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    const auto digitsOf = [](std::string text) {
        std::erase_if(text, [](char each) { return each < '0' || each > '9'; });
        return text;
    };
    auto own = book.safetyNumber(request.operands[0]);
    if (!own) return own;
    if (!request.operands[1].empty() && digitsOf(*own) != digitsOf(request.operands[1])) {
        return failure(
            "The safety numbers differ: unless that is a slip, one of you has a wrong key.");
    }
    return noted(book.setVerified(request.operands[0], true), {"Marked as verified."});
}

template <Result<> (Phonebook::*setter)(std::string_view, bool), bool value>
Text set(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    return noted((book.*setter)(request.operands[0], value), {"Done."});
}

Json rowOf(const Person& person) {
    return {{"who", nameOf(person)},
            {"id", person.id},
            {"fingerprint", person.fingerprint},
            {"name", person.name},
            {"claimed_name", person.claimedName}};
}

Text blocked(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    Json rows = Json::array();
    for (const Person& person : book.blocked()) rows.push_back(rowOf(person));
    return listing(rows, request.json, {"who"});
}

Text requests(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    Json rows = Json::array();
    for (const RequestEntry& entry : book.requests()) {
        rows.push_back(rowOf(entry.person));
        rows.back().update({{"time", formatDate(entry.time)},
                            {"invited", entry.invited},
                            {"line", entry.line.empty() ? Json() : Json(entry.line)}});
    }
    return listing(rows, request.json, {"time", "who", "invited", "line"});
}

Text accept(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    return report(book.acceptRequest(request.operands[0], request.operands[1]));
}

Text dismiss(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    return noted(book.dismissRequest(request.operands[0]), {"Dismissed."});
}

Text history(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    Json rows = Json::array();
    for (const CallEntry& call : book.history()) {
        rows.push_back(rowOf(call.person));
        rows.back().update({{"time", formatDate(call.time)},
                            {"direction", call.incoming ? "from" : "to"},
                            {"seconds", call.length / 1s},
                            {"outcome", sotto::nameOf(call.outcome)},
                            {"reason", Message{call.code, call.arguments}.text()}});
    }
    return listing(rows, request.json, {"time", "direction", "who", "seconds", "reason"});
}

Text clearHistory(const Request& /*request*/, Phonebook& book, Inbox& /*inbox*/) {
    return noted(book.clearHistory(), {"Cleared."});
}

}  // namespace

std::span<const Action> contactActions() {
    static const std::vector<Action> kActions{
        {"list", {}, "List your contacts", list},
        {"add", {"NAME", "LINK"}, "Add a contact, or repair one with a fresh invitation", add},
        {"remove", {"NAME"}, "Remove a contact", remove},
        {"rename", {"NAME", "NEW"}, "Rename a contact", rename},
        {"import", {"FILE"}, "Add the vCards that hold a sotto: link", importCards},
        {"export", {"FILE"}, "Write all contacts as vCards", exportCards},
        {"safety", {"NAME"}, "Print the safety number, which both of you must see alike", safety},
        {"verify", {"NAME", "[NUMBER]"}, "Mark as verified, if their NUMBER matches", verify},
        {"unverify", {"NAME"}, "Take that mark away", set<&Phonebook::setVerified, false>},
        {"public",
         {"NAME"},
         "Let those who know you find them as NAME.you",
         set<&Phonebook::setPublic, true>},
        {"private", {"NAME"}, "Stop that", set<&Phonebook::setPublic, false>},
        {"mute", {"NAME"}, "Log their calls without ringing", set<&Phonebook::setMuted, true>},
        {"unmute", {"NAME"}, "Stop that", set<&Phonebook::setMuted, false>},
        {"block",
         {"WHO"},
         "Turn their calls and requests away unseen",
         set<&Phonebook::setBlocked, true>},
        {"unblock", {"WHO"}, "Stop that", set<&Phonebook::setBlocked, false>},
        {"blocked", {}, "List who is blocked", blocked},
        {"requests", {}, "List who asks to become a contact", requests},
        {"accept",
         {"WHO", "[NAME]"},
         "Make a request a contact; WHO is its fingerprint or name",
         accept},
        {"dismiss", {"WHO"}, "Hide a request", dismiss},
        {"history", {}, "List past calls", history},
        {"clear-history", {}, "Forget them", clearHistory}};
    return kActions;
}

}  // namespace sotto::cli
