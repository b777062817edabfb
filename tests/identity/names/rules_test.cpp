#include <gtest/gtest.h>

#include "identity/names/label.h"
#include "identity/names/name_walk.h"
#include "identity/names/record_text.h"
#include "identity/names/zone_id.h"

namespace sotto {
namespace {

constexpr WallTime kNow = 1000 * 24h;

Record record(RecordType type, const std::string& value, WallTime life = 1h,
              std::uint16_t flags = 0) {
    return {type, record_text::parseValue(type, value).value(), kNow + life, flags};
}

struct Walking : testing::Test {
    /// The values that it ends at, or the sentence for why it fails.
    std::string walk(const std::string& name, RecordType wanted = RecordType::Any) {
        auto walk = NameWalk::begin(name, home, wanted);
        if (!walk) return walk.error().text();
        while (true) {
            const auto end = walk->follow(zones[{walk->zone(), walk->label()}], kNow);
            if (!end) continue;
            if (!*end) return end->error().text();
            std::string values;
            for (const Record& each : **end)
                values += record_text::formatValue(each.type, each.data);
            return values;
        }
    }

    ZoneKey home = ZoneSecret::fromSeed(Bytes(32, 1)).publicKey();
    ZoneKey alice = ZoneSecret::fromSeed(Bytes(32, 2)).publicKey();
    std::map<std::pair<ZoneKey, std::string>, Records> zones{
        {{home, "alice"}, {record(RecordType::Edkey, idOf(alice))}},
        {{alice, "@"}, {record(RecordType::Txt, "apex")}},
        {{alice, "www"}, {record(RecordType::A, "192.0.2.1")}}};
};

TEST_F(Walking, FollowsDelegationsAndRedirects) {
    zones[{alice, "web"}] = {record(RecordType::Redirect, "www.+")};
    zones[{home, "far"}] = {record(RecordType::Redirect, idOf(alice))};
    EXPECT_EQ(walk("alice"), "apex");
    EXPECT_EQ(walk("alice", RecordType::Edkey), idOf(alice));
    for (const std::string& name : {"www." + idOf(alice), std::string(" WWW.Alice. "),
                                    std::string("web.alice"), std::string("web.far")}) {
        EXPECT_EQ(walk(name), "192.0.2.1") << name;
    }
    EXPECT_EQ(walk("web.alice", RecordType::Redirect), "www.+");
    EXPECT_EQ(walk("x.www.alice"), "www is no zone, so there is no x in it.");
}

TEST_F(Walking, EndsInALoopAndNeverLeavesForDns) {
    zones[{home, "a"}] = {record(RecordType::Redirect, "a.a.+")};
    zones[{home, "out"}] = {{RecordType::Redirect, {'a', '.', 'o', 'r', 'g', 0}, kNow + 1h, 0}};
    zones[{home, "dns"}] = {{RecordType::Gns2Dns, {}, kNow + 1h, Record::kCritical}};
    EXPECT_EQ(walk("a"), "The name leads round in a circle.");
    EXPECT_NE(walk("out").find("DNS"), std::string::npos);
    EXPECT_NE(walk("dns").find("DNS"), std::string::npos);
}

TEST_F(Walking, UsesAShadowOnlyOnceTheOthersHaveExpired) {
    Records& records = zones[{home, "t"}];
    records = {record(RecordType::Txt, "old"), record(RecordType::Txt, "new", 2h, Record::kShadow)};
    EXPECT_EQ(walk("t"), "old");
    records[0].expiry = kNow - 1s;
    EXPECT_EQ(walk("t"), "new");
    records.pop_back();
    EXPECT_EQ(walk("t"), "old");
    records[0].expiry = kNow - 61min;
    EXPECT_EQ(walk("t"), "There is no record under t.");
}

TEST_F(Walking, StopsAtAnUnknownRecordOnlyIfItIsCritical) {
    zones[{home, "t"}] = {{RecordType{777}, {0xAB}, kNow + 1h, 0}};
    EXPECT_EQ(walk("t"), "ab");
    zones[{home, "t"}][0].flags = Record::kCritical;
    EXPECT_NE(walk("t").find("critical"), std::string::npos);
}

TEST_F(Walking, OpensABoxForItsService) {
    zones[{alice, "www"}].push_back(record(RecordType::Box, "6 443 TXT in a box"));
    EXPECT_EQ(walk("_443._tcp.www.alice"), "in a box");
    EXPECT_EQ(walk("_https._6.www.alice"), "in a box");
    EXPECT_NE(walk("_80._tcp.www.alice").find("no zone"), std::string::npos);
}

TEST(RecordText, ReadsWhatItWritesAndNamesWhatItCannot) {
    using enum RecordType;
    for (const auto& [type, text] : {std::pair(A, "192.0.2.1"),
                                     {Aaaa, "2001:db8::1"},
                                     {Txt, "Grüße. 1"},
                                     {Nick, "ada"},
                                     {Redirect, "a.b.+"},
                                     {Box, "17 53 AAAA ::1"}}) {
        EXPECT_EQ(record_text::formatValue(type, record(type, text).data), text);
    }
    for (const auto& [type, text] : {std::pair(A, "::1"),
                                     {Aaaa, "192.0.2.1"},
                                     {Txt, ""},
                                     {Nick, "a.b"},
                                     {Redirect, "example.org"},
                                     {Box, "6 TXT x"},
                                     {Edkey, "000g05"},
                                     {Phone, "-"}}) {
        EXPECT_FALSE(record_text::parseValue(type, text)) << text;
    }
    Record timed;
    for (const char* text : {"90m", "2w", "never", "2031-02-28T23:59:01Z"}) {
        ASSERT_TRUE(record_text::parseExpiry(text, timed));
        EXPECT_EQ(record_text::formatExpiry(timed), text);
    }
    for (const char* text : {"", "0d", "-1d", "7", "2031-02-29", "01/02/2031"}) {
        EXPECT_FALSE(record_text::parseExpiry(text, timed)) << text;
    }
}

TEST(Names, AreCleanedOfAllThatCouldMislead) {
    EXPECT_EQ(cleanName(" Ada\n\t\u202ELovelace\u202C\u200B \u2714\uFE0F\x1B ", 100),
              "Ada Lovelace");
    EXPECT_EQ(cleanName("Zoe\u0308", 100), "Zoë");
    EXPECT_EQ(cleanName("می\u200Cخواهم", 100), "می\u200Cخواهم");
    EXPECT_EQ(cleanName("日本語", 7), "日本");
    EXPECT_EQ(cleanName("a\xFF", 100), "a\uFFFD");
    EXPECT_EQ(cleanName(std::string(10'000, 'x'), 63).size(), 63U);
    EXPECT_EQ(labelFor("Dr. ZOË  Straße"), "dr-zoë-strasse");
    EXPECT_EQ(labelFor("..."), "");
}

}  // namespace
}  // namespace sotto
