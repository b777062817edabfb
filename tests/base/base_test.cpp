#include <gtest/gtest.h>

#include <thread>

#include "base/message.h"
#include "base/ring.h"
#include "base/wire.h"

namespace sotto {
namespace {

TEST(Wire, ReadsWhatWasWrittenAndNoticesTheEnd) {
    std::array<std::uint8_t, 6> buffer{};
    Writer out(buffer);
    out.u16(0x0102);
    out.u24(0x030405);
    EXPECT_TRUE(out.ok());
    out.u16(7);
    EXPECT_FALSE(out.ok());
    EXPECT_EQ(toHex(out.written()), "0102030405");

    Reader in(out.written());
    EXPECT_EQ(in.u32(), 0x01020304U);
    EXPECT_TRUE(in.ok());
    EXPECT_EQ(in.u16(), 0);
    EXPECT_FALSE(in.ok());
}

TEST(Wire, UnwrapsAcrossTheBoundaryBothWays) {
    EXPECT_EQ(unwrap16(2, 65534), 65538);
    EXPECT_EQ(unwrap16(65534, 65538), 65534);
    EXPECT_EQ(unwrap16(65535, 0), -1);
}

TEST(Hex, RefusesWhatIsNotHex) {
    EXPECT_EQ(fromHex("00fF"), (Bytes{0, 255}));
    EXPECT_FALSE(fromHex("0"));
    EXPECT_FALSE(fromHex("0g"));
}

TEST(Message, KeepsOtherPeoplesTextFromControllingATerminal) {
    const Message message{"%2 says %1, 100%", {"a\x1b[2J\n\xc2\x9b%2", "Zo\xc3\xab"}};
    EXPECT_EQ(message.text(), "Zo\xc3\xab says a?[2J??%2, 100%");
}

TEST(Ring, RefusesWhenFullAndKeepsOrderBetweenThreads) {
    Ring<int, 64> ring;
    for (int i = 0; i < 64; ++i) ASSERT_TRUE(ring.push(i));
    EXPECT_FALSE(ring.push(64));

    constexpr int kCount = 20000;
    const std::jthread producer([&] {
        for (int i = 64; i < kCount; ++i) {
            while (!ring.push(i)) std::this_thread::yield();
        }
    });
    int misplaced = 0;
    for (int i = 0, value = 0; i < kCount; ++i) {
        while (!ring.pop(value)) std::this_thread::yield();
        misplaced += value != i;
    }
    EXPECT_EQ(misplaced, 0);
}

}  // namespace
}  // namespace sotto
