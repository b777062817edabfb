#include <gtest/gtest.h>

#include "net/transport/address.h"
#include "net/transport/round_trip.h"

namespace sotto {
namespace {

TEST(Address, PrintsTheCanonicalForm) {
    const std::pair<const char*, const char*> cases[] = {
        {"1.2.3.4:5", "1.2.3.4:5"},
        {"0.0.0.0:0", "0.0.0.0:0"},
        {"[::]:65535", "[::]:65535"},
        {"[0:0:0:0:0:0:0:1]:5", "[::1]:5"},
        {"[2001:DB8:0:0:1:0:0:1]:5", "[2001:db8::1:0:0:1]:5"},
        {"[1:0:0:2:0:0:0:3]:5", "[1:0:0:2::3]:5"},
        {"[1::2:3:4:5:6:7]:5", "[1:0:2:3:4:5:6:7]:5"},
        {"[fe80::]:5", "[fe80::]:5"},
        {"[::ffff:1.2.3.4]:5", "1.2.3.4:5"},
        {"[64:ff9b::1.2.3.4]:5", "[64:ff9b::102:304]:5"},
    };
    for (const auto& [text, canonical] : cases) {
        const Address address = Address::parse(text).value();
        EXPECT_EQ(address.toString(), canonical);
        EXPECT_EQ(Address::fromIp(address.ip(), address.port()), address);
    }
}

TEST(Address, RefusesWhatIsNotOneAndQuotesIt) {
    for (const char* text : {"",
                             ":",
                             "[",
                             "[]:5",
                             "1.2.3.4",
                             "1.2.3.4:",
                             "1.2.3:5",
                             "1.2.3.256:5",
                             "1.2.3.04:5",
                             "1.2.3.4:65536",
                             "1.2.3.4:-1",
                             "1.2.3.4:5 ",
                             "host:5",
                             "::1:5",
                             "[::1]",
                             "[1::2::3]:5",
                             "[:::]:5",
                             "[1:2:3:4:5:6:7]:5",
                             "[1:2:3:4::5:6:7:8]:5",
                             "[00001::]:5",
                             "[1.2.3.4::]:5"}) {
        const auto result = Address::parse(text);
        ASSERT_FALSE(result) << text;
        EXPECT_NE(result.error().text().find('"' + std::string(text) + '"'), std::string::npos);
    }
}

TEST(Address, KnowsItsKind) {
    EXPECT_TRUE(Address::parse("127.9.9.9:1")->isLoopback());
    EXPECT_TRUE(Address::parse("[::1]:1")->isLoopback());
    EXPECT_FALSE(Address::parse("[7f00::1]:1")->isLoopback());
    EXPECT_TRUE(Address::parse("[::]:1")->isUnspecified());
    EXPECT_NE(Address::parse("[::]:1").value(), Address::parse("0.0.0.0:1").value());
}

TEST(RoundTrip, RetriesSoonBacksOffGentlyAndWaitsForASlowPath) {
    const TimePoint start{1h};
    RoundTrip roundTrip(start);
    EXPECT_EQ(roundTrip.retryDelay(), 250ms);
    EXPECT_LT(roundTrip.retryDelay(3), 400ms);
    EXPECT_EQ(roundTrip.retryDelay(1000), 1s);

    const TimePoint sent = start + 71min + 34s + 900ms;  // the stamp wraps during the trip
    roundTrip.addEcho(sent + 600ms, roundTrip.stamp(sent));
    EXPECT_EQ(roundTrip.smoothed(), 600ms);
    EXPECT_GT(roundTrip.retryDelay(), 600ms);
}

}  // namespace
}  // namespace sotto
