#include "identity/contacts/contact_uri.h"

#include <gtest/gtest.h>

#include <random>

#include "base/base32.h"
#include "identity/contacts/uri_envelope.h"

namespace sotto {
namespace {

constexpr std::size_t kSchemeSize = 6;

class LinkText : public testing::Test {
protected:
    std::size_t below(std::size_t bound) { return engine_() % bound; }

    Bytes randomBytes(std::size_t count) {
        Bytes bytes(count);
        for (auto& byte : bytes) byte = static_cast<std::uint8_t>(engine_());
        return bytes;
    }
    template <typename T>
    T any() {
        return T::from(randomBytes(T::kSize)).value();
    }
    std::vector<Address> addresses(std::size_t count, std::size_t ipBytes) {
        std::vector<Address> all(count);
        for (auto& address : all) {
            address = Address::fromIp(randomBytes(ipBytes), static_cast<std::uint16_t>(engine_()))
                          .value();
        }
        return all;
    }

    ContactUri invitation() {
        return {any<ZoneKey>(),  "", any<InvitationToken>(), any<PeerKey>(), any<Line>(),
                addresses(1, 4), {}};
    }
    ContactUri anyLink() {
        ContactUri link;
        if (below(2) == 0) link.zone = any<ZoneKey>();
        if (below(2) == 0) link.token = any<InvitationToken>();
        if (below(2) == 0) link.peer = any<PeerKey>();
        if (below(2) == 0) link.line = any<Line>();
        link.name = asText(randomBytes(below(ContactUri::kMaxNameBytes + 1)));
        link.addresses = addresses(below(ContactUri::kMaxAddresses + 1), below(2) == 0 ? 4 : 16);
        link.relays.resize(below(ContactUri::kMaxRelays + 1));
        for (auto& relay : link.relays) relay = {any<PeerKey>(), addresses(below(5), 16)};
        return link;
    }

private:
    std::mt19937_64 engine_{7};
};

std::string faultOf(std::string_view text) {
    const auto link = parseLink(text);
    return link ? "none" : link.error().text();
}

testing::AssertionResult refusedAs(std::string_view text, std::string_view words) {
    const std::string fault = faultOf(text);
    if (fault.find(words) != std::string::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << text << "\n gives: " << fault;
}

std::string wrapped(const std::string& text, std::size_t width, const std::string& joint) {
    std::string out;
    for (std::size_t at = 0; at < text.size(); at += width) {
        out += (at > 0 ? joint : "") + text.substr(at, width);
    }
    return out;
}

std::string withBody(const ContactUri& link, const Bytes& extra) {
    UriEnvelope envelope = findEnvelope(formatLink(link)).value();
    envelope.body.insert(envelope.body.begin(), extra.begin(), extra.end());
    return formatEnvelope(envelope);
}

TEST(Base32, MatchesTheGnsExamples) {
    EXPECT_EQ(base32::encode(asBytes("Hello World")), "91jprv3f41bpywkccg");
    EXPECT_EQ(asText(base32::decode("91JPRU3F41BPYWKCCG").value()), "Hello World");
    EXPECT_FALSE(base32::decode("91jprv3f41bpywkcch"));
    EXPECT_FALSE(base32::decode("91jprv3f41bpywk!cg"));
}

// Links outlive releases, so the format must not drift.
TEST_F(LinkText, KeepsItsFormat) {
    ContactUri link;
    link.name = "Ada";
    link.addresses = {Address::parse("192.0.2.1:20000").value()};
    EXPECT_EQ(formatLink(link), "sotto:10c40q0000g19rg800t1chgk2v7hd4");
}

TEST_F(LinkText, AnyMixOfPartsComesBack) {
    for (int i = 0; i < 500; ++i) {
        const ContactUri link = anyLink();
        ASSERT_EQ(parseLink(formatLink(link)).value(), link);
    }
}

TEST_F(LinkText, AnInvitationIsShort) {
    EXPECT_LE(formatLink(invitation()).size(), 214U);
}

TEST_F(LinkText, LeavesOutWhatExceedsTheLimits) {
    ContactUri link = invitation();
    link.name = std::string(62, 'a') + "é" + std::string(10'000, 'b');
    link.addresses = addresses(100, 16);
    link.relays.assign(100, {any<PeerKey>(), link.addresses});

    const ContactUri read = parseLink(formatLink(link)).value();
    EXPECT_EQ(read.name, std::string(62, 'a'));
    EXPECT_EQ(read.addresses.size(), ContactUri::kMaxAddresses);
    ASSERT_EQ(read.relays.size(), ContactUri::kMaxRelays);
    EXPECT_EQ(read.relays[0].addresses.size(), ContactUri::kMaxRelayAddresses);
}

TEST_F(LinkText, IsAcceptedAsPeoplePasteIt) {
    const ContactUri link = invitation();
    const std::string text = formatLink(link);
    const std::string digits = text.substr(kSchemeSize);
    std::string upper = text;
    for (char& c : upper) c = static_cast<char>(std::toupper(c));
    std::string lookAlikes = digits;
    std::replace(lookAlikes.begin(), lookAlikes.end(), '0', 'O');
    std::replace(lookAlikes.begin(), lookAlikes.end(), '1', 'l');

    for (const std::string& pasted : {
             "  " + text + "\r\n",
             "Call me on " + text + " after six, or tomorrow.",
             "[12:01] Ada: try Sotto: " + text + "!",
             "Sotto: it is a phone. " + text,
             "\"" + text + "\"",
             "“" + text + "”",
             "<" + text + ">",
             "(" + text + ").",
             "`" + text + "`",
             "[" + text.substr(0, 30) + "…](" + text + ")",
             "<a href=\"" + text + "\">" + text + "</a>",
             "电话" + text + "谢谢",
             text + "thanks",
             upper,
             "Sotto: " + digits,
             "sotto://" + digits + "/",
             "sotto：" + digits,
             "sotto:" + lookAlikes,
             digits,
             "\uFEFF" + wrapped(text, 3, "\u200B"),
             wrapped(text, 40, "\u00AD"),
             wrapped(text, 40, "\u00A0"),
             wrapped(text, 40, "\u200E"),
             wrapped(text, 60, "-\n"),
             wrapped(text, 75, "=\r\n"),
         }) {
        ASSERT_EQ(faultOf(pasted), "none") << pasted;
        EXPECT_EQ(parseLink(pasted).value(), link) << pasted;
    }
}

TEST_F(LinkText, IsAcceptedWrappedAtAnyWidth) {
    const ContactUri link = invitation();
    for (std::size_t width = 1; width < 120; ++width) {
        for (const char* joint : {"\n", "\r\n", " ", "\n> ", "\n> > ", "\n\t"}) {
            const std::string mail = "Ada wrote:\n> " + wrapped(formatLink(link), width, joint);
            ASSERT_EQ(parseLink(mail + "\n> Love, Ada").value(), link) << mail;
        }
    }
}

TEST_F(LinkText, CutAnywhereItSaysSo) {
    const std::string text = formatLink(invitation());
    for (std::size_t size = kSchemeSize; size < text.size(); ++size) {
        ASSERT_TRUE(refusedAs(text.substr(0, size), "missing"));
        ASSERT_TRUE(refusedAs("Call " + text.substr(0, size) + "…", "missing"));
    }
    const std::string words = wrapped(std::string(400, 'a'), 5, " ");
    EXPECT_TRUE(refusedAs(text.substr(0, 100) + " " + words, "missing"));
}

TEST_F(LinkText, EveryWrongCharacterIsCalledATypo) {
    const std::string text = formatLink(invitation());
    for (std::size_t at = kSchemeSize; at < text.size(); ++at) {
        for (std::size_t value = 0; value < 32; ++value) {
            std::string typo = text;
            typo[at] = base32::digit(value);
            if (typo == text) continue;
            ASSERT_TRUE(refusedAs(typo, "mistyped"));
        }
    }
    EXPECT_TRUE(refusedAs(std::string(text).replace(50, 1, "!"), "mistyped"));
    EXPECT_TRUE(refusedAs(std::string(text).replace(50, 1, "é"), "mistyped"));
}

TEST_F(LinkText, NoSlipOfTheHandYieldsAnotherLink) {
    for (int round = 0; round < 20'000; ++round) {
        const ContactUri link = invitation();
        std::string text = formatLink(link);
        for (std::size_t slips = 1 + below(3); slips > 0; --slips) {
            const std::size_t at = below(text.size() - 1);
            switch (below(4)) {
                case 0: text[at] = base32::digit(below(32)); break;
                case 1: std::swap(text[at], text[at + 1]); break;
                case 2: text.erase(at, 1); break;
                default: text.insert(at, 1, base32::digit(below(32)));
            }
        }
        ASSERT_EQ(parseLink(text + " see you").value_or(link), link) << text;
    }
}

TEST_F(LinkText, OtherTextIsNoLink) {
    for (const char* text : {"", "  \n", "hello", "192.0.2.1:20000", "https://example.org/sotto",
                             "Sotto: a phone with no server", "3f9a 77c1 02be 5d10"}) {
        EXPECT_TRUE(refusedAs(text, "not a Sotto link"));
    }
    EXPECT_TRUE(refusedAs(std::string(1'000'000, 'a'), "too long"));
}

TEST_F(LinkText, WillNotChooseBetweenTwo) {
    EXPECT_TRUE(refusedAs(formatLink(invitation()) + "\n> " + formatLink(invitation()),
                          "more than one link"));
}

TEST_F(LinkText, SkipsOptionalPartsFromTheFuture) {
    const ContactUri link = invitation();
    EXPECT_EQ(parseLink(withBody(link, {200, 3, 1, 2, 3})).value(), link);
}

TEST_F(LinkText, AsksForAnUpdateWhenItCannotUnderstand) {
    EXPECT_TRUE(refusedAs(formatEnvelope({2, randomBytes(100)}), "newer version"));
    EXPECT_TRUE(refusedAs(withBody(invitation(), {100}), "newer version"));
}

TEST_F(LinkText, RefusesPartsThatContradictOrOverrun) {
    Bytes secondZone(33, 1);
    EXPECT_TRUE(refusedAs(withBody(invitation(), secondZone), "not put together"));
    EXPECT_TRUE(refusedAs(withBody(invitation(), {200, 255}), "not put together"));
    EXPECT_TRUE(refusedAs(withBody(invitation(), {129, 0}), "not put together"));
}

TEST_F(LinkText, WhateverIsAcceptedCanBeWrittenAgain) {
    int accepted = 0;
    for (int round = 0; round < 5000; ++round) {
        UriEnvelope envelope = findEnvelope(formatLink(anyLink())).value();
        if (envelope.body.empty()) continue;
        envelope.body[below(envelope.body.size())] = randomBytes(1)[0];
        if (const auto link = parseLink(formatEnvelope(envelope))) {
            ASSERT_EQ(parseLink(formatLink(*link)).value(), *link);
            ++accepted;
        }
    }
    EXPECT_GT(accepted, 1000);
}

}  // namespace
}  // namespace sotto
