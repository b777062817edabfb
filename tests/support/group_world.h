#pragma once

#include <map>
#include <set>

#include "support/sim_internet.h"

namespace sotto {

/// Phones for group calls. In place of sound, each sends frames that hold its own index.
struct GroupWorld {
    explicit GroupWorld(std::size_t count, std::uint64_t seed = 1,
                        const SimPhone::Options& options = {.phone = {.autoAnswer = true,
                                                                      .callWaiting = true},
                                                            .runsSound = false})
        : world(seed) {
        while (phones.size() < count) join(options);
        beat();
    }

    SimPhone& join(const SimPhone::Options& options) {
        lastHeard.emplace_back();
        return *phones.emplace_back(&world.phone(nats::kOpen, options));
    }

    void befriend(std::size_t one, std::size_t other) {
        SimInternet::befriend(*phones[one], *phones[other]);
    }

    void befriendAll() {
        for (std::size_t one = 0; one < phones.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) befriend(one, other);
        }
    }

    [[nodiscard]] Target target(std::size_t whom) const {
        return {parseLink(phones[whom]->invitation()).value()};
    }

    void act(std::size_t who, const std::function<void(TimePoint, Phone&)>& action) {
        phones[who]->command([&](TimePoint now, Stack& stack) { action(now, stack.phone()); });
    }

    void ring(std::size_t who, const std::vector<std::size_t>& others) {
        std::vector<Target> targets(others.size());
        std::ranges::transform(others, targets.begin(),
                               [this](std::size_t each) { return target(each); });
        act(who, [&](TimePoint now, Phone& phone) {
            targets.size() == 1 ? phone.dial(now, phone.newCallId(), targets[0])
                                : phone.dialGroup(now, phone.newCallId(), targets);
        });
    }

    void add(std::size_t who, std::size_t whom, bool leaves = false) {
        act(who, [&](TimePoint now, Phone& phone) {
            phone.add(now, callOf(who), target(whom), leaves);
        });
    }

    /// Runs a command of Group on the member `whom`, if `who` is shown them.
    void toMember(std::size_t who, std::size_t whom,
                  void (Group::*command)(TimePoint, std::uint32_t)) {
        const auto members = shownTo(who, callOf(who));
        act(who, [&](TimePoint now, Phone& phone) {
            if (Group* group = phone.groupOf(callOf(who));
                group != nullptr && members.contains(whom))
                (group->*command)(now, members.at(whom).number);
        });
    }

    void leave(std::size_t who) {
        act(who, [&](TimePoint now, Phone& phone) { phone.hangUp(now, callOf(who)); });
    }
    void rejoin(std::size_t who) {
        act(who, [](TimePoint now, Phone& phone) { phone.rejoin(now, phone.newCallId()); });
    }

    [[nodiscard]] std::map<CallId, CallChanged> callsOf(std::size_t who) const {
        std::map<CallId, CallChanged> calls;
        for (const Event& event : phones[who]->allEvents()) {
            if (const auto* change = std::get_if<CallChanged>(&event))
                calls[change->call] = *change;
            if (const auto* end = std::get_if<CallEnded>(&event)) calls.erase(end->call);
        }
        return calls;
    }

    /// The one that is not held, if there is such a one; 0 if there is none at all.
    [[nodiscard]] CallId callOf(std::size_t who) const {
        CallId found = 0;
        for (const auto& [id, call] : callsOf(who)) {
            if (found == 0 || call.state != CallState::Held) found = id;
        }
        return found;
    }

    /// By index: whom their user sees in that call, besides those who are being rung.
    [[nodiscard]] std::map<std::size_t, Member> shownTo(std::size_t who, CallId call) const {
        const auto calls = callsOf(who);
        if (!calls.contains(call)) return {};
        std::vector<Member> members{{0, calls.at(call).person}};
        for (const Event& event : phones[who]->allEvents()) {
            if (const auto* group = std::get_if<GroupChanged>(&event);
                group != nullptr && group->call == call)
                members = group->members;
        }
        std::map<std::size_t, Member> shown;
        for (std::size_t index = 0; index < phones.size(); ++index) {
            const std::string id = idOf(phones[index]->snapshot().current);
            for (const Member& member : members) {
                if (member.person.id == id && member.state != MemberState::Invited)
                    shown[index] = member;
            }
        }
        return shown;
    }

    /// Whose voice has reached them within the last half second.
    [[nodiscard]] std::set<std::size_t> heardBy(std::size_t who) const {
        std::set<std::size_t> voices;
        for (const auto& [speaker, at] : lastHeard[who]) {
            if (clock.now() - at < 500ms) voices.insert(speaker);
        }
        return voices;
    }

    /// Whether they come to hear and see each other, and nobody else.
    [[nodiscard]] bool comeTogether(const std::set<std::size_t>& members, Duration limit = 10s) {
        const auto isWithAll = [&](std::size_t who) {
            std::set<std::size_t> others = members;
            others.erase(who);
            if (heardBy(who) != others) return false;
            const auto shown = shownTo(who, callOf(who));
            return shown.size() == others.size() &&
                   std::ranges::all_of(others,
                                       [&](std::size_t each) { return shown.contains(each); });
        };
        for (const TimePoint end = clock.now() + limit; clock.now() < end; clock.runFor(100ms)) {
            if (std::ranges::all_of(members, isWithAll)) return true;
        }
        return false;
    }

    /// The sentences of their notices and of the ends of their calls.
    [[nodiscard]] std::string toldTo(std::size_t who) const {
        std::string told;
        for (const Event& event : phones[who]->allEvents()) {
            if (const auto* notice = std::get_if<Notice>(&event))
                told += notice->message.text() + '\n';
            if (const auto* end = std::get_if<CallEnded>(&event)) told += end->reason.text() + '\n';
        }
        return told;
    }

    SimInternet world;
    Scheduler& clock = world.clock;
    std::vector<SimPhone*> phones;
    std::vector<std::map<std::size_t, TimePoint>> lastHeard;
    /// Called when a listener gets a speaker's frame after a pause.
    std::function<void(std::size_t listener, std::size_t speaker)> onVoice;

private:
    void beat() {
        constexpr int kTicks = 4;
        for (std::size_t who = 0; who < phones.size(); ++who) {
            for (const auto& pipe : phones[who]->pipes()) {
                RecordedFrame recorded{{tick_, kTicks, 60, {0xF0, static_cast<std::uint8_t>(who)}}};
                recorded.finished = clock.now();
                pipe->recorded.push(recorded);
                for (ArrivedFrame arrival; pipe->arrived.pop(arrival);) {
                    const std::size_t speaker = arrival.frame.data[1];
                    if (onVoice && clock.now() - lastHeard[who][speaker] > 500ms)
                        onVoice(who, speaker);
                    lastHeard[who][speaker] = clock.now();
                }
            }
            if (!phones[who]->pipes().empty())
                phones[who]->command([](TimePoint now, Stack& stack) { stack.voice().pump(now); });
        }
        tick_ += kTicks;
        clock.after(kTicks * kTick, [this] { beat(); });
    }

    Tick tick_ = 0;
};

}  // namespace sotto
