#include "cli/console.h"
#include "cli/json_output.h"
#include "cli/spoken.h"

namespace sotto::cli {

Exit address(const Request& request, Inbox& inbox) {
    const auto link = Node::address(request.node, request.peerOnly);
    if (!link) return fail(link.error());
    if (request.inWords) {
        const auto words = leaveInvitation(request, inbox, *link);
        if (!words) return fail(words.error());
        return finishWith(request.json ? R"({"words":")" + *words + "\"}" : *words);
    }
    if (!request.peerOnly && !Node::checkTarget(*link)) {
        printProgress(
            "Nobody can call this link yet. A hidden phone needs a relay, and a second one unless "
            "it has one hop.");
    }
    return finishWith(request.json ? linkAsJson(*link) : *link);
}

}  // namespace sotto::cli
