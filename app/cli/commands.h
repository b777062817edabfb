#pragma once

#include "cli/inbox.h"
#include "node.h"

namespace sotto::cli {

enum class Exit : std::uint8_t { Done = 0, Failed = 1, WrongUsage = 2 };

struct Request;

/// One thing that `contacts`, `records` or `identity` can do. The first is the default.
struct Action {
    const char* name;
    /// Those in brackets may be left out.
    std::vector<std::string> operands;
    const char* help;
    /// Returns what to print, which may be nothing.
    Result<std::string> (*run)(const Request&, Phonebook&, Inbox&);
};

/// What the command line asks for.
struct Request {
    Exit (*command)(const Request&, Inbox&) = nullptr;
    NodeOptions node;
    bool json = false;

    std::string target;
    std::vector<std::string> others;  ///< the further targets of a group call
    std::string words;                ///< a text to send, or to search for
    std::filesystem::path report;
    std::optional<Duration> callLength;
    bool live = false;
    bool once = false;
    bool anyone = false;
    bool peerOnly = false;
    bool checks = false;
    bool inWords = false;
    std::vector<std::string> replies;  ///< reply codes; "-" stands for a line of standard input
    PingOptions ping;
    bool csv = false;
    std::string port;
    bool opensPipe = false;

    const Action* action = nullptr;
    std::array<std::string, 3> operands;
    NameRecord record;  ///< the options of `records add`
    bool confirmed = false;
    bool recovery = false;
    bool lastGood = false;
    std::optional<OtherComputers> otherComputers;  ///< for a restore
    std::string computerName;
    std::filesystem::path file;
    std::string encoding;  ///< of the vCards or of a relay's settings; empty if none was named
    std::filesystem::path passphraseFile;
    /// For a backup, or in place of the profile's.
    std::filesystem::path otherPassphraseFile;
    std::string passphrase;  ///< from its file or the terminal
};

/// For a node that takes no calls and opens no sound device.
inline NodeOptions withoutPhone(NodeOptions options) {
    options.answerCalls = false;
    options.sound.silent = true;
    return options;
}

// Each command has a file of its name.
std::span<const Action> computerActions();
std::span<const Action> contactActions();
std::span<const Action> groupActions();
std::span<const Action> identityActions();
std::span<const Action> messageActions();
std::span<const Action> privacyActions();
std::span<const Action> recordActions();
Exit backup(const Request& request, Inbox& inbox);
Exit lookup(const Request& request, Inbox& inbox);
Exit phone(const Request& request, Inbox& inbox);
Exit restore(const Request& request, Inbox& inbox);
Exit address(const Request& request, Inbox& inbox);
Exit answer(const Request& request, Inbox& inbox);
Exit call(const Request& request, Inbox& inbox);
Exit demo(const Request& request, Inbox& inbox);
Exit devices(const Request& request, Inbox& inbox);
Exit ping(const Request& request, Inbox& inbox);
Exit pipe(const Request& request, Inbox& inbox);
Exit relay(const Request& request, Inbox& inbox);
Exit send(const Request& request, Inbox& inbox);
Exit selfTest(const Request& request, Inbox& inbox);
Exit status(const Request& request, Inbox& inbox);

}  // namespace sotto::cli
