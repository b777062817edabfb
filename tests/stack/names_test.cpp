#include "identity/contacts/identity_edits.h"
#include "identity/contacts/record_edits.h"
#include "identity/names/name_block.h"
#include "support/sim_town.h"

namespace sotto {
namespace {

struct Names : testing::Test, SimTown {
    Names() {
        befriend(alice, "Bob", bob, true);
        befriend(carol, "Alice", alice);
        befriend(bob, "Carol", carol);
        clock.runFor(5s);
    }

    /// The first value, or the sentence for why there is none.
    std::string lookUp(SimPhone& phone, const std::string& name) {
        const std::size_t before = phone.events<LookUpEnded>().size();
        phone.command(
            [&](TimePoint now, Stack& stack) { stack.lookUp(now, name, RecordType::Any); });
        clock.runFor(5s);
        const LookUpEnded end = phone.events<LookUpEnded>().at(before);
        return end.error ? end.error->text() : end.records.at(0).value;
    }
    void setText(SimPhone& phone, const std::string& label, const std::string& text) {
        change(phone, [&](Identity& me) {
            me.records.set(label, {{RecordType::Txt, Bytes(text.begin(), text.end())}});
        });
        clock.runFor(31s);
    }
    /// As from a backup.
    SimPhone& restore(ProfileSnapshot book) {
        book.peer = PeerSecret::generate(clock.random());
        book.me().takeOver();
        SimPhone& restored = add({}, book);
        clock.runFor(5s);
        return restored;
    }
    std::vector<Bytes> stored() {
        std::vector<Bytes> all;
        for (SimPhone& relay : relays) {
            relay.command([&](TimePoint, Stack& stack) {
                for (const Bytes& block : stack.overlay().mesh().dht().blocks())
                    all.push_back(block);
            });
        }
        return all;
    }

