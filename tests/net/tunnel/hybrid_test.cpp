#include "bare_world.h"
#include "crypto/kem.h"

namespace sotto::test {
namespace {

struct Hybrid : testing::Test {
    void SetUp() override {
        if (!kem::isBuiltIn()) GTEST_SKIP() << "skipped: this libsodium has no X-Wing";
    }

    static bool opens(BareWorld& world, const Talker& caller, Duration limit = 12s) {
        world.run(0s);
        return world.clock.runUntil([&] { return caller.established > 0; }, limit);
    }

    static void talk(BareWorld& world, Talker& caller, Duration length) {
        for (Duration spoken{}; spoken < length; spoken += 100ms, world.run(100ms)) {
            caller.speak(world.clock.now());
            world.ben.accepted.back().speak(world.clock.now());
        }
    }

    /// Plays Ada's side of a call to a copy of Ben that draws all the secrets that he drew, and so
    /// has every X25519 result of that call. Returns how many of 200 frames it opens.
    static std::size_t framesOpenedFromARecording(bool isHybrid, bool lacksKemCoins) {
        BareWorld real;
        BareWorld copy;
        if (!isHybrid) real.ada.tunnels.stayClassical();
        copy.ben.random.lacksKemCoins = lacksKemCoins;
        copy.network.setTap([](const SimDatagram&) { return false; });
        real.network.setTap([&](const SimDatagram& sent) {
            if (sent.from == real.ada.socket.address())
                copy.network.inject(sent, real.clock.now() - copy.clock.now() + 20ms);
            return true;
        });
        Talker& caller = real.open();
        EXPECT_TRUE(opens(real, caller));
        talk(real, caller, 20s);
        EXPECT_EQ(real.ben.accepted.back().numbers.size(), 200U);
        copy.run(21s);
        return copy.ben.accepted.empty() ? 0 : copy.ben.accepted.back().numbers.size();
    }
};

TEST_F(Hybrid, EveryX25519SecretOfARecordedCallOpensNoneOfItsVoice) {
    EXPECT_EQ(framesOpenedFromARecording(false, true), 200U) << "they open a classical call";
    EXPECT_EQ(framesOpenedFromARecording(true, false), 200U) << "with ML-KEM's they open this one";
    EXPECT_EQ(framesOpenedFromARecording(true, true), 0U);
}

TEST_F(Hybrid, WithItsKeyOrCiphertextStrippedNoChannelOpens) {
    for (const bool fromAda : {true, false}) {
        BareWorld world;
        world.network.setTap([&](const SimDatagram& sent) {
            const bool holdsAPiece = sent.bytes[0] >= kTunnelSealed && sent.bytes.size() >= 95;
            return (sent.from == world.ada.socket.address()) != fromAda || !holdsAPiece;
        });
        const Talker& caller = world.open();
        world.run(15s);
        EXPECT_EQ(caller.closed, CloseReason::NoTunnel);
        EXPECT_TRUE(world.ben.accepted.empty());
    }
}

TEST_F(Hybrid, WhereLargePacketsVanishItGoesInSmallOnes) {
    BareWorld world;
    world.network.setTap([](const SimDatagram& sent) { return sent.bytes.size() < 200; });
    const Talker& caller = world.open();
    ASSERT_TRUE(opens(world, caller, 1s));
    EXPECT_TRUE(caller.channel->isHybrid());
}

TEST_F(Hybrid, NoChangeToAHandshakeMakesItClassical) {
    for (const std::uint8_t type : {kTunnelInitiation, kTunnelResponse}) {
        for (std::size_t fromEnd = 1; fromEnd <= 24; ++fromEnd) {
            BareWorld world;
            world.network.setTap([&](SimDatagram sent) {
                if (sent.bytes[0] != type) return true;
                sent.bytes[sent.bytes.size() - fromEnd] ^= 1U;
                world.network.inject(sent);
                return false;
            });
            EXPECT_FALSE(opens(world, world.open(), 1s));
        }
    }
}

TEST_F(Hybrid, APeerThatClaimsItAndThenSkipsItGetsNoChannel) {
    BareWorld world;
    Bytes response;
    world.network.setTap([&](const SimDatagram& datagram) {
        response = datagram.bytes;
        return false;
    });
    const TunnelContext context(world.ada.secret, world.ada.random, world.clock, world.ada);
    const auto initiation =
        TunnelInitiation::start(context, world.ben.secret.publicKey(), 0).value();
    world.toBen(initiation.packet().bytes());
    Ratchet ratchet(NoiseRole::Initiator, initiation.finish(context, response).value().noise);
    // A control frame that opens channel 0, in protobuf's encoding.
    Packet packet(Bytes{0x00, 0x32, 36, 0x18, 2, 0x22, 32});
    packet.append(kPort.bytes);
    packet.extend(kTagBytes);
    const MutableBytes box = packet.bytes();
    Writer header(packet.prepend(4));
    header.u32(std::uint32_t{kTunnelSealed} << 24U);
    ratchet.seal(header.written(), box);
    world.toBen(packet.bytes());
    EXPECT_EQ(world.ben.ups, 1);
    EXPECT_TRUE(world.ben.accepted.empty());
}

TEST_F(Hybrid, CostsOneRoundTripAndOnlyIfBothHaveIt) {
    for (const int classical : {0, 1, 2}) {
        BareWorld world;
        if (classical > 0) (classical == 1 ? world.ada : world.ben).tunnels.stayClassical();
        const TimePoint began = world.clock.now();
        const Talker& caller = world.open();
        ASSERT_TRUE(opens(world, caller));
        EXPECT_EQ(world.clock.now() - began, classical == 0 ? 120ms : 80ms);
        EXPECT_EQ(caller.channel->isHybrid(), classical == 0);
        EXPECT_EQ(world.ben.accepted.back().channel->isHybrid(), classical == 0);
    }
}

TEST_F(Hybrid, ANewSecretIsMixedInEveryMinuteEvenAtAFifthLost) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        BareWorld world(seed);
        world.network.setConditions({.delay = 40ms, .jitter = 10ms, .loss = seed == 0 ? 0 : 0.2});
        Talker& caller = world.open();
        ASSERT_TRUE(opens(world, caller)) << seed;
        TimePoint mixedAt = world.clock.now();
        for (std::uint64_t rounds = 1; rounds < 6; talk(world, caller, 1s)) {
            ASSERT_LE(world.clock.now() - mixedAt, 60s) << seed;
            if (std::exchange(rounds, world.ada.tunnels.counters().kemRounds) != rounds)
                mixedAt = world.clock.now();
        }
        EXPECT_EQ(world.ada.tunnels.counters().badPackets + world.ben.tunnels.counters().badPackets,
                  0U);
    }
}

}  // namespace
}  // namespace sotto::test
