#include "cli/console.h"
#include "cli/profile.h"

namespace sotto::cli {
namespace {

Result<> fromCode(const Request& request, bool isNew, Inbox& inbox) {
    const auto code =
        request.file.empty()
            ? askSecret("Recovery code: ", {"Name a file that holds the code, or use a terminal."},
                        inbox)
            : Phonebook::readText(request.file);
    if (!code) return failure(code.error());
    if (isNew)
        return Phonebook::recoverNew(request.node.profile, *code, request.passphrase)
            .map([](auto&&) {});
    return phonebookOf(request).and_then([&](Phonebook book) { return book.recover(*code); });
}

Result<> fromBackup(const Request& request, bool isNew, Inbox& inbox) {
    if (auto whole = Phonebook::checkBackup(request.file); !whole) return whole;
    Result<std::string> passphrase = request.passphrase;
    if (!request.otherPassphraseFile.empty()) {
        passphrase = Phonebook::readPassphrase(request.otherPassphraseFile);
    } else if (request.passphraseFile.empty()) {
        passphrase = askSecret(
            "The backup's passphrase: ",
            {"Give the backup's passphrase with --passphrase-file, or use a terminal."}, inbox);
    }
    if (!passphrase) return failure(passphrase.error());
    if (isNew) {
        const std::string own = request.otherPassphraseFile.empty() ? "" : request.passphrase;
        return Phonebook::restoreNew(request.node.profile, request.file, *passphrase, own)
            .map([](auto&&) {});
    }
    return phonebookOf(request).and_then(
        [&](Phonebook book) { return book.restore(request.file, *passphrase); });
}

}  // namespace

Exit restore(const Request& request, Inbox& inbox) {
    const auto state = Phonebook::stateOf(request.node.profile);
    if (!state) return fail(state.error());
    const auto done = (request.recovery ? fromCode : fromBackup)(
        request, *state == Phonebook::State::Absent, inbox);
    if (!done) return fail(done.error());
    printProgress(
        "Restored. Contacts find this device once it runs with a relay of theirs, or has "
        "called them. An invitation that you withdrew later may ring again: see \"identity "
        "withdraw\".");
    if (*state != Phonebook::State::Absent) {
        printProgress(
            "The restored identity is now in use; \"identity\" lists the others. Contacts and "
            "records that it got back are private.");
    }
    return Exit::Done;
}

}  // namespace sotto::cli
