// Invitations that are said aloud.

#include "identity/contacts/spoken_words.h"
#include "support/sim_swarm.h"

namespace sotto {
namespace {

TEST(SpokenWords, EightOfThemHoldEightyBits) {
    const auto list = spoken::wordList();
    EXPECT_EQ(std::set(list.begin(), list.end()).size(), 1024U);
    EXPECT_EQ(spoken::kInvitationWords, 8U);
}

TEST(SpokenWords, AnyOneWrongMissingOrExtraLetterIsPutRight) {
    SeededRandom random(1);
    for (const std::string_view word : spoken::wordList()) {
        const std::string rest = ' ' + spoken::wordsOf(Bytes(14, 7));
        const std::size_t at = random.below(word.size());
        const auto letter = static_cast<char>('a' + random.below(26));
        for (const std::string& typed :
             {std::string(word).replace(at, 1, 1, letter), std::string(word).erase(at, 1),
              std::string(word).insert(at, 1, letter)})
            EXPECT_EQ(spoken::readInvitation(typed + rest).value_or(""), std::string(word) + rest)
                << typed;
    }
}

TEST(SpokenWords, CaseAndPunctuationDoNotMatterAndOtherFaultsAreNamed) {
    SeededRandom random(2);
    const std::string words = spoken::newInvitation(random);
    std::string typed = "\"";
    for (const char letter : words)
        typed += letter == ' ' ? ",\n-" : std::string(1, static_cast<char>(letter - 'a' + 'A'));
    EXPECT_EQ(spoken::readInvitation(typed + ".\"").value_or(""), words);
    const std::string seven = words.substr(0, words.rfind(' '));
    EXPECT_EQ(spoken::readInvitation(seven).error().code, Code::WrongNumberOfWords);
    EXPECT_NE(spoken::readInvitation(seven + " qqqqq").error().text().find("qqqqq"),
              std::string::npos);
}

struct SpokenInvitation : testing::Test {
    SimPhone& phone() {
        SimPhone& made =
            world.phone(nats::kPortRestricted, {.reach = {.consent = {.rendezvous = true}}});
        swarm.serve(made);
        return made;
    }
    InvitationFetched fetch(SimPhone& phone, const std::string& words) {
        const std::size_t before = phone.events<InvitationFetched>().size();
        phone.command([&](TimePoint now, Stack& stack) { stack.spoken().fetch(now, words); });
        world.clock.runUntil([&] { return phone.events<InvitationFetched>().size() > before; },
                             40s);
        return phone.events<InvitationFetched>().at(before);
    }

    SimInternet world;
    SimSwarm swarm{world, SimSwarm::real()};
};

TEST_F(SpokenInvitation, IsFoundWhileTheInviterIsOffAndOnlyByItsOwnWords) {
    SimPhone& ada = phone();
    SimPhone& ben = phone();
    ada.command(
        [&](TimePoint now, Stack& stack) { stack.spoken().leave(now, ada.snapshot().link({})); });
    world.clock.runUntil([&] { return !ada.events<InvitationLeft>().empty(); }, 40s);
    const std::string words = ada.events<InvitationLeft>().at(0).words;
    ASSERT_FALSE(words.empty());
    const ZoneKey zone = ada.snapshot().current;
    world.unplug(ada);
    world.clock.runFor(1min);

    EXPECT_EQ(parseLink(fetch(ben, words).link).value().zone, zone);
    const std::size_t space = words.find(' ');
    const auto reordered = fetch(ben, words.substr(space + 1) + ' ' + words.substr(0, space));
    EXPECT_EQ(reordered.error.value_or(Message()).code, Code::WordsNotFound);
}

}  // namespace
}  // namespace sotto
