#include "net/quic/endpoint.h"

#include <gtest/gtest.h>

#include <list>

#include "sim/network.h"

namespace sotto {
namespace {

/// Two ends 25 ms apart. Each message says its flow, its number and when it left.
struct QuicPair : testing::Test {
    struct Arrival {
        std::uint16_t flow;
        std::uint32_t number;
        Duration took;
    };

    QuicPair() {
        network.setConditions({.delay = 25ms});
        for (SimSocket* socket : {&near, &far}) socket->setCarriers(false, false, true);
    }

    static Address at(std::string_view text) { return Address::parse(text).value(); }
    void send(SimSocket& from, std::uint16_t flow, std::size_t size = 100,
              MessageClass messageClass = MessageClass::Control) {
        Packet packet;
        packet.messageClass = messageClass;
        std::ranges::fill(packet.extend(size), 0);
        Writer out(packet.bytes());
        out.u16(packet.flow = flow);
        out.u32(numbers[flow]++);
        out.u64(static_cast<std::uint64_t>(clock.now().time_since_epoch().count()));
        from.send(far.address().over(Carrier::Quic), packet);
    }
    void connect() {
        send(near, 0);
        clock.runFor(500ms);
        ASSERT_EQ(std::exchange(arrivals, {}).size(), 1U);
    }

    Scheduler clock{1};
    SimNetwork network{clock};
    std::map<std::uint16_t, std::uint32_t> numbers;
    std::vector<Arrival> arrivals;
    SimSocket near{network, at("44.1.0.1:7000"), [](const Address&, Packet&) {}};
    SimSocket far{
        network, at("44.2.0.1:443"), [this](const Address& from, Packet& packet) {
            Reader in(packet.bytes());
            arrivals.push_back({in.u16(), in.u32(), clock.now() - TimePoint(Duration(in.u64()))});
            far.send(from, Packet(packet.bytes().first(1)));
        }};
};

TEST_F(QuicPair, SendsNothingBeforeItsHandshakeAndThenAddsNoDelay) {
    send(near, 0);
    clock.runFor(500ms);
    send(near, 0, kMaxDatagramBytes);
    send(near, 7, kMaxDatagramBytes);
    clock.runFor(500ms);
    ASSERT_EQ(arrivals.size(), 3U);
    EXPECT_EQ(arrivals[0].took, 75ms);
    EXPECT_EQ(arrivals[1].took, 25ms);
    EXPECT_EQ(arrivals[2].took, 25ms);
}

TEST_F(QuicPair, LossOnOneStreamDelaysNoOtherAndNoDatagram) {
    connect();
    bool loses = false;
    network.setTap([&](const SimDatagram&) { return !loses; });
    for (int round = 0; round < 200; ++round) {
        for (std::uint16_t flow = 0; flow <= 8; ++flow) {
            loses = flow == 1 && round % 50 == 10;
            send(near, flow);
            loses = false;
        }
        clock.runFor(20ms);
    }
    clock.runFor(1s);
    ASSERT_EQ(arrivals.size(), 200U * 9);
    std::map<std::uint16_t, Duration> slowest;
    std::map<std::uint16_t, std::uint32_t> next{{0, 1}};
    for (const Arrival& each : arrivals) {
        slowest[each.flow] = std::max(slowest[each.flow], each.took);
        ASSERT_EQ(each.number, next[each.flow]++);
    }
    for (const auto& [flow, took] : slowest) EXPECT_EQ(took > 25ms, flow == 1) << flow;
}

TEST_F(QuicPair, ALostDatagramIsNotSentAgain) {
    connect();
    network.setTap([](const SimDatagram&) { return false; });
    send(near, 0);
    network.setTap({});
    send(near, 0);
    clock.runFor(2s);
    ASSERT_EQ(arrivals.size(), 1U);
    EXPECT_EQ(arrivals[0].number, 2U);
}

TEST_F(QuicPair, RandomLossDoesNotThrottleBulkBesideVoice) {
    connect();
    network.setConditions({.delay = 25ms, .loss = 0.01});
    constexpr int kSent = 10'000;  // at 4 Mbit/s
    for (int i = 0; i < kSent; ++i) {
        if (i % 5 == 0) send(near, 0, 100, MessageClass::Voice);
        send(near, 1, 1000, MessageClass::Bulk);
        clock.runFor(2ms);
    }
    EXPECT_GT(std::ranges::count(arrivals, 1, &Arrival::flow), kSent * 0.8);
}

TEST_F(QuicPair, MoreFlowsThanStreamsAllArrive) {
    connect();
    for (std::uint16_t flow = 1; flow <= 1000; ++flow) {
        send(near, flow);
        clock.runFor(2ms);
    }
    clock.runFor(1s);
    EXPECT_EQ(arrivals.size(), 1000U);
}

TEST_F(QuicPair, DamagedAndReplayedPacketsChangeNothing) {
    SeededRandom random(2);
    network.setTap([&](SimDatagram copy) {
        network.inject(copy, 40ms);
        copy.bytes[random.below(copy.bytes.size())] ^= 1U;
        network.inject(copy, 30ms);
        random.fill(copy.bytes);
        copy.bytes.resize(random.below(copy.bytes.size()));
        network.inject(copy);
        return true;
    });
    connect();
    for (std::uint16_t round = 0; round < 300; ++round) {
        send(near, round % 2);
        clock.runFor(10ms);
    }
    clock.runFor(1s);
    EXPECT_EQ(arrivals.size(), 300U);
}

TEST_F(QuicPair, AnUnprovenAddressGetsAtMostThreeTimesWhatItSent) {
    std::size_t sent = 0;
    std::size_t answered = 0;
    network.setTap([&](const SimDatagram& datagram) {
        const bool isAnswer = datagram.from.port() == 443;
        (isAnswer ? answered : sent) += isAnswer || sent == 0 ? datagram.bytes.size() : 0;
        return !isAnswer && answered == 0;
    });
    send(near, 0);
    clock.runFor(20s);
    EXPECT_GT(answered, 0U);
    EXPECT_LE(answered, 3 * sent);
}

TEST_F(QuicPair, ACrowdGetsInByWayOfRetries) {
    std::list<SimSocket> crowd;
    for (int i = 1; i <= 60; ++i) {
        crowd.emplace_back(network, at("45." + std::to_string(i) + ".0.1:7000"),
                           [](const Address&, Packet&) {});
        crowd.back().setCarriers(false, false, true);
        send(crowd.back(), 0);
    }
    clock.runFor(2s);
    ASSERT_EQ(arrivals.size(), 60U);
    EXPECT_EQ(arrivals.front().took, 75ms);
    EXPECT_EQ(arrivals.back().took, 125ms);
}

}  // namespace
}  // namespace sotto
