#pragma once

#include <map>

#include "cli/commands.h"

namespace sotto::cli {

/// A member who is no contact is named by whose contact they are.
std::string nameOf(const Member& member);

/// Says who comes and goes in group calls.
class MemberNews {
public:
    std::vector<std::string> linesFor(const GroupChanged& group);
    [[nodiscard]] std::vector<Member> membersOf(CallId call) const {
        return calls_.contains(call) ? calls_.at(call) : std::vector<Member>();
    }
    void forget(CallId call) { calls_.erase(call); }

private:
    std::map<CallId, std::vector<Member>> calls_;
};

}  // namespace sotto::cli
