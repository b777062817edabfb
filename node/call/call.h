#pragma once

#include <list>

#include "call/participant.h"

namespace sotto {

/// What the user dials, holds and hangs up. It has a participant for each other person in it.
class Call {
public:
    Call(Participant::Context context, bool isRecorded)
        : context_(std::move(context)), isRecorded_(isRecorded) {}
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    /// Takes the arguments of Participant's constructor, except the context.
    template <typename... Arguments>
    Participant& add(TimePoint now, Arguments&&... arguments) {
        return participants_.emplace_back(now, context_, std::forward<Arguments>(arguments)...);
    }
    /// Runs a command of Participant for each of them.
    template <typename Command, typename... Arguments>
    void forEach(Command command, const Arguments&... arguments) {
        for (Participant& each : participants_) (each.*command)(arguments...);
    }
    [[nodiscard]] bool any(bool (Participant::*holds)() const) const {
        return std::ranges::any_of(participants_, holds);
    }

    [[nodiscard]] CallId id() const { return context_.id; }
    [[nodiscard]] Dialer& dialer() const { return *context_.dialer; }
    [[nodiscard]] const ZoneKey& ownZone() const { return context_.identity.publicKey(); }
    /// Whether it goes into the history.
    [[nodiscard]] bool isRecorded() const { return isRecorded_; }
    [[nodiscard]] bool ended() const {
        return std::ranges::all_of(participants_, &Participant::ended);
    }
    [[nodiscard]] std::list<Participant>& participants() { return participants_; }
    [[nodiscard]] const std::list<Participant>& participants() const { return participants_; }

private:
    const Participant::Context context_;
    bool isRecorded_;
    std::list<Participant> participants_;
};

}  // namespace sotto
