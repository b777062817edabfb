#pragma once

#include "cli/commands.h"

/// Spoken invitations. Each of these runs a node beside the profile's own until it has an answer.
namespace sotto::cli {

/// Returns the words.
Result<std::string> leaveInvitation(const Request& request, Inbox& inbox, const std::string& link);
/// Returns the link.
Result<std::string> fetchInvitation(const Request& request, const Phonebook& book, Inbox& inbox,
                                    const std::string& words);

}  // namespace sotto::cli
