#include <future>
#include <iostream>
#include <thread>

#include "cli/call_observer.h"
#include "cli/console.h"
#include "cli/profile.h"
#include "cli/report_file.h"
#include "reachability.h"

namespace sotto::cli {
namespace {

/// Nothing at the end of the input, or once the user wants to stop.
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

}  // namespace

Exit answer(const Request& request, Inbox& inbox) {
    if (const auto writable = checkReportFile(request.report); !writable) {
        return fail(writable.error());
    }
    NodeOptions options = request.node;
    options.autoAnswer = true;
    options.strangersRing = request.anyone;
    options.sound.requireDevices = true;
    auto node = Node::start(options, inbox.handler());
    if (!node) return fail(node.error());
    if ((*node)->phonebook().identity().elsewhere) return fail({kElsewhere});
    awaitPublicAddress(**node, options, inbox);
    for (const std::string& reply : request.replies) {
        if (reply == "-") continue;
        if (const auto taken = (*node)->awaitReply(reply); !taken) return fail(taken.error());
    }
    printProgress("Waiting for calls to " + (*node)->link());
    if ((*node)->phonebook().privacy().doNotDisturb) {
        printProgress(
            "This profile is not to be disturbed, so calls are only logged; \"privacy set "
            "do-not-disturb off\" ends that.");
    }
    printResult("ready");
    for (auto left = std::ranges::count(request.replies, "-"); left > 0; --left) {
        printProgress("Paste the reply code:");
        const auto reply = typedLine(inbox);
        if (inbox.stopRequested()) break;
        if (!reply) return fail({"No reply code was entered."});
        if (const auto taken = (*node)->awaitReply(*reply); !taken) return fail(taken.error());
    }

    CallObserver observer(request);
    while (const auto event = observer.wait(inbox, **node)) {
        const bool wasConnected = observer.connected();
        observer.observe(*event);
        if (observer.connected() && !wasConnected) printProgress("Connected.");
        if (request.once && observer.anyEnded()) break;
    }
    observer.shutDown(std::move(*node), inbox);
    return observer.status(!inbox.stopRequested());
}

}  // namespace sotto::cli
