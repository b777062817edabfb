// Links that their zone has not signed: forged ones, and those of release 0.1.

#include <set>

#include "support/sim_town.h"

namespace sotto {
namespace {

struct Hints : testing::Test, SimTown {
    Hints() : SimTown(1, 0) {
        network.setTap([this](const SimDatagram& datagram) {
            reached.insert(datagram.to);
            return true;
        });
    }

    static ContactUri withoutSignature(const SimPhone& phone) {
        ContactUri link = parseLink(phone.link()).value();
        link.signature.reset();
        return link;
    }
    /// Mallory's phone under Bob's name.
    ContactUri forged() const {
        ContactUri link = parseLink(mallory.link()).value();
        link.zone = bob.snapshot().current;
        return link;
    }
    edits::Added give(const ContactUri& link) {
        auto added = edits::Added::Unchanged;
        change(ada, [&](Identity& me) { added = edits::addContact(me, "Bob", link).value(); });
        return added;
    }
    const Contact& bobAtAda() const {
        return ada.snapshot().me().contacts.at(bob.snapshot().current);
    }

    std::set<Address> reached;
    SimPhone& ada = add({.callWaiting = true, .watchesPresence = true});
    SimPhone& bob = add();
    SimPhone& mallory = add();
};

TEST_F(Hints, AForgedLinkReplacesNothingAndIsNeverDialled) {
    befriend(ada, "Bob", bob);
    const Contact before = bobAtAda();
    ContactUri movedBob = parseLink(bob.link()).value();
    movedBob.addresses = {mallory.socket().address()};
    for (const ContactUri& link : {forged(), movedBob}) {
        EXPECT_EQ(give(link), edits::Added::Unproven);
        EXPECT_EQ(bobAtAda(), before);
    }
    EXPECT_EQ(ring(ada, "bob", bob), "rang");
    unplug(bob);
    EXPECT_NE(ring(ada, "bob", mallory), "rang");
    clock.runFor(10min);
    EXPECT_FALSE(reached.contains(mallory.socket().address()));
}

TEST_F(Hints, AFirstLinkWithoutProofIsDialledOnlyWhenCalledAndLearnsNoTokenOrAddress) {
    EXPECT_EQ(give(forged()), edits::Added::New);
    clock.runFor(10min);
    EXPECT_FALSE(reached.contains(mallory.socket().address()));

    EXPECT_EQ(ring(ada, "bob", mallory), "rang");
    const ContactUri& told = mallory.snapshot().me().requests.at(ada.snapshot().current).link;
    EXPECT_FALSE(told.token);
    EXPECT_TRUE(told.addresses.empty() && told.relays.empty());
    EXPECT_FALSE(bobAtAda().proven);

    EXPECT_EQ(give(parseLink(bob.link()).value()), edits::Added::Repaired);
    EXPECT_EQ(ring(ada, "bob", bob), "rang");
}

TEST_F(Hints, OneThatProvesItselfInACallRepairsTheContact) {
    befriend(ada, "Bob", bob);
    ProfileSnapshot copy = bob.snapshot();
    copy.peer = PeerSecret::generate(clock.random());
    SimPhone& moved = add({.autoAnswer = true}, copy);
    ContactUri link = withoutSignature(moved);
    link.addresses.push_back(mallory.socket().address());
    EXPECT_EQ(give(link), edits::Added::Unproven);

    ada.call(formatLink(link)).value();
    ASSERT_TRUE(clock.runUntil([&] { return ada.state() == CallState::Connected; }, 5s));
    clock.runFor(1s);
    EXPECT_EQ(bobAtAda().link.peer, copy.peer.publicKey());
    EXPECT_EQ(bobAtAda().link.addresses, std::vector{moved.socket().address()});
}

TEST_F(Hints, AnUnsignedFirstLinkGainsPresenceWithTheFirstCall) {
    give(withoutSignature(bob));
    befriend(bob, "Ada", ada);
    EXPECT_EQ(ring(bob, "ada", ada), "rang");
    clock.runFor(5s);
    EXPECT_TRUE(bobAtAda().proven);
    EXPECT_EQ(ada.events<PresenceChanged>().back().presence, Presence::Online);
}

TEST_F(Hints, AFalsePickUpLeavesTheOtherCallAlone) {
    const SimPhone& cy = add({.autoAnswer = true});
    const CallId first = ada.call(cy.link()).value();
    clock.runFor(1s);
    ada.call(formatLink(forged())).value();
    clock.runFor(1s);
    ada.command([&](TimePoint now, Stack& stack) { stack.phone().resume(now, first); });
    clock.runFor(1s);
    ASSERT_EQ(cy.state(), CallState::Connected);
    const std::size_t changes = cy.events<CallChanged>().size();

    mallory.accept();
    clock.runFor(1s);
    EXPECT_TRUE(says(ada.events<CallEnded>().at(0).reason.text(), "does not belong"));
    EXPECT_EQ(cy.events<CallChanged>().size(), changes);
}

}  // namespace
}  // namespace sotto
