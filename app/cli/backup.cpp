#include "base/text.h"
#include "cli/console.h"
#include "cli/profile.h"

namespace sotto::cli {

Exit backup(const Request& request, Inbox& inbox) {
    if (Phonebook::stateOf(request.node.profile) == Phonebook::State::Absent) {
        return fail({"There is no profile in %1 to back up.", {displayName(request.node.profile)}});
    }
    const auto book = phonebookOf(request);
    if (!book) return fail(book.error());
    Result<std::string> passphrase = request.passphrase;
    if (!request.otherPassphraseFile.empty()) {
        passphrase = Phonebook::readPassphrase(request.otherPassphraseFile);
    } else if (request.passphrase.empty()) {
        passphrase = askNewPassphrase(
            {"A backup needs a passphrase; give one with --passphrase-file, or use a terminal."},
            inbox);
    }
    const auto done =
        passphrase.and_then([&](const auto& text) { return book->backUp(request.file, text); });
    if (!done) return fail(done.error());
    printProgress(
        "Saved your identities, contacts, records and calls. Without the passphrase nobody "
        "can open the backup, or reset it.");
    return Exit::Done;
}

}  // namespace sotto::cli
