#include <gtest/gtest.h>

#include "support/computer_world.h"

namespace sotto {
namespace {

using Step = LinkingChanged::Step;

struct Linking : testing::Test, ComputerWorld {
    /// The passing node in which that computer's Linker runs.
    SimPhone& begin(Resident& who, const LinkingCode& typed, bool joins,
                    const ReachConsent& consent = {.rendezvous = true}) {
        SimPhone& node =
            world.phone(*who.home, {.runsSound = false,
                                    .snapshot = joins ? std::optional(place) : std::nullopt,
                                    .names = {false},
                                    .reach = {.consent = consent}});
        swarm.serve(node);
        node.command([&](TimePoint now, Stack& stack) {
            stack.linker().start(now,
                                 {typed,
                                  place.link({}),
                                  joins,
                                  {},
                                  who.stored.peer,
                                  {.name = joins ? "Laptop" : "Desktop"},
                                  [&who](const ProfileChange& edit) { return change(who, edit); }});
        });
        return node;
    }

    static LinkingChanged last(const SimPhone& node) {
        return node.events<LinkingChanged>().back();
    }
    bool bothAt(const SimPhone& one, const SimPhone& other, Step step, Duration limit = 40s) {
        return soon([&] { return last(one).step == step && last(other).step == step; }, limit);
    }
    static void confirm(SimPhone& node, bool match) {
        node.command([=](TimePoint now, Stack& stack) { stack.linker().confirm(now, match); });
    }

    Resident& desktop = resident();
    Resident& laptop = resident();
    LinkingCode code = LinkingCode::read("ABCD-EFGH-JKMN").value();
    ProfileSnapshot place = code.meetingPlace().value();
};

TEST_F(Linking, BetweenHomesNothingMovesUntilBothHaveConfirmedAndThenNoZoneKey) {
    SimPhone& shows = begin(desktop, code, false);
    clock.runFor(3min);
    SimPhone& types = begin(laptop, code, true);
    ASSERT_TRUE(bothAt(shows, types, Step::Comparing));
    EXPECT_EQ(last(shows).checkWords, last(types).checkWords);
    EXPECT_EQ(std::ranges::count(last(shows).checkWords, ' '), 3);

    confirm(types, true);
    clock.runFor(10s);
    EXPECT_FALSE(desktop.me().computers);
    EXPECT_NE(laptop.zone(), desktop.zone());

    confirm(shows, true);
    ASSERT_TRUE(bothAt(shows, types, Step::Linked));
    EXPECT_EQ(last(shows).name + last(types).name, "LaptopDesktop");
    EXPECT_EQ(laptop.zone(), desktop.zone());
    EXPECT_EQ(laptop.stored.identities.size(), 1U);
    EXPECT_EQ(laptop.me().zoneSecret(), nullptr);
    EXPECT_EQ(laptop.me().computers, desktop.me().computers);
    EXPECT_EQ(edits::checkAdding(laptop.stored).error().code, Code::NeedsMainComputer);
}

TEST_F(Linking, OnALocalNetworkItNeedsNothingElseAndDifferentWordsEndIt) {
    laptop.home = desktop.home;
    SimPhone& shows = begin(desktop, code, false, {.lan = true});
    clock.runFor(65s);
    SimPhone& types = begin(laptop, code, true, {.lan = true});
    ASSERT_TRUE(bothAt(shows, types, Step::Comparing, 5s));
    confirm(shows, true);
    confirm(types, false);
    ASSERT_TRUE(bothAt(shows, types, Step::Failed));
    EXPECT_EQ(last(shows).error.value().code, Code::LinkingDeclined);
    EXPECT_FALSE(desktop.me().computers);
}

TEST_F(Linking, AWrongCodeGetsOneGuess) {
    const SimPhone& shows = begin(desktop, code, false);
    const SimPhone& guesses = begin(laptop, LinkingCode::read("ABCD-EFGH-JKMP").value(), true);
    ASSERT_TRUE(bothAt(shows, guesses, Step::Failed));
    EXPECT_EQ(last(shows).error.value().code, Code::WrongLinkingCode);
    EXPECT_EQ(last(guesses).error.value().code, Code::WrongLinkingCode);

    world.unplug(guesses);
    const SimPhone& knows = begin(laptop, code, true);
    clock.runFor(Linker::kJoinPatience + 1s);
    EXPECT_EQ(last(knows).error.value().code, Code::LinkingNotFound);
    EXPECT_FALSE(desktop.me().computers);
}

TEST_F(Linking, ACodeLastsTenMinutes) {
    const SimPhone& shows = begin(desktop, code, false, {.lan = true});
    clock.runFor(10min + 1s);
    EXPECT_EQ(last(shows).error.value().code, Code::LinkingCodeExpired);
}

TEST_F(Linking, ThereAreFiveComputersAtMostEachWithANameOfItsOwn) {
    for (int added = 0; added < 4; ++added) linkedTo(desktop, "laptop");
    EXPECT_EQ(edits::checkAdding(desktop.stored).error().code, Code::TooManyComputers);
    std::string names;
    for (const ComputerEntry& each : edits::listComputers(desktop.stored)) names += each.name + ',';
    EXPECT_EQ(names, "Desktop,laptop,laptop 2,laptop 3,laptop 4,");
    EXPECT_EQ(edits::removeComputer(desktop.stored, "DESKTOP", {}).error().code,
              Code::CannotRemoveThisComputer);
    EXPECT_EQ(edits::removeComputer(desktop.stored, "phone", {}).error().code,
              Code::NoSuchComputer);
}

TEST(LinkingCodes, AreReadAsPeopleTypeThemAndALinkIsNone) {
    EXPECT_EQ(LinkingCode::read(" \"yh0y-4p3j-7z0g\". ").value().text(), "YH0Y-4P3J-7Z0G");
    for (const char* typed :
         {"0B1D-EFGH-JKMN", " ob1d efgh jkmn\r\n", "OBlD\u2011EFGH\u2011JKMN", "0BIDEFGHJKMN"})
        EXPECT_EQ(LinkingCode::read(typed).value().text(), "0B1D-EFGH-JKMN") << typed;
    for (const char* typed : {"", "0B1D-EFGH-JKM", "0B1D-EFGH-JKMNP", "sotto:0B1DEFGHJKMN"})
        EXPECT_EQ(LinkingCode::read(typed).error().code, Code::NotALinkingCode) << typed;
}

}  // namespace
}  // namespace sotto
