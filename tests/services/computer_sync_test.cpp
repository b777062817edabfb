#include <gtest/gtest.h>
#include <iostream>

#include "store/items.h"
#include "support/computer_world.h"

namespace sotto {
namespace {

/// All that the computers of one person are to agree on.
std::string sharedPartOf(const Identity& me) {
    std::string text = me.name + '\n';
    for (const auto& [zone, contact] : me.contacts)
        text += idOf(zone).substr(6, 6) + ' ' + contact.name +
                (contact.verified ? " verified" : "") + (contact.muted ? " muted\n" : "\n");
    for (const auto& [zone, name] : me.blocked) text += "blocked " + idOf(zone).substr(6, 6) + '\n';
    for (const auto& [label, group] : me.groups)
        text += "group " + group.name + std::to_string(group.members.size()) + '\n';
    std::set<std::string> rest;
    for (const auto& [serial, call] : me.calls)
        EXPECT_TRUE(rest.insert("call " + std::to_string(edits::idOfCall(call))).second);
    for (const auto& [key, message] : me.messages.entries())
        EXPECT_TRUE(rest.insert(asString(message.content()) + (message.isUnread ? " unread" : "") +
                                (message.waits() ? " waits" : ""))
                        .second);
    for (const std::string& each : rest) text += each + '\n';
    return text;
}

/// Three computers on one network, which can be cut.
struct Household : ComputerWorld {
    explicit Household(std::uint64_t seed) : ComputerWorld(seed, {1}) {
        Resident& main = resident();
        main.options.reach.consent = {.lan = true};
        computers = {&main, &linkedTo(main, "Laptop"), &linkedTo(main, "Kitchen")};
        for (Resident* each : computers) each->home = main.home;
        while (people.size() < 5) {
            const ProfileSnapshot other = ProfileSnapshot::generate(clock.random());
            people.push_back(signLink(other.link({}), other.me().secret));
        }
        world.network.setFirewall([this](const Address& from, const Address& to, Carrier) {
            return !isCut(from) && !isCut(to);
        });
    }

    [[nodiscard]] bool isCut(const Address& address) const {
        return cut != nullptr && cut->phone != nullptr && cut->phone->socket().address() == address;
    }

    /// Each computer gets an address of its own each time.
    void switchOn(Resident& who) {
        if (who.phone != nullptr) return;
        start(who);
        who.home->take();
    }

    bool comeIntoStep() {
        cut = nullptr;
        for (Resident* each : computers) switchOn(*each);
        const auto agree = [&] {
            return std::ranges::all_of(computers, [&](const Resident* each) {
                return inStepWith(*each) == 2 &&
                       sharedPartOf(each->me()) == sharedPartOf(computers[0]->me());
            });
        };
        for (int waited = 0; waited < 60 && !agree(); ++waited) clock.runFor(10s);
        return agree();
    }

    static void edit(Resident& who, const std::function<void(Identity&)>& action) {
        must(change(who, [&](ProfileSnapshot& snapshot) {
            action(snapshot.me());
            return Result<>();
        }));
    }

