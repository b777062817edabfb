#include "cli/call_observer.h"
#include "cli/console.h"
#include "cli/messages.h"
#include "cli/report_file.h"
#include "reachability.h"

namespace sotto::cli {
namespace {

Result<std::unique_ptr<Node>> dial(const Request& request, Inbox& inbox, CallId& id) {
    // A bad link is named first, whatever else may be wrong.
    std::vector<std::string> targets = request.others;
    targets.insert(targets.begin(), request.target);
    for (const std::string& target : targets) {
        if (const auto usable = Node::checkTarget(target, request.node); !usable)
            return failure(usable.error());
    }

    NodeOptions options = request.node;
    options.answerCalls = false;
    options.sound.requireDevices = true;
    auto node = Node::start(options, inbox.handler());
    if (!node) return node;
    if (options.waitsForReply) {
        awaitPublicAddress(**node, options, inbox);
        if (const auto taken = (*node)->awaitReply(request.target); !taken)
            return failure(taken.error());
        printProgress("Send this reply code to the person you are calling: " + (*node)->link());
    }
    const auto call = (*node)->callGroup(targets);
    if (!call) return failure(call.error());
    id = *call;
    return node;
}

/// So that the report of an earlier call is not taken for this one's.
Exit failBeforeDialling(const Request& request, const Message& cause) {
    CallReport report;
    report.outcome = CallOutcome::Unreachable;
    if (const auto written = writeReportFile(request.report, report); !written) {
        fail(written.error());
    }
    return fail(cause);
}

}  // namespace

Exit call(const Request& request, Inbox& inbox) {
    if (const auto writable = checkReportFile(request.report); !writable) {
        return fail(writable.error());
    }
    CallId id = 0;
    auto node = dial(request, inbox, id);
    if (!node) return failBeforeDialling(request, node.error());

    CallObserver observer(request);
    std::optional<Inbox::Clock::time_point> hangUpAt;
    while (const auto event = observer.wait(inbox, **node, hangUpAt)) {
        const bool wasConnected = observer.connected();
        observer.observe(*event);
        if (observer.connected() && !wasConnected) {
            printResult("connected");
            if (request.callLength) hangUpAt = Inbox::Clock::now() + *request.callLength;
        }
        if (observer.anyEnded() || std::holds_alternative<InputEnded>(*event)) break;
    }
    if (!observer.hasRung()) {
        (*node)->hangUp(id);
        awaitWordOfCall(**node);
    }
    observer.shutDown(std::move(*node), inbox);
    return observer.status(!inbox.stopRequested());
}

}  // namespace sotto::cli
