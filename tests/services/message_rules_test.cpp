// What may be written, and what a restore does with messages.
#include <gtest/gtest.h>

#include "identity/contacts/restore.h"
#include "support/message_world.h"

namespace sotto {
namespace {

TEST(MessageText, IsCountedInCharactersAndTidied) {
    std::string longest;
    for (std::size_t i = 0; i < kMaxTextCharacters; ++i) longest += "😀";
    EXPECT_EQ(edits::tidyText(longest + "\r\n").value(), longest);
    EXPECT_NE(edits::tidyText(longest + "a").error().text().find("4001"), std::string::npos);
    EXPECT_EQ(edits::tidyText(" a\r\nb\rc\n").value(), "a\nb\nc");
    EXPECT_EQ(edits::tidyText(" \n").error().code, Code::TextEmpty);
    EXPECT_EQ(edits::tidyText("caf\xE9").error().code, Code::TextNotUtf8);
}

struct MessageRules : testing::Test, MessageWorld {
    MessageRules() { befriend(ada, ben); }

    Resident& ada = resident();
    Resident& ben = resident();
};

TEST_F(MessageRules, AFullQueueAndALongRecordingAreRefused) {
    const auto compose = [&](MessageKind kind, std::size_t size) {
        return edits::compose(ada.stored, ben.zone(), kind, Bytes(size, 'a'), {}, clock.random());
    };
    EXPECT_EQ(compose(MessageKind::Voice, kMaxVoiceBytes + kVoicePacketBytes).error().code,
              Code::VoiceTooLong);
    for (std::size_t i = 0; i < edits::kMaxWaiting; ++i) ASSERT_TRUE(compose(MessageKind::Text, 1));
    EXPECT_EQ(compose(MessageKind::Text, 1).error().code, Code::TooManyWaiting);

    start(ada);
    start(ben);
    EXPECT_TRUE(clock.runUntil([&] { return ben.texts().size() == edits::kMaxWaiting; }, 1min));
}

TEST_F(MessageRules, ARestoreAddsWhatIsMissingAndBringsBackNothingDeleted) {
    const MessageId deleted = send(ada, ben, "deleted");
    send(ada, ben, "kept");
    ProfileSnapshot elsewhere = ada.stored;
    clock.runFor(1s);
    must(edits::compose(elsewhere, ben.zone(), MessageKind::Text, toBytes("elsewhere"),
                        clock.wallTime(), clock.random()));
    clock.runFor(1s);
    send(ada, ben, "later");
    edits::removeMessage(ada.stored.me(), *ada.me().messages.keyOf(deleted), clock.wallTime());
    EXPECT_FALSE(edits::supersedes(ada.stored, {elsewhere}));
    must(edits::restoreFrom(ada.stored, {elsewhere}));
    EXPECT_EQ(ada.texts(false), (std::vector<std::string>{"kept", "elsewhere", "later"}));
    EXPECT_TRUE(edits::supersedes(ada.stored, {elsewhere}));
}

TEST_F(MessageRules, FullListsOfNotesAtBothEndsComeBackToLifeAfterAWeek) {
    for (std::size_t i = 0; i <= Conversation::kMaxNotes; ++i) leave(ada, ben, "to Ben");
    clock.runFor(Conversation::kNoteLife + 24h);
    swarm.leave(0.9);
    start(ben);
    for (std::size_t i = 0; i <= Conversation::kMaxNotes; ++i) {
        send(ben, ada, "to Ada");
        clock.runFor(20s);
    }
    stop(ben);
    send(ada, ben, "still there?");
    for (int round = 0; round < 4; ++round) {
        runAlone(ada, 5min);
        runAlone(ben, 5min);
    }
    EXPECT_EQ(ben.texts().size(), Conversation::kMaxNotes + 2);
    EXPECT_EQ(ada.texts().size(), Conversation::kMaxNotes + 1);
}

TEST_F(MessageRules, ADeletedMessageDoesNotArriveAgain) {
    leave(ada, ben, "once");
    const ProfileSnapshot backup = ada.stored;
    runAlone(ben);
    edits::removeMessage(ben.stored.me(), ben.me().messages.entries().back().first,
                         clock.wallTime());
    restore(ada, backup);
    start(ada);
    start(ben);
    EXPECT_TRUE(reaches(ada, backup.me().messages.entries().back().second.id,
                        MessageState::Delivered, 1min));
    EXPECT_TRUE(ben.me().messages.entries().empty());
}

}  // namespace
}  // namespace sotto
