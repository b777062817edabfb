#pragma once

#include "services/messages/message_edits.h"

#include "support/sim_swarm.h"

namespace sotto {

/// Of twenty copies of an item, 99.6 % of the time one is left after two days; of eight, 89 %.
inline constexpr double kLeftInTwoDays = 0.76;

/// People in homes of their own, whose computers are switched on and off.
struct MessageWorld {
    struct Resident {
        [[nodiscard]] const ProfileSnapshot& profile() const {
            return phone != nullptr ? phone->snapshot() : stored;
        }
        [[nodiscard]] const Identity& me() const { return profile().me(); }
        [[nodiscard]] const ZoneKey& zone() const { return stored.current; }

        void edit(const std::function<void(ProfileSnapshot&)>& change) {
            if (phone == nullptr) return change(stored);
            must(phone->edit([&](ProfileSnapshot& snapshot) {
                change(snapshot);
                return Result<>();
            }));
        }

        [[nodiscard]] std::vector<std::string> texts(bool incoming = true) const {
            std::vector<std::string> found;
            for (const auto& [key, message] : me().messages.entries()) {
                if (message.incoming == incoming && message.kind == MessageKind::Text)
                    found.push_back(asString(message.content()));
            }
            return found;
        }

        ProfileSnapshot stored;
        SimInternet::Home* home = nullptr;
        SimPhone::Options options{.runsSound = false, .reach = {.consent = {.rendezvous = true}}};
        SimPhone* relay = nullptr;
        WallTime clockError{};
        SimPhone* phone = nullptr;  ///< null while it is off
    };

    explicit MessageWorld(std::uint64_t seed = 1, const SimSwarm::Shape& shape = {})
        : world(seed), swarm(world, shape) {}

    Resident& resident(const NatKind& kind = nats::kPortRestricted) {
        return residents.emplace_back(
            Resident{ProfileSnapshot::generate(clock.random()), &world.home(kind)});
    }

    /// By an invitation with no address, as if the two had never been on together.
    static void add(Resident& who, const Resident& other) {
        ContactUri link = other.profile().link({});
        if (other.relay != nullptr)
            link.relays = {
                {other.relay->snapshot().peer.publicKey(), {other.relay->socket().address()}}};
        who.edit([&](ProfileSnapshot& snapshot) {
            must(edits::addContact(snapshot.me(),
                                   "Friend " + std::to_string(snapshot.me().contacts.size()),
                                   signLink(link, other.me().secret))
                     .map([](auto) {}));
        });
    }

    static void befriend(Resident& one, Resident& other) {
        add(one, other);
        add(other, one);
    }

    void start(Resident& who) {
        SimPhone::Options options = who.options;
        options.snapshot = who.stored;
        SimInternet::Home room = *who.home;
        who.phone = &world.phone(room, options);
        who.phone->calendar().offset = who.clockError;
        swarm.serve(*who.phone);
        if (who.relay != nullptr) SimTown::join(*who.phone, *who.relay);
    }

    /// As by a power cut: what is not on the disk is lost, and nobody is told.
    void stop(Resident& who) {
        who.stored = who.phone->snapshot();
        world.unplug(*std::exchange(who.phone, nullptr));
    }

    void runAlone(Resident& who, Duration length = 40s) {
        start(who);
        clock.runFor(length);
        stop(who);
    }

    /// Puts a backup in the place of the profile, on a new computer.
    void restore(Resident& who, ProfileSnapshot backup) {
        backup.peer = PeerSecret::generate(clock.random());
        backup.me().conversations.clear();
        backup.me().takeOver();
        backup.me().outdateCopies(clock.wallTime() + who.clockError);
        backup.reissue(clock.wallTime() + who.clockError);
        who.stored = std::move(backup);
    }

    MessageId send(Resident& from, const Resident& to, const std::string& body,
                   MessageKind kind = MessageKind::Text) {
        MessageId id = 0;
        from.edit([&](ProfileSnapshot& snapshot) {
            must(edits::compose(snapshot, to.zone(), kind, toBytes(body),
                                clock.wallTime() + from.clockError, clock.random())
                     .map([&](MessageId made) { id = made; }));
        });
        return id;
    }

    [[nodiscard]] MessageEntry entry(const Resident& who, MessageId id) const {
        const MessageLog& log = who.me().messages;
        return edits::describe(who.me(), log.keyOf(id)->first, *log.find(id),
                               clock.wallTime() + who.clockError);
    }

    [[nodiscard]] bool reaches(const Resident& who, MessageId id, MessageState state,
                               Duration limit) {
        return clock.runUntil([&] { return entry(who, id).state == state; }, limit);
    }

    /// The sender runs alone until it has tried everything, and is switched off.
    MessageId leave(Resident& from, const Resident& to, const std::string& body,
                    MessageKind kind = MessageKind::Text) {
        start(from);
        const MessageId id = send(from, to, body, kind);
        clock.runUntil([&] { return !entry(from, id).isBeingSent; }, 2min);
        stop(from);
        return id;
    }

    SimInternet world;
    Scheduler& clock = world.clock;
    SimSwarm swarm;
    std::list<Resident> residents;
};

/// Leaves a note on the harsh DHT, lets two days pass, and starts the recipient.
inline bool isReadAfterTwoDays(std::uint64_t seed) {
    MessageWorld town(seed, SimSwarm::real());
    auto& ada = town.resident();
    auto& ben = town.resident();
    MessageWorld::befriend(ada, ben);
    town.leave(ada, ben, "Call me back");
    town.clock.runFor(48h);
    town.swarm.leave(kLeftInTwoDays);
    town.start(ben);
    return town.clock.runUntil([&] { return !ben.texts().empty(); }, 1min);
}

}  // namespace sotto
