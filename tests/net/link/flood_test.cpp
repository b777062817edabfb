#include "net/link/handshake.h"
#include "support/overlay_world.h"

namespace sotto::test {
namespace {

/// Ben, and a first message for him that anybody may repeat from anywhere.
struct Flood : testing::Test, World {
    Flood() {
        record();
        makePeer("10.6.6.6:6")->connect(*ben);
        first = seen.at(0).bytes;
        network.setTap([this](const SimDatagram& sent) {
            if (sent.to.ip()[1] != 0) repliedBytes += sent.bytes.size();
            return sent.to.ip()[1] == 0 || answersCookies;
        });
    }

    /// 10,000 a second, each from an address of its own.
    void spoof(Duration length) {
        for (Duration at{}; at < length; at += 100us) {
            network.inject({simAddress(100'000 + ++spoofed), ben->socket.address(), first}, at);
        }
    }
    [[nodiscard]] LinkCounters counters() const { return ben->counters().link; }

    Bytes first;
    std::size_t spoofed = 0;
    std::size_t repliedBytes = 0;
    bool answersCookies = false;
};

TEST_F(Flood, SpoofedHandshakesCostNextToNoPublicKeyWorkAndAmplifyNothing) {
    spoof(2s);
    run(3s);
    EXPECT_LT(counters().handshakesAnswered, 50U);
    EXPECT_EQ(counters().handshakesAnswered + counters().cookiesSent, spoofed + 1);
    EXPECT_LT(repliedBytes, spoofed * first.size() / 2);
}

TEST_F(Flood, CostsAnHonestCallerOneRoundTrip) {
    spoof(2s);
    run(1s);
    const TimePoint start = now();
    const Call made = call();
    EXPECT_EQ(now() - start, 160ms + kKemTrip);
    talk(made, 500ms);
    EXPECT_EQ(made.callee.slowest, 20ms);
}

TEST_F(Flood, NoCookieIsAskedForOnceItIsOver) {
    spoof(100ms);
    run(3s);
    const auto before = counters().cookiesSent;
    call();
    EXPECT_EQ(counters().cookiesSent, before);
}

TEST_F(Flood, OneAddressThatShowsItsCookiesGetsOnlyItsAllowance) {
    answersCookies = true;
    std::vector<std::unique_ptr<Peer>> crowd;
    for (int port = 1; port <= 300; ++port) {
        crowd.push_back(makePeer("10.6.6.6:" + std::to_string(port)));
        crowd.back()->connect(*ben);
        crowd.back()->rearm();
    }
    run(500ms);
    EXPECT_LE(counters().handshakesAnswered, 32U + 20U + 10U);
    EXPECT_GT(counters().overLimit, 200U);
    const TimePoint start = now();
    call();
    EXPECT_LE(now() - start, 160ms + kKemTrip);
}

TEST(HandshakeGate, ACookieHoldsOnlyAtItsAddressAndForAMinute) {
    SeededRandom random(1);
    HandshakeGate gate(PeerSecret::generate(random), random);
    const Address home = at("10.0.0.1:1");
    const auto judge = [&](TimePoint now, const Address& from, const Bytes& message) {
        for (int i = 0; i < 40; ++i) gate.judge(now, at("10.9.9.9:9"), Bytes(200));
        return gate.judge(now, from, message);
    };
    using enum HandshakeGate::Verdict;
    const TimePoint start(1h);
    Bytes message(200);
    ASSERT_EQ(judge(start, home, message), NeedsCookie);
    writeCookieField(gate.cookieFor(start, home), message);
    EXPECT_EQ(judge(start, at("10.0.0.2:1"), message), NeedsCookie);
    EXPECT_EQ(judge(start, at("10.0.0.1:2"), message), NeedsCookie);
    EXPECT_EQ(judge(start + 30s, home, message), Admitted);
    EXPECT_EQ(judge(start + 60s, home, message), NeedsCookie);
}

TEST(PerPeerLimiter, AGreedyPeerLeavesOthersTheirShare) {
    SeededRandom random(1);
    PerPeerLimiter rationer(PeerSecret::generate(random));
    const PeerKey greedy{{1}};
    int admitted = 0;
    TimePoint now(1h);
    for (int i = 0; i < 10'000; ++i, now += 100us) admitted += rationer.admit(now, greedy) ? 1 : 0;
    EXPECT_LT(admitted, 100);
    EXPECT_TRUE(rationer.admit(now, PeerKey{{2}}));
    EXPECT_TRUE(rationer.admit(now, PeerKey{{3}}));
}

}  // namespace
}  // namespace sotto::test
