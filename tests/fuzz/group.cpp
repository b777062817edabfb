// A member of a group who has the keys and breaks the rules.
#include "fuzz/targets.h"
#include "sotto_group.pb.h"
#include "support/group_world.h"

namespace sotto::fuzz {
namespace {

/// Signs whatever it is given, as a member can.
void addRecord(group::Update& update, Reader& in, const ZoneSecret& zone) {
    SeededRandom random(in.u8() % 4);
    const PeerSecret key = PeerSecret::generate(random);
    group::Card card;
    card.set_key(asString(key.publicKey().bytes));
    card.set_zone(asString(zone.publicKey().bytes));
    card.set_starter(card.zone());
    group::Record& record = *update.add_records();
    record.set_id(Roster::idOf(key.publicKey()));
    record.set_card(card.SerializeAsString() + asString(in.bytes(in.u8() % 16)));
    record.set_card_signature(
        asString(zone.sign(asBytes("sotto group 1 card" + record.card())).bytes));
    record.set_status(asString(in.bytes(in.u8() % 64)));
    record.set_status_signature(
        asString(key.sign(asBytes("sotto group 1 status" + record.status())).bytes));
    update.set_sender(record.id());
}

}  // namespace

void groupCall(ByteView input) {
    initCrypto();
    GroupWorld town(3);
    town.befriend(0, 1);
    town.befriend(0, 2);
    town.ring(0, {1, 2});
    require(town.comeTogether({0, 1, 2}), "the call begins");
    Reader in(input.first(std::min<std::size_t>(input.size(), 600)));
    for (int step = 0; step < 24 && in.remaining() > 0; ++step) {
        const std::uint8_t kind = in.u8() % 4;
        group::Update update;
        if (kind < 2) addRecord(update, in, town.phones[2]->snapshot().me().secret);
        const Bytes content =
            toBytes(update.SerializeAsString() + asString(in.bytes(kind == 0 ? 0 : in.u8() % 64)));
        std::ignore = Group::readRing(content, town.phones[2]->snapshot().current);
        town.act(2, [&](TimePoint now, Phone& phone) {
            Group* group = phone.groupOf(town.callOf(2));
            if (group == nullptr) return;
            for (Participant& each : group->call().participants()) {
                Packet carried(content);
                carried.prepend(1)[0] = kCarriedMark | kMostCarriedHops;
                kind == 3 ? static_cast<void>(each.channel()->sendUnreliable(now, carried))
                          : each.send(now, signals::GroupUpdate{content});
            }
        });
        town.clock.runFor(60ms);
    }
    require(town.heardBy(0).contains(1) && town.heardBy(1).contains(0), "the others talk on");
}

}  // namespace sotto::fuzz
