#include "cli/console.h"
#include "reachability.h"
#include "relay_config.h"

namespace sotto::cli {

Exit relay(const Request& request, Inbox& inbox) {
    NodeOptions options = withoutPhone(request.node);
    options.relay = true;
    if (!request.file.empty()) {
        const auto configured = applyRelayConfig(request.file, options, request.encoding);
        if (!configured) return fail(configured.error());
    }
    const auto node = Node::start(options, inbox.handler());
    if (!node) return fail(node.error());
    awaitPublicAddress(**node, options, inbox);
    printProgress("Relaying for all who have this link: " + (*node)->peerLink());
    printResult("ready");
    while (const auto event = inbox.wait()) {
        if (const auto* notice = std::get_if<Notice>(&*event))
            printProgress(notice->message.text());
    }
    return Exit::Done;
}

}  // namespace sotto::cli
