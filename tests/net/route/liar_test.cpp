#include "base/proto_packet.h"
#include "sotto_dht.pb.h"
#include "sotto_route.pb.h"
#include "support/mesh_world.h"

namespace sotto::test {
namespace {

/// Has a true link to a peer, and says on it whatever the test likes.
/// Between two peers that have accepted a connection from it, it forwards.
struct Liar : TransportUser, LinkUser {
    static constexpr Label kOwnLabel = 77;

    Liar(MeshWorld& world, const Peer& peer)
        : clock(world.clock),
          socket(world.network, at("192.0.2.66:7000"), [this](const Address& from, Packet& packet) {
              transport.receive(clock.now(), from, packet);
          }) {
        transport.setUser(*this);
        links.setUser(*this);
        turnTo(world, peer);
    }

    void turnTo(MeshWorld& world, const Peer& peer) {
        victim = peer.key();
        links.connect(clock.now(), victim, std::array{peer.socket.address()});
        world.run(100ms);
        pb::DhtMessage message;
        message.mutable_greeting()->set_relays(true);
        send(message);
        world.run(100ms);
    }

    void onDatagram(TimePoint now, const Address& from, Packet& packet) override {
        links.receive(now, from, packet);
    }
    void onTransportEcho(TimePoint, const PeerKey&, std::uint32_t) override {}
    void onLinkUp(TimePoint, const PeerKey&) override {}
    void onLinkLost(TimePoint, const PeerKey&, LinkLoss) override {}
    void onLinkEcho(TimePoint, const PeerKey&, std::uint32_t) override {}
    void onLinkPacket(TimePoint, const PeerKey& from, Packet& packet) override {
        heard.emplace_back(asText(packet.bytes()));
        const unsigned label = Reader(packet.bytes()).u16() & kLastLabel;
        packet.dropFront(kRouteOverhead);
        pb::RouteMessage message;
        if (label == kNeighbourLabel && packet.bytes()[0] == kRouteKind &&
            parseInto(message, packet.bytes().subspan(1)) &&
            message.kind() == pb::RouteMessage::ACCEPT) {
            accepted[from] = static_cast<Label>(message.label());
        }
        for (const auto& [peer, theirs] : accepted) {
            if (label != kOwnLabel || peer == from) continue;
            victim = peer;
            send(theirs, packet);
        }
    }

    void send(Label label, Packet packet) {
        Writer(packet.prepend(kRouteOverhead)).u16(label);
        links.send(clock.now(), victim, packet);
    }
    void send(const pb::DhtMessage& message) { send(kNeighbourLabel, toPacket(kDhtKind, message)); }

    pb::DhtMessage request(std::uint32_t budget) {
        pb::DhtMessage message;
        pb::DhtRequest& request = *message.mutable_request();
        request.set_id(clock.random().next());
        request.set_type(static_cast<std::uint32_t>(BlockType::Peer));
        request.set_budget(budget);
        request.set_peer_filter(std::string(128, '\0'));
        request.set_key(std::string(asText(hash(randomId().bytes).bytes)));
        return message;
    }
    void put(const Bytes& block, const PeerPath& path) {
        pb::DhtMessage message = request(1);
        message.mutable_request()->set_hops(Walk::kMaxHops - 1);
        message.mutable_request()->set_block(std::string(asText(block)));
        message.mutable_request()->set_path(pack(path));
        send(message);
    }
    void create(const PeerPath& path, std::optional<PeerKey> id = {}) {
        pb::RouteMessage message;
        message.set_kind(pb::RouteMessage::CREATE);
        message.set_id(std::string(asText(id.value_or(randomId()).bytes)));
        message.set_label(kOwnLabel);
        message.set_path(pack(path));
        send(kNeighbourLabel, toPacket(kRouteKind, message));
    }
    PeerKey randomId() {
        PeerKey id;
        clock.random().fill(id.bytes);
        return id;
    }
    Bytes blockOf(const PeerSecret& owner) const {
        return PeerBlock{owner.publicKey(), clock.wallTime() + 1h, {}}.sign(owner);
    }

    Scheduler& clock;
    PeerKey victim;
    PeerSecret secret = PeerSecret::generate(clock.random());
    PeerKey key = secret.publicKey();
    SimSocket socket;
    Transport transport{key, socket};
    LinkLayer links{secret, clock.random(), clock, transport};
    std::vector<std::string> heard;
    std::map<PeerKey, Label> accepted;
};

struct Lies : testing::Test, MeshWorld {
    /// Runs `lie` a hundred times a second while Ada calls Ben through the liar's relay.
    void expectACallBeside(const std::function<void()>& lie) {
        for (int tick = 0; tick < 500; ++tick, run(10ms)) lie();
        Talker& caller = ada.open(ben.key(), {});
        for (int tick = 0; tick < 30; ++tick, run(10ms)) lie();
        ASSERT_EQ(caller.established, 1);
        for (int tick = 0; tick < 200; ++tick, run(10ms)) {
            lie();
            caller.speak(now());
        }
        run(100ms);
        EXPECT_EQ(ben.accepted.back().numbers.size(), caller.spoken);
    }
    [[nodiscard]] std::size_t stored() const {
        return relay.overlay.router().mesh().dht().storedBlocks();
    }

