#pragma once

#include "call/call_events.h"
#include "identity/policy/call_policy.h"
#include "identity/policy/target.h"
#include "media/media_stream.h"
#include "net/onion/onion_client.h"

namespace sotto {

/// One call, from dialling or ringing to its CallEnded. After that every method does nothing.
class Call : private VoicePath {
public:
    static constexpr Duration kDialLimit = 13s;
    static constexpr Duration kRingLimit = 60s;
    /// Voice that stops for this long is reported, and for that long ends the call.
    static constexpr Duration kSilenceNoticed = 1500ms;
    static constexpr Duration kSilenceLimit = 40s;

    struct Context {
        PhoneHost& host;
        CallPolicy& policy;
        const Stopwatch& stopwatch;
        const Overlay& overlay;
        /// These two are copies, since the user may switch identities in mid-call.
        ZoneSecret identity;
        std::string ownLink;
        bool saveData = false;
        bool keepsRawTimes = false;
        bool sharesClock = false;
        OnionOverlay* onionOverlay = nullptr;     ///< if the call is hidden
        std::shared_ptr<OnionSession> session{};  ///< holds that, unless the whole node hides
    };

    /// Ours. dialOn() or notFound() must follow.
    Call(TimePoint now, Context context, CallId id, const Target& target, bool isLookedUp);
    /// Theirs, after a ring that proved `caller`.
    Call(TimePoint now, Context context, CallId id, std::shared_ptr<Channel> channel,
         const ContactUri& caller);
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() override = default;

    /// In place of any earlier channel.
    void dialOn(TimePoint now, std::shared_ptr<Channel> channel, const Target& target);
    /// The look-up has brought nothing new. `cause` ends the call unless a channel is still trying.
    void endLookUp(TimePoint now, const Message& cause);
    /// Until then a channel that finds no way does not end the call; then `cause` does.
    void keepSearching(TimePoint until, Message cause) {
        searchUntil_ = until;
        notMet_ = std::move(cause);
    }
    /// Whether it has no channel, and would open one to that peer.
    [[nodiscard]] bool awaits(const PeerKey& peer) const {
        return isSearching() && !channel_ && party_.link.peer == peer && party_.isLocated();
    }
    void refuse(TimePoint now, const Message& cause);
    /// Whether the other phone has yet to accept our channel, so that another may take its place.
    [[nodiscard]] bool isSearching() const;
    [[nodiscard]] const Target& target() const { return party_; }

    void accept(TimePoint now);
    /// Only once it has been answered.
    void setHeld(TimePoint now, bool held);
    /// Hangs up, cancels or declines, whichever fits the state.
    void hangUp(TimePoint now);
    void setMuted(bool muted);
    void setSaveData(bool saveData);
    void markImpairment(TimePoint now) { events_.mark(now, Mark::Kind::Impairment); }

    /// Whether this call is still trying to reach that very person.
    [[nodiscard]] bool isCalling(const PeerKey& peer, const ZoneKey& zone) const;
    /// They called us at the same moment: gives up our channel and answers on theirs.
    void answerOn(TimePoint now, std::shared_ptr<Channel> channel, const ContactUri& caller);

    void onTunnelReady(TimePoint now);
    [[nodiscard]] bool outgoingUnanswered() const;
    /// Ends the call unless the card proves the person who was called. If it does, startVoice()
    /// must follow.
    bool checkPickUp(TimePoint now, const signals::IdentityProof& proof);
    void startVoice(TimePoint now);
    /// Each is false for a message that made no sense.
    bool onSignal(TimePoint now, const signals::Signal& signal);
    bool onVoice(TimePoint now, Packet& message);
    void onClosed(TimePoint now, CloseReason reason);
    void pump(TimePoint now);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

    /// Null unless it is hidden.
    [[nodiscard]] OnionOverlay* onionOverlay() const { return context_.onionOverlay; }
    /// Null unless this call alone is hidden.
    [[nodiscard]] OnionSession* session() const { return context_.session.get(); }
    [[nodiscard]] CallId id() const { return id_; }
    [[nodiscard]] bool uses(const Channel& channel) const { return channel_.get() == &channel; }
    [[nodiscard]] bool ended() const { return outcome_ != CallOutcome::InProgress; }
    [[nodiscard]] bool ringsHere() const { return state_ == CallState::RingingHere; }
    [[nodiscard]] bool wasAnswered() const { return media_ != nullptr; }
    /// Whether it has the microphone and the speaker.
    [[nodiscard]] bool sounds() const {
        return wasAnswered() && !ended() && !heldHere_ && !heldThere_;
    }
    /// Whether voice has come, and should go on coming.
    [[nodiscard]] bool talks() const {
        return !ended() && (state_ == CallState::Connected || state_ == CallState::Reconnecting);
    }
    [[nodiscard]] CallReport report(TimePoint now);
    [[nodiscard]] const ZoneKey& ownZone() const { return context_.identity.publicKey(); }
    /// For the history, once it has ended.
    [[nodiscard]] PastCall past(TimePoint now, WallTime date) const;

private:
    using Reason = signals::HangUp::Reason;

    void sendVoice(TimePoint now, Packet& packet) override;
    void checkDelivery(TimePoint now) override { channel_->checkDelivery(now); }
    [[nodiscard]] std::size_t prefixBytes() const { return resumes_ > 0 ? 1 : 0; }
    [[nodiscard]] std::size_t overheadBytes() const override {
        return channel_->overhead() + prefixBytes();
    }
    [[nodiscard]] std::size_t room() const override {
        return std::max(channel_->room(), prefixBytes()) - prefixBytes();
    }

    void enter(CallState state, TimePoint deadline);
    void pickUp(TimePoint now);

    void watchVoice(TimePoint now);
    void notePath(TimePoint now);

    /// `side` is heldHere_ or heldThere_.
    void changeHold(TimePoint now, bool& side, bool held);
    void onHangUp(TimePoint now, const signals::HangUp& hangUp);
    /// `tell` is the reason to give the other side, if it should be told.
    void end(TimePoint now, CallOutcome outcome, Message why, std::optional<Reason> tell);

    Context context_;
    CallId id_;
    std::shared_ptr<Channel> channel_;  ///< null while only the look-up goes on
    PathKind path_;                     ///< the last that there was
    Target party_;
    bool incoming_ = false;
    bool isLookedUp_ = false;
    TimePoint searchUntil_{};
    Message notMet_;
    Message reason_;  ///< why it has ended, or why a channel has failed during the look-up
    bool muted_ = false;
    bool heldHere_ = false;
    bool heldThere_ = false;
    /// By both sides together. Each begins a new stream of voice, which is told apart by this.
    unsigned resumes_ = 0;
    CallState state_ = CallState::Dialling;
    CallOutcome outcome_ = CallOutcome::InProgress;
    TimePoint deadline_ = kNever;
    TimePoint began_;
    CallEvents events_;
    std::optional<TimePoint> rang_;
    std::optional<TimePoint> answered_;
    std::optional<TimePoint> connected_;
    std::shared_ptr<VoicePipe> pipe_;
    std::unique_ptr<MediaStream> media_;
};

}  // namespace sotto
