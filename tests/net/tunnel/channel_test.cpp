#include "support/overlay_world.h"

namespace sotto::test {
namespace {

using Texts = std::vector<std::string>;

TEST(Channel, MessagesRideWithTheOpening) {
    World world;
    Talker& caller = world.ada->open(*world.ben);
    caller.sendsHash = true;
    EXPECT_TRUE(caller.channel->sendReliable(world.now(), asBytes("ring")));
    EXPECT_FALSE(caller.speak(world.now()));
    world.run(99ms + kKemTrip);
    EXPECT_TRUE(world.ben->accepted.empty());
    EXPECT_EQ(world.ben->overlay.isUp(world.ada->key(), OverlayLayer::Tunnel), kem::isBuiltIn());

    world.run(1ms);  // two and a half round trips, and one for X-Wing
    ASSERT_EQ(world.ben->accepted.size(), 1U);
    const Talker& callee = world.ben->accepted.back();
    const std::string hash(asText(callee.channel->handshakeHash().value().bytes));
    EXPECT_EQ(callee.reliable, (Texts{"ring", hash}));
    EXPECT_EQ(callee.channel->peer(), world.ada->key());

    world.run(40ms);
    EXPECT_EQ(caller.established, 1);
    EXPECT_FALSE(world.ada->overlay.hasUnacknowledged());
    EXPECT_EQ(caller.channel->roundTrip(), 40ms);
    EXPECT_EQ(callee.channel->roundTrip(), 40ms);
}

TEST(Channel, AnUnreliableMessageGains47BytesAndKeepsItsClass) {
    struct Echoer : Talker, PortListener {
        ChannelHandler* onChannel(TimePoint, const std::shared_ptr<Channel>&) override {
            return this;
        }
        void onUnreliable(TimePoint now, Channel& from, Packet& message) override {
            EXPECT_EQ(message.messageClass, MessageClass::Voice);
            EXPECT_TRUE(from.sendUnreliable(now, message));
        }
    } echoer;
    World world;
    world.ben->overlay.listen(kPort, &echoer);
    Talker& caller = world.ada->open(*world.ben);
    world.run(1s);
    world.record();
    const std::size_t room = caller.channel->room();
    for (const std::size_t size : {room, room + 1}) {
        Packet packet{Bytes(size)};
        packet.messageClass = MessageClass::Voice;
        EXPECT_EQ(caller.channel->sendUnreliable(world.now(), packet), size == room);
    }
    Packet stale;
    stale.usefulUntil = world.now() - 1ms;
    EXPECT_FALSE(caller.channel->sendUnreliable(world.now(), stale));
    world.run(1s);

    ASSERT_EQ(world.seen.size(), 2U);
    EXPECT_EQ(world.seen[0].bytes.size(), kMaxDatagramBytes);
    EXPECT_EQ(room, kMaxDatagramBytes - 47);
    EXPECT_EQ(caller.channel->overhead(), 47U + 28U);
    EXPECT_EQ(caller.numbers.size(), 1U);
}

TEST(Channel, ReliableMessagesAndThenTheCloseArriveInOrderOverABadNetwork) {
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
        World world(seed, {.delay = 40ms, .jitter = 30ms, .loss = 0.2, .duplication = 0.1});
        Talker& caller = world.ada->open(*world.ben);
        Texts sent{"", std::string(kMaxReliableBytes, 'x')};
        for (char letter = 'a'; letter <= 'z'; ++letter) {
            sent.emplace_back(world.clock.random().below(2500), letter);
        }
        for (const auto& text : sent) {
            ASSERT_TRUE(caller.channel->sendReliable(world.now(), asBytes(text)));
        }
        caller.channel->close(world.now());
        EXPECT_FALSE(caller.channel->sendReliable(world.now(), asBytes("late")));
        ASSERT_TRUE(world.runUntil([&] { return !world.ada->overlay.hasUnacknowledged(); }, 60s));

        ASSERT_EQ(world.ben->accepted.size(), 1U) << seed;
        EXPECT_TRUE(world.ben->accepted.back().reliable == sent) << seed;
        EXPECT_EQ(world.ben->accepted.back().closed, CloseReason::ClosedByPeer);
        EXPECT_FALSE(caller.closed);
    }
}

TEST(Channel, RefusesMessagesBeyondItsLimits) {
    World world;
    Channel& channel = *world.call().caller.channel;
    EXPECT_FALSE(channel.sendReliable(world.now(), Bytes(kMaxReliableBytes + 1)));
    std::size_t queued = 0;
    while (queued < 1000 && channel.sendReliable(world.now(), asBytes("x"))) ++queued;
    EXPECT_EQ(queued, 256U);
    world.run(2s);
    EXPECT_EQ(world.ben->accepted.back().reliable.size(), queued);
    EXPECT_TRUE(channel.sendReliable(world.now(), asBytes("x")));
}

TEST(Channel, ALossHoldsUpNeitherAnotherChannelNorUnreliableMessages) {
    World world;
    const auto first = world.call();
    const auto second = world.call();
    world.network.setTap([](const SimDatagram&) { return false; });
    first.caller.channel->sendReliable(world.now(), asBytes("lost"));
    world.network.setTap({});
    first.caller.channel->sendReliable(world.now(), asBytes("behind"));
    first.caller.speak(world.now());
    second.caller.channel->sendReliable(world.now(), asBytes("free"));
    world.run(20ms);
    EXPECT_TRUE(first.callee.reliable.empty());
    EXPECT_EQ(first.callee.numbers.size(), 1U);
    EXPECT_EQ(second.callee.reliable, Texts{"free"});

    world.run(1s);
    EXPECT_EQ(first.callee.reliable, (Texts{"lost", "behind"}));
    EXPECT_EQ(world.ada->counters().tunnel.retransmissions, 1U);
}

TEST(Channel, AnUnknownPortOrADecliningListenerRefusesEvenUnderLoss) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        World world(seed, {.delay = 20ms, .loss = 0.2});
        world.ben->declines = true;
        world.ada->open(*world.ben);
        world.ada->open(world.ben->key(), {world.ben->socket.address()}, Port{{9}});
        world.run(12s);
        for (const Talker& talker : world.ada->opened) {
            EXPECT_EQ(talker.closed, CloseReason::PortRefused);
            EXPECT_EQ(talker.established, 0);
        }
        EXPECT_EQ(world.ben->counters().tunnel.channelsRefused, 2U);
    }
}

