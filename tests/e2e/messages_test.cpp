// The commands `send` and `messages`, between real processes.
#include <gtest/gtest.h>
#include <sndfile.h>

#include <nlohmann/json.hpp>

#include "e2e/speech.h"
#include "e2e/user.h"

namespace sotto {
namespace {

struct Messages : testing::Test {
    Messages() {
        ada.run({"contacts", "add", "Ben", ben.link()});
        ben.run({"contacts", "add", "Ada", ada.link()});
    }

    static nlohmann::json listOf(const User& user, const Arguments& more = {}) {
        return nlohmann::json::parse(user.run(Cli::joined({"messages", "--json"}, more)));
    }

    User ada;
    User ben;
};

TEST_F(Messages, ATextAndAVoiceMessageAreDeliveredListedSavedAndRemoved) {
    const Callee bens(ben.with({"--echo"}), ben.listen);
    const std::string text = "Grüße <b>\x1B[2J\n\"'; DROP TABLE items;";
    EXPECT_EQ(ada.run({"send", "ben", text}), "delivered\n");
    const Sound said = speech(4, 44100);
    writeSound(ada.folder / "said.flac", said, 2, SF_FORMAT_FLAC | SF_FORMAT_PCM_24);
    EXPECT_EQ(ada.run({"send", "Ben", "--voice", ada.folder / "said.flac"}), "delivered\n");

    const auto got = listOf(ben, {"Ada"});
    ASSERT_EQ(got.size(), 2U);
    EXPECT_EQ(got[0]["text"], text);
    EXPECT_EQ(got[0]["who"], "Ada");
    EXPECT_EQ(got[0]["incoming"], true);
    EXPECT_EQ(got[1]["kind"], "voice");
    EXPECT_EQ(listOf(ada)[1]["state"], "delivered");
    EXPECT_EQ(listOf(ben, {"--search", "GRÜSSE"}).size(), 1U);
    const std::string listed = ben.run({"messages"});
    EXPECT_EQ(linesOf(listed).size(), 2U);
    EXPECT_EQ((listed + bens.err()).find('\x1B'), std::string::npos);

    const Arguments save{"messages", "save", got[1]["id"], ben.folder / "heard.wav"};
    ben.run(save);
    EXPECT_NEAR(readSound(ben.folder / "heard.wav").seconds(), 4, 0.1);
    EXPECT_GE(shareHeard(speech(4, 48000), readSound(ben.folder / "heard.wav")), kIntact);
    Cli again(ben.with(save));
    expectOneSentence(again, 1, "exists");

    ben.run({"messages", "remove", got[0]["id"]});
    EXPECT_EQ(listOf(ben).size(), 1U);
    Cli gone(ben.with({"messages", "remove", got[0]["id"]}));
    expectOneSentence(gone, 1, "no such message");
}

TEST_F(Messages, TheQueueOutlastsTheSenderAndIsInItsBackup) {
    {
        Cli sending(ada.with({"send", "Ben", "Call me back"}), ada.listen);
        while (listOf(ada).empty()) ASSERT_EQ(sending.wait(20ms), -1);
    }
    EXPECT_EQ(readFile(ada.folder / "profile" / "profile.db").find("Call me back"),
              std::string::npos);
    writeFile(ada.folder / "passphrase", "a long passphrase");
    ada.run(
        {"backup", ada.folder / "saved", "--backup-passphrase-file", ada.folder / "passphrase"});
    const User restored;
    restored.run(
        {"restore", ada.folder / "saved", "--backup-passphrase-file", ada.folder / "passphrase"});
    EXPECT_EQ(listOf(restored)[0]["state"], "waiting");

    Callee bens(ben.with({"--echo"}), ben.listen);
    const Callee adas(restored.with({"--echo"}), restored.listen);
    EXPECT_TRUE(bens.waitForErr("A message from Ada: Call me back"));
    // The node that runs sends for another program too.
    EXPECT_EQ(restored.run({"send", "Ben", "Or write"}), "delivered\n");
}

TEST_F(Messages, AnInvitationsHolderLeavesARequestWithOneLine) {
    const Callee bens(ben.with({"--echo"}), ben.listen);
    const User cleo;
    EXPECT_EQ(cleo.run({"send", bens.link(), "It is Cleo\nfrom the choir"}), "waiting\n");
    EXPECT_EQ(listOf(cleo)[0]["reason"], "They have not added you as a contact yet.");
    EXPECT_EQ(nlohmann::json::parse(ben.run({"contacts", "requests", "--json"}))[0]["line"],
              "It is Cleo");
    EXPECT_TRUE(listOf(ben).empty());
}

TEST_F(Messages, WhatCannotBeSentIsRefusedWithItsCause) {
    writeSound(ada.folder / "long.wav", {std::vector<float>(8000 * 181), 8000}, 1,
               SF_FORMAT_WAV | SF_FORMAT_PCM_16);
    writeFile(ada.folder / "notes.txt", "no sound");
    for (const auto& [arguments, words] : std::vector<std::pair<Arguments, std::string>>{
             {{"send", "Ben", std::string(4001, 'a')}, "4001"},
             {{"send", "Ben", " "}, "empty"},
             {{"send", "Cleo", "hello"}, "Cleo"},
             {{"send", "Ben", "--voice", ada.folder / "long.wav"}, "three minutes"},
             {{"send", "Ben", "--voice", ada.folder / "notes.txt"}, "notes.txt"},
             {{"messages", "save", "seven", "x"}, "seven"}}) {
        Cli refused(ada.with(arguments));
        expectOneSentence(refused, 1, words);
    }
    EXPECT_TRUE(listOf(ada).empty());
}

}  // namespace
}  // namespace sotto
