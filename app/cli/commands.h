#pragma once

#include "cli/inbox.h"
#include "node.h"

namespace sotto::cli {

enum class Exit : std::uint8_t { Done = 0, Failed = 1, WrongUsage = 2 };

/// What the command line asks for.
struct Request {
    Exit (*command)(const Request&, Inbox&) = nullptr;
    NodeOptions node;
    bool json = false;

    std::string target;
    std::filesystem::path report;
    std::optional<Duration> callLength;
    bool once = false;
    bool peerOnly = false;
    PingOptions ping;
    bool csv = false;
    std::string port;
    bool opensPipe = false;
};

/// For a node that takes no calls and opens no sound device.
inline NodeOptions withoutPhone(NodeOptions options) {
    options.answerCalls = false;
    options.sound.silent = true;
    return options;
}

// Each command has a file of its name.
Exit address(const Request& request, Inbox& inbox);
Exit answer(const Request& request, Inbox& inbox);
Exit call(const Request& request, Inbox& inbox);
Exit demo(const Request& request, Inbox& inbox);
Exit devices(const Request& request, Inbox& inbox);
Exit ping(const Request& request, Inbox& inbox);
Exit pipe(const Request& request, Inbox& inbox);
Exit relay(const Request& request, Inbox& inbox);
Exit status(const Request& request, Inbox& inbox);

}  // namespace sotto::cli
