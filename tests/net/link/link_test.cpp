#include <sodium.h>

#include "net/link/handshake.h"
#include "support/overlay_world.h"

namespace sotto::test {
namespace {

bool isType(const SimDatagram& datagram, DatagramType type) {
    return datagram.bytes[0] == static_cast<std::uint8_t>(type);
}

TEST(ReplayWindow, RemembersExactlyItsSize) {
    ReplayWindow window;
    for (const std::uint64_t counter : {5, 3, 8192 + 4}) {
        EXPECT_TRUE(window.isFresh(counter));
        window.mark(counter);
        EXPECT_FALSE(window.isFresh(counter));
    }
    EXPECT_FALSE(window.isFresh(4)) << "too old";
    EXPECT_FALSE(window.isFresh(5));
    EXPECT_TRUE(window.isFresh(6));
    EXPECT_TRUE(window.isFresh(8192 + 3)) << "its bit was left over from 3";
    window.mark(1'000'000);
    EXPECT_TRUE(window.isFresh(1'000'000 - 8191));
}

TEST(Link, IsSilentTowardsThoseWhoLackItsKey) {
    World world;
    const PeerKey wrong = PeerSecret::generate(world.clock.random()).publicKey();
    const Address ben = world.ben->socket.address();
    const Talker& talker = world.ada->open(wrong, {ben});
    Transport pinger(world.ada->key(), world.ada->socket);
    ASSERT_TRUE(pinger.ping(world.now(), wrong, ben, 1, 100));
    for (std::size_t size = 0; size < 600; ++size) {
        Bytes noise(size);
        world.clock.random().fill(noise);
        if (size > 0) noise[0] = static_cast<std::uint8_t>(size % 17);
        world.network.inject({world.ada->socket.address(), ben, noise});
    }
    world.run(10s);

    EXPECT_EQ(talker.closed, CloseReason::NoLink);
    const auto counters = world.ben->counters();
    EXPECT_EQ(counters.transport.datagramsSent, 0U);
    EXPECT_EQ(counters.transport.dropped + counters.link.badHandshakes + counters.link.badPackets,
              counters.transport.datagramsReceived);
}

/// Whether Ben answers an initiation from Ada whose hello says this.
bool isAnswered(World& world, const PeerKey& claimed, const Bytes& suites) {
    // A peer key, an index and the suites, in protobuf's encoding.
    Packet hello(Bytes{0x0A, 32});
    hello.append(claimed.bytes);
    hello.append(Bytes{0x18, 9, 0x22, static_cast<std::uint8_t>(suites.size())});
    hello.append(suites);
    const auto noise =
        NoiseInitiator::start(asBytes("Sotto link\x04\x01\x01"), DhKeyPair::from(world.ada->secret),
                              DhKeyPair::generate(world.ada->random),
                              toDhPublic(world.ben->key()).value(), hello.bytes());
    Packet packet(Bytes{0x04, 1, 1});
    packet.append(noise.value().message());
    packet.extend(KeyProof::kBytes);
    KeyProof("Sotto link", world.ben->key()).write(packet.bytes());
    packet.append(Bytes(kCookieFieldBytes));
    const auto before = world.ben->counters().transport.datagramsSent;
    world.ada->socket.send(world.ben->socket.address(), packet);
    world.run(1s);
    return world.ben->counters().transport.datagramsSent > before;
}

TEST(Link, RefusesAPeerKeyThatIsNotTheHandshakesOwn) {
    World world;
    EXPECT_FALSE(isAnswered(world, PeerSecret::generate(world.ada->random).publicKey(), {1}));
    EXPECT_TRUE(isAnswered(world, world.ada->key(), {1}));
}

TEST(Link, TakesOnlyTheBestSuiteThatBothEndsList) {
    World world;
    EXPECT_TRUE(isAnswered(world, world.ada->key(), {2, 1})) << "a later release";
    EXPECT_FALSE(isAnswered(world, world.ada->key(), {2}));
    EXPECT_FALSE(isAnswered(world, world.ada->key(), {}));
    EXPECT_FALSE(isBestCommonSuite(1, Bytes{1, 2}, Bytes{3, 2, 1}));
    EXPECT_TRUE(isBestCommonSuite(2, Bytes{1, 2}, Bytes{3, 2, 1}));
}

TEST(Link, RacesItsAddressesWithoutWaitingForADeadOne) {
    World world;
    const Address v6 = at("[2001:db8::2]:2000");
    world.ben->socket.moveTo(v6);
    Talker& talker = world.ada->open(world.ben->key(), {at("10.9.9.9:1"), at("0.0.0.0:1"), v6});
    EXPECT_TRUE(world.runUntil([&] { return talker.established > 0; }, 120ms + kKemTrip));
    EXPECT_EQ(world.ada->overlay.address(world.ben->key()), v6);
    EXPECT_EQ(talker.channel->overhead(), 47U + 48U);
}

TEST(Link, ReportsWhatCannotBeDialledLaterAndNotFromInsideOpen) {
    World world;
    const std::vector<Address> ben{world.ben->socket.address()};
    for (const Talker* talker :
         {&world.ada->open(world.ben->key(), {}), &world.ada->open(PeerKey{}, ben),
          &world.ada->open(world.ada->key(), ben)}) {
        EXPECT_FALSE(talker->closed);
    }
    world.run(1ms);
    for (const Talker& talker : world.ada->opened) EXPECT_EQ(talker.closed, CloseReason::NoLink);
    EXPECT_EQ(world.ada->counters().transport.datagramsSent, 0U);
}

TEST(Link, ReplayedFirstMessagesGetSmallerRepliesAndChangeNothing) {
    World world;
    world.record();
    const auto call = world.call();
    const SimDatagram first = world.seen.front();
    world.seen.clear();
    for (std::uint16_t port = 1; port <= LinkResponder::kMaxPending + 50; ++port) {
        world.network.inject({at("10.6.6.6:0").withPort(port), first.to, first.bytes});
    }
    world.talk(call, 1s);
    world.run(1s);

    for (const SimDatagram& sent : world.seen) {
        if (sent.from != first.to || sent.to == first.from) continue;
        EXPECT_TRUE(isType(sent, DatagramType::LinkResponse) ||
                    isType(sent, DatagramType::LinkCookie));
        EXPECT_LT(sent.bytes.size(), first.bytes.size());
    }
    EXPECT_EQ(call.caller.numbers.size(), call.callee.spoken);
    EXPECT_EQ(world.ben->counters().link.rekeys + world.ben->counters().link.addressChanges, 0U);
    EXPECT_NO_THROW(world.call());
}

TEST(Link, ForgedAndReplayedDatagramsDisturbNothing) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        World world(seed);
        SeededRandom random(seed);
        // Damaged copies arrive before the real one; true ones race it or follow it, from anywhere.
        world.network.setTap([&](const SimDatagram& real) {
            if (real.to == at("10.6.6.6:6")) return false;
            world.seen.push_back(real);
            world.network.inject({real.from, real.to, damaged(real.bytes, random)});
            const bool handshake = random.chance(0.02);
            SimDatagram old = world.seen[random.below(handshake ? 1 : world.seen.size())];
            if (random.chance(0.5)) old.from = at("10.6.6.6:6");
            world.network.inject(old, 21ms);
            world.network.inject({real.to, real.from, real.bytes});
            return true;
        });
        const auto call = world.call();
        world.talk(call, 130s, 100ms);

