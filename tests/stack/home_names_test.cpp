// Names between homes that have no relay.

#include "identity/contacts/identity_edits.h"
#include "identity/names/blinding.h"
#include "support/sim_swarm.h"

namespace sotto {
namespace {

struct Homes : testing::Test {
    SimPhone& phone(std::optional<ProfileSnapshot> book = {}) {
        SimPhone& made =
            world.phone(nats::kPortRestricted, {.phone = {.watchesPresence = true},
                                                .snapshot = std::move(book),
                                                .reach = {.consent = {.rendezvous = true}}});
        swarm.serve(made);
        return made;
    }
    void introduce(SimPhone& first, SimPhone& second, SimPhone& third) {
        SimTown::befriend(first, "Ben", second, true);
        SimTown::befriend(third, "Ada", first);
        setText(first, "motto", "a private motto");
    }
    void setText(SimPhone& phone, const std::string& label, const std::string& text) {
        SimTown::change(phone, [&](Identity& me) {
            me.records.set(label, {{RecordType::Txt, Bytes(text.begin(), text.end())}});
        });
        world.clock.runFor(31s);
    }
    /// The first value, or the sentence for why there is none.
    std::string lookUp(SimPhone& phone, const std::string& name) {
        const std::size_t before = phone.events<LookUpEnded>().size();
        phone.command(
            [&](TimePoint now, Stack& stack) { stack.lookUp(now, name, RecordType::Any); });
        world.clock.runUntil([&] { return phone.events<LookUpEnded>().size() > before; }, 40s);
        const LookUpEnded end = phone.events<LookUpEnded>().at(before);
        return end.error ? end.error->text() : end.records.at(0).value;
    }
    static krpc::NodeId targetOf(const SimPhone& owner, const std::string& label) {
        return krpc::targetOf({edkey::blind(owner.snapshot().current, label).value().bytes});
    }

    SimInternet world;
    SimSwarm swarm{world, SimSwarm::real()};
};

struct HomeNames : Homes {
    HomeNames() { introduce(ada, ben, cleo); }

