#include "setup.h"

#include <algorithm>
#include <string>
#include <vector>

#include "base/base32.h"
#include "path_options.h"
#include "privacy_options.h"
#include "reach_options.h"
#include "runtime/platform/platform.h"

namespace sotto {
namespace {

constexpr std::size_t kMaxPeers = 256;
/// With so many, the loop's own share of the work is the limit.
constexpr std::size_t kUsualWorkers = 3;

Result<std::vector<RelayHint>> neighboursOf(const NodeOptions& options) {
    if (options.peers.size() > kMaxPeers) return failure(Code::TooManyPeers);
    std::vector<RelayHint> neighbours;
    for (const std::string& text : options.peers) {
        const std::string number = std::to_string(neighbours.size() + 1);
        const auto link = parseLink(text);
        if (!link) return failure(Message{Code::BadPeer, {number}}.because(link.error()));
        if (!link->peer || link->addresses.empty()) {
            return failure(Code::PeerWithoutAddress, number);
        }
        neighbours.push_back({*link->peer, link->addresses});
    }
    return neighbours;
}

std::vector<RelayHint> relaysOfRunningNode(const std::filesystem::path& profile) {
    const auto status = statusOfRunningNode(profile);
    std::vector<RelayHint> relays;
    for (const auto& entry : status.value("peers", nlohmann::json::array())) {
        if (!entry.value("relay", false) || !entry.value("address", nlohmann::json()).is_string())
            continue;
        const auto peer = PeerKey::from(base32::decode(entry.value("peer", "")).value_or(Bytes()));
        const auto address = Address::parse(entry.value("address", ""));
        if (!peer || !address) continue;
        const bool isQuic = entry.value("transport", "") == nameOf(Carrier::Quic);
        relays.push_back({*peer, {address->withQuicPort(isQuic ? address->port() : 0)}});
    }
    return relays;
}

}  // namespace

bool hasMesh(const NodeOptions& options) {
    return !options.peers.empty() || options.relay || options.usesSeeds || options.consent.lan ||
           options.consent.rendezvous || options.hops > 0;
}

nlohmann::json statusOfRunningNode(const std::filesystem::path& profile) {
    const auto text = profile.empty() ? std::nullopt : StatusSocket::ask(profile);
    const auto status = nlohmann::json::parse(text.value_or(""), nullptr, false);
    return status.is_object() ? status : nlohmann::json::object();
}

Result<std::optional<Address>> listenAddressOf(const NodeOptions& options) {
    if (options.listen.empty()) return std::nullopt;
    return Address::parse(options.listen).map([](const Address& address) {
        return std::optional(address);
    });
}

void makeGuest(NodeRunner::Setup& setup) {
    SystemRandom random;
    ProfileSnapshot copy = *setup.profile->snapshot();
    copy.peer = PeerSecret::generate(random);
    copy.port = setup.stack.quicPort = 0;
    setup.stack.hiding.isLasting = setup.stack.carriesMessages = false;
    setup.profile = std::make_shared<Profile>(std::move(copy));
    setup.stack.mesh.publishes = setup.stack.names.publishes = false;
    if (setup.listen) setup.listen = setup.listen->withPort(0);
    if (setup.neighbours.empty()) setup.neighbours = relaysOfRunningNode(setup.folder);
    setup.folder.clear();
}

Result<NodeRunner::Setup> setupFor(const NodeOptions& options) {
    auto neighbours = neighboursOf(options);
    if (!neighbours) return failure(neighbours.error());
    const auto listen = listenAddressOf(options);
    if (!listen) return failure(listen.error());
    NodeRunner::Setup setup{nullptr, *listen};
    setup.stack.phone = {options.autoAnswer,      options.answerCalls,   options.saveData,
                         options.callWaiting,     options.strangersRing, options.doNotDisturb,
                         options.watchesPresence, options.keepsRawTimes, options.sharesClock};
    setup.stack.phone.waitsForReply = options.waitsForReply;
    setup.stack.phone.boundTo = *listen;
    setup.stack.mesh = {.relays = options.relay, .friendsOnly = options.friendsOnly};
    const std::size_t spareCores = platform::usableCores() - 1;
    setup.workers =
        options.workers.value_or(options.relay ? std::min(spareCores, kUsualWorkers) : 0);
    if (setup.workers > NodeOptions::kMaxWorkers) return failure(Code::TooManyWorkers);
    setup.sound = options.sound;
    setup.neighbours = std::move(*neighbours);
    setup.folder = options.profile;
    if (const auto reach = setUpReach(options, setup); !reach) return failure(reach.error());
    if (const auto hiding = setUpHiding(options, setup); !hiding) return failure(hiding.error());
    if (const auto carriers = setUpCarriers(options, setup); !carriers)
        return failure(carriers.error());
    return setup;
}

}  // namespace sotto
