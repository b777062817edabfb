#include "cli/call_observer.h"
#include "cli/console.h"
#include "cli/profile.h"
#include "cli/report_file.h"
#include "reachability.h"

namespace sotto::cli {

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
    if (const IdentityEntry me = (*node)->phonebook().identity(); me.elsewhere)
        return fail(whyElsewhere(me));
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
