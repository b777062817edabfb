#include "support/idle_cost.h"

namespace sotto {
namespace {

TEST(Idle, ANewProfileSendsNothing) {
    SimInternet world;
    SimPhone& phone = world.phone(nats::kPortRestricted, {.phone = {.watchesPresence = true}});
    world.network.setTap([](const SimDatagram&) { return ADD_FAILURE(), true; });
    world.clock.runFor(1h);
    phone.moveTo(world.newPublicAddress());
    phone.suspend(1h);
    world.clock.runFor(2h);
    EXPECT_EQ(phone.counters().transport.datagramsSent, 0U);
}

TEST(Idle, TwentyContactsOnlineCostUnderHalfAKilobyteASecond) {
    EXPECT_LT(idleBytesPerSecond({.online = 20}), 500);
    EXPECT_LT(idleBytesPerSecond({.online = 20, .areRelayed = true}), 500);
}

TEST(Idle, ContactsWhoAreAwayCostLittleHoweverMany) {
    const double alone = idleBytesPerSecond({});
    EXPECT_LT(alone, 200);
    EXPECT_LT(idleBytesPerSecond({.away = 200}), 500);
}

TEST(Idle, MeteredIsAFifthOfThatWhoeverIsOnline) {
    EXPECT_LT(idleBytesPerSecond({.online = 20, .isMetered = true}), 100);
    EXPECT_LT(idleBytesPerSecond({.away = 200, .isMetered = true}), 100);
}

}  // namespace
}  // namespace sotto
