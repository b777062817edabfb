#pragma once

#include <string>

#include "identity/contacts/computer_edits.h"
#include "identity/ledger/ledger.h"
#include "support/message_world.h"

namespace sotto {

/// People with several computers, each of which is a resident in a home of its own.
struct ComputerWorld : MessageWorld {
    using MessageWorld::MessageWorld;

    /// As a profile would store it, be the computer on or off.
    static Result<> change(Resident& who, const ProfileChange& edit) {
        if (who.phone != nullptr) return who.phone->edit(edit);
        ProfileSnapshot changed = who.stored;
        return edit(changed).map([&] {
            ledger::record(who.stored, changed);
            who.stored = changed;
        });
    }

    /// What linking does, without the meeting. The new computer is off.
    Resident& linkedTo(Resident& main, const std::string& name) {
        Resident& added = resident();
        added.options = main.options;
        edits::Grant grant;
        must(change(main, [&](ProfileSnapshot& snapshot) {
            return edits::addComputer(snapshot, {.name = "Desktop"},
                                      {.name = name, .peer = added.stored.peer.publicKey()},
                                      clock.wallTime())
                .map([&](const edits::Grant& made) { grant = made; });
        }));
        must(change(added, [&](ProfileSnapshot& snapshot) {
            return edits::takeGrant(snapshot, grant, true);
        }));
        return added;
    }

    void remove(Resident& main, const std::string& name) {
        must(change(main, [&](ProfileSnapshot& snapshot) {
            return edits::removeComputer(snapshot, name, clock.wallTime());
        }));
    }

    /// A new computer, by the recovery code. It is off.
    Resident& recovered(const Resident& main, OtherComputers others) {
        Resident& fresh = resident();
        fresh.options = main.options;
        fresh.stored.identities = {{main.zone(), {main.me().secret, main.me().invitation}}};
        fresh.stored.current = main.zone();
        fresh.stored.me().takeOver();
        fresh.stored.me().outdateCopies(clock.wallTime());
        fresh.stored.reissue(clock.wallTime());
        edits::settleRestored(fresh.stored, main.zone(), others, clock.wallTime());
        return fresh;
    }

    static std::size_t inStepWith(const Resident& who) {
        const auto changes = who.phone->events<ComputersChanged>();
        return changes.empty() ? 0 : changes.back().inStep.size();
    }

    [[nodiscard]] bool soon(const std::function<bool()>& condition, Duration limit = 60s) {
        for (const TimePoint end = clock.now() + limit; !condition(); clock.runFor(20ms)) {
            if (clock.now() >= end) return false;
        }
        return true;
    }
};

}  // namespace sotto
