
#include "bare_world.h"

namespace sotto::test {
namespace {

/// Has a true, classical tunnel to Ben, and puts into it whatever a test likes.
struct RawSender {
    explicit RawSender(BareWorld& where) : world(where) {
        Bytes response;
        world.network.setTap([&](const SimDatagram& datagram) {
            response = datagram.bytes;
            return false;
        });
        TunnelContext context(world.ada.secret, world.ada.random, world.clock, world.ada);
        context.hasKem = false;
        const auto initiation = TunnelInitiation::start(context, world.ben.secret.publicKey(), 0);
        world.toBen(initiation.value().packet().bytes());
        ratchet.emplace(NoiseRole::Initiator, initiation->finish(context, response).value().noise);
        world.network.setTap([](const SimDatagram&) { return false; });
    }

    void send(ByteView frame) {
        Packet packet(frame);
        packet.extend(kTagBytes);
        const MutableBytes box = packet.bytes();
        Writer header(packet.prepend(4));
        header.u8(kTunnelSealed | slot << 4U);
        header.u24(ratchet->nextPosition().value().counter);
        ratchet->seal(header.written(), box);
        world.toBen(packet.bytes());
    }
    /// A control frame with one segment for channel 0, in protobuf's encoding.
    void sendSegment(std::uint8_t sequence, std::uint8_t kind, ByteView data) {
        const auto varint = [](Writer& writer, std::size_t value) {
            writer.u8(static_cast<std::uint8_t>(0x80 | value % 128));
            writer.u8(static_cast<std::uint8_t>(value / 128));
        };
        Bytes frame(data.size() + 11);
        Writer writer(frame);
        writer.bytes(Bytes{0x00, 0x32});
        varint(writer, data.size() + 7);
        writer.bytes(Bytes{0x10, sequence, 0x18, kind, 0x22});
        varint(writer, data.size());
        writer.bytes(data);
        send(frame);
    }

    BareWorld& world;
    std::optional<Ratchet> ratchet;
    std::size_t slot = 0;
};

TEST(UntrustedPath, ForgedAndReplayedPacketsDisturbNothing) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        BareWorld world(seed);
        SeededRandom random(seed);
        std::vector<SimDatagram> seen;
        // First messages from earlier lives, more than there are slots.
        const TunnelContext earlier(world.ada.secret, random, world.clock, world.ada);
        for (int i = 0; i < 12; ++i) {
            const Packet old =
                TunnelInitiation::start(earlier, world.ben.secret.publicKey(), 0).value().packet();
            seen.push_back({world.ada.socket.address(), world.ben.socket.address(),
                            Bytes(old.bytes().begin(), old.bytes().end())});
        }
        world.network.setTap([&](const SimDatagram& real) {
            seen.push_back(real);
            world.network.inject({real.from, real.to, damaged(real.bytes, random)});
            world.network.inject({real.to, real.from, real.bytes});
            world.network.inject(seen[random.below(random.chance(0.05) ? 13 : seen.size())], 50ms);
            return true;
        });

        Talker caller;
        caller.channel = world.ada.tunnels.open(world.clock.now(), world.ben.secret.publicKey(), {},
                                                kPort, caller);
        world.run(80ms + kKemTrip);
        ASSERT_EQ(caller.established, 1);
        Talker& callee = world.ben.accepted.back();
        for (int i = 0; i < 800; ++i, world.run(50ms)) {
            caller.speak(world.clock.now());
            callee.speak(world.clock.now());
        }
        EXPECT_EQ(caller.numbers.size(), 800U);
        EXPECT_EQ(callee.numbers.size(), 800U);
        EXPECT_EQ(world.ben.accepted.size(), 1U);
        EXPECT_EQ(world.ben.ups, 1);
        EXPECT_EQ(world.ben.downs, 0);
        EXPECT_EQ(world.ben.tunnels.counters().ratchetSteps, 7 + kKemSteps);
        EXPECT_GT(world.ben.tunnels.counters().badPackets, 1600U);
    }
}

TEST(UntrustedPath, CannotPassOffOnePeersHandshakeAsAnothers) {
    BareWorld world;
    const TunnelContext other(PeerSecret::generate(world.ada.random), world.ada.random, world.clock,
                              world.ada);
    world.toBen(TunnelInitiation::start(other, world.ben.secret.publicKey(), 0)->packet().bytes());
    EXPECT_EQ(world.ben.tunnels.counters().badHandshakes, 1U);
    EXPECT_EQ(world.ben.tunnels.nextDeadline(), kNever);
}

