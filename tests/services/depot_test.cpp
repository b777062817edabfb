// Messages through the recipient's relay, and for those who hide.
#include <gtest/gtest.h>

#include "services/messages/sealing.h"
#include "support/hidden_world.h"
#include "support/message_world.h"

namespace sotto {
namespace {

struct AtARelay : testing::Test, MessageWorld {
    AtARelay() {
        ben.relay = &relay;
        ada.options.reach = ben.options.reach = {};
        befriend(ada, ben);
    }

    SimPhone& relay = world.relay();
    Resident& ada = resident();
    Resident& ben = resident();
};

TEST_F(AtARelay, AVoiceMessageWaitsSealedAndPaddedAndIsGoneOnceFetched) {
    const std::string voice(1000 * kVoicePacketBytes, 'v');
    const MessageId id = leave(ada, ben, voice, MessageKind::Voice);
    leave(ada, ben, "after");
    EXPECT_EQ(entry(ada, id).state, MessageState::Left);
    std::multiset<std::size_t> sizes;
    for (const auto& [place, deposit] : relay.snapshot().deposits) {
        sizes.insert(deposit.sealed->size());
        EXPECT_EQ(asText(*deposit.sealed).find("vvvvvvvv"), std::string::npos);
    }
    EXPECT_EQ(sizes, (std::multiset<std::size_t>{sealing::kNoteBytes, sealing::kNoteBytes,
                                                 sealing::kParcelSizes[2]}));

    runAlone(ben, 15s);
    ASSERT_EQ(ben.me().messages.entries().size(), 2U);
    EXPECT_EQ(asText(ben.me().messages.entries().begin()->second.content()), voice);
    EXPECT_TRUE(relay.snapshot().deposits.empty());

    start(ben);
    start(ada);
    EXPECT_TRUE(reaches(ada, id, MessageState::Delivered, 30s));
    EXPECT_EQ(ben.me().messages.entries().size(), 2U);
}

TEST_F(AtARelay, OneSenderGetsItsShareAndWhatIsRefusedSaysThatItWaits) {
    start(ada);
    std::vector<MessageId> ids;
    while (ids.size() < 12)
        ids.push_back(send(ada, ben, std::string(kMaxVoiceBytes, 'v'), MessageKind::Voice));
    clock.runFor(3min);
    EXPECT_EQ(entry(ada, ids.front()).state, MessageState::Left);
    EXPECT_EQ(entry(ada, ids.back()).state, MessageState::Waiting);
    std::size_t bytes = 0;
    for (const auto& [place, deposit] : relay.snapshot().deposits) bytes += deposit.sealed->size();
    EXPECT_LE(bytes, Depot::kMaxBytes / Depot::kShares);
    stop(ada);

    Resident& cleo = resident();
    befriend(cleo, ben);
    EXPECT_EQ(
        entry(cleo, leave(cleo, ben, std::string(kMaxVoiceBytes, 'v'), MessageKind::Voice)).state,
        MessageState::Left);
    relay.calendar().offset = Conversation::kNoteLife;
    clock.runFor(1h);
    EXPECT_TRUE(relay.snapshot().deposits.empty());
}

struct Hiding : testing::Test, HiddenWorld {
    static MessageId write(SimPhone& from, const SimPhone& to, bool staysHidden = false) {
        MessageId id = 0;
        must(from.edit([&](ProfileSnapshot& own) {
            SeededRandom random(own.me().messages.entries().size());
            return edits::compose(own, to.snapshot().current, MessageKind::Text, toBytes("hello"),
                                  from.calendar().wallTime(), random)
                .map([&](MessageId made) {
                    id = made;
                    if (staysHidden) edits::keepHidden(own.me(), id);
                });
        }));
        return id;
    }
};

TEST_F(Hiding, MessagesTakeTheCircuitsOrStayAtHome) {
    SimPhone& ada = add(2, {0, 1}, {.reach = {.consent = {.rendezvous = true}}});
    SimPhone& ben = add(0, {2});
    clock.runFor(10s);
    SimInternet::befriend(ada, ben);
    const MessageId first = write(ada, ben);
    write(ben, ada);
    clock.runFor(30s);
    EXPECT_EQ(ada.snapshot().me().messages.find(first)->state, MessageState::Delivered);
    EXPECT_EQ(ada.events<MessageArrived>().size(), 1U);

    ben.suspend(1h);
    clock.runFor(2min);
    write(ada, ben);
    clock.runFor(1min);
    EXPECT_EQ(relay(2).snapshot().deposits.size(), 1U);

    const std::set<Address> firstHops{hostOf(relay(0)), hostOf(relay(1))};
    relays.clear();
    const MessageId last = write(ada, ben);
    clock.runFor(5min);
    EXPECT_TRUE(ada.snapshot().me().messages.find(last)->waits());
    EXPECT_TRUE(std::ranges::includes(firstHops, partnersOf(ada)));
}

TEST_F(Hiding, WhatWasToStayHiddenIsGivenUpByANodeThatDoesNotHide) {
    SimPhone& ada = add(0, {0, 1});
    SimPhone& ben = add(0, {2});
    clock.runFor(5s);
    SimInternet::befriend(ada, ben);
    const MessageId hidden = write(ada, ben, true);
    clock.runFor(10s);
    EXPECT_EQ(ada.snapshot().me().messages.find(hidden)->reason, Code::WrittenHidden);
    write(ada, ben);
    clock.runFor(30s);
    EXPECT_EQ(ben.snapshot().me().messages.entries().size(), 1U);
}

TEST_F(Hiding, ACallThatAloneWasHiddenLeavesNoWord) {
    SimPhone& ada = add(0, {0, 1});
    SimPhone& ben = add(0, {2});
    clock.runFor(5s);
    SimInternet::befriend(ada, ben);
    ben.suspend(1h);
    clock.runFor(1min);
    EXPECT_FALSE(connects(ada, "Friend 0", ben, 2));
    clock.runFor(1min);
    EXPECT_TRUE(ada.snapshot().me().messages.entries().empty());
    EXPECT_FALSE(connects(ada, "Friend 0", ben));
    clock.runFor(1min);
    EXPECT_EQ(ada.snapshot().me().messages.entries().size(), 1U);
}

}  // namespace
}  // namespace sotto
