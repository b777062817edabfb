#include "cli/console.h"
#include "cli/json_output.h"

namespace sotto::cli {
namespace {

std::string inMs(Duration duration) {
    return withDecimals(toMs(duration), 3);
}

std::string lineFor(const RoundTrips& soFar, bool csv) {
    const auto& latest = soFar.back();
    if (csv) return latest ? withDecimals(toMs(*latest) * 1e3, 0) : "-1";
    return std::to_string(soFar.size()) + ": " + (latest ? inMs(*latest) + " ms" : "lost");
}

std::string lineFor(PingLayer layer, const PingSummary& summary) {
    std::string line = std::string(nameOf(layer)) + ": " + std::to_string(summary.sent) +
                       " sent, " + std::to_string(summary.lost) + " lost";
    if (const auto& spread = summary.spread) {
        line += "; least " + inMs(spread->least) + ", median " + inMs(spread->median) + ", p99 " +
                inMs(spread->p99) + ", most " + inMs(spread->most) + " ms";
    }
    return line;
}

}  // namespace

Exit ping(const Request& request, Inbox& inbox) {
    const auto node = Node::start(withoutPhone(request.node), inbox.handler());
    if (!node) return fail(node.error());
    if (const auto started = (*node)->ping(request.target, request.ping); !started) {
        return fail(started.error());
    }

    RoundTrips roundTrips;
    std::optional<Message> error;
    while (const auto event = inbox.wait()) {
        if (const auto* result = std::get_if<PingResult>(&*event)) {
            roundTrips.push_back(result->roundTrip);
            if (!request.json && finishWith(lineFor(roundTrips, request.csv)) != Exit::Done) {
                return Exit::Failed;
            }
        } else if (const auto* end = std::get_if<PingEnded>(&*event)) {
            error = end->error;
            break;
        }
    }

    const PingSummary summary = summarise(roundTrips);
    if (request.json) {
        printResult(pingsAsJson(request.ping.layer, roundTrips));
    } else if (!request.csv && summary.sent > 0) {
        printResult(lineFor(request.ping.layer, summary));
    }
    if (error) return fail(*error);
    if (!summary.spread && !inbox.stopRequested()) {
        return fail({"No ping was answered; check that Sotto is running at the other end."});
    }
    return Exit::Done;
}

}  // namespace sotto::cli
