#pragma once

#include <algorithm>
#include <list>

#include "call/participant.h"

namespace sotto {

class Group;

/// What the user dials, holds and hangs up. It has a participant for each channel to another
/// person, and a Group once there can be more than one.
class Call final : private ParticipantHost {
public:
    /// An entry for the history.
    struct Finished {
        PastCall past;
        bool wentUnheard = false;
    };

    Call(Participant::Context context, EventSink& events, bool isRecorded);
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() override;

    /// Takes the arguments of Participant's constructor, except the context.
    template <typename... Arguments>
    Participant& add(TimePoint now, Arguments&&... arguments) {
        return addIn(context(), now, std::forward<Arguments>(arguments)...);
    }
    template <typename... Arguments>
    Participant& addIn(const Participant::Context& context, TimePoint now,
                       Arguments&&... arguments) {
        return participants_.emplace_back(now, context, std::forward<Arguments>(arguments)...);
    }
    /// A context like the call's own for participants who are reached through another dialer.
    const Participant::Context& addContext(std::shared_ptr<Dialer> dialer);
    /// Takes over all that `other` has but its group.
    void absorb(Call& other);
    Group& setGroup(std::unique_ptr<Group> group);

    /// Runs a command of Participant for each of them.
    template <typename Command, typename... Arguments>
    void forEach(Command command, const Arguments&... arguments) {
        for (Participant& each : participants_) (each.*command)(arguments...);
    }

    void accept(TimePoint now);
    void setHeld(TimePoint now, bool held);
    void hangUp(TimePoint now);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

    [[nodiscard]] bool ringsHere() const;
    [[nodiscard]] bool wasAnswered() const;
    [[nodiscard]] bool isHeldHere() const;
    /// For its user. A group may go on carrying for others, until it isOver().
    [[nodiscard]] bool ended() const;
    [[nodiscard]] bool isOver() const;
    [[nodiscard]] CallReport report(TimePoint now);
    /// Returns each entry once.
    std::vector<Finished> takeFinished(TimePoint now, WallTime date);

    [[nodiscard]] const Participant::Context& context() const { return contexts_.front(); }
    [[nodiscard]] CallId id() const { return id_; }
    [[nodiscard]] Dialer& dialer() const { return *context().dialer; }
    [[nodiscard]] const ZoneKey& ownZone() const { return context().identity.zone; }
    /// False once the user has switched to another identity.
    [[nodiscard]] bool isOfCurrentIdentity() const {
        return context().policy.me().zone() == ownZone();
    }
    /// Whether we may give our address to somebody new.
    [[nodiscard]] bool isOpen() const { return dialer().isNodeWide() && isOfCurrentIdentity(); }
    /// Whether it goes into the history.
    [[nodiscard]] bool isRecorded() const { return isRecorded_; }
    [[nodiscard]] EventSink& events() const { return events_; }
    [[nodiscard]] Group* group() const { return group_.get(); }
    [[nodiscard]] std::list<Participant>& participants() { return participants_; }
    [[nodiscard]] const std::list<Participant>& participants() const { return participants_; }

private:
    void onEvent(const Participant& from, const Event& event) override;
    Bytes groupPartFor(Participant& participant) override;

    const CallId id_;
    EventSink& events_;
    bool isRecorded_;
    std::list<Participant::Context> contexts_;
    std::list<Participant> participants_;
    std::unique_ptr<Group> group_;
};

}  // namespace sotto
