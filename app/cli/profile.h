#pragma once

#include "cli/commands.h"

namespace sotto::cli {

/// Why an identity that is `elsewhere` takes no calls here.
Message whyElsewhere(const IdentityEntry& identity);

/// Gets the passphrase and opens the profile, if it has one or is to be made with one.
Result<> unlock(Request& request, Inbox& inbox);
Result<Phonebook> phonebookOf(const Request& request);

/// From the terminal, unseen. `hint` is the sentence for when there is none.
Result<std::string> askSecret(const char* prompt, const Message& hint, Inbox& inbox);
/// The same twice over, since a slip would lock its owner out.
Result<std::string> askNewPassphrase(const Message& hint, Inbox& inbox);

/// A line of standard input. Nothing at its end, or once the user wants to stop.
std::optional<std::string> typedLine(const Inbox& inbox);

/// The command for any Action.
Exit act(const Request& request, Inbox& inbox);
/// An action's result when all it has to say is `note`, on stderr.
Result<std::string> noted(const Result<>& done, const Message& note);

}  // namespace sotto::cli
