#include <gtest/gtest.h>

#include "support/sim_call.h"

namespace sotto {
namespace {

constexpr Duration kWireDelay = 35ms;

/// Speaks numbered frames into a phone's pipe, and checks those that come out of it.
struct Counter {
    SimPhone& phone;
    Tick spoken = 0;
    Tick heard = 0;
    Tick faults = 0;

    void beat(TimePoint now, TimePoint start) {
        VoicePipe& pipe = *phone.pipe();
        RecordedFrame recorded{{spoken, 1, pipe.setting.load().bytes, {0xF0}}};
        Writer(std::span(recorded.frame.data).subspan(1)).u64(static_cast<std::uint64_t>(spoken++));
        recorded.finished = now;
        pipe.recorded.push(recorded);
        phone.command([](TimePoint at, Stack& stack) { stack.voice().pump(at); });

        for (ArrivedFrame arrival; pipe.arrived.pop(arrival); ++heard) {
            const auto number = static_cast<Tick>(Reader(arrival.frame.bytes().subspan(1)).u64());
            faults += number != heard || arrival.frame.tick != heard || arrival.repair ||
                      arrival.opened != start + heard * kTick + kWireDelay;
        }
    }
};

TEST(LongCall, CrossesEveryReKeyOfAnHourWithNoPacketLostOrHeldBack) {
    SimCall call(1, {.delay = kWireDelay}, {.runsSound = false});
    ASSERT_TRUE(call.ada.call(call.ben.link()));
    ASSERT_TRUE(call.scheduler.runUntil([&] { return call.ada.pipe() != nullptr; }, 1s));

    const TimePoint start = call.scheduler.now();
    std::array ends{Counter{call.ada}, Counter{call.ben}};
    while (call.scheduler.now() < start + 1h) {
        for (Counter& end : ends) end.beat(call.scheduler.now(), start);
        call.scheduler.runFor(kTick);
        ASSERT_TRUE(call.ada.pipe() && call.ben.pipe());
    }

    for (const Counter& end : ends) {
        EXPECT_EQ(end.faults, 0);
        EXPECT_EQ(end.heard, end.spoken - 4);  // the rest is on the wire
        EXPECT_EQ(end.phone.report().value().incoming.packets.value().lost, 0U);
        EXPECT_GE(end.phone.counters().link.rekeys, 29U);
        EXPECT_GE(end.phone.counters().tunnel.ratchetSteps, 700U);
        EXPECT_TRUE(end.phone.events<Notice>().empty());
    }
}

}  // namespace
}  // namespace sotto
