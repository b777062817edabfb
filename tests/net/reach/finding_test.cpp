#include "support/sim_servers.h"

namespace sotto {
namespace {

const SimPhone::Options kOnLan{.phone = {.watchesPresence = true},
                               .reach = {.consent = {.lan = true}}};

std::string withoutAddresses(const std::string& text) {
    ContactUri link = parseLink(text).value();
    link.addresses.clear();
    return formatLink(link);
}

TEST(Lan, TwoFreshProfilesFindEachOtherInEitherOrder) {
    for (const bool inviterIsFirst : {true, false}) {
        SimInternet world;
        SimInternet::Home& home = world.home(nats::kPortRestricted);
        SimPhone* inviter = &world.phone(home, kOnLan);
        const std::string invitation =
            formatLink(signLink(inviter->snapshot().link({}), inviter->snapshot().me().secret));
        SimPhone::Options again = kOnLan;
        again.snapshot = inviter->snapshot();
        if (!inviterIsFirst) world.unplug(*inviter);
        world.clock.runFor(1min);

        SimInternet::add(world.phone(home, kOnLan), invitation);
        if (!inviterIsFirst) {
            world.clock.runFor(10min);
            inviter = &world.phone(home, again);
        }
        world.clock.runFor(2s);
        EXPECT_EQ(inviter->events<ContactRequested>().size(), 1U);
        EXPECT_EQ(inviter->reach().level, Reachability::ThisNetwork);
    }
}

TEST(Lan, WithMulticastBlockedAnInvitationStillWorks) {
    SimInternet world;
    world.network.setMulticast(false);
    SimInternet::Home& home = world.home(nats::kPortRestricted);
    SimPhone& caller = world.phone(home, kOnLan);
    SimPhone& callee = world.phone(home, kOnLan);
    EXPECT_TRUE(says(world.connect(caller, withoutAddresses(callee.invitation()), callee),
                     "Nobody answered"));
    EXPECT_EQ(world.connect(caller, callee.invitation(), callee), "connected");
}

TEST(Lan, BeaconsShareNothingAndStrangersDoNotAnswerThem) {
    SimInternet world;
    SimInternet::Home& home = world.home(nats::kPortRestricted);
    std::set<std::uint64_t> fields;
    std::size_t beacons = 0;
    world.network.setTap([&](const SimDatagram& each) {
        EXPECT_EQ(each.bytes.at(0), static_cast<std::uint8_t>(DatagramType::Beacon));
        for (Reader in(ByteView(each.bytes).subspan(1)); in.remaining() > 0;)
            EXPECT_TRUE(fields.insert(in.u64()).second);
        return ++beacons > 0;
    });
    world.phone(home, kOnLan);
    world.phone(home, kOnLan);
    world.clock.runFor(1h);
    EXPECT_EQ(beacons, 8U);
}

TEST(Lan, ABeaconFromAnotherNetworkIsNotAnswered) {
    SimInternet world;
    SimPhone& anna = world.phone(nats::kOpen, kOnLan);
    world.clock.runFor(1min);
    Packet beacon;
    Writer out(beacon.extend(25));
    out.u8(static_cast<std::uint8_t>(DatagramType::Beacon));
    out.u64(1);
    const ByteView nonce = out.written().subspan(1);
    out.u64(0);
    const Hash tag =
        hash({asBytes("Sotto beacon for"), nonce}, anna.snapshot().peer.publicKey().bytes);
    out.bytes(ByteView(tag.bytes).first(8));

    for (const bool isNear : {false, true}) {
        Bytes ip(anna.socket().address().ip().begin(), anna.socket().address().ip().end());
        ip.at(isNear ? 3 : 1) ^= 0x40U;
        std::size_t answers = 0;
        world.network.setTap([&](const SimDatagram& each) {
            if (each.from == anna.socket().address()) ++answers;
            return true;
        });
        world.network.inject({Address::fromIp(ip, 7000).value(), anna.socket().address(),
                              Bytes(beacon.bytes().begin(), beacon.bytes().end())});
        world.clock.runFor(1s);
        EXPECT_EQ(answers, isNear ? 1U : 0U);
    }
}

TEST(Finding, TwoBehindOneRouterMeetAtTheirLocalAddresses) {
    SimInternet world;
    SimPhone& relay = world.relay();
    SimInternet::Home& home = world.home(nats::kSymmetricRandom);
    SimPhone& caller = world.phone(home);
    SimPhone& callee = world.phone(home);
    for (SimPhone* phone : {&caller, &callee}) SimTown::join(*phone, relay);
    world.clock.runFor(3s);
    ASSERT_EQ(world.connect(caller, withoutAddresses(callee.invitation()), callee), "connected");
    world.clock.runFor(1s);
    EXPECT_TRUE(SimInternet::isDirect(caller));
}

TEST(Finding, Ipv6JoinsTwoWhoseIpv4IsHopeless) {
    SimInternet world;
    SimPhone& relay = world.relay();
    std::list<SimSocket> second;
    SimPhone& caller = world.phone(nats::kSymmetricRandom);
    SimPhone& callee = world.phone(nats::kSymmetricRandom);
    // Each phone's IPv6 side, behind a firewall that lets in only what it has sent to.
    std::set<std::pair<Address, Address>> holes;
    const std::map<Address, Address> v6Of{
        {caller.socket().address(), Address::parse("[2001:db8:1::2]:7000").value()},
        {callee.socket().address(), Address::parse("[2001:db8:2::2]:7000").value()}};
    world.network.setTap([&](const SimDatagram& each) {
        if (!each.to.isV6() || !v6Of.contains(each.from)) return !each.to.isV6();
        const Address from = v6Of.at(each.from);
        holes.emplace(from, each.to);
        if (holes.contains({each.to, from}))
            world.network.inject({from, each.to, each.bytes}, 20ms);
        return false;
    });
    for (SimPhone* phone : {&caller, &callee}) {
        const Address v4 = phone->socket().address();
        second.emplace_back(
            world.network, v6Of.at(v4), [phone](const Address& from, Packet& packet) {
                phone->command(
                    [&](TimePoint now, Stack& stack) { stack.receive(now, from, packet); });
            });
        phone->command([&](TimePoint now, Stack& stack) {
            stack.reach().setLocalNetwork(now, {{v4, v6Of.at(v4)}});
        });
        SimTown::join(*phone, relay);
    }
    world.clock.runFor(3s);
    ASSERT_EQ(world.connect(caller, callee.invitation(), callee), "connected");
    world.clock.runFor(1s);
    EXPECT_TRUE(SimInternet::isDirect(caller));
}

TEST(Finding, AFreshInvitationRepairsAContactWhoHasMoved) {
    SimInternet world;
    SimPhone& anna = world.phone(nats::kPortRestricted, {.phone = {.watchesPresence = true}});
    SimPhone& ben = world.phone(nats::kOpen, {.phone = {.watchesPresence = true}});
    SimInternet::befriend(anna, ben);
    ben.moveTo(world.newPublicAddress());
    world.clock.runFor(1h);
    ASSERT_FALSE(SimInternet::isOnline(anna, ben));
    SimInternet::add(anna, ben.invitation());
    world.clock.runFor(2s);
    EXPECT_TRUE(SimInternet::isOnline(anna, ben));
    EXPECT_EQ(anna.snapshot().me().contacts.size(), 1U);
}

TEST(Finding, NoiseOnTheSocketIsCountedAndAnsweredWithNothing) {
    SimInternet world;
    SimPhone& phone = world.phone(nats::kOpen, {.reach = {.consent = {.rendezvous = true}}});
    SeededRandom random(3);
    const std::array<std::uint8_t, 7> firsts{0, 1, 2, 0x0B, 0x0C, 0x0D, 'd'};
    for (std::size_t i = 0; i < 7000; ++i) {
        Bytes bytes(1 + random.below(i % 2 == 0 ? 30 : 1199));
        random.fill(bytes);
        bytes[0] = firsts.at(i % firsts.size());
        world.network.inject({world.newPublicAddress(), phone.socket().address(), bytes});
    }
    world.clock.runFor(1s);
    EXPECT_EQ(phone.counters().transport.dropped, 7000U);
    EXPECT_EQ(phone.counters().transport.datagramsSent, 0U);
}

}  // namespace
}  // namespace sotto
