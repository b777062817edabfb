// The command `groups`, and the words for a group's members.
#include "cli/groups.h"

#include <algorithm>

#include "cli/listing.h"
#include "cli/profile.h"

namespace sotto::cli {
namespace {

Result<std::string> listGroups(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    Json rows = Json::array();
    for (const GroupEntry& group : book.groups()) {
        Json members = Json::array();
        std::string names;
        for (const std::string& id : group.members) {
            members.push_back(book.contact(id).map(&ContactEntry::name).value_or(id));
            names += (names.empty() ? "" : ", ") + members.back().get<std::string>();
        }
        rows.push_back({{"name", group.name}, {"members", request.json ? members : Json(names)}});
    }
    return listing(rows, request.json, {"name", "members"});
}

Result<std::string> saveGroup(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    return noted(book.saveGroup(request.operands[0], request.others), {"Saved."});
}

Result<std::string> removeGroup(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    return noted(book.removeGroup(request.operands[0]), {"Removed."});
}

bool isIn(const Member& member) {
    return member.state != MemberState::Invited;
}

}  // namespace

std::span<const Action> groupActions() {
    static const std::vector<Action> kActions{
        {"list", {}, "List your saved groups", listGroups},
        {"save", {"NAME"}, "Save two to seven contacts, whom \"call NAME\" then rings", saveGroup},
        {"remove", {"NAME"}, "Forget a group", removeGroup}};
    return kActions;
}

std::string nameOf(const Member& member) {
    if (member.person.isContact || member.broughtBy.id.empty()) return nameOf(member.person);
    return Message{"%1's contact %2", {nameOf(member.broughtBy), nameOf(member.person)}}.text();
}

std::vector<std::string> MemberNews::linesFor(const GroupChanged& group) {
    const std::vector<Member> before = std::exchange(calls_[group.call], group.members);
    std::vector<std::string> lines;
    const auto say = [&](const char* pattern, const Member& member) {
        lines.push_back(Message{pattern, {nameOf(member)}}.text());
    };
    for (const Member& member : group.members) {
        const auto earlier = std::ranges::find(before, member.number, &Member::number);
        const bool isNew = earlier == before.end();
        if (member.state == MemberState::Blocked && (isNew || earlier->state != member.state)) {
            say("%1, whom you have blocked, is in the call. You do not hear each other.", member);
        } else if (isIn(member) && (isNew || !isIn(*earlier))) {
            say("%1 is in the call.", member);
        } else if (!isNew && member.offer == Member::Offer::Received &&
                   earlier->offer != member.offer) {
            say("%1 would like to be your contact.", member);
        } else if (isNew) {
            say("%1 is being rung.", member);
        }
    }
    for (const Member& member : before) {
        if (std::ranges::count(group.members, member.number, &Member::number) == 0)
            say(isIn(member) ? "%1 is no longer in the call." : "%1 has not joined.", member);
    }
    return lines;
}

}  // namespace sotto::cli
