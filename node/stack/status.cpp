#include "stack/status.h"

#include <nlohmann/json.hpp>
#include <set>

#include "base/base32.h"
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

Json peersOf(const Overlay& overlay) {
    const auto& members = overlay.router().mesh().neighbours().members();
    const auto linked = overlay.links().peers();
    std::set<PeerKey> all(linked.begin(), linked.end());
    for (const auto& [peer, neighbour] : members) all.insert(peer);

    Json list = Json::array();
    for (const PeerKey& peer : all) {
        const auto member = members.find(peer);
        const Neighbour* neighbour = member == members.end() ? nullptr : &member->second;
        auto address = overlay.links().address(peer);
        const bool isOverCircuit = address && address->isCircuit();
        if (isOverCircuit) address.reset();
        const char* state = "up";
        if (neighbour != nullptr && !neighbour->live)
            state = neighbour->greeted ? "silent" : "dialling";
        const auto origin = neighbour != nullptr ? neighbour->origin : Neighbour::Origin::Visitor;
        list.push_back({{"peer", nameOf(peer)},
                        {"state", state},
                        {"given", origin == Neighbour::Origin::Given},
                        {"relay", neighbour != nullptr && neighbour->relays},
                        {"address", address ? Json(address->toString()) : Json(nullptr)},
                        {"transport", address ? Json(nameOf(address->carrier())) : Json(nullptr)},
                        {"over_circuit", isOverCircuit},
                        {"round_trip_ms", inMs(overlay.links().roundTrip(peer))}});
    }
    return list;
}

Json pathsOf(const Overlay& overlay) {
    Json list = Json::array();
    for (const PathStatus& way : overlay.router().paths()) {
        Json relays = Json::array();
        for (const PeerKey& relay : way.relays) relays.push_back(nameOf(relay));
        const char* state = way.inUse ? "in use" : "spare";
        list.push_back({{"peer", nameOf(way.peer)},
                        {"relays", relays},
                        {"state", way.works ? state : "trying"},
                        {"round_trip_ms", inMs(way.roundTrip)}});
    }
    return list;
}

Json tunnelsOf(const Overlay& overlay) {
    Json list = Json::array();
    for (const TunnelSummary& tunnel : overlay.tunnels().summaries()) {
        list.push_back({{"peer", nameOf(tunnel.peer)},
                        {"state", tunnel.isUp ? "up" : "opening"},
                        {"channels", tunnel.channels},
                        {"round_trip_ms", inMs(tunnel.roundTrip)}});
    }
    return list;
}

Json circuitsOf(const OnionClient& onion) {
    Json list = Json::array();
    for (const Circuit* circuit : onion.circuits()) {
        Json relays = Json::array();
        for (const Circuit::Hop& hop : circuit->hops()) relays.push_back(nameOf(hop.relay.peer));
        list.push_back({{"relays", relays}});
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

std::string statusAsJson(Stack& stack, const PipelineCounters& pipeline) {
    const Overlay& overlay = stack.overlay();
    const ReachCounters& reach = stack.reach().counters();
    const Mesh& mesh = overlay.router().mesh();
    const OverlayCounters counters = stack.outer().counters();
    const std::uint64_t bad = counters.transport.dropped + counters.link.badHandshakes +
                              counters.link.badPackets + counters.dht.badMessages +
                              counters.route.badPackets + counters.tunnel.badHandshakes +
                              reach.badMessages + pipeline.badQuic + counters.circuit.badMessages +
                              counters.circuit.badCells + counters.circuit.replays;
    return Json{
        {"running", true},
        {"peer", nameOf(mesh.neighbours().self())},
        {"relay", mesh.settings().relays},
        {"friends_only", mesh.settings().friendsOnly},
        {"network_size", mesh.neighbours().hasLiveRelay() || mesh.settings().relays
                             ? mesh.neighbours().networkSize()
                             : 0},
        {"reach", reachOf(stack)},
        {"peers", peersOf(stack.outer())},
        {"paths", pathsOf(overlay)},
        {"tunnels", tunnelsOf(overlay)},
        {"hidden", stack.onion().own() != nullptr},
        {"hops", stack.onion().own() != nullptr ? stack.onion().own()->hops() : 0},
        {"circuits", circuitsOf(stack.onion())},
        {"relayed_circuits", overlay.transits()},
        {"bad_cells", counters.circuit.badCells + counters.circuit.replays},
        {"stored_blocks", mesh.dht().storedBlocks()},
        {"relayed_connections", overlay.router().connections().relayed()},
        {"relayed_bytes", counters.route.relayedBytes},
        {"sent_bytes", counters.transport.bytesSent},
        {"received_bytes", counters.transport.bytesReceived},
        {"bad_packets", bad},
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
        {"queue_drops", counters.route.queueDrops + counters.route.staleDrops}}
        .dump();
}

}  // namespace sotto
