#pragma once

#include <set>
#include <vector>
#include "call/call_events.h"
#include "call/check_words.h"
#include "call/group_leg.h"
#include "media/voice_stream.h"

namespace sotto {

class Participant;

/// The call, as its participants see it. Neither method may call back.
class ParticipantHost {
public:
    virtual ~ParticipantHost() = default;

    virtual void onEvent(const Participant& from, const Event& event) = 0;
    /// What its ring or pick-up says of the group; empty outside one.
    virtual Bytes groupPartFor(Participant& participant) = 0;
};

/// The signalling with one other person in a call, from dialling or ringing to the end. After that
/// every method does nothing. It starts and stops their voice stream, and never sees its packets.
///
/// Until somebody with several computers answers, it has a branch to each. One of those is in
/// front, and the methods speak of that one; uses() and turnTo() choose it.
class Participant {
public:
    static constexpr Duration kDialLimit = 13s;
    static constexpr Duration kRingLimit = 60s;
    /// A silence of the first length is reported, and one of the second ends the call.
    static constexpr Duration kSilenceNoticed = 1500ms;
    static constexpr Duration kSilenceLimit = 40s;

    /// What the participants of one call share.
    struct Context {
        CallId id;
        ParticipantHost* host;
        CallPolicy& policy;
        VoiceStreams& voice;
        Random& random;
        const Overlay& outer;
        std::shared_ptr<Dialer> dialer;
        /// These two are copies, since the user may switch identities in mid-call.
        Signer identity;
        Dialer::Introduction introduction;
        bool keepsRawTimes = false;
        bool sharesClock = false;
    };

    /// Somebody whom we call. dial() or endLookUp() must follow.
    Participant(TimePoint now, const Context& context, const Target& target, bool isLookedUp);
    /// A caller, after a ring that proved who they are.
    Participant(TimePoint now, const Context& context, std::shared_ptr<Channel> channel,
                const ContactUri& caller, const signals::IdentityProof& ring);
    Participant(const Participant&) = delete;
    Participant& operator=(const Participant&) = delete;

    /// Opens a channel in place of any earlier one, and others to their further computers.
    void dial(TimePoint now, const Target& target, ChannelHandler& handler);
    /// Before dial(): the call is to replace the running one that `ticket` names, and rings nobody.
    void takeOver(const Hash& ticket, bool theyCalled) {
        moves_ = ticket;
        theyCalledElsewhere_ = theyCalled;
    }
    /// Brings the branch to that peer, or on that channel, to the front if there is one.
    void turnTo(const PeerKey& peer);
    void turnTo(const Channel& channel);
    /// Follows the latest list of their computers, which may be `found`.
    void followComputers(TimePoint now, const std::optional<ComputerList>& found = {});
    /// They have moved the call to another of their computers, which has rung on `channel`.
    void moveTo(TimePoint now, std::shared_ptr<Channel> channel, const ContactUri& caller,
                const signals::IdentityProof& ring);
    /// The look-up has brought nothing new. `cause` ends the call unless a channel is still trying.
    void endLookUp(TimePoint now, const Message& cause);
    void refuse(TimePoint now, const Message& cause);
    /// Their phone has said that we may not ring.
    void turnAway(TimePoint now);
    void accept(TimePoint now);
    /// They called us at the same moment: gives up our channel and answers on theirs.
    void answerOn(TimePoint now, std::shared_ptr<Channel> channel, const ContactUri& caller,
                  const signals::IdentityProof& ring);
    /// Ends the call unless the proof is the callee's. If it is, startVoice() must follow.
    bool checkPickUp(TimePoint now, const signals::IdentityProof& proof);
    void startVoice(TimePoint now);
    /// Has an effect only once the call has been answered.
    void setHeld(TimePoint now, bool held);
    /// Tells them why it is quiet, if they have not been told. Likewise only once answered.
    void tellDevices(TimePoint now, signals::MissingDevices missing);
    /// Hangs up, cancels or declines, whichever fits the state.
    void hangUp(TimePoint now);
    /// Ends it as the group has decided.
    void dismiss(TimePoint now, const Message& why, CallOutcome outcome = CallOutcome::Completed) {
        end(now, outcome, why, Reason::Normal);
    }
    void send(TimePoint now, const signals::Signal& signal) {
        if (channel_) channel_->sendReliable(now, signals::encode(signal));
    }
    void markImpairment(TimePoint now) { events_.mark(now, Mark::Kind::Impairment); }