TEST(Channel, SaysWhichStepFailed) {
    World blocked;
    blocked.network.setTap([](const SimDatagram& datagram) {
        return datagram.bytes[0] != static_cast<std::uint8_t>(DatagramType::LinkData);
    });
    const Talker& noTunnel = blocked.ada->open(*blocked.ben);
    blocked.run(12s);
    EXPECT_EQ(noTunnel.closed, CloseReason::NoTunnel);

    World gone;
    const Talker& earlier = gone.call().caller;
    const Talker& later = gone.ada->open(*gone.ben);
    gone.ben.reset();
    gone.run(12s);
    EXPECT_EQ(later.closed, CloseReason::NoLink);
    EXPECT_FALSE(earlier.closed);
    gone.run(34s);
    EXPECT_EQ(earlier.closed, CloseReason::TimedOut);
    EXPECT_FALSE(gone.ada->overlay.hasUnacknowledged());
}

TEST(Channel, ThePeerLearnsOfAnAbortEvenIfItsNoticeIsLost) {
    for (const bool peerTalks : {false, true}) {
        World world;
        const auto call = world.call();
        world.network.setConditions({.delay = 20ms, .outage = 1s});
        call.caller.channel->abort();
        world.run(2s);
        EXPECT_FALSE(call.callee.closed);
        if (peerTalks) call.callee.speak(world.now());
        world.run(peerTalks ? 40ms : 15s);
        EXPECT_EQ(call.callee.closed, CloseReason::ClosedByPeer);
        EXPECT_FALSE(call.caller.closed);
    }
}

TEST(Channel, BothEndsMayCloseAtOnce) {
    World world;
    const auto call = world.call();
    call.caller.channel->close(world.now());
    call.callee.channel->close(world.now());
    world.run(100ms);
    EXPECT_FALSE(world.ada->overlay.hasUnacknowledged() || world.ben->overlay.hasUnacknowledged());
    EXPECT_FALSE(call.caller.closed || call.callee.closed);
}

TEST(Channel, AHandlerMaySendCloseAndOpenFromInsideACall) {
    World world;
    const auto call = world.call();
    call.callee.afterMessage = [&] {
        call.callee.channel->sendReliable(world.now(), asBytes("bye"));
        call.callee.channel->close(world.now());
        call.callee.channel.reset();
        world.ben->open(*world.ada).channel->sendReliable(world.now(), asBytes("again"));
    };
    call.caller.channel->sendReliable(world.now(), asBytes("one"));
    call.caller.channel->sendReliable(world.now(), asBytes("two"));
    world.run(1s);
    EXPECT_EQ(call.callee.reliable, Texts{"one"});
    EXPECT_EQ(call.caller.reliable, Texts{"bye"});
    EXPECT_EQ(call.caller.closed, CloseReason::ClosedByPeer);
    ASSERT_EQ(world.ada->accepted.size(), 1U);
    EXPECT_EQ(world.ada->accepted.back().reliable, Texts{"again"});
}

TEST(Channel, ManyInTurnOutlastTheIdsAndSlotsButManyAtOnceAreBounded) {
    World world;
    for (int i = 0; i < 64 * 10; ++i) {
        const auto call = world.call();
        call.caller.channel->close(world.now());
    }
    EXPECT_EQ(world.ada->counters().tunnel.established, 10U);

    World busy;
    for (int i = 0; i < 8 * 16 + 1; ++i) busy.ada->open(*busy.ben);
    busy.run(1s);
    EXPECT_EQ(busy.ben->accepted.size(), 8U * 16U);
    EXPECT_EQ(busy.ada->opened.back().closed, CloseReason::NoTunnel);
}

TEST(Channel, AHandleMayOutliveItsOverlay) {
    World world;
    const auto channel = world.call().caller.channel;
    const TimePoint now = world.now();
    world.ada.reset();
    EXPECT_FALSE(channel->isEstablished());
    EXPECT_FALSE(channel->sendReliable(now, asBytes("x")));
    channel->close(now);
    EXPECT_FALSE(channel->hasUnacknowledged());
}

}  // namespace
}  // namespace sotto::test
