#include "net/nat/port_mapper.h"
#include "support/sim_servers.h"

namespace sotto {
namespace {

/// A router that speaks PCP, or only NAT-PMP, or neither, and grants short leases on another port.
struct Mapping : testing::Test {
    static constexpr std::uint16_t kGranted = 4444;
    static constexpr std::uint32_t kLease = 120;

    void start() {
        const Address inside = phone.socket().address();
        phone.command([&](TimePoint now, Stack& stack) {
            stack.reach().setLocalNetwork(now, {{inside}, router.address(), inside});
        });
        world.clock.runFor(3s);
    }

    void answer(const Address& from, ByteView request) {
        if (!speaks) return;
        Packet reply;
        Writer out(reply.tail());
        const bool isPcp = request[0] == 2;
        const bool maps = isPcp ? speaks == AddressSource::Pcp : request[1] != 0;
        const std::uint32_t lease =
            maps ? std::min(Reader(request.subspan(isPcp ? 4 : 8)).u32(), kLease) : 0;
        if (isPcp && !maps) {
            out.u64(0x0081'0001'0000'0000);
        } else if (isPcp) {
            out.u32(0x0281'0000);
            out.u32(lease);
            out.bytes(Bytes(16));
            out.bytes(request.subspan(24, 18));
            out.u16(kGranted);
            out.u64(0);
            out.u32(0xFFFF);
            out.bytes(nat.outside().ip());
        } else {
            out.u16(0x80 | request[1]);
            out.bytes(Bytes(6));
            out.bytes(maps ? request.subspan(4, 2) : nat.outside().ip());
            if (maps) out.u16(kGranted);
            if (maps) out.u32(lease);
        }
        if (maps) heldUntil = world.clock.now() + lease * 1s;
        if (maps && forwards) nat.forward(kGranted, from);
        reply.extend(out.size());
        router.send(from, reply);
    }

    SimInternet world;
    SimInternet::Home& home = world.home(nats::kSymmetricRandom);
    SimNat& nat = *home.nats.front();
    SimSocket router{world.network, world.addressIn(home).withPort(PortMapper::kServerPort),
                     [this](const Address& from, Packet& packet) { answer(from, packet.bytes()); }};
    SimPhone& phone = world.phone(home, {.reach = {.consent = {.portMapping = true}}});
    std::optional<AddressSource> speaks = AddressSource::Pcp;
    bool forwards = true;
    TimePoint heldUntil{};
};

struct EitherProtocol : Mapping, testing::WithParamInterface<AddressSource> {};
INSTANTIATE_TEST_SUITE_P(Mapping, EitherProtocol,
                         testing::Values(AddressSource::Pcp, AddressSource::NatPmp),
                         [](const auto& each) { return each.index == 0 ? "Pcp" : "NatPmp"; });

TEST_P(EitherProtocol, IsMadeRenewedConfirmedByACallerAndRemovedOnExit) {
    speaks = GetParam();
    start();
    EXPECT_EQ(phone.reach().addresses.front(),
              (OwnAddress{nat.outside().withPort(kGranted).toString(), GetParam()}));
    EXPECT_EQ(phone.reach().level, Reachability::ProbablyAnyone);
    for (int i = 0; i < 60; ++i) {
        world.clock.runFor(1min);
        ASSERT_GT(heldUntil, world.clock.now());
    }
    EXPECT_EQ(world.connect(world.phone(nats::kSymmetricRandom), phone.invitation(), phone),
              "connected");
    world.clock.runFor(1s);
    EXPECT_EQ(phone.reach().level, Reachability::Confirmed);

    phone.command([](TimePoint now, Stack& stack) { stack.close(now); });
    world.clock.runFor(1s);
    EXPECT_LT(heldUntil, world.clock.now());
}

TEST_F(Mapping, OneThatLetsNothingInIsNeverConfirmed) {
    forwards = false;
    start();
    SimPhone& other = world.phone(nats::kOpen);
    EXPECT_EQ(world.connect(phone, other.invitation(), other), "connected");
    world.clock.runFor(2s);
    EXPECT_EQ(phone.reach().level, Reachability::ProbablyAnyone);
    EXPECT_EQ(other.reach().level, Reachability::Confirmed);
}

TEST_F(Mapping, ARouterThatFallsSilentLosesItsPlaceAndUpnpGetsItsTurn) {
    start();
    speaks.reset();
    world.clock.runFor(kLease * 1s);
    EXPECT_EQ(phone.reach().level, Reachability::ThisNetwork);
    phone.command([&](TimePoint, Stack& stack) {
        EXPECT_TRUE(stack.reach().wantsUpnp());
        stack.reach().setUpnpMapping(nat.outside());
    });
    world.clock.runFor(1s);
    EXPECT_EQ(phone.reach().addresses.front().source, AddressSource::Upnp);
}

}  // namespace
}  // namespace sotto
