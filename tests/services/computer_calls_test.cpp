// Ada has a desktop, which is her main computer, and a laptop. Ben is her contact.
#include <gtest/gtest.h>

#include "identity/contacts/record_edits.h"
#include "support/computer_world.h"

namespace sotto {
namespace {

struct TwoComputers : testing::Test, ComputerWorld {
    TwoComputers() {
        befriend(desktop, ben);
        laptop = &linkedTo(desktop, "Laptop");
    }

    void startAll() {
        for (Resident* each : {&desktop, laptop, &ben}) start(*each);
        ASSERT_TRUE(soon([&] { return inStepWith(desktop) == 1 && inStepWith(*laptop) == 1; }));
        clock.runFor(30s);
    }

    static void dial(Resident& from, const Resident& to) {
        must(from.phone->call(idOf(to.zone())).map([](CallId) {}));
    }
    static bool is(const Resident& who, std::optional<CallState> state) {
        return who.phone->state() == state;
    }
    bool rings(const Resident& who) {
        return soon([&] { return is(who, CallState::RingingHere); }, 30s);
    }
    bool ends(const Resident& who) {
        return soon([&] { return is(who, std::nullopt); });
    }
    static Code endOf(const Resident& who) {
        return who.phone->events<CallEnded>().back().reason.code;
    }

    /// Without sound a call gets no further than this.
    bool connects(Resident& from, Resident& to) {
        dial(from, to);
        if (!rings(to)) return false;
        to.phone->accept();
        const bool isAnswered = soon([&] { return is(from, CallState::Connecting); }, 5s);
        from.phone->hangUp();
        return ends(to) && isAnswered;
    }

    /// As a thief would run it: it never takes in that it has been removed.
    void expectRefused(ProfileSnapshot stolen, Resident& thief) {
        if (thief.phone != nullptr) stop(thief);
        thief.stored = std::move(stolen);
        thief.options.reach.consent.rendezvous = false;
        thief.options.mesh.publishes = false;
        start(thief);
        const std::size_t before = ben.phone->events<CallChanged>().size();
        ASSERT_TRUE(thief.phone->call(ben.phone->link()));
        ASSERT_TRUE(ends(thief));
        EXPECT_EQ(thief.phone->events<CallEnded>().back().report.outcome, CallOutcome::Refused);
        EXPECT_EQ(ben.phone->events<CallChanged>().size(), before) << "it rang";
    }

