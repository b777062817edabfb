#include "runtime/workers/pipeline.h"

#include <gtest/gtest.h>
#include <unistd.h>

#include <thread>

#include "load/offer.h"
#include "load/subjects.h"
#include "runtime/workers/batch.h"

namespace sotto::load {
namespace {

const BoxJob kJob{{}, 0, 8, 1};

/// Sends each station's datagrams back, so slowly that it cannot keep up.
struct SlowEcho {
    explicit SlowEcho(std::size_t workers)
        : pipeline(
              Pipeline::make(loop, workers,
                             {[this](const Address& from, Packet& packet) { echo(from, packet); },
                              [](const Packet&, BoxJob& job) {
                                  job = kJob;
                                  return true;
                              }})) {
        pipeline->adopt(socket, false);
    }
    ~SlowEcho() { close(socket); }
    SlowEcho(const SlowEcho&) = delete;
    SlowEcho& operator=(const SlowEcho&) = delete;

    void echo(const Address& from, Packet& packet) {
        std::this_thread::sleep_for(20us);
        if (packet.size() == 1 || (packet.openedFor == 0 && !kJob.open(packet.bytes()))) {
            ++forged;
            return;
        }
        if (packet.size() > kVoiceBytes) packet.messageClass = MessageClass::Bulk;
        const bool delegates = pipeline->offersToSeal();
        if (!delegates) kJob.seal(packet.bytes());
        pipeline->send(from, packet, delegates ? &kJob : nullptr);
    }
    void offer(std::uint32_t count, std::size_t bytes) {
        for (; count > 0; --count, ++sent) {
            Bytes datagram(bytes);
            Writer(datagram).u32(sent);
            kJob.seal(datagram);
            board.send(sent % stations, portOf(socket), datagram);
        }
    }
    /// Until nothing has come back for a while, or `enough` have.
    void run(std::size_t enough) {
        for (TimePoint heard = now(); back.size() < enough && now() < heard + 2s;) {
            uv_run(loop.raw(), UV_RUN_NOWAIT);
            pipeline->flush();
            if (board.drain([&](const Shot& shot) { back.push_back(shot); }) > 0) heard = now();
        }
    }
    void expectWholeAndInOrder() {
        std::map<std::uint32_t, std::int64_t> next;
        for (Shot& shot : back) {
            ASSERT_TRUE(kJob.open(shot.bytes));
            const std::uint32_t number = Reader(shot.bytes).u32();
            ASSERT_EQ(number % stations, shot.station);
            ASSERT_LE(std::exchange(next[shot.station], number + 1), number);
        }
    }

    EventLoop loop{{[] {}, [] {}, [] { return kNever; }}};
    int socket = loopbackSocket();
    Switchboard board;
    std::unique_ptr<Pipeline> pipeline;
    std::uint32_t stations = 7;
    std::uint32_t sent = 0;
    std::size_t forged = 0;
    std::vector<Shot> back;
};

TEST(Pipeline, HandsNothingOffWhileTheLoopKeepsUp) {
    SlowEcho echo(2);
    while (echo.sent < 300) {
        echo.offer(3, kVoiceBytes);
        echo.run(echo.sent);
    }
    EXPECT_EQ(echo.back.size(), echo.sent);
    EXPECT_EQ(echo.pipeline->counters().byWorkers, 0U);
}

TEST(Pipeline, KeepsEachAddressInOrderAsWorkersJoinAndLeave) {
    SlowEcho echo(3);
    for (int surge = 0; surge < 2; ++surge) {
        for (int round = 0; round < 20; ++round) {
            echo.offer(128, kVoiceBytes);
            if (round > 0) echo.run(echo.sent - 128);
        }
        echo.board.send(0, portOf(echo.socket), Bytes(kVoiceBytes));
        echo.offer(1, kVoiceBytes);
        echo.run(echo.sent);
        std::this_thread::sleep_for(1100ms);
        echo.offer(1, kVoiceBytes);
        echo.run(echo.sent);
        EXPECT_FALSE(echo.pipeline->offersToSeal());
    }
    EXPECT_EQ(echo.back.size(), echo.sent);
    EXPECT_EQ(echo.forged, 2U);
    EXPECT_GT(echo.pipeline->counters().byWorkers, 0U);
    echo.expectWholeAndInOrder();
}

TEST(Pipeline, BulkThatLeavesInRunsArrivesAsItsDatagrams) {
    SlowEcho echo(0);
    echo.stations = 1;
    for (const std::size_t bytes : {1200, 1200, 900, 1200, 300, 120, 1000}) echo.offer(5, bytes);
    echo.run(echo.sent);
    EXPECT_EQ(echo.back.size(), echo.sent);
    echo.expectWholeAndInOrder();
}

TEST(Pipeline, ShedsBulkBeforeVoice) {
    SlowEcho echo(0);
    const int small = 200'000;
    setsockopt(echo.socket, SOL_SOCKET, SO_RCVBUF, &small, sizeof small);
    std::size_t voice = 0;
    for (; batch_io::backlogOf(echo.socket).fullness < 0.95; voice += 4) {
        echo.offer(4, kVoiceBytes);
        echo.offer(1, kMaxDatagramBytes);
    }
    echo.run(echo.sent - 1);
    const auto isVoice = [](const Shot& shot) { return shot.bytes.size() == kVoiceBytes; };
    EXPECT_EQ(std::ranges::count_if(echo.back, isVoice), voice);
    EXPECT_GT(echo.pipeline->counters().shed, 0U);
    EXPECT_EQ(echo.back.size() + echo.pipeline->counters().shed, echo.sent);
}

TEST(Relay, CarriesACrowdInOrderThroughASurge) {
    Process relay(SOTTO_CLI, {"--listen", "127.0.0.1:0", "relay", "--workers", "2"});
    const ContactUri link = parseLink(linkOf(relay)).value();
    const auto crowd = sottoCrowd(link.peer.value(), link.addresses.at(0).port());
    crowd->grow(100);
    const auto fates = offer(*crowd, crowd->stations, {{1e7, 3ms}});
    std::vector<Duration> latest(crowd->stations);
    std::size_t arrived = 0;
    for (std::size_t i = 0; i < fates.size(); ++i) {
        if (!fates[i].delay) continue;
        ++arrived;
        const Duration at = fates[i].sent + *fates[i].delay;
        ASSERT_LE(std::exchange(latest[i % latest.size()], at), at);
    }
    EXPECT_GE(arrived, 200U);
    relay.signal(SIGTERM);
    EXPECT_EQ(relay.wait(), 0) << relay.err();
}

}  // namespace
}  // namespace sotto::load
