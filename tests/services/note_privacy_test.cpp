// What a storing node sees of notes, and what a thief of a profile can open.
#include <gtest/gtest.h>

#include "services/messages/sealing.h"
#include "support/message_world.h"

namespace sotto {
namespace {

struct NotePrivacy : testing::Test, MessageWorld {
    NotePrivacy() { befriend(ada, ben); }

    /// What opens of all that the DHT has ever stored, with every key in that profile, every chain
    /// that follows from them, and every chain that a note which opens leads to.
    [[nodiscard]] std::string openedBy(const Resident& robbed, const Resident& other) const {
        const Identity& me = robbed.me();
        const Conversation& conversation = me.conversations.at(other.zone());
        const Hash pair = sealing::pairSecret(me.secret, other.zone()).value();
        std::vector<Hash> chains{conversation.writing, sealing::firstChain(pair, ada.zone(), 0),
                                 sealing::firstChain(pair, ben.zone(), 0)};
        std::vector<DhKeyPair> keys{sealing::dhKeyOf(me.secret),
                                    DhKeyPair::from(robbed.profile().peer)};
        for (const Conversation::Note& note : conversation.notes) chains.push_back(note.place);
        for (const Conversation::Reading& reading : conversation.readings) {
            chains.push_back(reading.chain);
            if (reading.ratchetSecret) keys.push_back(sealing::dhKeyOf(*reading.ratchetSecret));
        }
        std::string opened;
        for (std::size_t i = 0; i < chains.size(); ++i) {
            for (const std::string& value : swarm.values) {
                for (const DhKeyPair& key : keys) {
                    Hash chain = chains[i];
                    const auto content = sealing::openNote(chain, key, asBytes(value));
                    if (!content) continue;
                    opened += asText(*content);
                    chains.push_back(chain);
                }
            }
        }
        return opened;
    }

    void converse(const std::string& text) {
        const MessageId id = leave(ada, ben, text);
        runAlone(ben);
        runAlone(ada);
        ASSERT_EQ(entry(ada, id).state, MessageState::Delivered);
    }

    Resident& ada = resident();
    Resident& ben = resident();
};

TEST_F(NotePrivacy, WithoutAMeetingOnlyTheNotesBeforeTheFirstReceiptOpen) {
    for (const char* text : {"first words", "second words", "third words"}) converse(text);
    EXPECT_NE(openedBy(ben, ada).find("first words"), std::string::npos);
    for (const char* text : {"second words", "third words"})
        EXPECT_EQ(openedBy(ben, ada).find(text), std::string::npos);
    EXPECT_EQ(openedBy(ada, ben).find(" words"), std::string::npos);
}

TEST_F(NotePrivacy, AfterAMeetingNoAcknowledgedNoteOpens) {
    ada.options.phone.watchesPresence = true;
    start(ada);
    start(ben);
    clock.runFor(1min);
    stop(ada);
    stop(ben);
    leave(ada, ben, "unread words");
    ASSERT_NE(openedBy(ben, ada).find("unread words"), std::string::npos);
    leave(ada, ben, "more words");
    converse("last words");
    EXPECT_EQ((openedBy(ben, ada) + openedBy(ada, ben)).find(" words"), std::string::npos);

    // Nor does one whose message has gone directly in the end.
    const MessageId id = leave(ada, ben, "late words");
    swarm.items.clear();
    start(ben);
    clock.runFor(1min);
    start(ada);
    ASSERT_TRUE(reaches(ada, id, MessageState::Delivered, 30s));
    EXPECT_EQ(openedBy(ben, ada).find(" words"), std::string::npos);
}

TEST_F(NotePrivacy, EachNoteHasOneSizeAndAPlaceOfItsOwnAndNamesNobody) {
    std::set<Hash> places;
    for (const std::string& text :
         {std::string("a"), std::string(edits::kMaxInNote, 'b'), std::string(4000, 'c')}) {
        clock.runFor(2s);
        leave(ada, ben, text);
        const Conversation::Note& note = ada.me().conversations.at(ben.zone()).notes.back();
        EXPECT_EQ(note.sealed.size(), sealing::kNoteBytes);
        EXPECT_TRUE(places.insert(note.place).second);
        EXPECT_EQ(swarm.versions.at(krpc::targetOf(sealing::dhtKeyAt(note.place).publicKey())),
                  std::set<std::int64_t>{1});
    }
    for (const std::string& value : swarm.values) {
        for (const Resident* each : {&ada, &ben}) {
            EXPECT_EQ(value.find(asText(each->zone().bytes)), std::string::npos);
            EXPECT_EQ(value.find(asText(each->profile().peer.publicKey().bytes)),
                      std::string::npos);
        }
    }
    EXPECT_LE(swarm.mostInASecond, 2U);
}

}  // namespace
}  // namespace sotto
