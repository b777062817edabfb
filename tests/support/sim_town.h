#pragma once

#include <gtest/gtest.h>

#include <list>

#include "identity/contacts/contact_edits.h"
#include "identity/names/zone_id.h"
#include "sim/peer.h"
#include "sim/phone.h"
#include "support/must.h"
#include "support/test_voice.h"

namespace sotto {

/// Phones around a row of relays, 10 ms apart.
struct SimTown {
    static constexpr int kDifficulty = 1;

    explicit SimTown(std::uint64_t seed = 1, std::size_t relayCount = 2) : clock(seed) {
        network.setConditions({.delay = 10ms});
        while (relays.size() < relayCount) {
            SimPhone& relay =
                relays.emplace_back(network, simAddress(made++),
                                    SimPhone::Options{.mesh = {.relays = true, .friendsOnly = true},
                                                      .names = {false, kDifficulty}});
            if (relays.size() > 1) join(relay, *std::next(relays.rbegin()));
        }
    }

    static void join(SimPhone& phone, SimPhone& relay) {
        phone.addNeighbour(relay.snapshot().peer.publicKey(), relay.socket().address());
    }
    /// With relays, phones are friends-only and take turns at the two ends of the row.
    SimPhone& add(PhoneSettings settings = {}, std::optional<ProfileSnapshot> book = {}) {
        SimPhone& phone =
            phones.emplace_back(network, simAddress(made++),
                                SimPhone::Options{.phone = std::move(settings),
                                                  .snapshot = std::move(book),
                                                  .mesh = {.friendsOnly = !relays.empty()},
                                                  .names = {true, kDifficulty}});
        phone.sound().add({.name = "Built-in", .microphone = TestVoice(made)});
        if (!relays.empty()) join(phone, made % 2 == 0 ? relays.front() : relays.back());
        return phone;
    }
    /// Without a word to anyone.
    void unplug(const SimPhone& phone) {
        phones.remove_if([&](const SimPhone& each) { return &each == &phone; });
    }

    static void befriend(SimPhone& phone, const std::string& name, const SimPhone& other,
                         bool isPublic = false) {
        must(phone.edit([&](ProfileSnapshot& book) {
            return edits::addContact(book.me(), name, parseLink(other.link()).value())
                .and_then([&](auto) {
                    return edits::setPublic(book.me(), other.snapshot().current, isPublic);
                });
        }));
    }
    static void change(SimPhone& phone, const std::function<void(Identity&)>& edit) {
        must(phone.edit([&](ProfileSnapshot& book) {
            edit(book.me());
            return Result<>();
        }));
    }

    /// Hangs up again. Returns "rang" if it did at `callee`, else the caller's sentence.
    std::string ring(SimPhone& caller, const std::string& target, const SimPhone& callee) {
        const std::size_t ended = caller.events<CallEnded>().size();
        const auto id = caller.call(target);
        if (!id) return id.error().text();
        const auto rang = [&] { return callee.state() == CallState::RingingHere; };
        clock.runUntil([&] { return rang() || !caller.state(); }, 15s);
        std::string outcome = rang() ? "rang" : caller.events<CallEnded>().at(ended).reason.text();
        caller.hangUp();
        clock.runFor(1s);
        return outcome;
    }

    Scheduler clock;
    SimNetwork network{clock};
    std::size_t made = 0;
    std::list<SimPhone> relays;
    std::list<SimPhone> phones;
};

inline testing::AssertionResult says(const std::string& sentence, const std::string& words) {
    return testing::AssertionResult(sentence.find(words) != std::string::npos) << sentence;
}

}  // namespace sotto