        for (const Talker* end : {&call.caller, &call.callee}) {
            EXPECT_EQ(end->numbers.size(), 1300U);
            EXPECT_EQ(end->slowest, 20ms);
        }
        const auto counters = world.ben->counters().link;
        EXPECT_EQ(counters.rekeys, 1U);
        EXPECT_EQ(counters.addressChanges + counters.peerRestarts, 0U);
        EXPECT_GT(std::min(counters.replays, counters.badPackets), 500U);
    }
}

TEST(Link, FollowsAPeerToANewAddressInOneRoundTrip) {
    World world;
    const auto call = world.call();
    world.ada->socket.moveTo(at("[2001:db8::1]:7"));
    world.talk(call, 2s);
    world.run(1s);
    EXPECT_EQ(world.ben->overlay.address(world.ada->key()), at("[2001:db8::1]:7"));
    EXPECT_EQ(call.callee.numbers.size(), call.caller.spoken);
    EXPECT_GE(call.caller.numbers.size() + 4, call.callee.spoken);
}

TEST(Link, DoesNotFollowToAnAddressThatNeverAnswers) {
    World world;
    const auto call = world.call();
    const Address elsewhere = at("10.6.6.6:6");
    std::size_t sentElsewhere = 0;
    world.network.setTap([&](const SimDatagram& real) {
        if (real.to == elsewhere) ++sentElsewhere;
        if (real.to == world.ben->socket.address()) {
            world.network.inject({elsewhere, real.to, real.bytes});
        }
        return true;
    });
    world.talk(call, 3s);
    world.run(1s);
    EXPECT_EQ(call.caller.numbers.size(), call.callee.spoken);
    EXPECT_GT(sentElsewhere, 0U);
    EXPECT_LT(sentElsewhere, 15U);
}