    SimPhone& alice = add();
    SimPhone& bob = add();
    SimPhone& carol = add();
};

TEST_F(Names, AFriendsFriendIsCalledByNameOnlyWhileThatIsPublic) {
    EXPECT_EQ(ring(carol, "Bob.alice", bob), "rang");
    EXPECT_EQ(bob.events<CallChanged>().at(0).person.name, "Carol");
    EXPECT_TRUE(says(ring(alice, "carol.bob", carol), "No public record named carol"));
    change(alice, [&](Identity& me) { must(edits::setPublic(me, bob.snapshot().current, false)); });
    clock.runFor(3s);
    EXPECT_TRUE(says(ring(carol, "bob.alice", bob), "no record under bob"));
}

TEST_F(Names, OutlastTheirOwnersGoingOffline) {
    unplug(alice);
    clock.runFor(5h);
    EXPECT_EQ(ring(carol, "bob.alice", bob), "rang");
}

TEST_F(Names, RelaysStoreNoLabelRecordOrZoneKey) {
    setText(alice, "a-long-label", "a long and private text");
    const std::vector<Bytes> blocks = stored();
    EXPECT_GE(std::ranges::count_if(blocks,
                                    [](const Bytes& each) { return checkBlock(each).has_value(); }),
              5);
    for (const Bytes& block : blocks) {
        for (const std::string_view secret :
             {std::string_view("a-long-label"), std::string_view("private text"),
              asText(alice.snapshot().current.bytes), asText(bob.snapshot().current.bytes)}) {
            EXPECT_EQ(asText(block).find(secret), std::string::npos);
        }
    }
}

TEST_F(Names, ARestoredPhoneIsFoundAndTheOldOneYields) {
    SimPhone& moved = restore(bob.snapshot());
    EXPECT_EQ(ring(carol, "bob.alice", moved), "rang");
    clock.runFor(2h);
    EXPECT_EQ(bob.snapshot().me().publishing, Identity::Publishing::Elsewhere);
    EXPECT_TRUE(says(bob.events<Notice>().back().message.text(), "another device"));
    EXPECT_EQ(ring(alice, "bob", moved), "rang");

    must(bob.edit([](ProfileSnapshot& book) { return edits::useIdentity(book, book.current); }));
    clock.runFor(2h);
    EXPECT_EQ(moved.snapshot().me().publishing, Identity::Publishing::Elsewhere);
    EXPECT_EQ(ring(carol, "bob.alice", bob), "rang");
}

TEST_F(Names, AnOldDeviceThatPublishesLastStillYields) {
    setText(alice, "t", "old");
    ProfileSnapshot old = alice.snapshot();
    unplug(alice);
    SimPhone& moved = restore(old);
    setText(moved, "t", "new");
    // As if the relays had lost the new blocks, and then got later ones from the old device.
    for (auto [label, publication] : SharedMap(old.me().published)) {
        publication.expiry += 1h;
        old.me().published.set(label, publication);
    }
    const SimPhone& stale = add({}, old);
    clock.runFor(2h);
    EXPECT_EQ(stale.snapshot().me().publishing, Identity::Publishing::Elsewhere);
    EXPECT_EQ(moved.snapshot().me().publishing, Identity::Publishing::Here);
    EXPECT_EQ(lookUp(carol, "t.alice"), "new");
}

TEST_F(Names, ADottedNameIsNotAContactWithTheSameWords) {
    befriend(carol, "Bob Alice", add());
    EXPECT_EQ(ring(carol, "bob.alice", bob), "rang");
}

TEST_F(Names, AnExpiryNeverRepeatsAfterARestoreWithTheClockSetBack) {
    Record fixed{RecordType::Txt, {'1'}, clock.wallTime() + 24h, 0};
    change(alice, [&](Identity& me) { me.records.set("t", {fixed}); });
    ProfileSnapshot backup = alice.snapshot();
    SimPhone* owner = &alice;
    WallTime last{};
    for (std::uint8_t text = '2'; text <= '5'; ++text) {
        clock.runFor(31s);
        const WallTime expiry = owner->snapshot().me().published.at("t").expiry;
        EXPECT_GT(expiry, last);
        last = expiry;
        unplug(*owner);
        fixed.data = {text};
        backup.me().records.set("t", {fixed});
        owner = &restore(backup);
        owner->calendar().offset = -30min;
        EXPECT_EQ(lookUp(carol, "t.alice"), std::string(1, static_cast<char>(text)));
    }
}

TEST_F(Names, TheLargestRecordCrossesALossyNetwork) {
    network.setConditions({.delay = 10ms, .jitter = 3ms, .loss = 0.03});
    const std::string text(2032, 'x');
    setText(alice, "big", text);
    EXPECT_EQ(lookUp(carol, "big.alice"), text);
}

TEST_F(Names, AreCachedAndServeWhenTheRelaysAreGone) {
    setText(alice, "t", "hello");
    EXPECT_EQ(lookUp(carol, "t.alice"), "hello");
    EXPECT_EQ(lookUp(carol, "t.alice"), "hello");
    EXPECT_EQ(carol.events<LookUpEnded>().back().steps.back().origin, LookUpStep::Origin::Cache);
    network.setConditions({.loss = 1});
    clock.runFor(2min);
    carol.command(
        [&](TimePoint now, Stack& stack) { stack.lookUp(now, "t.alice", RecordType::Txt); });
    clock.runFor(10s);  // in which the relays and then the owner are tried
    EXPECT_EQ(carol.events<LookUpEnded>().at(2).records.at(0).value, "hello");
}

TEST_F(Names, ComeBackAfterTheRelaysHaveLostThem) {
    for (SimPhone& relay : relays) {
        const Address address = relay.socket().address();
        SimPhone::Options options{.snapshot = relay.snapshot(),
                                  .mesh = {.relays = true, .friendsOnly = true}};
        std::destroy_at(&relay);
        std::construct_at(&relay, network, address, options);
    }
    join(relays.back(), relays.front());
    clock.runFor(30s);
    EXPECT_EQ(ring(carol, "bob.alice", bob), "rang");
}

TEST_F(Names, TolerateAnHourAndBeyondThatNameTheClock) {
    change(alice, [](Identity& me) { me.records.set("t", {{RecordType::Txt, {'x'}, 2min}}); });
    for (const WallTime offset : {55min, -55min}) {
        carol.calendar().offset = offset;
        clock.runFor(31s);
        EXPECT_EQ(lookUp(carol, "t.alice"), "x");
    }
    carol.calendar().offset = 365 * 24h;
    clock.runFor(31s);
    EXPECT_TRUE(says(lookUp(carol, "t.alice"), "clock"));
    EXPECT_EQ(ring(carol, "alice", alice), "rang");
    EXPECT_EQ(ring(alice, carol.link(), carol), "rang");

    SimPhone& behind = add();
    behind.calendar().offset = -365 * 24h;
    clock.runFor(10s);
    EXPECT_TRUE(says(behind.events<Notice>().at(0).message.text(), "clock"));
}

TEST_F(Names, ARevokedIdentityIsNeitherCalledNorLetIn) {
    SimPhone& thief = restore(alice.snapshot());
    befriend(thief, "Carol", carol);
    must(alice.edit([&](ProfileSnapshot& book) {
        const auto made = Revocation::make(book.me().secret, clock.wallTime(), kDifficulty,
                                           [](double) { return true; });
        edits::revokeIdentity(book, book.current, made.value(), clock.random());
        return Result<>();
    }));
    clock.runFor(5s);
    EXPECT_TRUE(says(ring(carol, "bob.alice", bob), "revoked"));
    EXPECT_TRUE(says(ring(carol, "alice", thief), "revoked"));
    EXPECT_NE(ring(thief, "carol", carol), "rang");
    EXPECT_NE(alice.snapshot().current, thief.snapshot().current);
}

}  // namespace
}  // namespace sotto