    void onTunnelReady(TimePoint now);
    /// False for a message that made no sense.
    bool onSignal(TimePoint now, const signals::Signal& signal);
    void onClosed(TimePoint now, CloseReason reason);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const {
        return ended() ? kNever : std::min({deadline_, diagnoseAt_, ringAt_});
    }

    [[nodiscard]] GroupLeg& leg() { return leg_; }
    [[nodiscard]] const GroupLeg& leg() const { return leg_; }
    [[nodiscard]] const std::shared_ptr<Channel>& channel() const { return channel_; }
    /// Null until it is answered.
    [[nodiscard]] VoiceStream* stream() { return stream_ ? &*stream_ : nullptr; }
    [[nodiscard]] CallState state() const { return state_; }
    [[nodiscard]] TimePoint began() const { return began_; }
    [[nodiscard]] bool isIncoming() const { return incoming_; }
    [[nodiscard]] bool theyCalled() const { return incoming_ || theyCalledElsewhere_; }
    [[nodiscard]] bool isMutedThere() const { return toldOfParty_.isMuted; }
    /// Nothing until their phone has rung or answered.
    [[nodiscard]] std::optional<bool> knowsGroups() const { return knowsGroups_; }
    [[nodiscard]] CallId call() const { return context_.id; }
    [[nodiscard]] const Target& target() const { return party_; }
    /// Their device, if the rest of the node may speak to it.
    [[nodiscard]] std::optional<PeerKey> nodeWidePeer() const {
        return context_.dialer->isNodeWide() ? party_.link.peer : std::nullopt;
    }
    [[nodiscard]] bool uses(const Channel& channel) const;
    [[nodiscard]] bool hasDialled(const PeerKey& peer) const { return dialled_.contains(peer); }
    [[nodiscard]] Protection protection() const { return protection_; }
    /// What another computer of either of us must show to take the call over, if one can.
    [[nodiscard]] std::optional<Hash> ticket() const {
        return knowsMoves_ && wasAnswered() ? commitment_ : std::nullopt;
    }
    [[nodiscard]] bool ended() const { return outcome_ != CallOutcome::InProgress; }
    [[nodiscard]] bool ringsHere() const { return state_ == CallState::RingingHere; }
    [[nodiscard]] bool wasAnswered() const { return stream_.has_value(); }
    [[nodiscard]] bool outgoingUnanswered() const;
    /// That computer may have been removed, so it has not been rung and cannot answer.
    [[nodiscard]] bool owesRing() const { return owesRing_ && outgoingUnanswered(); }
    /// Whether their phone has yet to accept our channel, so that another may take its place.
    [[nodiscard]] bool isSearching() const;
    /// Whether we have no channel to them, and would open one to that peer.
    [[nodiscard]] bool awaits(const PeerKey& peer) const {
        return isSearching() && !channel_ && party_.link.peer == peer;
    }
    /// Whether we are still trying to reach that very person, so that their ring can answer us.
    [[nodiscard]] bool isCalling(const PeerKey& peer, const ZoneKey& zone) const;
    /// Whether they hear us and we them.
    [[nodiscard]] bool isHeldHere() const { return state_ == CallState::Held; }
    /// Whether voice has come, and should go on coming.
    [[nodiscard]] bool talks() const {
        return !ended() && (state_ == CallState::Connected || state_ == CallState::Reconnecting);
    }

    [[nodiscard]] CallReport report(TimePoint now);
    /// Whether our call has ended without their phone having heard of it, and was no slip.
    [[nodiscard]] bool wentUnheard() const { return wentUnheard_; }
    /// Returns the entry for the history. Call it once the call has ended.
    [[nodiscard]] PastCall past(TimePoint now, WallTime date) const;

private:
    using Reason = signals::HangUp::Reason;

