#include "cli/console.h"

namespace sotto::cli {

Exit relay(const Request& request, Inbox& inbox) {
    NodeOptions options = withoutPhone(request.node);
    options.relay = true;
    const auto node = Node::start(options, inbox.handler());
    if (!node) return fail(node.error());
    printProgress("Relaying for all who have this link: " + (*node)->peerLink());
    printResult("ready");
    while (const auto event = inbox.wait()) {
        if (const auto* notice = std::get_if<Notice>(&*event))
            printProgress(notice->message.text());
    }
    return Exit::Done;
}

}  // namespace sotto::cli
