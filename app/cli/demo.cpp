#include "base/text.h"
#include "cli/breakdown.h"
#include "cli/console.h"
#include "cli/json_output.h"
#include "cli/report_file.h"
#include "cli/scratch.h"

namespace sotto::cli {
namespace {

namespace fs = std::filesystem;

/// Twice the speech's length, and short enough for the whole demo to stay under 15 s.
constexpr Duration kTimeLimit = 12s;

/// The phones are linked to the relay alone, so the call has to go through it.
NodeOptions throwAwayNode(const Request& request, const Node* relay) {
    NodeOptions options;
    options.listen = "127.0.0.1:0";
    options.transport = request.node.transport;
    options.friendsOnly = true;
    if (relay != nullptr) options.peers = {relay->peerLink()};
    return options;
}

/// Calls `link` and returns when the speech has been said, or the user has had enough.
Result<> speakTo(const std::string& link, NodeOptions options, Inbox& inbox) {
    const Scratch scratch;
    if (auto usable = scratch.check(); !usable) return usable;
    options.sound.inputFile = scratch.speech();
    const auto speaker = Node::start(options, inbox.handler());
    if (!speaker) return failure(speaker.error());
    if (const auto call = (*speaker)->call(link); !call) return failure(call.error());
    printProgress(
        "One phone is calling another through a relay on this computer, and says two sentences...");

    const auto deadline = Inbox::Clock::now() + kTimeLimit;
    while (const auto event = inbox.wait(deadline)) {
        if (std::holds_alternative<InputEnded>(*event)) return {};
        if (const auto* end = std::get_if<CallEnded>(&*event)) return failure(end->reason);
    }
    if (inbox.stopRequested()) return {};
    return failure("The demo call did not finish in time; this computer may be too busy.");
}

/// The call's end as the listener saw it; nothing if it was stopped before it rang.
Result<std::optional<CallEnded>> holdCall(const Request& request, const fs::path& heard,
                                          Inbox& inbox) {
    NodeOptions options = withoutPhone(throwAwayNode(request, nullptr));
    options.relay = true;
    const auto relay = Node::start(options, {});
    if (!relay) return failure(relay.error());

    options = throwAwayNode(request, relay->get());
    options.autoAnswer = true;
    options.sound.outputFile = heard;
    Inbox events;
    auto listener = Node::start(options, events.handler());
    if (!listener) return failure(listener.error());
    if (auto spoken = speakTo((*listener)->link(), throwAwayNode(request, relay->get()), inbox);
        !spoken)
        return failure(spoken.error());
    listener->reset();

    std::optional<CallEnded> end;
    for (const Event& event : events.drain()) {
        if (const auto* ended = std::get_if<CallEnded>(&event)) end = *ended;
        const auto* notice = std::get_if<Notice>(&event);
        if (notice == nullptr || notice->topic != Notice::Topic::File) continue;
        if (notice->trouble) return failure(notice->message);
        printProgress(notice->message.text());
    }
    return end;
}

}  // namespace

Exit demo(const Request& request, Inbox& inbox) {
    if (const auto writable = checkReportFile(request.report); !writable) {
        return fail(writable.error());
    }
    const fs::path& chosen = request.node.sound.outputFile;
    const fs::path heard = chosen.empty() ? "sotto-demo.wav" : chosen;
    const auto held = holdCall(request, heard, inbox);
    if (!held) return fail(held.error());
    if (!*held) return Exit::Done;

    const CallEnded& end = **held;
    if (const auto written = writeReportFile(request.report, end.report); !written) {
        return fail(written.error());
    }
    if (request.json) return finishWith(callAsJson(end));
    return finishWith(delayTable(end.report.incoming) + '\n' +
                      Message{"What was heard is in %1.", {displayName(heard)}}.text());
}

}  // namespace sotto::cli
