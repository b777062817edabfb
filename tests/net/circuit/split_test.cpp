#include "net/route/shares.h"
#include "support/hidden_world.h"

namespace sotto {
namespace {

TEST(Shares, GiveThePacketBackOnlyWhenAllHaveCome) {
    SeededRandom random(1);
    shares::Joiner joiner;
    for (std::uint32_t number = 1; number < 1000; ++number) {
        Packet packet;
        random.fill(packet.extend(20 + random.below(1000)));
        std::vector<Packet> made(2 + number % 2);
        shares::split(packet, number, random, made);
        std::swap(made.back(), made[random.below(made.size())]);
        for (Packet& share : made) {
            ASSERT_FALSE(std::ranges::equal(share.bytes().last(packet.size()), packet.bytes()));
            Packet again = share;
            ASSERT_EQ(joiner.add(share), &share == &made.back() ? made.size() : 0);
            ASSERT_EQ(joiner.add(again), 0U);
        }
        ASSERT_TRUE(std::ranges::equal(made.back().bytes(), packet.bytes()));
    }
}

TEST(SplitCall, PutsOneShareOnEachRelayInBothDirections) {
    for (const std::size_t count : {2U, 3U}) {
        HiddenWorld world(count, 3);
        SimPhone& ada = world.add(0, {0, 1, 2}, {.mesh = {.friendsOnly = true, .split = count}});
        SimPhone& ben = world.add(0, {0, 1, 2}, {.mesh = {.friendsOnly = true}});
        world.clock.runFor(3s);
        ASSERT_TRUE(world.connects(ada, ben.link(), ben));
        std::map<std::pair<Address, Address>, std::size_t> packets;
        world.watch = [&](const SimDatagram& each) { return ++packets[{each.from, each.to}] > 0; };
        world.clock.runFor(4s);

        for (SimPhone* phone : {&ada, &ben}) {
            const CallReport report = phone->report().value();
            EXPECT_EQ(report.shares, static_cast<int>(count));
            EXPECT_EQ(report.incoming.packets.value().lost, 0U);
            const auto carries = [&](SimPhone& relay) {
                return packets[{phone->socket().address(), relay.socket().address()}] > 150;
            };
            EXPECT_EQ(std::ranges::count_if(world.relays, carries),
                      static_cast<std::ptrdiff_t>(count));
        }
    }
}

TEST(SplitCall, IsNotBegunBySharesThatDoNotOpen) {
    HiddenWorld world(1, 2);
    world.watch = [&](const SimDatagram& each) {
        return std::ranges::any_of(world.relays, [&](SimPhone& relay) {
            return relay.socket().address() == each.from || relay.socket().address() == each.to;
        });
    };
    SimPhone& ada = world.add(0, {0, 1}, {.mesh = {.friendsOnly = true}});
    SimPhone& ben = world.add(0, {0, 1}, {.mesh = {.friendsOnly = true}});
    world.clock.runFor(3s);
    ASSERT_TRUE(world.connects(ada, ben.link(), ben));
    world.clock.runFor(3s);

    const auto pathOf = [](SimPhone& from, const SimPhone& to) {
        std::unique_ptr<Path> path;
        from.command([&](TimePoint now, Stack& stack) {
            path = stack.overlay().router().pathTo(now, to.snapshot().peer.publicKey());
        });
        return path;
    };
    std::array<Packet, 2> junk;
    shares::split(Packet(Bytes(40, 0xFF)), 1, world.clock.random(), junk);
    for (Packet& share : junk) ASSERT_TRUE(pathOf(ada, ben)->send(world.clock.now(), share));
    const auto back = pathOf(ben, ada);
    EXPECT_FALSE(world.clock.runUntil([&] { return back->kind().value().shares > 1; }, 1s));
}

TEST(SplitCall, FailsWithTooFewRelaysRatherThanGoWhole) {
    HiddenWorld world(1, 2);
    SimPhone& ada = world.add(0, {0, 1}, {.mesh = {.friendsOnly = true, .split = 3}});
    SimPhone& ben = world.add(0, {0, 1}, {.mesh = {.friendsOnly = true}});
    world.clock.runFor(3s);
    EXPECT_TRUE(says(world.connects(ada, ben.link(), ben).message(), "share"));
    EXPECT_TRUE(ben.events<CallChanged>().empty());
}

}  // namespace
}  // namespace sotto
