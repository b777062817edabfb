#pragma once

#include "call/group_view.h"

namespace sotto {

/// What makes a call a group; see docs/protocol/groups.md. Whatever happens, it brings its channels
/// into line with the roster: voice passes only to those whom the roster lists and the user is
/// shown.
class Group final : private PortListener, private ChannelHandler {
public:
    /// How we come into the call.
    struct Roles {
        std::optional<ZoneKey> broughtBy;
        ZoneKey starter;
        MemberId was = 0;  ///< our id before we came back
    };

    /// What it takes to come back after leaving.
    struct Ticket {
        Roster roster;
        std::vector<std::pair<MemberId, Target>> neighbours;
    };

    /// What another phone has sent in a ring.
    struct Ring {
        enum class Kind : std::uint8_t { Malformed, Invitation, FromMember };

        Kind kind = Kind::Malformed;
        Roster roster{};
        Roster::Known known{};
        MemberId sender = 0;
        Roles roles{};
    };

    /// Checks the records of an invitation from `caller`.
    static Ring readRing(ByteView content, const ZoneKey& caller);
    /// The roles in a plain call that we make a group, or with `update` that its other end does.
    static Roles rolesIn(const Participant& party, const ZoneKey& own, ByteView update = {});

    /// For a card that is to rank after those in `update`.
    static Roster recordsIn(ByteView update);

    /// `handler` is that of the call's own channels. `roster` has what we know of the others.
    Group(Call& call, ChannelHandler& handler, const Roles& roles, Roster roster = {});
    Group(const Group&) = delete;
    Group& operator=(const Group&) = delete;
    ~Group() override { tunnels_->listen(nullptr); }

    /// `party` has rung with that invitation.
    void ringHere(TimePoint now, Participant& party, const Ring& ring);
    /// Dials those who were our neighbours.
    void comeBack(TimePoint now, const Ticket& ticket);
    /// Takes a ring from somebody who is or was a member. False if it is not for this call.
    bool admit(TimePoint now, std::shared_ptr<Channel>& channel, const ContactUri& caller,
               const signals::IdentityProof& ring);

    /// Why that person cannot be rung into the call; Code::None if they can.
    [[nodiscard]] Code obstacleTo(const Target& target) const;
    /// Marks a new participant, before it is dialled, as one whom we ring into the call.
    void invite(Participant& party);
    /// Takes over everybody in `other`, which ends.
    Result<> absorb(TimePoint now, Call& other);
    /// We leave once all whom we ring or merge have joined, and stay if one does not.
    void handOn() {
        handsOn_ = true;
        deadline_ = {};
    }

    void accept(TimePoint now);
    void setHeld(TimePoint now, bool held);
    void hangUp(TimePoint now);
    /// Stops carrying for others too.
    void close(TimePoint now);
    // These take a Member::number.
    void remove(TimePoint now, std::uint32_t number);
    void setVolume(TimePoint now, std::uint32_t number, float volume);
    void offerContact(TimePoint now, std::uint32_t number);

    // For the call.
    void onEvent(const Participant& from, const Event& event);
    Bytes proofPartFor(Participant& party) { return updateFor(party, true); }
    /// False for a message that made no sense.
    bool onSignal(TimePoint now, Participant& party, const signals::Signal& signal);
    void onProfileChanged() { deadline_ = {}; }

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const {
        return std::min(deadline_, tunnels_->nextDeadline());
    }

    [[nodiscard]] Call& call() const { return call_; }
    [[nodiscard]] bool ringsHere() const { return ringsHere_; }
    [[nodiscard]] bool wasAnswered() const { return wasAnswered_; }
    [[nodiscard]] bool isHeld() const { return isHeld_; }
    [[nodiscard]] bool hasLeft() const { return attendance_ != Roster::Attendance::Present; }
    [[nodiscard]] bool isGone() const { return attendance_ == Roster::Attendance::Gone; }
    [[nodiscard]] CallReport report(TimePoint now) { return view_.report(now); }
    std::vector<Call::Finished> takeFinished() { return view_.takeFinished(); }
    /// Once, after we have left or lost a call that may go on.
    std::optional<Ticket> takeTicket() { return std::exchange(ticket_, std::nullopt); }

private:
    using Reason = std::pair<CallOutcome, Message>;
    using Members = std::vector<const Roster::Entry*>;

    // The carried channels.
    ChannelHandler* onChannel(TimePoint now, const std::shared_ptr<Channel>& channel) override;
    void onTunnelReady(TimePoint now, Channel& channel) override;
    void onEstablished(TimePoint /*now*/, Channel& /*channel*/) override {}
    void onReliable(TimePoint now, Channel& channel, ByteView message) override;
    void onUnreliable(TimePoint /*now*/, Channel& /*channel*/, Packet& /*message*/) override {}
    void onClosed(TimePoint now, Channel& channel, CloseReason reason) override;
    [[nodiscard]] Participant* partyOn(const Channel& channel) const;
    void onCarriedRing(TimePoint now, std::shared_ptr<Channel> channel,
                       const signals::IdentityProof& ring);

    /// False unless it is sound, and its sender's record is that of the channel's other end.
    bool takeUpdate(Participant& party, const group::Update& update);
    void onPickUp(TimePoint now, Participant& party, const signals::IdentityProof& proof);
    void onOffer(TimePoint now, const Participant& party, ByteView packed);
    /// Outside a proof, it is empty if there is nothing to say.
    Bytes updateFor(Participant& party, bool isForProof);
    void gossip(TimePoint now, bool isPaced = false);

    void reconcile(TimePoint now);
    void watchEdges(TimePoint now);
    /// Those who have come back through a member who had not yet heard of their removal.
    void removeAgain();
    [[nodiscard]] Roster::Status status() const;
    /// Ends the channels to all who are not in the call. True if there were any.
    bool dropOutsiders(TimePoint now, const Members& members);
    void route(TimePoint now);
    [[nodiscard]] bool isWaitingForSomebody() const;
    /// Leaves if the roster says so, or if nobody is left to talk to. True if it has.
    bool leaveIfOver(TimePoint now, const Members& members);
    void leave(TimePoint now, std::optional<Reason> reason, bool mayCarry);
    [[nodiscard]] const Roster::Entry* memberNumbered(std::uint32_t number) const;
    [[nodiscard]] std::set<ZoneKey> people() const;

    Call& call_;
    ChannelHandler& handler_;
    const PeerSecret key_;
    Roster roster_;
    std::shared_ptr<CarriedTunnels> tunnels_;
    const Participant::Context& carriedContext_;
    /// For direct channels between members, which give no invitation away.
    const Participant::Context& memberContext_;
    Pairing pairing_;
    GroupView view_{call_, roster_, pairing_};

    Roster::Attendance attendance_ = Roster::Attendance::Present;
    bool ringsHere_ = false;
    bool wasAnswered_ = false;
    bool isHeld_ = false;
    bool handsOn_ = false;

    std::set<MemberId> removed_;
    /// Those to whom we have had a channel of our own, and who know our address.
    std::map<ZoneKey, std::pair<MemberId, Target>> neighbours_;
    std::vector<std::shared_ptr<Channel>> visitors_;  ///< carried channels that have not rung
    std::optional<Ticket> ticket_;
    TimePoint deadline_{};
    TimePoint mayGossipAt_{};
};

}  // namespace sotto
