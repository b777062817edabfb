#include "cli/console.h"
#include "cli/listing.h"
#include "common/process.h"

namespace sotto::cli {
namespace {

Json rowsOf(const std::vector<NameRecord>& records) {
    Json rows = Json::array();
    for (const NameRecord& record : records) rows.push_back(toJson(record));
    return rows;
}

Exit show(const LookUpEnded& end, bool asJson) {
    constexpr std::array kOrigins{"own", "cache", "network"};
    Json steps = Json::array();
    for (const LookUpStep& step : end.steps) {
        const char* origin = kOrigins[static_cast<std::size_t>(step.origin)];
        steps.push_back({{"zone", step.zone},
                         {"label", step.label},
                         {"origin", origin},
                         {"records", rowsOf(step.records)}});
        if (!asJson && (!end.error || stderrIsTerminal()))
            printProgress(Message{"%1 in %2 (%3)", {step.label, step.zone, origin}}.text());
    }
    if (end.error) return fail(*end.error);
    if (asJson) return finishWith(onOneLine({{"records", rowsOf(end.records)}, {"steps", steps}}));
    std::string lines = listing(rowsOf(end.records), false, {"type", "value", "expiry"});
    lines.pop_back();
    return finishWith(lines);
}

}  // namespace

Exit lookup(const Request& request, Inbox& inbox) {
    NodeOptions options = withoutPhone(request.node);
    options.asGuest = true;
    const auto node = Node::start(options, inbox.handler());
    if (!node) return fail(node.error());
    if (const auto begun = (*node)->lookUp(request.target, request.record.type); !begun)
        return fail(begun.error());
    while (const auto event = inbox.wait()) {
        if (const auto* end = std::get_if<LookUpEnded>(&*event)) return show(*end, request.json);
    }
    return fail({"The look-up was stopped before it had an answer."});
}

}  // namespace sotto::cli