    Resident& desktop = resident();
    Resident& ben = resident(nats::kOpen);
    Resident* laptop = nullptr;
};

TEST_F(TwoComputers, BothRingEitherAnswersAndTheOtherLogsNoMissedCall) {
    startAll();
    for (auto [answers, other] : {std::pair(laptop, &desktop), {&desktop, laptop}}) {
        dial(ben, desktop);
        ASSERT_TRUE(rings(desktop) && rings(*laptop));
        answers->phone->accept();
        ASSERT_TRUE(ends(*other));
        EXPECT_EQ(endOf(*other), Code::AnsweredElsewhere);
        EXPECT_TRUE(is(ben, CallState::Connecting));
        EXPECT_EQ(ben.phone->events<CallChanged>().back().person.id, idOf(desktop.zone()));
        ben.phone->hangUp();
        clock.runFor(3s);
    }
    for (const Resident* each : {&desktop, laptop, &ben}) {
        ASSERT_EQ(each->me().calls.size(), 2U);
        for (const auto& [serial, call] : each->me().calls)
            EXPECT_EQ(call.outcome, CallOutcome::Completed);
    }
    EXPECT_EQ(ben.me().contacts.size(), 1U);
}

TEST_F(TwoComputers, ACallThatBothMissOrOneDeclinesIsLoggedOnce) {
    startAll();
    for (Resident* hangsUp : {&ben, laptop}) {
        dial(ben, desktop);
        ASSERT_TRUE(rings(desktop) && rings(*laptop));
        hangsUp->phone->hangUp();
        ASSERT_TRUE(ends(desktop) && ends(ben));
        clock.runFor(3s);
    }
    EXPECT_EQ(endOf(ben), Code::TheyDeclined);
    for (const Resident* each : {&desktop, laptop}) {
        ASSERT_EQ(each->me().calls.size(), 2U);
        EXPECT_EQ(each->me().calls.begin()->second.reason, Code::MissedCall);
        EXPECT_EQ(each->me().calls.back().second.outcome, CallOutcome::Declined);
    }
}

TEST_F(TwoComputers, WhenBothAnswerAtOnceOneWins) {
    startAll();
    dial(ben, desktop);
    ASSERT_TRUE(rings(desktop) && rings(*laptop));
    desktop.phone->accept();
    laptop->phone->accept();
    clock.runFor(1s);
    ASSERT_NE(desktop.phone->state(), laptop->phone->state());
    EXPECT_EQ(endOf(desktop.phone->state() ? *laptop : desktop), Code::AnsweredElsewhere);
}

TEST_F(TwoComputers, OneThatIsBusyDoesNotStopTheOtherAndAloneItSaysSoSoon) {
    desktop.options.phone.doNotDisturb = true;
    startAll();
    EXPECT_TRUE(connects(ben, *laptop));
    stop(*laptop);
    clock.runFor(2min);
    dial(ben, desktop);
    ASSERT_TRUE(soon([&] { return is(ben, std::nullopt); }, 20s));
    EXPECT_EQ(endOf(ben), Code::TheyAreBusy);
}

TEST_F(TwoComputers, TheLaptopWorksForMonthsWithoutTheDesktop) {
    startAll();
    ASSERT_TRUE(connects(*laptop, ben));
    for (Resident* each : {&desktop, laptop, &ben}) stop(*each);
    clock.runFor(100 * 24h);

    leave(ben, desktop, "While you were out");
    leave(*laptop, ben, "From the laptop");
    EXPECT_EQ(laptop->texts(), std::vector<std::string>{"While you were out"});
    runAlone(ben);
    EXPECT_EQ(ben.texts(), std::vector<std::string>{"From the laptop"});

    start(*laptop);
    start(ben);
    clock.runFor(20s);
    EXPECT_TRUE(connects(ben, *laptop));
    EXPECT_TRUE(connects(*laptop, ben));

    // Somebody new has nothing but the laptop's invitation.
    Resident& cleo = resident();
    start(cleo);
    SimInternet::add(*cleo.phone, laptop->phone->invitation());
    EXPECT_TRUE(cleo.me().contacts.at(desktop.zone()).proven);
    EXPECT_TRUE(connects(cleo, *laptop));

    start(desktop);
    ASSERT_TRUE(soon([&] { return inStepWith(desktop) == 1; }));
    clock.runFor(1min);
    EXPECT_EQ(desktop.texts(), laptop->texts());
    EXPECT_EQ(desktop.texts(false), laptop->texts(false));
    EXPECT_EQ(ben.texts().size(), 1U);
}

TEST_F(TwoComputers, ARunningCallMovesThereAndBackWithAGapUnderASecond) {
    for (Resident* each : {&desktop, laptop, &ben}) each->options.runsSound = true;
    startAll();
    dial(ben, desktop);
    ASSERT_TRUE(rings(desktop));
    desktop.phone->accept();
    for (auto [to, from] : {std::pair(laptop, &desktop), {&desktop, laptop}}) {
        const auto isOffered = [&, to = to] {
            return !to->phone->events<CallElsewhere>().empty() &&
                   to->phone->events<CallElsewhere>().back().isOn;
        };
        ASSERT_TRUE(soon(isOffered, 5s));
        to->phone->command(
            [](TimePoint now, Stack& stack) { stack.takeCall(now, stack.phone().newCallId()); });
        ASSERT_TRUE(soon([&] { return !is(ben, CallState::Connected); }, 30s));
        ASSERT_TRUE(soon(
            [&, to = to] { return is(ben, CallState::Connected) && is(*to, CallState::Connected); },
            1s));
        ASSERT_TRUE(ends(*from));
        EXPECT_EQ(endOf(*from), Code::CallMoved);
        EXPECT_EQ(ben.phone->events<PartyChanged>().back().checkWords,
                  to->phone->events<PartyChanged>().back().checkWords);
    }
    EXPECT_TRUE(ben.phone->events<CallEnded>().empty());
    ASSERT_TRUE(soon([&] { return laptop->me().calls.size() == 2; }));
    for (const auto& [serial, call] : laptop->me().calls) EXPECT_TRUE(call.incoming);
}

TEST_F(TwoComputers, AMoveThatIsGivenUpIsNoMissedCall) {
    for (Resident* each : {&desktop, laptop, &ben}) each->options.runsSound = true;
    startAll();
    dial(ben, desktop);
    ASSERT_TRUE(rings(desktop));
    desktop.phone->accept();
    ASSERT_TRUE(soon([&] { return !laptop->phone->events<CallElsewhere>().empty(); }, 5s));
    laptop->phone->command(
        [](TimePoint now, Stack& stack) { stack.takeCall(now, stack.phone().newCallId()); });
    laptop->phone->hangUp();
    ASSERT_TRUE(soon([&] { return !laptop->me().calls.empty(); }));
    for (const auto& [serial, call] : laptop->me().calls) EXPECT_FALSE(call.incoming);
    EXPECT_TRUE(is(desktop, CallState::Connected));
}

TEST_F(TwoComputers, TheLaptopTakesPartInAGroup) {
    Resident& cleo = resident();
    befriend(ben, cleo);
    start(cleo);
    startAll();
    ben.phone->command([&](TimePoint now, Stack& stack) {
        stack.phone().dialGroup(
            now, stack.phone().newCallId(),
            {{ben.me().linkTo(desktop.zone())}, {ben.me().linkTo(cleo.zone())}});
    });
    ASSERT_TRUE(rings(desktop) && rings(*laptop) && rings(cleo));
    cleo.phone->accept();
    laptop->phone->accept();
    ASSERT_TRUE(soon(
        [&] { return laptop->phone->pipes().size() == 2 && cleo.phone->pipes().size() == 2; }, 8s));
    EXPECT_EQ(endOf(desktop), Code::AnsweredElsewhere);
    EXPECT_TRUE(desktop.me().calls.empty());
}

TEST_F(TwoComputers, AContactWhoIsOnRefusesARemovedComputerWithinAMinute) {
    startAll();
    ASSERT_TRUE(connects(*laptop, ben));
    const ProfileSnapshot stolen = laptop->profile();
    stop(*laptop);
    remove(desktop, "Laptop");
    const std::size_t published = desktop.phone->events<NamesPublished>().size();
    ASSERT_TRUE(soon([&] { return desktop.phone->events<NamesPublished>().size() > published; }));
    stop(desktop);
    clock.runFor(50s);
    expectRefused(stolen, *laptop);
    EXPECT_TRUE(soon([&] { return !laptop->me().isActive(); }, 1s))
        << "an honest one learns of it so";
    // Showing the older list again does not bring it back.
    expectRefused(stolen, *laptop);
    EXPECT_EQ(ben.me().contacts.at(desktop.zone()).link.computers, desktop.me().computers);
}

struct AwayDuringARemoval : TwoComputers {
    void SetUp() override {
        startAll();
        ASSERT_TRUE(connects(*laptop, ben));
        stop(ben);
        stop(*laptop);
        stolen = laptop->stored;
        remove(desktop, "Laptop");
        clock.runFor(1min);
        stop(desktop);
    }