TEST(Link, ACallerThatRestartsConnectsAsFastAsTheFirstTime) {
    World world;
    world.call();
    for (const char* address : {"10.0.0.1:1000", "10.0.0.1:1001", "10.0.0.1:1001"}) {
        const Talker& earlier = world.ben->accepted.back();
        world.restart(world.ada, at(address));
        const TimePoint start = world.now();
        world.call();
        EXPECT_EQ(world.now() - start, 120ms + kKemTrip);
        EXPECT_EQ(earlier.closed, CloseReason::PeerRestarted);
    }
}

TEST(Link, AnOpeningMovesToACalleeThatHasRestarted) {
    for (const char* address : {"10.0.0.2:2000", "10.0.0.2:2001"}) {
        World world;
        const Talker& earlier = world.call().caller;
        world.run(500ms);
        world.restart(world.ben, at(address));
        Talker& talker = world.ada->open(*world.ben);
        talker.sendsHash = true;
        talker.channel->sendReliable(world.now(), asBytes("hello"));
        ASSERT_TRUE(world.runUntil([&] { return talker.established > 0; }, 350ms + kKemTrip));

        const Talker& callee = world.ben->accepted.back();
        const std::string hash(asText(callee.channel->handshakeHash().value().bytes));
        EXPECT_EQ(callee.reliable, (std::vector<std::string>{"hello", hash}));
        EXPECT_EQ(earlier.closed, CloseReason::PeerRestarted);
    }
}

TEST(Link, ARestartInMidCallIsNoticedWithinSeconds) {
    World world;
    Talker& caller = world.call().caller;
    world.restart(world.ben, world.ben->socket.address());
    for (int i = 0; i < 150; ++i, world.run(20ms)) caller.speak(world.now());
    EXPECT_EQ(caller.closed, CloseReason::PeerRestarted);
}

TEST(Link, ClosesWhenIdleAndThenSendsAndWaitsForNothing) {
    World world;
    world.call().caller.channel->close(world.now());
    world.run(6s);  // past the ratchet step that follows any use
    world.record();
    world.run(200s);
    EXPECT_TRUE(world.seen.empty());
    for (const Peer* peer : {world.ada.get(), world.ben.get()}) {
        EXPECT_EQ(peer->overlay.nextDeadline(), kNever);
        EXPECT_EQ(peer->downs,
                  (decltype(peer->downs){{OverlayLayer::Tunnel, CloseReason::TimedOut},
                                         {OverlayLayer::Link, CloseReason::TimedOut}}));
    }
}

TEST(Link, OpensAfterAnyPauseWhateverHasExpiredMeanwhile) {
    for (const Duration pause : {15s, 30s, 60s}) {
        for (Duration offset = -100ms; offset <= 100ms; offset += 10ms) {
            World world;
            world.call().caller.channel->close(world.now());
            world.run(pause + offset);
            const TimePoint start = world.now();
            world.call();
            ASSERT_LT(world.now() - start, 700ms) << toMs(pause + offset);
        }
    }
}