TEST(OddPeer, WhatALaterReleaseAddsIsCountedAndSkipped) {
    BareWorld world;
    RawSender sender(world);
    EXPECT_EQ(world.ben.ups, 0) << "a first message proves nothing";
    sender.sendSegment(0, 2, kPort.bytes);
    world.toBen(Bytes{0x33, 1, 2});            // a packet type
    sender.send(Bytes{0x44, 1, 2});            // a frame type
    sender.send(Bytes{0x00, 0x78, 1});         // a field
    sender.sendSegment(1, 9, asBytes("new"));  // a kind of segment
    sender.sendSegment(2, 0, asBytes("old"));
    EXPECT_EQ(world.ben.tunnels.counters().unknownSkipped, 4U);
    EXPECT_EQ(world.ben.accepted.back().reliable, std::vector<std::string>{"old"});
}

TEST(OddPeer, AMessageOverTheLimitEndsItsChannel) {
    BareWorld world;
    RawSender sender(world);
    sender.sendSegment(0, 2, kPort.bytes);
    for (std::uint8_t i = 1; i <= 64; ++i) sender.sendSegment(i, 1, Bytes(1024));
    const Talker& callee = world.ben.accepted.back();
    EXPECT_FALSE(callee.closed);
    sender.sendSegment(65, 0, Bytes(1));
    EXPECT_TRUE(callee.closed);
    EXPECT_TRUE(callee.reliable.empty());
}

TEST(OddPeer, RandomControlMessagesLeaveTheTunnelWorking) {
    BareWorld world;
    RawSender sender(world);
    SeededRandom random(1);
    for (int i = 0; i < 5000; ++i) {
        // One of the message's own fields, filled with small numbered fields.
        Bytes frame{0x00, static_cast<std::uint8_t>((3 + random.below(5)) << 3U | 2U), 8};
        for (int field = 0; field < 4; ++field) {
            frame.push_back(static_cast<std::uint8_t>((1 + random.below(3)) << 3U));
            frame.push_back(static_cast<std::uint8_t>(random.below(4)));
        }
        frame[9] = 0x08;  // the last field names a channel, but never channel 0
        frame[10] = static_cast<std::uint8_t>(1 + random.below(127));
        if (random.chance(0.2)) frame.resize(random.below(frame.size()));
        sender.send(frame);
    }
    sender.sendSegment(0, 2, kPort.bytes);
    sender.sendSegment(1, 0, asBytes("fine"));
    ASSERT_EQ(world.ben.accepted.size(), 1U);
    EXPECT_EQ(world.ben.accepted.back().reliable, std::vector<std::string>{"fine"});
    EXPECT_GT(world.ben.tunnels.counters().badPackets, 500U);
}

TEST(UntrustedPath, ThrowAwayKeysPushOutOnlyEachOther) {
    BareWorld world;
    const auto crowdIn = [&](int count) {
        world.network.setTap([](const SimDatagram&) { return false; });
        for (int i = 0; i < count; ++i, world.run(2ms)) {
            const TunnelContext stranger(PeerSecret::generate(world.ada.random), world.ada.random,
                                         world.clock, world.ada);
            Packet first =
                TunnelInitiation::start(stranger, world.ben.secret.publicKey(), 0).value().packet();
            world.ben.tunnels.onPathPacket(world.clock.now(), stranger.self, stranger.self, first);
        }
        world.network.setTap({});
    };
    world.ada.tunnels.connect(world.clock.now(), world.ben.secret.publicKey(), {});
    world.run(1s);
    crowdIn(2100);
    EXPECT_EQ(world.ben.tunnels.counters().badHandshakes, 0U);
    EXPECT_EQ(world.ben.tunnels.counters().overLimit, 0U);
    EXPECT_EQ(world.ben.downs, 0) << "a proven tunnel outlasts the unproven, though more silent";

    // One more than a tunnel holds, so that the full table must take another.
    for (int i = 0; i < 17; ++i) world.open();
    world.run(100ms);
    crowdIn(10);
    world.run(1s);
    ASSERT_EQ(world.ben.accepted.size(), 17U);
    for (const Talker& callee : world.ben.accepted) EXPECT_TRUE(callee.channel->isEstablished());
}

