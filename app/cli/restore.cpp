#include "base/text.h"
#include "cli/console.h"
#include "cli/profile.h"
#include "common/process.h"

namespace sotto::cli {
namespace {

Result<> fromCode(const Request& request, bool isNew, Inbox& inbox, RestoreReport& report,
                  OtherComputers others) {
    const auto code =
        request.file.empty()
            ? askSecret("Recovery code: ", {"Name a file that holds the code, or use a terminal."},
                        inbox)
            : Phonebook::readText(request.file);
    if (!code) return failure(code.error());
    if (isNew)
        return Phonebook::recoverNew(request.node.profile, *code, request.passphrase, &report,
                                     others)
            .map([](auto&&) {});
    return phonebookOf(request).and_then(
        [&](Phonebook book) { return book.recover(*code, &report, others); });
}

Result<> fromBackup(const Request& request, bool isNew, Inbox& inbox, RestoreReport& report,
                    OtherComputers others) {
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
        return Phonebook::restoreNew(request.node.profile, request.file, *passphrase, own, &report,
                                     others)
            .map([](auto&&) {});
    }
    return phonebookOf(request).and_then(
        [&](Phonebook book) { return book.restore(request.file, *passphrase, &report, others); });
}

Exit fromLastGoodCopy(const Request& request) {
    const auto aside = Phonebook::useLastGoodCopy(request.node.profile, request.passphrase);
    if (!aside) return fail(aside.error());
    printProgress("The last good copy is now the profile.");
    if (!aside->empty()) {
        printProgress(Message{
            "The damaged file is kept as %1. It may still hold your keys, so delete it "
            "once all is well.",
            {displayName(
                *aside)}}.text());
    }
    return Exit::Done;
}

Result<OtherComputers> askAboutOthers(const Request& request, const Inbox& inbox) {
    if (request.otherComputers || !stderrIsTerminal() || !stdinIsTerminal())
        return request.otherComputers.value_or(OtherComputers::Replace);
    while (true) {
        printProgress(
            "Does this computer replace the old one, which is then cut off with any linked to it, "
            "or join it? (replace/join)");
        const auto typed = typedLine(inbox);
        if (!typed) return failure("Nothing was done.");
        if (typed->starts_with('r')) return OtherComputers::Replace;
        if (typed->starts_with('j')) return OtherComputers::Join;
    }
}

void printNames(const char* heading, const std::vector<std::string>& names) {
    if (!names.empty()) printProgress(heading);
    for (const std::string& name : names) printProgress(Message{"  %1", {name}}.text());
}

void printWhoCanRing(const RestoreReport& report) {
    printNames(
        "The backup lets these contacts in. Sotto cannot know whom you removed or blocked "
        "elsewhere after it was made, so do that again:",
        report.admitted);
    printNames("These stay removed:", report.keptOut);
    if (!report.bringsInvitation) return;
    printProgress(
        "Whoever holds your invitation of that time can ring too. If you withdrew it later, run "
        "\"identity withdraw\" again.");
    if (!report.bringsPrivacy)
        printProgress(
            "Privacy settings, such as hiding your address, were not restored: see \"privacy\".");
}

}  // namespace

Exit restore(const Request& request, Inbox& inbox) {
    if (request.lastGood) return fromLastGoodCopy(request);
    const auto state = Phonebook::stateOf(request.node.profile);
    if (!state) return fail(state.error());
    const auto others = askAboutOthers(request, inbox);
    if (!others) return fail(others.error());
    RestoreReport report;
    const auto done = (request.recovery ? fromCode : fromBackup)(
        request, *state == Phonebook::State::Absent, inbox, report, *others);
    if (!done) return fail(done.error());
    printProgress(
        "Restored. Contacts find this device once it runs with the rendezvous or a relay of "
        "theirs, or has called them.");
    if (*others == OtherComputers::Join)
        printProgress(
            "It joins your other computers once it has run beside one, with the rendezvous or a "
            "relay. On one network, \"computers add\" and \"computers join\" need neither.");
    if (request.recovery)
        printProgress("A recovery code holds no name; \"identity rename\" gives yours back.");
    printWhoCanRing(report);
    if (*state != Phonebook::State::Absent &&
        (report.bringsInvitation || !report.admitted.empty())) {
        printProgress(
            "The restored identity is now in use; \"identity\" lists the others. Contacts and "
            "records that it got back are private.");
    }
    return Exit::Done;
}

}  // namespace sotto::cli
