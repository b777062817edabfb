#pragma once

#include <gtest/gtest.h>

#include <list>

#include "crypto/kem.h"
#include "sim/peer.h"

namespace sotto::test {

inline Address at(std::string_view text) {
    return Address::parse(text).value();
}

inline constexpr Port kPort{{7}};

/// One end of a channel, which notes all that it hears.
/// What X-Wing adds to making a tunnel: one round trip of these worlds, and one ratchet step.
inline const unsigned kKemSteps = kem::isBuiltIn() ? 1 : 0;
inline const Duration kKemTrip = kKemSteps * 40ms;

struct Talker : ChannelHandler {
    void onTunnelReady(TimePoint now, Channel& ready) override {
        if (sendsHash) ready.sendReliable(now, ready.handshakeHash().value().bytes);
    }
    void onEstablished(TimePoint /*now*/, Channel& /*channel*/) override { ++established; }
    void onReliable(TimePoint /*now*/, Channel& /*channel*/, ByteView message) override {
        reliable.emplace_back(asText(message));
        if (afterMessage) afterMessage();
    }
    void onUnreliable(TimePoint now, Channel& /*channel*/, Packet& message) override {
        Reader reader(message.bytes());
        numbers.push_back(reader.u32());
        slowest = std::max(slowest, now - TimePoint(Duration(reader.u64())));
    }
    void onClosed(TimePoint /*now*/, Channel& /*channel*/, CloseReason reason) override {
        EXPECT_FALSE(closed);
        closed = reason;
    }

    /// Sends the next number and the time, unreliably, in a packet the size of a voice frame.
    bool speak(TimePoint now) {
        Packet packet;
        packet.messageClass = MessageClass::Voice;
        std::ranges::fill(packet.extend(40), 0);
        Writer writer(packet.bytes());
        writer.u32(spoken++);
        writer.u64(static_cast<std::uint64_t>(now.time_since_epoch().count()));
        return channel->sendUnreliable(now, packet);
    }

    std::shared_ptr<Channel> channel;
    bool sendsHash = false;
    std::function<void()> afterMessage;
    int established = 0;
    std::uint32_t spoken = 0;
    std::vector<std::string> reliable;
    std::vector<std::uint32_t> numbers;
    Duration slowest{};
    std::optional<CloseReason> closed;
};

struct Listener : PortListener {
    ChannelHandler* onChannel(TimePoint /*now*/, const std::shared_ptr<Channel>& channel) override {
        if (declines) return nullptr;
        if (takesBulk) channel->makeBulk();
        accepted.emplace_back().channel = channel;
        return &accepted.back();
    }

    bool declines = false;
    bool takesBulk = false;
    std::list<Talker> accepted;
};

/// An overlay on a simulated socket that listens on kPort.
struct Peer : SimPeer, Listener, OverlayObserver {
    Peer(SimNetwork& network, const PeerSecret& key, const Address& address,
         const MeshSettings& mesh = {})
        : SimPeer(network, key, address, mesh) {
        overlay.listen(kPort, this);
        overlay.setObserver(this);
    }

    Talker& open(const PeerKey& peer, const std::vector<Address>& where, const Port& port = kPort) {
        Talker& talker = opened.emplace_back();
        talker.channel = overlay.open(clock.now(), peer, where, port, talker);
        return talker;
    }
    Talker& open(const Peer& other) { return open(other.key(), {other.socket.address()}); }
    void connect(const Peer& other) {
        overlay.connect(clock.now(), other.key(), std::array{other.socket.address()});
    }

    void onUp(TimePoint, const PeerKey&, OverlayLayer layer) override { ups.push_back(layer); }
    void onDown(TimePoint, const PeerKey&, OverlayLayer layer, CloseReason reason) override {
        downs.emplace_back(layer, reason);
    }
    void onEcho(TimePoint, const PeerKey&, OverlayLayer layer, std::uint32_t id) override {
        echoes.emplace_back(layer, id);
    }

    std::list<Talker> opened;
    std::vector<OverlayLayer> ups;
    std::vector<std::pair<OverlayLayer, CloseReason>> downs;
    std::vector<std::pair<OverlayLayer, std::uint32_t>> echoes;
};

/// Two peers, 20 ms apart unless told otherwise.
struct World {
    struct Call {
        Talker& caller;
        Talker& callee;
    };

    explicit World(std::uint64_t seed = 1, const Conditions& conditions = {.delay = 20ms})
        : clock(seed) {
        network.setConditions(conditions);
        ada = makePeer("10.0.0.1:1000");
        ben = makePeer("10.0.0.2:2000");
    }

    std::unique_ptr<Peer> makePeer(std::string_view address) {
        return std::make_unique<Peer>(network, PeerSecret::generate(clock.random()), at(address));
    }
    void restart(std::unique_ptr<Peer>& peer, Address address) {
        const PeerSecret secret = peer->secret;
        peer.reset();
        peer = std::make_unique<Peer>(network, secret, address);
    }

    [[nodiscard]] TimePoint now() const { return clock.now(); }
    bool runUntil(const std::function<bool()>& done, Duration limit) {
        if (ada) ada->rearm();
        if (ben) ben->rearm();
        return clock.runUntil(done, limit);
    }
    void run(Duration duration) {
        runUntil([] { return false; }, duration);
    }

    /// Throws, which fails the test, if the channel does not come about.
    Call call() {
        Talker& caller = ada->open(*ben);
        if (!runUntil([&] { return caller.established > 0; }, 12s)) {
            throw std::runtime_error("the channel was not established");
        }
        return {caller, ben->accepted.back()};
    }
    void talk(const Call& call, Duration duration, Duration interval = 20ms) {
        for (const TimePoint end = now() + duration; now() < end; run(interval)) {
            call.caller.speak(now());
            call.callee.speak(now());
        }
    }
    /// Keeps a copy of every datagram in `seen`.
    void record() {
        network.setTap([this](const SimDatagram& datagram) {
            seen.push_back(datagram);
            return true;
        });
    }

    Scheduler clock;
    SimNetwork network{clock};
    std::unique_ptr<Peer> ada;
    std::unique_ptr<Peer> ben;
    std::vector<SimDatagram> seen;
};

/// A bit flipped, the end cut off, or all but the header replaced.
inline Bytes damaged(Bytes bytes, SeededRandom& random) {
    const auto where = static_cast<std::size_t>(random.below(bytes.size()));
    switch (random.below(3)) {
        case 0: bytes[where] ^= static_cast<std::uint8_t>(1U << random.below(8)); break;
        case 1: bytes.resize(where); break;
        default: random.fill(MutableBytes(bytes).subspan(4));
    }
    return bytes;
}

inline bool hasRepeats(std::vector<std::uint32_t> numbers) {
    std::ranges::sort(numbers);
    return std::ranges::adjacent_find(numbers) != numbers.end();
}

}  // namespace sotto::test
