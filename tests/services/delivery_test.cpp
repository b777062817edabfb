// Messages between homes with no relay: directly, and as notes in the DHT.
#include <gtest/gtest.h>

#include "support/message_world.h"

namespace sotto {
namespace {

using Texts = std::vector<std::string>;

struct Delivery : testing::Test, MessageWorld {
    Delivery() { befriend(ada, ben); }

    Resident& ada = resident();
    Resident& ben = resident();
};

TEST_F(Delivery, IsDirectWhenBothAreOnAndLeavesNoNoteOnceTheyAreLinked) {
    start(ada);
    start(ben);
    clock.runFor(20s);
    ASSERT_TRUE(reaches(ada, send(ada, ben, "one"), MessageState::Delivered, 20s));
    clock.runFor(5s);
    const std::size_t stored = swarm.values.size();
    EXPECT_TRUE(reaches(ben, send(ben, ada, std::string(4000, 'x')), MessageState::Delivered, 1s));
    EXPECT_TRUE(reaches(ada, send(ada, ben, std::string(kMaxVoiceBytes, 'v'), MessageKind::Voice),
                        MessageState::Delivered, 10s));
    EXPECT_EQ(swarm.values.size(), stored);
    EXPECT_EQ(ben.phone->events<MessageArrived>().back().message.length, 3min);
    EXPECT_EQ(ada.texts(), Texts{std::string(4000, 'x')});
    clock.runFor(1min);
    for (const Resident* each : {&ada, &ben}) {
        const Conversation& conversation = each->me().conversations.begin()->second;
        EXPECT_TRUE(conversation.notes.empty() && conversation.readings.size() == 1 &&
                    conversation.readings[0].isFresh);
    }
}

TEST_F(Delivery, TextsAndTheirReceiptsPassThoughTheTwoAreNeverOnTogether) {
    const MessageId first = leave(ada, ben, "one");
    const MessageId second = leave(ada, ben, "two");
    EXPECT_EQ(entry(ada, first).state, MessageState::Left);
    runAlone(ben);
    EXPECT_EQ(ben.texts(), (Texts{"one", "two"}));
    leave(ben, ada, "three");
    runAlone(ada);
    EXPECT_EQ(entry(ada, second).state, MessageState::Delivered);
    EXPECT_EQ(ada.texts(), Texts{"three"});
    runAlone(ben);
    EXPECT_EQ(ben.texts(), (Texts{"one", "two"}));
    EXPECT_TRUE(ben.me().conversations.at(ada.zone()).notes.empty());
}

TEST_F(Delivery, ACallThatDidNotRingIsInTheirHistoryOnceAndASlipIsNot) {
    start(ada);
    must(ada.phone->call("Friend 0"));
    clock.runFor(1s);
    ada.phone->hangUp();
    clock.runFor(1min);
    const WallTime called = clock.wallTime();
    must(ada.phone->call("Friend 0"));
    clock.runFor(80s);
    stop(ada);
    runAlone(ben);
    start(ada);
    start(ben);
    clock.runFor(1min);
    ASSERT_EQ(ben.me().calls.size(), 1U);
    EXPECT_EQ(ben.me().calls.back().second.reason, Code::MissedWhileAway);
    EXPECT_LT(std::chrono::abs(ben.me().calls.back().second.time - called), 1s);
    EXPECT_TRUE(ada.me().messages.entries().empty());
}

TEST_F(Delivery, ALongMessageKeepsItsPlaceAndComesWhenBothAreOn) {
    const std::string letter(3000, 'x');
    const MessageId id = leave(ada, ben, letter);
    leave(ada, ben, "after");
    EXPECT_EQ(entry(ada, id).state, MessageState::Waiting);
    runAlone(ben);
    EXPECT_EQ(ben.texts(), (Texts{"", "after"}));
    start(ada);
    clock.runFor(10min);
    start(ben);
    EXPECT_TRUE(reaches(ada, id, MessageState::Delivered, 30s));
    EXPECT_EQ(ben.texts(), (Texts{letter, "after"}));
}

TEST_F(Delivery, AnAnnouncedMessageThatItsSenderHasDeletedSaysSo) {
    const MessageId id = leave(ada, ben, std::string(3000, 'x'));
    ada.edit([&](ProfileSnapshot& own) {
        edits::removeMessage(own.me(), *own.me().messages.keyOf(id), {});
    });
    runAlone(ben);
    start(ada);
    start(ben);
    clock.runFor(1min);
    ASSERT_EQ(ben.me().messages.entries().size(), 1U);
    EXPECT_EQ(ben.me().messages.entries().back().second.reason, Code::MessageWithdrawn);
    EXPECT_TRUE(ben.me().messages.waiting(ada.zone(), true).empty());
}

TEST_F(Delivery, TextsArriveBetweenHomesThatCannotConnect) {
    Resident& cleo = resident(nats::kSymmetricRandom);
    Resident& dan = resident(nats::kSymmetricRandom);
    befriend(cleo, dan);
    start(cleo);
    start(dan);
    clock.runFor(5min);
    for (const char* text : {"one", "two"})
        EXPECT_TRUE(reaches(cleo, send(cleo, dan, text), MessageState::Delivered, 90s)) << text;
}

TEST_F(Delivery, ANoteIsRefreshedForAWeekAndThenWaitsForBothToBeOn) {
    start(ada);
    const MessageId id = send(ada, ben, "one");
    clock.runFor(1min);
    stop(ada);
    clock.runFor(6 * 24h);
    swarm.items.clear();
    runAlone(ada);
    EXPECT_EQ(
        swarm.items.count(krpc::targetOf(
            PeerSecret::fromSeed(ada.me().conversations.at(ben.zone()).notes.at(0).place.bytes)
                .publicKey())),
        1U);
    clock.runFor(8 * 24h);
    swarm.items.clear();
    swarm.values.clear();
    runAlone(ada);
    EXPECT_EQ(
        swarm.values.count(asString(ada.me().conversations.at(ben.zone()).notes.at(0).sealed)), 0U);
    EXPECT_EQ(entry(ada, id).state, MessageState::Waiting);
    // A later note lies behind it, and so brings it back.
    leave(ada, ben, "two");
    runAlone(ben);
    EXPECT_EQ(ben.texts(), (Texts{"one", "two"}));
}

TEST_F(Delivery, NotesGoOnAfterEitherHasBeenRestored) {
    const ProfileSnapshot backup = ben.profile();
    leave(ada, ben, "one");
    runAlone(ben);
    runAlone(ada);
    restore(ben, backup);
    leave(ada, ben, "two");
    runAlone(ben);
    runAlone(ada);
    runAlone(ben);
    EXPECT_EQ(ben.texts(), Texts{"two"});
    EXPECT_EQ(ada.me().contacts.at(ben.zone()).link.peer, ben.profile().peer.publicKey());
}

TEST_F(Delivery, AnInvitationsHolderLeavesOneLineAndTheRestComesOnceAccepted) {
    std::vector<Resident*> askers;
    for (const char* name : {"Cleo", "Dan", "Eve"}) {
        Resident& asker = *askers.emplace_back(&resident());
        add(asker, ben);
        leave(asker, ben, std::string("It is ") + name + "\nand more");
    }
    ben.edit(
        [&](ProfileSnapshot& own) { must(edits::setBlocked(own.me(), askers[2]->zone(), true)); });
    start(ben);
    clock.runFor(40s);
    ASSERT_EQ(ben.me().requests.size(), 2U);
    EXPECT_EQ(ben.me().requests.at(askers[0]->zone()).line, "It is Cleo");
    EXPECT_EQ(ben.me().requests.at(askers[1]->zone()).line, "It is Dan");
    EXPECT_EQ(ben.phone->events<ContactRequested>().size(), 2U);
    EXPECT_EQ(ben.texts(), Texts());
    add(ben, *askers[0]);
    clock.runFor(20s);
    EXPECT_EQ(ben.texts(), Texts{"It is Cleo\nand more"});

    ben.edit([&](ProfileSnapshot& own) { edits::removeContact(own.me(), askers[0]->zone()); });
    stop(ben);
    runAlone(ben);
    EXPECT_FALSE(ben.me().requests.contains(askers[0]->zone()));
}

TEST_F(Delivery, TheBlockedLeaveNothingByAnyWay) {
    ben.edit([&](ProfileSnapshot& own) { must(edits::setBlocked(own.me(), ada.zone(), true)); });
    const MessageId id = leave(ada, ben, "one");
    start(ben);
    start(ada);
    send(ada, ben, "two");
    clock.runFor(5min);
    EXPECT_TRUE(ben.me().messages.entries().empty() && ben.me().requests.empty());
    EXPECT_NE(entry(ada, id).state, MessageState::Delivered);
}

TEST_F(Delivery, WhatWaitsForSomebodyWhoIsRemovedFailsAndSaysWhy) {
    start(ada);
    const MessageId id = send(ada, ben, "one");
    ada.edit([&](ProfileSnapshot& own) { edits::removeContact(own.me(), ben.zone()); });
    ASSERT_TRUE(reaches(ada, id, MessageState::Failed, 5s));
    EXPECT_EQ(entry(ada, id).reason->code, Code::RecipientRemoved);
}

TEST(HarshDht, NotesAreReadAfterTwoDaysWithTheSenderOff) {
    // The benchmark runs a thousand.
    for (std::uint64_t seed = 1; seed <= 20; ++seed) EXPECT_TRUE(isReadAfterTwoDays(seed)) << seed;
}

}  // namespace
}  // namespace sotto
