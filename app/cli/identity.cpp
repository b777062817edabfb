#include "cli/console.h"
#include "cli/listing.h"
#include "cli/profile.h"
#include "common/process.h"
#include "common/terminal_text.h"
#include "common/utf8_path.h"

namespace sotto::cli {
namespace {

using Text = Result<std::string>;

Text list(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    Json rows = Json::array();
    for (const IdentityEntry& entry : book.identities()) {
        rows.push_back({{"name", entry.name.empty() && !request.json ? "(no name)" : entry.name},
                        {"id", entry.id},
                        {"fingerprint", entry.fingerprint},
                        {"in_use", entry.inUse},
                        {"revoked", entry.revoked},
                        {"elsewhere", entry.elsewhere}});
    }
    return listing(rows, request.json, {"name", "id", "in_use", "revoked", "elsewhere"});
}

Text create(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    return noted(book.createIdentity(request.operands[0]),
                 {"Made; \"identity use\" switches to it."});
}

Text importEgo(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    const std::filesystem::path file = pathOf(request.operands[0]);
    const Text name =
        request.operands[1].empty() ? fromTerminal(file.filename().string()) : request.operands[1];
    if (!name) return name;
    return noted(book.importIdentity(*name, file),
                 {"Imported %1; \"identity use\" switches to it.", {*name}});
}

Text use(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    return noted(book.useIdentity(request.operands[0]), {"Switched."});
}

Text rename(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    return noted(book.renameIdentity("", request.operands[0]),
                 {"Renamed. Your invitation shows this name."});
}

Text remove(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    if (!request.confirmed) {
        return failure(
            "This deletes the identity's key, contacts and records for good; add --yes to do it.");
    }
    return noted(book.removeIdentity(request.operands[0]), {"Removed."});
}

Text revoke(const Request& request, Phonebook& book, Inbox& inbox) {
    if (!request.confirmed) {
        return failure("A revoked identity can never be used again; add --yes to revoke it.");
    }
    printProgress("Working out the revocation, which takes about a minute...");
    double shown = 0;
    const auto done = book.revokeIdentity(request.operands[0], [&](double share) {
        if (share > shown && stderrIsTerminal())
            overwriteProgress(withDecimals(100 * share, 0) + " %");
        shown = share;
        return !inbox.stopRequested();
    });
    if (shown > 0 && stderrIsTerminal()) printProgress("");
    return noted(done,
                 {"Revoked. Others learn of it once Sotto runs with the rendezvous or a relay."});
}

Text withdraw(const Request& /*request*/, Phonebook& book, Inbox& /*inbox*/) {
    return noted(book.withdrawInvitation(),
                 {"Your old link no longer rings, though its holders keep your keys and addresses. "
                  "Contacts still ring. Your recovery code has changed with it."});
}

Text recoveryCode(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    if (book.recoveryCode().empty())
        return failure("A linked computer has no recovery code; your main computer shows it.");
    printProgress(
        "Write this down and hide it: whoever has it can be you, and nobody can give you "
        "another. It restores this identity, but not its contacts, calls or records.");
    return request.json ? onOneLine({{"recovery_code", book.recoveryCode()}}) : book.recoveryCode();
}

Text passphrase(const Request& request, Phonebook& book, Inbox& inbox) {
    Text fresh = request.passphrase;
    if (!request.otherPassphraseFile.empty()) {
        fresh = Phonebook::readPassphrase(request.otherPassphraseFile);
    } else if (request.passphraseFile.empty() || stderrIsTerminal()) {
        fresh = askNewPassphrase(
            {"Give the new passphrase with --new-passphrase-file, or use a terminal."}, inbox);
    }
    if (!fresh) return fresh;
    return noted(
        book.setPassphrase(*fresh),
        {"The profile is locked. Nobody can reset the passphrase, so keep a recovery code."});
}

Text noPassphrase(const Request& /*request*/, Phonebook& book, Inbox& /*inbox*/) {
    return noted(book.setPassphrase(""), {"Whoever can read the profile's folder can now be you."});
}

}  // namespace

std::span<const Action> identityActions() {
    static const std::vector<Action> kActions{
        {"list", {}, "List this profile's identities", list},
        {"create", {"NAME"}, "Make another, with contacts and records of its own", create},
        {"import", {"FILE", "[NAME]"}, "Take one from a GNUnet EdDSA ego file", importEgo},
        {"use", {"NAME"}, "Switch to one", use},
        {"rename", {"NAME"}, "Name the one in use", rename},
        {"remove", {"NAME"}, "Delete one for good", remove},
        {"revoke", {"[NAME]"}, "Tell everybody never to trust one again", revoke},
        {"withdraw", {}, "Stop your link from ringing, and get a new one", withdraw},
        {"recovery-code", {}, "Print the code that \"restore --code\" takes", recoveryCode},
        {"passphrase", {}, "Set or change the profile's passphrase", passphrase},
        {"no-passphrase", {}, "Take it off", noPassphrase}};
    return kActions;
}

}  // namespace sotto::cli
