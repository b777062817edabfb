#include <nlohmann/json.hpp>

#include "cli/console.h"
#include "reachability.h"

namespace sotto::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr auto kLinkingTime = 3s;
constexpr auto kCheckingTime = 15s;
constexpr auto kPollInterval = 100ms;
constexpr const char* kNotRunning = R"({"running":false,"peers":[],"paths":[],"tunnels":[]})";

std::string shortName(const Json& peer) {
    return peer.get<std::string>().substr(0, 8);
}

std::string roundTripOf(const Json& entry) {
    const Json& time = entry.at("round_trip_ms");
    return time.is_null() ? "" : ", " + withDecimals(time.get<double>(), 1) + " ms";
}

std::string describePeer(const Json& peer) {
    std::string line = peer.at("relay") ? ", relay" : "";
    if (!peer.at("address").is_null()) {
        line += ", " + peer.at("transport").get<std::string>() + ' ' +
                peer.at("address").get<std::string>();
    }
    return line;
}

std::string describePath(const Json& path) {
    std::string line = path.at("relays").empty() ? ", direct" : ", through";
    for (const Json& relay : path.at("relays")) line += ' ' + shortName(relay);
    return line;
}

std::string describeTunnel(const Json& tunnel) {
    return ", " + tunnel.at("channels").dump() +
           (tunnel.at("channels") == 1 ? " channel" : " channels");
}

std::string section(const std::string& title, const Json& entries,
                    std::string (*describe)(const Json&)) {
    std::string text = '\n' + title + (entries.empty() ? ": none" : ":");
    for (const Json& entry : entries) {
        text += "\n  " + shortName(entry.at("peer")) + "  " + entry.at("state").get<std::string>() +
                describe(entry) + roundTripOf(entry);
    }
    return text;
}

std::string asText(const Json& status) {
    if (!status.at("running")) return "No node is running with this profile.";
    const auto number = [&](const char* key) { return status.at(key).dump(); };
    std::string text = (status.at("relay") ? "Relay " : "Node ") + shortName(status.at("peer")) +
                       (status.at("friends_only") ? ", friends only" : "");
    if (status.value("hidden", false)) text = "Hidden node " + shortName(status.at("peer"));
    if (status.at("network_size") != 0)
        text += "\nRelays in the network: about " + number("network_size");
    const Json& reach = status.at("reach");
    text +=
        "\nReachable by: " + describeReach(reach.at("level").get<std::string>()) + "\nAddresses:";
    for (const Json& each : reach.at("addresses")) {
        text += "\n  " + each.at("address").get<std::string>() + "  " +
                each.at("source").get<std::string>();
    }
    text += section("Peers", status.at("peers"), describePeer) +
            section("Paths", status.at("paths"), describePath) +
            section("Tunnels", status.at("tunnels"), describeTunnel);
    for (const Json& circuit : status.value("circuits", Json::array()))
        text += "\nCircuit" + describePath(circuit).substr(1);
    if (status.at("relay") || reach.at("relay_limit_bytes") != 0) {
        text += "\nFor others: connections " + number("relayed_connections") + ", circuits " +
                status.value("relayed_circuits", Json(0)).dump() + ", bytes " +
                number("relayed_bytes") + ", stored blocks " + number("stored_blocks");
    }
    return text + "\nBytes: sent " + number("sent_bytes") + ", received " +
           number("received_bytes") + "\nDropped: bad " + number("bad_packets") + ", over quota " +
           number("over_quota") + ", in queues " + number("queue_drops");
}

bool allGivenAreUp(const std::string& status) {
    const Json peers = Json::parse(status).at("peers");
    return !peers.empty() && std::ranges::none_of(peers, [](const Json& peer) {
        return peer.at("given") && peer.at("state") != "up";
    });
}

bool hasStep(const Json& status, const std::function<bool(const Json&)>& matches) {
    return std::ranges::any_of(status.at("check"), matches);
}

Exit check(const Request& request, Inbox& inbox) {
    std::unique_ptr<Node> passing;
    if (!Node::statusOf(request.node.profile)) {
        auto node = Node::start(withoutPhone(request.node), {});
        if (!node) return fail(node.error());
        passing = std::move(*node);
    }
    const auto deadline = Inbox::Clock::now() + kCheckingTime;
    Json status;
    for (bool goesOn = true; goesOn;) {
        inbox.wait(Inbox::Clock::now() + kPollInterval);
        status = Json::parse(Node::statusOf(request.node.profile).value_or(kNotRunning));
        goesOn = hasStep(status, [](const Json& step) { return step.at("state") == "pending"; }) &&
                 Inbox::Clock::now() < deadline && !inbox.stopRequested();
    }
    const Exit printed = finishWith(request.json ? status.at("check").dump()
                                                 : status.at("check_report").get<std::string>());
    // The others do not matter by themselves: a node needs no DNS once it knows the DHT.
    const bool isCutOff = hasStep(status, [](const Json& step) {
        return step.at("state") == "failed" &&
               (step.at("step") == "dht" || step.at("step") == "nat");
    });
    return isCutOff ? fail({"Calls between homes will not work as they should."}) : printed;
}

/// With no node running, --peer asks whether those peers can be reached from here.
Result<std::string> ofPassingNode(const Request& request, Inbox& inbox) {
    const auto node = Node::start(withoutPhone(request.node), {});
    if (!node) return failure(node.error());
    const auto deadline = Inbox::Clock::now() + kLinkingTime;
    while (true) {
        inbox.wait(Inbox::Clock::now() + kPollInterval);
        const auto status = Node::statusOf(request.node.profile);
        if (!status)
            return failure("The node's status cannot be read through its profile's folder.");
        if (allGivenAreUp(*status) || Inbox::Clock::now() >= deadline || inbox.stopRequested())
            return *status;
    }
}

}  // namespace

Exit status(const Request& request, Inbox& inbox) {
    if (!Node::canTellStatus()) return fail({"On this system a node's status cannot be read."});
    try {
        if (request.checks) return check(request, inbox);
        auto status = Node::statusOf(request.node.profile);
        const bool checksPeers = !status && !request.node.peers.empty();
        if (checksPeers) {
            const auto passing = ofPassingNode(request, inbox);
            if (!passing) return fail(passing.error());
            status = *passing;
        }
        const std::string json = status.value_or(kNotRunning);
        const Exit printed = finishWith(request.json ? json : asText(Json::parse(json)));
        if (checksPeers && !allGivenAreUp(json)) return fail({"A given peer did not answer."});
        return printed;
    } catch (const Json::exception&) {
        return fail({"The running node's answer could not be read; it may be another version."});
    }
}

}  // namespace sotto::cli
