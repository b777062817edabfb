#include "stack/status.h"

#include <nlohmann/json.hpp>
#include <set>

#include "base/base32.h"
#include "stack/connection_check.h"
#include "stack/stack.h"

namespace sotto {
namespace {

using Json = nlohmann::ordered_json;

std::string nameOf(const PeerKey& peer) {
    return base32::encode(peer.bytes);
}

Json inMs(std::optional<Duration> duration) {
    return duration ? Json(toMs(*duration)) : Json(nullptr);
}

std::vector<NodeStatus::Peer> peersOf(const Overlay& overlay) {
    using State = NodeStatus::Peer::State;
    const auto& members = overlay.router().mesh().neighbours().members();
    const auto linked = overlay.links().peers();
    std::set<PeerKey> all(linked.begin(), linked.end());
    for (const auto& [peer, neighbour] : members) all.insert(peer);

    std::vector<NodeStatus::Peer> list;
    for (const PeerKey& peer : all) {
        NodeStatus::Peer& entry = list.emplace_back(NodeStatus::Peer{nameOf(peer)});
        entry.roundTrip = overlay.links().roundTrip(peer);
        if (const Neighbour* neighbour = members.lookUp(peer)) {
            if (!neighbour->live)
                entry.state = neighbour->greeted ? State::Silent : State::Dialling;
            entry.isGiven = neighbour->origin == Neighbour::Origin::Given;
            entry.isRelay = neighbour->relays;
        }
        const auto address = overlay.links().address(peer);
        entry.isOverCircuit = address && address->isCircuit();
        if (!address || entry.isOverCircuit) continue;
        entry.address = address->toString();
        entry.transport = nameOf(address->carrier());
    }
    return list;
}

Json jsonOf(const NodeStatus::Peer& peer) {
    constexpr std::array kStates{"up", "silent", "dialling"};
    const auto orNull = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    return {{"peer", peer.id},
            {"state", kStates.at(static_cast<std::size_t>(peer.state))},
            {"given", peer.isGiven},
            {"relay", peer.isRelay},
            {"address", orNull(peer.address)},
            {"transport", orNull(peer.transport)},
            {"over_circuit", peer.isOverCircuit},
            {"round_trip_ms", inMs(peer.roundTrip)}};
}

Json jsonOf(const NodeStatus::Tunnel& tunnel) {
    return {{"peer", tunnel.id},
            {"state", tunnel.isUp ? "up" : "opening"},
            {"channels", tunnel.channels},
            {"round_trip_ms", inMs(tunnel.roundTrip)}};
}

Json jsonOf(const std::vector<std::string>& circuit) {
    return {{"relays", circuit}};
}

Json jsonOf(const ConnectionStep& step) {
    return {{"step", nameOf(step.kind)},
            {"state", nameOf(step.state)},
            {"finding", step.finding.text()}};
}

Json listOf(const auto& items) {
    Json list = Json::array();
    for (const auto& item : items) list.push_back(jsonOf(item));
    return list;
}

Json pathsOf(const Overlay& overlay) {
    Json list = Json::array();
    for (const PathStatus& path : overlay.router().paths()) {
        Json relays = Json::array();
        for (const PeerKey& relay : path.relays) relays.push_back(nameOf(relay));
        const char* state = path.inUse ? "in use" : "spare";
        list.push_back({{"peer", nameOf(path.peer)},
                        {"relays", relays},
                        {"state", path.works ? state : "trying"},
                        {"round_trip_ms", inMs(path.roundTrip)}});
    }
    return list;
}

Json reachOf(Stack& stack) {
    const ReachChanged& status = stack.reachStatus();
    const ReachCounters& counters = stack.reach().counters();
    Json addresses = Json::array();
    for (const OwnAddress& each : status.addresses)
        addresses.push_back({{"address", each.address}, {"source", nameOf(each.source)}});
    return {{"level", nameOf(status.level)},
            {"addresses", addresses},
            {"rendezvous", status.atRendezvous},
            {"relayed_today_bytes", status.relayedToday},
            {"relay_limit_bytes", status.relayLimit},
            {"introductions", counters.introductions},
            {"offers_sent", counters.offersSent},
            {"offers_taken", counters.offersTaken},
            {"offers_refused", counters.offersRefused},
            {"knocks_sent", counters.checksSent},
            {"knocks_heard", counters.checksHeard},
            {"rendezvous_queries", counters.rendezvousQueries},
            {"rendezvous_answers", counters.rendezvousAnswers}};
}

}  // namespace

NodeStatus statusOf(Stack& stack, const PipelineCounters& pipeline) {
    NodeStatus status;
    status.peers = peersOf(stack.outer());
    status.check = checkConnection(stack.reach());
    for (const TunnelSummary& tunnel : stack.overlay().tunnels().summaries())
        status.tunnels.push_back(
            {nameOf(tunnel.peer), tunnel.isUp, tunnel.channels, tunnel.roundTrip});
    for (const Circuit* circuit : stack.onion().circuits()) {
        auto& relays = status.circuits.emplace_back();
        for (const Circuit::Hop& hop : circuit->hops()) relays.push_back(nameOf(hop.relay.peer));
    }
    const OverlayCounters counters = stack.outer().counters();
    status.sentBytes = counters.transport.bytesSent;
    status.receivedBytes = counters.transport.bytesReceived;
    status.relayedBytes = counters.route.relayedBytes;
    status.badPackets =
        stack.badMessages() + counters.transport.dropped + counters.link.badHandshakes +
        counters.link.badPackets + counters.dht.badMessages + counters.route.badPackets +
        counters.tunnel.badHandshakes + stack.reach().counters().badMessages + pipeline.badQuic +
        counters.circuit.badMessages + counters.circuit.badCells + counters.circuit.replays;
    status.queueDrops = counters.route.queueDrops + counters.route.staleDrops;
    return status;
}

std::string statusAsJson(Stack& stack, const PipelineCounters& pipeline) {
    const Overlay& overlay = stack.overlay();
    const ReachCounters& reach = stack.reach().counters();
    const Mesh& mesh = overlay.router().mesh();
    const OverlayCounters counters = stack.outer().counters();
    const NodeStatus status = statusOf(stack, pipeline);
    return Json{
        {"running", true},
        {"peer", nameOf(mesh.neighbours().self())},
        {"relay", mesh.settings().relays},
        {"friends_only", mesh.settings().friendsOnly},
        {"network_size", mesh.neighbours().hasLiveRelay() || mesh.settings().relays
                             ? mesh.neighbours().networkSize()
                             : 0},
        {"reach", reachOf(stack)},
        {"check", listOf(status.check)},
        {"check_report", reportOf(status.check)},
        {"peers", listOf(status.peers)},
        {"paths", pathsOf(overlay)},
        {"tunnels", listOf(status.tunnels)},
        {"hidden", stack.onion().own() != nullptr},
        {"hops", stack.onion().own() != nullptr ? stack.onion().own()->hops() : 0},
        {"circuits", listOf(status.circuits)},
        {"relayed_circuits", overlay.transits()},
        {"bad_cells", counters.circuit.badCells + counters.circuit.replays},
        {"stored_blocks", mesh.dht().storedBlocks()},
        {"relayed_connections", overlay.router().connections().relayed()},
        {"relayed_bytes", status.relayedBytes},
        {"sent_bytes", status.sentBytes},
        {"received_bytes", status.receivedBytes},
        {"bad_packets", status.badPackets},
        {"over_quota", counters.dht.overQuota + counters.route.refused + counters.route.overLimit +
                           reach.overQuota + counters.link.overLimit + counters.tunnel.overLimit +
                           counters.circuit.refused + pipeline.refusedQuic},
        {"relayed_packets", counters.route.relayedPackets},
        {"cookies_sent", counters.link.cookiesSent},
        {"pipeline",
         {{"workers", pipeline.workers},
          {"by_workers", pipeline.byWorkers},
          {"shed", pipeline.shed},
          {"overflowed", pipeline.overflowed},
          {"refused", pipeline.refused}}},
        {"queue_drops", status.queueDrops}}
        .dump();
}

}  // namespace sotto
