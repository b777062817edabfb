#include "cli/profile.h"

#include <future>
#include <iostream>
#include <thread>
#include "base/text.h"
#include "cli/console.h"
#include "common/process.h"
#include "common/terminal_text.h"

namespace sotto::cli {

Result<std::string> askSecret(const char* prompt, const Message& hint, Inbox& inbox) {
    const auto secret = readSecret(prompt, [&] { return inbox.stopRequested(); });
    if (!secret) return failure(inbox.stopRequested() ? Message{"Nothing was done."} : hint);
    return *secret;
}

std::optional<std::string> typedLine(const Inbox& inbox) {
    std::packaged_task<std::optional<std::string>()> read([]() -> std::optional<std::string> {
        std::string line;
        return std::getline(std::cin, line) ? std::optional(line) : std::nullopt;
    });
    auto line = read.get_future();
    // A read cannot be interrupted on every system, so it is left behind.
    std::thread(std::move(read)).detach();
    while (line.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        if (inbox.stopRequested()) return std::nullopt;
    }
    return line.get();
}

Result<std::string> askNewPassphrase(const Message& hint, Inbox& inbox) {
    auto first = askSecret("New passphrase (nobody can reset it if you forget it): ", hint, inbox);
    if (first && first->empty()) return failure("A passphrase cannot be empty.");
    // Bytes that are no text would all count as the same letter.
    if (first && !isUtf8(*first)) return fromTerminal(*first);
    auto second =
        first.and_then([&](const auto&) { return askSecret("Once more: ", hint, inbox); });
    if (second && *second != *first) return failure("The two passphrases differ.");
    return second;
}

Result<> unlock(Request& request, Inbox& inbox) {
    if (request.command == demo || request.command == devices || request.command == selfTest ||
        (request.command == status && request.node.peers.empty())) {
        return {};
    }
    if (!request.passphraseFile.empty()) {
        const auto read = Phonebook::readPassphrase(request.passphraseFile);
        if (!read) return failure(read.error());
        request.passphrase = *read;
    }
    // Any trouble with the file is for the command to report.
    const auto state = Phonebook::stateOf(request.node.profile);
    if (!state) return {};
    if (*state == Phonebook::State::Locked && request.passphrase.empty()) {
        const auto asked = askSecret(
            "Passphrase: ",
            {"This profile has a passphrase; give it with --passphrase-file, or use a terminal."},
            inbox);
        if (!asked) return failure(asked.error());
        request.passphrase = *asked;
    }
    // For these two the passphrase may be meant for the backup alone.
    const bool forBackup = request.command == backup || request.command == restore;
    if (request.lastGood || request.passphrase.empty() ||
        (forBackup && *state != Phonebook::State::Locked))
        return {};
    if (*state == Phonebook::State::Open && request.action == nullptr) {
        printProgress("This profile has no passphrase; \"identity passphrase\" gives it one.");
    }
    return Phonebook::open(request.node.profile, request.passphrase)
        .map([&](const Phonebook& opened) { request.node.phonebook = opened; })
        .map_error([&](const Message& cause) {
            const bool wasConverted = request.passphraseFile.empty() &&
                                      forTerminal(request.passphrase) != request.passphrase &&
                                      localeEncoding() != kUtf8;
            if (!wasConverted) return cause;
            return Message{
                "%1 If an earlier Sotto took it in this terminal, run \"identity "
                "no-passphrase\" with LC_ALL=C, and then set it again."}
                .because(cause);
        });
}

Message whyElsewhere(const IdentityEntry& identity) {
    if (identity.isLinked) return {Code::ThisComputerRemoved};
    return {"This identity has moved to another device; \"identity use\" takes it back."};
}

Result<Phonebook> phonebookOf(const Request& request) {
    return request.node.phonebook ? *request.node.phonebook : Phonebook::open(request.node.profile);
}

Exit act(const Request& request, Inbox& inbox) {
    auto phonebook = phonebookOf(request);
    if (!phonebook) return fail(phonebook.error());
    auto text = request.action->run(request, *phonebook, inbox);
    if (!text) return fail(text.error());
    if (text->ends_with('\n')) text->pop_back();
    return text->empty() ? Exit::Done : finishWith(*text);
}

Result<std::string> noted(const Result<>& done, const Message& note) {
    return done.map([&] {
        printProgress(note.text());
        return std::string();
    });
}

}  // namespace sotto::cli