    Peer& ada = add(kFriend);
    Peer& ben = add(kFriend);
    std::vector<Peer*> relays = chain(ada, ben, 2);
    Peer& relay = *relays.front();
    Liar liar{*this, relay};
};

TEST_F(Lies, FalseBlocksAndPathsAreCountedAndNotStored) {
    run(2s);
    const std::size_t before = stored();
    const PeerSecret owner = PeerSecret::generate(clock.random());
    const Bytes block = liar.blockOf(owner);
    Bytes forged = block;
    std::ranges::copy(ben.key().bytes, forged.begin());
    PeerPath overlong{owner.publicKey()};
    while (overlong.size() < 20) overlong.push_back(liar.randomId());
    overlong.push_back(liar.key);

    liar.put(forged, {ben.key(), liar.key});
    liar.put(block, {owner.publicKey(), liar.key, ada.key(), liar.key});
    liar.put(block, overlong);
    liar.put(block, {owner.publicKey(), ada.key()});
    liar.put(block, {ada.key(), liar.key});
    run(100ms);
    EXPECT_EQ(relay.counters().dht.badMessages, 5U);
    EXPECT_EQ(stored(), before);

    liar.put(block, {owner.publicKey(), liar.key});
    run(100ms);
    EXPECT_EQ(stored(), before + 1);
}

TEST_F(Lies, AConnectionMustComeFromItsSenderAndNotLoop) {
    const PeerKey next = relays.back()->key();
    liar.create({liar.key, relay.key(), next, relay.key(), ada.key()});
    liar.create({ada.key(), relay.key(), next, ben.key()});
    liar.create({liar.key, next, ben.key()});
    run(100ms);
    EXPECT_EQ(relay.counters().route.badPackets, 3U);
    EXPECT_EQ(relay.overlay.router().connections().size(), 0U);
}

TEST_F(Lies, AnothersLabelLeadsNowhere) {
    const auto talking = call(ada, ben);
    const std::uint64_t relayed = relay.counters().route.relayedPackets;
    for (Label label = kFirstRelayedLabel; label <= kLastLabel; ++label) {
        liar.send(label, Packet(asBytes("not mine")));
        pb::RouteMessage broken;
        broken.set_kind(pb::RouteMessage::BROKEN);
        broken.set_label(label);
        liar.send(kNeighbourLabel, toPacket(kRouteKind, broken));
    }
    run(15ms);
    EXPECT_EQ(relay.counters().route.unknownLabels, kLastLabel - 1U);
    EXPECT_LT(relay.counters().route.relayedPackets, relayed + 10);
    EXPECT_LE(talk(talking, 2s), 50ms);
}

TEST_F(Lies, AFloodOfRequestsCostsOnlyItsOwnQuota) {
    expectACallBeside([&] {
        for (int each = 0; each < 20; ++each) liar.send(liar.request(200));
    });
    EXPECT_GT(relay.counters().dht.overQuota, 14'000U);
    EXPECT_LT(relays.back()->counters().dht.overQuota, 100U);
}

TEST_F(Lies, NothingThatARelayPassesOnCountsAgainstIt) {
    for (std::uint32_t hops = 0; hops < 20; ++hops) {
        pb::DhtMessage message = liar.request(Walk::kMaxBudget);
        message.mutable_request()->set_hops(hops);
        message.mutable_request()->set_key(std::string(asText(dhtKeyOf(ada.key()).bytes)));
        liar.send(message);
        run(10s);
    }
    EXPECT_EQ(ada.counters().dht.badMessages + relays.back()->counters().dht.badMessages, 0U);
}

TEST_F(Lies, ABlockOfALaterReleaseIsNoLie) {
    pb::DhtMessage message = liar.request(5);
    message.mutable_request()->set_type(999);
    message.mutable_request()->set_block("new");
    liar.send(message);
    run(100ms);
    EXPECT_EQ(relay.counters().dht.badMessages, 0U);
}

TEST_F(Lies, AFloodOfConnectionsStaysBounded) {
    expectACallBeside([&] {
        for (int each = 0; each < 20; ++each) {
            liar.create({liar.randomId(), liar.key, relay.key(), relays.back()->key(), ben.key()});
        }
    });
    EXPECT_GT(relay.counters().route.refused, 10'000U);
    EXPECT_LE(relay.overlay.router().connections().size(), Connections::kPerRelay);
}

TEST_F(Lies, AConnectionInAnothersNameGetsNoneOfTheirVoice) {
    ada.befriend(*relays.back());
    const auto talking = call(ada, ben);
    talk(talking, 1s);
    liar.create({ada.key(), liar.key, relay.key(), relays.back()->key(), ben.key()});
    liar.heard.clear();
    EXPECT_LE(talk(talking, 5s), 40ms);
    EXPECT_LT(liar.heard.size(), 30U);
}

TEST_F(Lies, ARelaySeesOnlyCiphertext) {
    Peer& cy = add(kFriend);
    Peer& di = add(kFriend);
    const PeerKey id = liar.randomId();
    for (const auto& [to, other] : {std::pair(&cy, &di), {&di, &cy}}) {
        liar.turnTo(*this, *to);
        liar.create({other->key(), liar.key, to->key()}, id);
    }
    run(1s);
    const auto talking = call(cy, di);
    liar.heard.clear();
    const std::string secret(500, 's');
    talking.caller.channel->sendReliable(now(), asBytes(secret));
    run(1s);
    EXPECT_EQ(talking.callee.reliable, std::vector{secret});
    const std::string longest = std::ranges::max(liar.heard, {}, &std::string::size);
    EXPECT_GT(longest.size(), secret.size());
    EXPECT_EQ(longest.find("ssss"), std::string::npos);
}

}  // namespace
}  // namespace sotto::test
