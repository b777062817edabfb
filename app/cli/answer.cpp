#include <iostream>

#include "cli/call_observer.h"
#include "cli/console.h"
#include "cli/profile.h"
#include "cli/report_file.h"
#include "whereabouts.h"

namespace sotto::cli {

Exit answer(const Request& request, Inbox& inbox) {
    if (const auto writable = checkReportFile(request.report); !writable) {
        return fail(writable.error());
    }
    NodeOptions options = request.node;
    options.autoAnswer = options.strangersRing = true;
    options.sound.requireDevices = true;
    auto node = Node::start(options, inbox.handler());
    if (!node) return fail(node.error());
    if ((*node)->phonebook().identity().elsewhere) return fail({kElsewhere});
    awaitPublicAddress(**node, options, inbox);
    printProgress("Waiting for calls to " + (*node)->link());
    printResult("ready");
    for (std::string reply : request.replies) {
        if (reply == "-") {
            printProgress("Paste the reply code:");
            if (!std::getline(std::cin, reply)) return fail({"No reply code was entered."});
        }
        if (const auto taken = (*node)->awaitReply(reply); !taken) return fail(taken.error());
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
