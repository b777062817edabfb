#pragma once

#include "crypto/ratchet.h"
#include "net/tunnel/handshake.h"
#include "support/overlay_world.h"

// Tunnels with no link under them, so that their packets can be treated as a relay might.
namespace sotto::test {

/// Gives what a seeded source gives, but can be made to lack the coins of ML-KEM.
struct Dice : Random {
    explicit Dice(const SeededRandom& source) : seeded(source) {}

    void fill(MutableBytes bytes) override {
        seeded.fill(bytes);
        // Only an encapsulation draws 64 bytes. Their second half is its X25519 secret.
        if (lacksKemCoins && bytes.size() == 64) bytes[0] ^= 1U;
    }

    SeededRandom seeded;
    bool lacksKemCoins = false;
};

struct BareEnd : PathFinder, TunnelUser, Listener {
    struct BarePath : Path {
        explicit BarePath(BareEnd& from) : end(from) {}
        [[nodiscard]] bool isUp() const override { return true; }
        bool send(TimePoint, Packet& packet) override {
            EXPECT_LE(packet.size(), room());
            return end.socket.send(end.other->socket.address(), packet);
        }
        [[nodiscard]] std::size_t room() const override { return end.room; }
        [[nodiscard]] std::size_t overhead() const override { return 0; }
        [[nodiscard]] std::optional<Duration> roundTrip() const override { return std::nullopt; }
        [[nodiscard]] std::optional<PathKind> kind() const override { return PathKind{}; }
        BareEnd& end;
    };

    BareEnd(SimNetwork& network, std::string_view address)
        : clock(network.scheduler()),
          socket(network, at(address),
                 [this](const Address&, Packet& packet) {
                     const PeerKey& sender = other->secret.publicKey();
                     tunnels.onPathPacket(clock.now(), sender, sender, packet);
                     rearm();
                 }),
          timer(clock, [this] {
              tunnels.advance(clock.now());
              rearm();
          }) {
        tunnels.listen(kPort, this);
    }

    void rearm() { timer.set(tunnels.nextDeadline()); }
    bool reach(TimePoint, const PeerKey&, std::span<const Address>) override { return true; }
    std::unique_ptr<Path> pathTo(TimePoint, const PeerKey&) override {
        return std::make_unique<BarePath>(*this);
    }
    void onTunnelUp(TimePoint, const PeerKey&) override { ++ups; }
    void onTunnelDown(TimePoint, const PeerKey&, CloseReason) override { ++downs; }
    void onTunnelEcho(TimePoint, const PeerKey&, std::uint32_t) override { ADD_FAILURE(); }

    Scheduler& clock;
    Dice random{clock.random().fork()};
    PeerSecret secret = PeerSecret::generate(random);
    SimSocket socket;
    TunnelLayer tunnels{secret, random, clock, *this, *this};
    SimTimer timer;
    BareEnd* other = nullptr;
    std::size_t room = kMaxDatagramBytes;
    int ups = 0;
    int downs = 0;
};

struct BareWorld {
    explicit BareWorld(std::uint64_t seed = 1) : clock(seed) {
        network.setConditions({.delay = 20ms});
        ada.other = &ben;
        ben.other = &ada;
    }
    void run(Duration duration) {
        ada.rearm();
        ben.rearm();
        clock.runFor(duration);
    }
    Talker& open() {
        Talker& talker = opened.emplace_back();
        talker.channel = ada.tunnels.open(clock.now(), ben.secret.publicKey(), {}, kPort, talker);
        return talker;
    }
    void toBen(ByteView bytes) {
        network.inject({ada.socket.address(), ben.socket.address(), {bytes.begin(), bytes.end()}});
        run(1ms);
    }

    Scheduler clock;
    SimNetwork network{clock};
    std::list<Talker> opened;
    BareEnd ada{network, "10.0.0.1:1"};
    BareEnd ben{network, "10.0.0.2:1"};
};

}  // namespace sotto::test
