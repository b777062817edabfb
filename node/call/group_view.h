#pragma once

#include <map>

#include "call/pairing.h"

namespace sotto {

/// Tells the user of a group as of one call: its events, its report and its entries in the history.
class GroupView {
public:
    /// What the user has done about one person.
    struct Choices {
        float volume = 1;
        bool hasOffered = false;
        std::optional<ContactUri> theirOffer{};
    };

    GroupView(Call& call, const Roster& roster, const Pairing& pairing)
        : call_(call), roster_(roster), pairing_(pairing) {}

    [[nodiscard]] std::optional<ZoneKey> zoneOf(std::uint32_t number) const;
    [[nodiscard]] Choices& choicesFor(const ZoneKey& zone) { return seatOf(zone).choices; }

    /// Whether somebody who was shown as carried has not said that they leave.
    [[nodiscard]] bool hasLostSomebody() const;
    /// Keeps what is to be said of a participant that has ended.
    void onEnded(const Participant& participant, const CallEnded& ended);
    /// Emits what has changed, and hands each voice its volume.
    void update(TimePoint now, const std::vector<const Roster::Entry*>& members, bool ringsHere,
                bool isHeld);
    /// Emits the CallEnded. Without a `reason` it is that of the last participant to end.
    void end(TimePoint now, std::optional<std::pair<CallOutcome, Message>> reason, bool mayRejoin);

    [[nodiscard]] CallReport report(TimePoint now);
    std::vector<Call::Finished> takeFinished() { return std::exchange(finished_, {}); }
    /// Goes on with the history of a call that has been merged into this one.
    void absorb(GroupView& other);

private:
    static constexpr std::size_t kMaxSeats = 64;

    /// One person, however often they come and go.
    struct Seat {
        std::uint32_t number = 0;
        Choices choices{};
        std::optional<PastCall> past{};  ///< once voice has passed
        TimePoint since{};
        std::optional<CallReport> lastReport{};
    };

    Seat& seatOf(const ZoneKey& zone);
    [[nodiscard]] Person personOf(const ZoneKey& zone, const std::string& name) const;
    Member describeMember(TimePoint now, const Roster::Entry& entry);
    void noteVoice(TimePoint now, const ZoneKey& zone, Participant& participant);
    void addInvited(const std::vector<const Roster::Entry*>& members, std::vector<Member>& shown);
    [[nodiscard]] CallState stateOf(const std::vector<Member>& shown) const;

    Call& call_;
    const Roster& roster_;
    const Pairing& pairing_;
    std::map<ZoneKey, Seat> seats_;
    std::uint32_t numbers_ = 0;
    std::vector<Call::Finished> finished_;
    std::optional<CallEnded> lastEnded_;
    std::vector<Message> troubles_;
    std::vector<Member> told_;
    std::optional<std::pair<CallState, std::string>> toldState_;
    Protection toldProtection_ = Protection::Unknown;
};

}  // namespace sotto