    struct Branch {
        ContactUri link;
        std::shared_ptr<Channel> channel;
        bool owesRing = false;
    };

    void swapWith(Branch& branch);
    void branchOut(TimePoint now);
    /// Whether it is known that none of their computers has been removed.
    [[nodiscard]] bool mayRing(TimePoint now) const;
    void sendRing(TimePoint now);
    void sendOwedRings(TimePoint now);
    /// Gives up the branch in front. False, with nothing done, unless another may yet be answered.
    bool dropBranch(TimePoint now);
    /// The same after that computer has refused, which ends the call if no other rings soon.
    bool dropRefused(TimePoint now, CallOutcome outcome, Code why);
    void release(TimePoint now, const Branch& branch, std::optional<Reason> tell) const;
    void releaseOthers(TimePoint now, std::optional<Reason> tell);
    /// Notes what the other end's ring or pick-up says of it.
    void takeProof(const signals::IdentityProof& proof);
    void judgeProtection(TimePoint now);

    void emit(const Event& event) const { context_.host->onEvent(*this, event); }
    void enter(CallState state, TimePoint deadline);
    void pickUp(TimePoint now);
    void diagnose(TimePoint now);
    void tellOfParty(bool isMuted, const std::string& checkWords);
    /// The finding, if it says more than `cause`.
    [[nodiscard]] Message explained(const Message& cause) const;
    [[nodiscard]] std::optional<Hash> bell() const;
    void watchVoice(TimePoint now);
    void notePath(TimePoint now);
    /// `side` is heldHere_ or heldThere_.
    void changeHold(TimePoint now, bool& side, bool held);
    void onDevices(signals::MissingDevices missing);
    void onHangUp(TimePoint now, const signals::HangUp& hangUp);
    /// `tell` is the reason to give the other side, if it should be told.
    void end(TimePoint now, CallOutcome outcome, Message why, std::optional<Reason> tell);

    const Context& context_;
    std::shared_ptr<Channel> channel_;  ///< null while only the look-up goes on
    PathKind path_;                     ///< the last that there was
    Target party_;
    std::vector<Branch> others_;
    std::set<PeerKey> dialled_;
    std::optional<ComputerList> followed_;  ///< by the branches
    ChannelHandler* handler_ = nullptr;
    bool owesRing_ = false;
    TimePoint ringAt_ = kNever;
    std::optional<std::pair<CallOutcome, Code>> refusal_;  ///< of a branch that has been dropped
    std::optional<Credential> credential_;
    std::optional<Hash> commitment_;  ///< of the ring that stands, which names the call
    std::optional<Hash> moves_;
    bool knowsMoves_ = false;
    Protection protection_ = Protection::Unknown;
    bool incoming_ = false;
    bool theyCalledElsewhere_ = false;  ///< in a call that we have taken over
    bool wentUnheard_ = false;
    std::optional<bool> knowsGroups_;
    GroupLeg leg_;
    bool isLookedUp_ = false;
    TimePoint searchUntil_{};  ///< until then a channel that finds no path does not end the call
    Message notMet_;
    TimePoint soughtSince_{};  ///< the device that we now dial
    TimePoint diagnoseAt_ = kNever;
    Code finding_ = Code::None;  ///< as last told
    Message reason_;  ///< why it has ended, or why a channel has failed during the look-up
    bool heldHere_ = false;
    bool heldThere_ = false;
    signals::MissingDevices toldMissing_;
    CheckWords words_{context_.random};
    PartyChanged toldOfParty_{context_.id};

    CallState state_ = CallState::Dialling;
    CallOutcome outcome_ = CallOutcome::InProgress;
    TimePoint deadline_ = kNever;
    TimePoint began_;
    CallEvents events_;
    std::optional<TimePoint> rang_;
    std::optional<TimePoint> answered_;
    std::optional<TimePoint> connected_;
    std::optional<VoiceStream> stream_;
};

}  // namespace sotto