TEST(Link, AFullTableGivesUpTheLongestUnusedLink) {
    World world;
    const auto call = world.call();
    std::vector<std::unique_ptr<Peer>> crowd;
    for (int i = 1; i <= 1024; ++i) {
        crowd.push_back(world.makePeer("10.1." + std::to_string(i / 200) + "." +
                                       std::to_string(1 + i % 200) + ":1"));
        crowd.back()->connect(*world.ben);
        world.talk(call, 10ms, 10ms);
    }
    world.run(1s);
    EXPECT_FALSE(world.ben->overlay.isUp(crowd.front()->key(), OverlayLayer::Link));
    EXPECT_TRUE(world.ben->overlay.isUp(crowd[1]->key(), OverlayLayer::Link));
    EXPECT_TRUE(world.ben->overlay.isUp(crowd.back()->key(), OverlayLayer::Tunnel));
    EXPECT_EQ(call.callee.numbers.size(), call.caller.spoken);
}

/// What a responder under load would send, made from the protocol's description alone.
SimDatagram cookieReply(World& world, const SimDatagram& initiation, const Bytes& cookie) {
    Bytes reply(61, 0x06);
    std::copy_n(&initiation.bytes[3], 4, &reply[1]);
    world.clock.random().fill(MutableBytes(reply).subspan(5, 24));
    const Hash key = hash({asBytes("Sotto cookie"), world.ben->key().bytes});
    const ByteView proof = ByteView(initiation.bytes).last(32).first(16);
    crypto_aead_xchacha20poly1305_ietf_encrypt(&reply[29], nullptr, cookie.data(), cookie.size(),
                                               proof.data(), proof.size(), nullptr, &reply[5],
                                               key.bytes.data());
    return {initiation.to, initiation.from, reply};
}

bool shows(ByteView initiation, const Bytes& cookie) {
    const Hash field = hash({initiation.first(initiation.size() - 16)}, cookie);
    return std::ranges::equal(initiation.last(16), ByteView(field.bytes).first(16));
}

TEST(Link, ConnectsToAResponderThatDemandsACookieForEachAddress) {
    World world;
    const Address ben = world.ben->socket.address();
    world.network.setTap([&](const SimDatagram& sent) {
        const Bytes cookie(16, sent.to == ben ? 1 : 2);
        if (!isType(sent, DatagramType::LinkInitiation) || shows(sent.bytes, cookie)) return true;
        const SimDatagram reply = cookieReply(world, sent, cookie);
        EXPECT_LT(reply.bytes.size(), sent.bytes.size());
        world.network.inject(reply, sent.to == ben ? 40ms : 50ms);
        return false;
    });
    const Talker& talker = world.ada->open(world.ben->key(), {ben, at("10.0.0.3:2000")});
    EXPECT_TRUE(world.runUntil([&] { return talker.established > 0; }, 250ms + 120ms));
    EXPECT_EQ(world.ada->counters().link.badHandshakes, 0U);
}

TEST(Link, IgnoresACookieReplyThatIsDamagedOrForAnotherProof) {
    World world;
    world.record();
    world.ada->open(world.ben->key(), {at("10.0.0.3:2000")});
    const SimDatagram first = world.seen.at(0);
    SimDatagram other = first;
    other.bytes[other.bytes.size() - 17] ^= 1U;
    world.network.inject(cookieReply(world, other, Bytes(16, 1)));
    for (int i = 0; i < 100; ++i) {
        SimDatagram reply = cookieReply(world, first, Bytes(16, 1));
        reply.bytes = damaged(reply.bytes, world.ada->random);
        world.network.inject(reply);
    }
    world.run(300ms);
    ASSERT_EQ(world.seen.size(), 2U);
    EXPECT_EQ(world.seen[1].bytes, first.bytes);
    EXPECT_TRUE(std::ranges::equal(ByteView(first.bytes).last(16), Bytes(16)));
}

TEST(Link, AnotherCookieFieldDoesNotMakeANewHandshake) {
    World world;
    world.record();
    world.ada->open(*world.ben);
    SimDatagram copy = world.seen.at(0);
    copy.bytes.back() ^= 1U;
    world.network.inject(copy, 21ms);
    world.run(1s);
    EXPECT_EQ(world.ben->counters().link.handshakesAnswered, 1U);
    EXPECT_EQ(world.ben->counters().link.badHandshakes, 0U);
}

}  // namespace
}  // namespace sotto::test