TEST(UntrustedPath, ANeighbourCannotSpendTheHandshakesOfAPeerThatItNames) {
    BareWorld world;
    const PeerKey liar = PeerSecret::generate(world.ada.random).publicKey();
    const Talker& caller = world.open();
    for (int ms = 0; ms < 100 + kKemTrip / 1ms; ++ms, world.run(1ms)) {
        for (std::uint8_t i = 0; i < 50; ++i) {
            Packet first(Bytes{kTunnelInitiation, i});
            world.ben.tunnels.onPathPacket(world.clock.now(), world.ada.secret.publicKey(), liar,
                                           first);
            Packet response(Bytes{kTunnelResponse, 0, i});
            world.ada.tunnels.onPathPacket(world.clock.now(), world.ben.secret.publicKey(), liar,
                                           response);
        }
    }
    EXPECT_EQ(caller.established, 1);
    EXPECT_GT(world.ben.tunnels.counters().overLimit, 4000U);
}

TEST(OddPeer, TunnelsWhoseCloseItNeverAcknowledgesMakeRoom) {
    BareWorld world;
    for (std::size_t slot = 0; slot < kTunnelSlots; ++slot) {
        RawSender sender(world);
        sender.slot = slot;
        sender.sendSegment(0, 2, kPort.bytes);
        world.ben.accepted.back().channel->close(world.clock.now());
    }
    ASSERT_EQ(world.ben.accepted.size(), kTunnelSlots);
    world.network.setTap({});
    const Talker& caller = world.open();
    world.run(200ms);
    EXPECT_EQ(caller.established, 1);
}

TEST(OddPeer, AClosedChannelKeepsNothingAndEndsWithoutAReset) {
    BareWorld world;
    RawSender sender(world);
    sender.sendSegment(0, 2, kPort.bytes);
    world.ben.accepted.back().channel->close(world.clock.now());
    for (std::uint8_t i = 1; i <= 70; ++i) sender.sendSegment(i, 1, Bytes(1024));
    EXPECT_EQ(world.ben.tunnels.counters().badPackets, 0U) << "no message grew over the limit";
    EXPECT_TRUE(world.ben.tunnels.hasUnacknowledged());

    for (int i = 0; i < 3; ++i, world.run(700ms)) {
        sender.send(Bytes{0x00, 0x2A, 2, 0x10, 1});  // acknowledges the close
    }
    EXPECT_FALSE(world.ben.tunnels.hasUnacknowledged());
}

TEST(UntrustedPath, WaitingSegmentsStillFitWhenThePathNarrows) {
    BareWorld world;
    const Talker& caller = world.open();
    world.run(1s);
    const std::string text(kMaxReliableBytes, 'x');
    world.network.setTap([](const SimDatagram&) { return false; });
    ASSERT_TRUE(caller.channel->sendReliable(world.clock.now(), asBytes(text)));
    world.network.setTap({});
    world.ada.room = kMinPathRoom;
    world.run(2s);
    EXPECT_TRUE(world.ben.accepted.back().reliable == std::vector{text});
}

TEST(OddPeer, AHelloMustListTheSuiteInUse) {
    for (const bool listed : {false, true}) {
        BareWorld world;
        // A peer key and two suites, in protobuf's encoding.
        Packet hello(Bytes{0x0A, 32});
        hello.append(world.ada.secret.publicKey().bytes);
        hello.append(listed ? Bytes{0x1A, 2, 2, 1} : Bytes{0x1A, 2, 2, 3});
        const auto noise = NoiseInitiator::start(
            asBytes("Sotto tunnel\x01\x01\x01"), DhKeyPair::from(world.ada.secret),
            DhKeyPair::generate(world.ada.random), toDhPublic(world.ben.secret.publicKey()).value(),
            hello.bytes());
        Packet packet(Bytes{kTunnelInitiation, 1, 1});
        packet.append(noise.value().message());
        world.toBen(packet.bytes());
        EXPECT_EQ(world.ben.tunnels.counters().badHandshakes, listed ? 0U : 1U);
    }
}

TEST(UntrustedPath, AnOpeningWhoseAnswersAreLostIsNotMadeTwice) {
    BareWorld world;
    const Talker& earlier = world.open();
    world.run(1s);
    world.network.setTap([&](const SimDatagram& sent) {
        return sent.from == world.ada.socket.address() || sent.bytes[0] < kTunnelSealed;
    });
    const Talker& caller = world.open();
    world.run(6s);
    EXPECT_EQ(world.ada.ups, 2) << "she asked, once";
    world.network.setTap({});
    world.run(2s);

    EXPECT_TRUE(caller.channel->isEstablished() && earlier.channel->isEstablished());
    EXPECT_EQ(caller.channel->handshakeHash(), earlier.channel->handshakeHash());
    EXPECT_EQ(world.ben.accepted.size(), 2U);
}

}  // namespace
}  // namespace sotto::test