    /// It is at an address that Ben knows, and looks nothing up.
    void startThief() {
        laptop->home = &world.home(nats::kOpen);
        laptop->options.reach.consent.rendezvous = false;
        start(*laptop);
        ben.edit([&](ProfileSnapshot& snapshot) {
            Contact ada = snapshot.me().contacts.at(desktop.zone());
            ada.linked.at(laptop->stored.peer.publicKey()).link.addresses = {
                laptop->phone->socket().address()};
            snapshot.me().setContact(desktop.zone(), ada);
        });
    }

    std::optional<ProfileSnapshot> stolen;
};

TEST_F(AwayDuringARemoval, AContactRefusesItsFirstCall) {
    start(ben);
    clock.runFor(1s);
    expectRefused(stolen.value(), *laptop);
}

TEST_F(AwayDuringARemoval, AContactDoesNotRingIt) {
    startThief();
    start(ben);
    dial(ben, desktop);
    ASSERT_TRUE(ends(ben));
    EXPECT_GT(laptop->phone->counters().link.handshakesAnswered, 0U) << "it was dialled";
    EXPECT_TRUE(laptop->phone->events<CallChanged>().empty());
}

TEST_F(AwayDuringARemoval, AContactsFirstCallRingsTheOneThatIsLeft) {
    start(desktop);
    clock.runFor(30s);
    start(ben);
    EXPECT_TRUE(connects(ben, desktop));
}

TEST_F(AwayDuringARemoval, ItCannotAnswerBeforeItIsRung) {
    struct Eager : PortListener, ChannelHandler {
        ChannelHandler* onChannel(TimePoint now, const std::shared_ptr<Channel>& opened) override {
            using signals::IdentityProof;
            channel = opened;
            channel->sendReliable(
                now, signals::encode(IdentityProof::make(IdentityProof::Role::PickUp, me->signer(),
                                                         *channel, "")));
            return this;
        }
        void onEstablished(TimePoint, Channel&) override {}
        void onReliable(TimePoint, Channel&, ByteView) override {}
        void onUnreliable(TimePoint, Channel&, Packet&) override {}
        void onClosed(TimePoint, Channel&, CloseReason) override {}

        const Identity* me = nullptr;
        std::shared_ptr<Channel> channel;
    } eager;
    eager.me = &stolen.value().me();
    startThief();
    start(ben);
    // It answers sooner than the DHT does.
    world.network.setConditions(ben.phone->socket().address(), laptop->phone->socket().address(),
                                {});
    dial(ben, desktop);
    // Its own phone takes the line back whenever its profile changes.
    ASSERT_TRUE(clock.runUntil(
        [&] {
            laptop->phone->command([&](TimePoint, Stack& stack) {
                stack.overlay().listen({eager.me->line().bytes}, &eager);
            });
            return eager.channel != nullptr;
        },
        1s));
    ASSERT_TRUE(ends(ben));

    for (const CallChanged& change : ben.phone->events<CallChanged>())
        EXPECT_EQ(change.state, CallState::Dialling);
    stop(*laptop);
}

TEST_F(AwayDuringARemoval, NoMessagePassesBetweenItAndAContact) {
    startThief();
    send(*laptop, ben, "Send me money");
    send(ben, desktop, "A secret");
    start(ben);
    clock.runFor(2min);
    EXPECT_TRUE(laptop->texts().empty());
    EXPECT_TRUE(ben.texts().empty());
    EXPECT_FALSE(
        ben.me().conversations.get({desktop.zone(), laptop->stored.peer.publicKey()}).notes.size() >
        1);
}

TEST_F(TwoComputers, ALinkedComputerThatWasOffTellsARemovedOneNothing) {
    Resident& third = linkedTo(desktop, "Third");
    for (Resident* each : {&desktop, laptop, &third}) start(*each);
    ASSERT_TRUE(soon([&] { return inStepWith(third) == 2 && inStepWith(*laptop) == 2; }));
    stop(*laptop);
    stop(third);
    remove(desktop, "Laptop");
    clock.runFor(1min);
    stop(desktop);
    send(third, ben, "A secret");
    start(third);
    start(*laptop);
    clock.runFor(2min);
    EXPECT_TRUE(laptop->texts(false).empty());
    EXPECT_EQ(third.me().computers, desktop.me().computers);
}

TEST_F(TwoComputers, ALinkedComputerCanSignNeitherAListNorAnotherDevice) {
    const PeerKey accomplice = resident().stored.peer.publicKey();
    ContactUri link = laptop->stored.link({});
    link.peer = accomplice;
    EXPECT_FALSE(isSigned(signLink(link, laptop->me().secret)));
    link.computers = ComputerList::sign(laptop->me().secret, 1ULL << 60U,
                                        {accomplice, laptop->stored.peer.publicKey()});
    link.peer = laptop->stored.peer.publicKey();
    EXPECT_FALSE(isSigned(signLink(link, laptop->me().secret)));
    EXPECT_EQ(edits::addRecord(laptop->stored, "www", {RecordType::Txt, {1}}, {}).error().code,
              Code::NeedsMainComputer);
    EXPECT_EQ(edits::removeComputer(laptop->stored, "Desktop", {}).error().code,
              Code::NeedsMainComputer);
}

TEST_F(TwoComputers, ARecoveryThatReplacesCutsAllOthersOff) {
    startAll();
    ASSERT_TRUE(connects(*laptop, ben));
    const ProfileSnapshot stolen = laptop->profile();
    stop(desktop);
    Resident& fresh = recovered(desktop, OtherComputers::Replace);
    start(fresh);
    clock.runFor(1min);
    expectRefused(stolen, *laptop);
    EXPECT_TRUE(connects(ben, fresh));
}

TEST_F(TwoComputers, ARecoveryThatJoinsGetsTheListAndCanRemoveTheMainComputer) {
    startAll();
    Resident& fresh = recovered(desktop, OtherComputers::Join);
    start(fresh);
    ASSERT_TRUE(soon([&] { return inStepWith(fresh) == 2; }, 3min));
    EXPECT_TRUE(fresh.me().contacts.contains(ben.zone()));
    clock.runFor(30s);
    dial(ben, desktop);
    ASSERT_TRUE(rings(desktop) && rings(*laptop) && rings(fresh));
    ben.phone->hangUp();

    const ProfileSnapshot stolen = desktop.profile();
    remove(fresh, "Desktop");
    clock.runFor(1min);
    EXPECT_FALSE(desktop.me().isActive());
    desktop.options.names.publishes = false;
    expectRefused(stolen, desktop);
    EXPECT_TRUE(connects(ben, *laptop));
    EXPECT_TRUE(connects(fresh, ben));
}

TEST(OneComputer, IsJoinedByARecoveryThoughItHasNeverHadAList) {
    ComputerWorld town;
    auto& old = town.resident();
    ComputerWorld::befriend(old, town.resident());
    town.start(old);
    town.clock.runFor(1min);
    auto& fresh = town.recovered(old, OtherComputers::Join);
    town.start(fresh);
    ASSERT_TRUE(town.soon([&] { return ComputerWorld::inStepWith(fresh) == 1; }, 2min));
    EXPECT_EQ(fresh.me().contacts.size(), 1U);
    EXPECT_TRUE(old.me().isActive() && !old.me().linked);
}

TEST_F(TwoComputers, TwoRemovalsMadeApartBothStand) {
    linkedTo(desktop, "Third");
    linkedTo(desktop, "Fourth");
    edits::takeComputers(laptop->stored, desktop.zone(), desktop.me().computers.value());
    edits::takeNames(laptop->stored.me(), desktop.me().ownComputers, true);
    laptop->stored.me().linked.value().spare = desktop.me().secret;
    remove(desktop, "Third");
    remove(*laptop, "Fourth");
    start(desktop);
    start(*laptop);
    clock.runFor(3min);
    EXPECT_EQ(desktop.me().computers, laptop->me().computers);
    EXPECT_EQ(desktop.me().computers.value().peers.size(), 2U);
    EXPECT_NE(desktop.me().linked.has_value(), laptop->me().linked.has_value());
}

}  // namespace
}  // namespace sotto