    SimPhone& ada = phone();
    SimPhone& ben = phone();
    SimPhone& cleo = phone();
};

TEST_F(HomeNames, WorkWhileTheirOwnerIsOffAndShowTheDhtNothing) {
    EXPECT_GE(swarm.items.at(targetOf(ada, "motto")).size(), 16U);
    const std::string adasZone(asText(ada.snapshot().current.bytes));
    world.unplug(ada);
    EXPECT_EQ(lookUp(cleo, "motto.ada"), "a private motto");

    world.clock.runFor(1min);
    const auto checks = [&] {
        std::uint64_t sent = 0;
        ben.command([&](TimePoint, Stack& stack) { sent = stack.reach().counters().checksSent; });
        return sent;
    };
    const std::uint64_t before = checks();
    // Ben does not know Cleo, so her first call leaves a request and shows her no address.
    EXPECT_TRUE(says(world.connect(cleo, "ben.ada", ben, 50s), "left a request"));
    const ContactRequest* request = ben.snapshot().me().requests.find(cleo.snapshot().current);
    ASSERT_NE(request, nullptr);
    EXPECT_EQ(checks(), before);
    SimTown::change(ben, [link = request->link](Identity& me) {
        must(edits::addContact(me, "Cleo", link, edits::Origin::Proven));
    });
    EXPECT_EQ(world.connect(cleo, "ben.ada", ben, 50s), "connected");

    for (const std::string& value : swarm.values) {
        for (const std::string_view secret : {std::string_view("motto"), std::string_view(adasZone),
                                              asText(ben.snapshot().current.bytes)})
            EXPECT_EQ(value.find(secret), std::string::npos);
    }
    EXPECT_EQ(swarm.mostInASecond, 2U);
}

TEST_F(HomeNames, LargeBlocksAndFurtherLabelsComeFromTheOwner) {
    SimTown::change(ada, [](Identity& me) {
        for (int number = 10; number < 40; ++number)
            me.records.set("t" + std::to_string(number), {{RecordType::Txt, {'x'}}});
    });
    const std::string large(2000, 'y');
    setText(ada, "motto", large);
    world.clock.runFor(15min);
    const auto isThere = [](const auto& each) { return each.second.inMainline.digest != 0; };
    EXPECT_EQ(std::ranges::count_if(ada.snapshot().me().published, isThere),
              Publisher::kMaxInMainline);
    EXPECT_FALSE(swarm.items.contains(targetOf(ada, "t39")));
    EXPECT_EQ(lookUp(cleo, "t39.ada"), "x");
    EXPECT_EQ(lookUp(cleo, "motto.ada"), large);

    // The earlier, smaller block is gone.
    SimPhone& dan = phone();
    SimTown::befriend(dan, "Ada", ada);
    world.unplug(ada);
    EXPECT_TRUE(says(lookUp(dan, "motto.ada"), "No public record"));
}

TEST_F(HomeNames, AnUnchangedItemIsWrittenAtMostHourlyAcrossRestarts) {
    const krpc::NodeId target = targetOf(ada, "@");
    SimPhone* owner = &ada;
    for (int restarts = 0; restarts < 15; ++restarts) {
        const ProfileSnapshot book = owner->snapshot();
        world.unplug(*owner);
        owner = &phone(book);
        world.clock.runFor(10min);
    }
    EXPECT_EQ(swarm.versions.at(target).size(), 3U);
}

TEST_F(HomeNames, AfterARestoreCallsRingOnTheNewComputerAlone) {
    const std::string invitation = ada.invitation();
    ASSERT_TRUE(SimInternet::isOnline(cleo, ada) || !ada.events<ContactRequested>().empty());
    SimTown::befriend(ada, "Cleo", cleo);
    world.clock.runFor(1min);
    SimPhone* old = &ada;
    for (const bool isByCode : {false, true}) {
        ProfileSnapshot book = old->snapshot();
        book.peer = PeerSecret::generate(world.clock.random());
        book.mainlineNodes.clear();
        if (isByCode) book.me() = {book.me().secret, book.me().invitation};
        book.me().takeOver();
        SimPhone& restored = phone(book);
        world.clock.runFor(30s);
        EXPECT_EQ(old->events<Notice>().at(0).message.code, Code::IdentityMovedAway);
        for (const auto& [caller, target] :
             {std::pair(&cleo, std::string("Ada")), {&phone(), invitation}}) {
            old->forgetEvents();
            EXPECT_EQ(world.connect(*caller, target, restored, 30s), "connected") << isByCode;
            EXPECT_TRUE(old->events<CallChanged>().empty());
            caller->hangUp();
            world.clock.runFor(2s);
        }
        restored.forgetEvents();
        old = &restored;
    }
}

TEST_F(HomeNames, ARevocationReachesThoseWhoCallAndThoseWhomAThiefCalls) {
    SimTown::befriend(ben, "Ada", ada);
    ProfileSnapshot stolen = ada.snapshot();
    must(ada.edit([&](ProfileSnapshot& book) {
        const auto made = Revocation::make(book.me().secret, world.clock.wallTime(),
                                           SimTown::kDifficulty, [](double) { return true; });
        edits::revokeIdentity(book, book.current, made.value(), world.clock.random());
        return Result<>();
    }));
    world.clock.runFor(30s);
    world.unplug(ada);
    SimPhone& thief = phone(stolen);
    EXPECT_TRUE(says(lookUp(cleo, "ben.ada"), "revoked"));
    must(thief.call(ben.link()));
    world.clock.runFor(30s);
    EXPECT_TRUE(ben.snapshot().revoked.contains(stolen.current));
    EXPECT_FALSE(ben.state());
    for (const std::string& value : swarm.values)
        EXPECT_EQ(value.find(asText(stolen.current.bytes)), std::string::npos);
}

TEST_F(Homes, OnOneNetworkWithNoInternetNamesComeFromTheirOwner) {
    SimInternet::Home& home = world.home(nats::kPortRestricted);
    const SimPhone::Options options{.reach = {.consent = {.lan = true, .rendezvous = true}}};
    SimPhone& ada = world.phone(home, options);
    SimPhone& ben = world.phone(home, options);
    SimPhone& cleo = world.phone(home, options);
    introduce(ada, ben, cleo);
    SimTown::befriend(ben, "Cleo", cleo);
    SimTown::befriend(ada, "Private", cleo);
    EXPECT_EQ(lookUp(cleo, "motto.ada"), "a private motto");
    EXPECT_TRUE(says(lookUp(cleo, "private.ada"), "No public record"));
    EXPECT_EQ(world.connect(cleo, "ben.ada", ben), "connected");
}

TEST_F(Homes, AHiddenProfileNeverGoesToTheDht) {
    SimPhone& hidden = world.phone(
        nats::kPortRestricted,
        {.reach = {.consent = {.rendezvous = true}}, .hiding = {.hops = 1, .isLasting = true}});
    swarm.serve(hidden);
    SimTown::join(hidden, world.relay());
    setText(hidden, "motto", "text");
    lookUp(hidden, idOf(ZoneSecret::generate(world.clock.random()).publicKey()));
    EXPECT_EQ(swarm.mostInASecond, 0U);
}

}  // namespace
}  // namespace sotto