    std::vector<Resident*> computers;
    std::vector<ContactUri> people;
    const Resident* cut = nullptr;
};

/// Anything that a user does to one of a few people, but blocking.
void editAtRandom(Identity& me, const ContactUri& person, WallTime date, SeededRandom& random) {
    const ZoneKey zone = person.zone.value();
    const std::string name = std::array{"Ben", "Cleo", "Dan", "ben"}.at(random.below(4));
    const bool isContact = me.contacts.contains(zone);
    const std::uint64_t number = random.next();
    switch (random.below(13)) {
        case 0:
        case 1: std::ignore = edits::addContact(me, name, person); return;
        case 2:
            if (isContact) std::ignore = edits::renameContact(me, zone, name);
            return;
        case 3:
            if (isContact)
                edits::setFlag(me, zone, number % 2 == 0 ? &Contact::verified : &Contact::muted,
                               random.chance(0.6));
            return;
        case 4: return edits::removeContact(me, zone);
        case 5:
            return edits::noteCall(
                me,
                {{zone}, {}, date, 1s, true, CallOutcome::Completed, Code::TheyHungUp, {}, number});
        case 6: return random.chance(0.3) ? edits::clearCalls(me, date) : void();
        case 7:
        case 8: {
            const auto body =
                std::make_shared<const Bytes>(toBytes("text " + std::to_string(number)));
            return me.messages.append(zone, date,
                                      {.id = number,
                                       .incoming = true,
                                       .time = date,
                                       .size = body->size(),
                                       .body = body,
                                       .state = MessageState::Delivered,
                                       .isUnread = true});
        }
        case 9:
            return me.messages.entries().empty()
                       ? void()
                       : edits::removeMessage(me, me.messages.entries().back().first, date);
        case 10:
            if (!me.messages.entries().empty()) {
                auto [key, message] = *me.messages.entries().begin();
                message.isUnread = false;
                me.messages.set(key, message);
            }
            return;
        case 11:
            return number % 3 == 0
                       ? me.groups.erase("family")
                       : me.groups.set("family", {"Family", std::vector(2 + number % 4, zone)});
        default: me.name = name;
    }
}

struct SyncProperties : testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Seeds, SyncProperties, testing::Values(0, 20));

TEST_P(SyncProperties, EditsMadeApartConvergeAndNobodyIsUnblockedUnasked) {
    for (int seed = GetParam(); seed < GetParam() + 20; ++seed) {
        SCOPED_TRACE(seed);
        Household house(static_cast<std::uint64_t>(seed));
        SeededRandom random = house.clock.random().fork();
        for (auto* each : house.computers)
            each->clockError = 24h * (static_cast<int>(random.below(4000)) - 2000);
        // An unblocking made here can only undo blocks that were made before it.
        std::map<ZoneKey, bool> endsBlocked;
        for (int step = 0; step < 120; ++step) {
            auto& who = *house.computers[random.below(3)];
            const ContactUri& person = house.people[random.below(house.people.size())];
            const ZoneKey zone = person.zone.value();
            const std::uint64_t dice = random.below(20);
            if (dice < 4) house.switchOn(who);
            if (dice == 4 && who.phone != nullptr) house.stop(who);
            if (dice == 5) house.cut = random.chance(0.5) ? &who : nullptr;
            if (dice == 6 || dice == 7) {
                const bool blocks = !who.me().blocked.contains(zone);
                Household::edit(who,
                                [&](Identity& me) { must(edits::setBlocked(me, zone, blocks)); });
                endsBlocked[zone] = blocks;
            }
            if (dice > 7)
                Household::edit(who, [&](Identity& me) {
                    editAtRandom(me, person, house.clock.wallTime() + who.clockError, random);
                });
            house.clock.runFor(1ms *
                               static_cast<int>(random.below(random.chance(0.8) ? 150 : 20'000)));
        }
        ASSERT_TRUE(house.comeIntoStep()) << sharedPartOf(house.computers[0]->me()) << "--\n"
                                          << sharedPartOf(house.computers[1]->me()) << "--\n"
                                          << sharedPartOf(house.computers[2]->me());
        for (const auto& [zone, isBlocked] : endsBlocked)
            EXPECT_TRUE(!isBlocked || house.computers[0]->me().blocked.contains(zone));
        for (const auto* each : house.computers) EXPECT_TRUE(isWhole(each->profile()));
    }
}

TEST(Sync, ABlockAndARemovalWinOverEditsThatDidNotKnowOfThem) {
    Household house(1);
    auto& one = *house.computers[0];
    auto& other = *house.computers[1];
    const ZoneKey ben = house.people[0].zone.value();
    const ZoneKey cleo = house.people[1].zone.value();
    Household::edit(one, [&](Identity& me) {
        must(edits::addContact(me, "Ben", house.people[0]).map([](auto) {}));
        must(edits::addContact(me, "Cleo", house.people[1]).map([](auto) {}));
    });
    ASSERT_TRUE(house.comeIntoStep());
    for (auto* each : house.computers) house.stop(*each);

    Household::edit(one, [&](Identity& me) { must(edits::setBlocked(me, ben, true)); });
    Household::edit(one, [&](Identity& me) { edits::removeContact(me, cleo); });
    for (const bool blocks : {true, false, true, false}) {
        Household::edit(other, [&](Identity& me) { must(edits::setBlocked(me, ben, blocks)); });
        Household::edit(other, [&](Identity& me) {
            must(edits::renameContact(me, cleo, blocks ? "C" : "Cleopatra"));
        });
    }
    ASSERT_TRUE(house.comeIntoStep());
    EXPECT_TRUE(other.me().blocked.contains(ben));
    EXPECT_FALSE(other.me().contacts.contains(cleo));

    // Whoever has seen them can undo them.
    Household::edit(other, [&](Identity& me) {
        must(edits::setBlocked(me, ben, false));
        must(edits::addContact(me, "Cleo", house.people[1]).map([](auto) {}));
    });
    ASSERT_TRUE(house.comeIntoStep());
    EXPECT_TRUE(one.me().blocked.empty() && one.me().contacts.contains(cleo));
}

TEST(Sync, CountersThatAThiefHasUsedUpPinNothing) {
    constexpr auto kMost = std::numeric_limits<std::uint64_t>::max();
    ledger::Entry forged;
    forged.blocked.marks[7] = {kMost, kMost};
    forged.fields[0] = {kMost, "Zed"};
    ledger::Entry own;
    own.merge(forged);
    ledger::Entry other = own;
    own.blocked.set(true, 7);
    own.fields[0].set("Ben");
    other.merge(ledger::Entry::read(own.write()).value());
    EXPECT_TRUE(other.blocked.isUp());
    EXPECT_EQ(other.fields[0].value, "Ben");
}

TEST(Sync, ALargeProfileComesWholeAndIsNotSentAgain) {
    Household house(2);
    auto& main = *house.computers[0];
    Household::edit(main, [&](Identity& me) {
        for (std::uint64_t number = 1; number <= 3000; ++number) {
            const bool isVoice = number == 7;
            const auto body = std::make_shared<const Bytes>(
                isVoice ? Bytes(kMaxVoiceBytes) : toBytes(std::to_string(number)));
            me.messages.append(house.people[0].zone.value(), 1s,
                               {.id = number,
                                .kind = isVoice ? MessageKind::Voice : MessageKind::Text,
                                .incoming = true,
                                .size = body->size(),
                                .body = body,
                                .state = MessageState::Delivered});
            if (number % 10 == 0)
                edits::noteCall(
                    me,
                    {{}, {}, 1s * number, {}, true, CallOutcome::Completed, Code::TheyHungUp, {}});
        }
    });
    ASSERT_TRUE(house.comeIntoStep());
    EXPECT_EQ(house.computers[1]->texts(), main.texts()) << "in the same order";

    house.stop(main);
    std::size_t bytes = 0;
    house.world.network.setTap(
        [&](const SimDatagram& each) { return bytes += each.bytes.size(), true; });
    ASSERT_TRUE(house.comeIntoStep());
    EXPECT_LT(bytes, 40'000U);
}

TEST(Sync, ThreeIdleComputersEachStayUnder700BytesASecond) {
    ComputerWorld town(1, SimSwarm::real());
    auto& main = town.resident();
    main.options.phone.watchesPresence = true;
    main.options.reach.consent.lan = true;
    for (int count = 0; count < 10; ++count) {
        auto& contact = town.resident();
        contact.options = main.options;
        ComputerWorld::befriend(main, contact);
        if (count < 3) town.start(contact);
    }
    const std::array computers{&main, &town.linkedTo(main, "Laptop"),
                               &town.linkedTo(main, "Kitchen")};
    for (auto* each : computers) town.start(*each);
    town.clock.runFor(1h);
    std::array<std::size_t, 3> bytes{};
    town.world.network.setTap([&](const SimDatagram& sent) {
        for (std::size_t i = 0; i < 3; ++i) {
            if (sent.from.hasSameIp(computers.at(i)->phone->socket().address()) ||
                sent.to.hasSameIp(computers.at(i)->home->nats.front()->outside()))
                bytes.at(i) += sent.bytes.size() + sent.to.headerBytes();
        }
        return true;
    });
    town.clock.runFor(1h);
    for (std::size_t i = 0; i < 3; ++i) {
        std::cout << bytes.at(i) / 3600 << " bytes a second\n";
        EXPECT_LT(bytes.at(i) / 3600, 700U);
        EXPECT_EQ(ComputerWorld::inStepWith(*computers.at(i)), 2U);
    }
}

}  // namespace
}  // namespace sotto
