#pragma once

#include "api/events.h"
#include "call/media_stream.h"
#include "call/signals.h"
#include "call/target.h"

namespace sotto {

/// What a phone needs from whoever runs it. None of these may call back into the phone.
class PhoneHost {
public:
    virtual ~PhoneHost() = default;
    virtual void emit(const Event& event) = 0;
    /// Opens the microphone and the speaker onto `pipe`, and calls Phone::pump() as it fills.
    virtual void startSound(CallId call, std::shared_ptr<VoicePipe> pipe) = 0;
    virtual void stopSound() = 0;
};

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
        const ZoneSecret& identity;
        const Stopwatch& stopwatch;
        bool saveData = false;
    };

    /// Ours, on a channel that is being opened.
    Call(TimePoint now, const Context& context, CallId id, std::shared_ptr<Channel> channel,
         const Target& target);
    /// Theirs, after a ring that proved `caller`.
    Call(TimePoint now, const Context& context, CallId id, std::shared_ptr<Channel> channel,
         const ZoneKey& caller);
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() override = default;

    void accept(TimePoint now);
    /// Hangs up, cancels or declines, whichever fits the state.
    void hangUp(TimePoint now);
    void setMuted(bool muted) { pipe_->muted.store(muted); }
    void setSaveData(bool saveData);

    /// Whether this call is still trying to reach that very person.
    [[nodiscard]] bool isCalling(const PeerKey& peer, const ZoneKey& zone) const;
    /// They called us at the same moment: gives up our channel and answers on theirs.
    void answerOn(TimePoint now, std::shared_ptr<Channel> channel, const ZoneKey& caller);

    void onTunnelReady(TimePoint now);
    /// Each is false for a message that made no sense.
    bool onSignal(TimePoint now, const signals::Signal& signal);
    bool onVoice(TimePoint now, const Packet& message);
    void onClosed(TimePoint now, CloseReason reason);
    void pump(TimePoint now);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

    [[nodiscard]] CallId id() const { return id_; }
    [[nodiscard]] bool uses(const Channel& channel) const { return channel_.get() == &channel; }
    [[nodiscard]] bool ended() const { return outcome_ != CallOutcome::InProgress; }
    [[nodiscard]] CallReport report();

private:
    using Reason = signals::HangUp::Reason;

    void sendVoice(TimePoint now, Packet& packet) override {
        channel_->sendUnreliable(now, packet);
    }
    [[nodiscard]] std::size_t overheadBytes() const override { return channel_->overhead(); }
    [[nodiscard]] std::size_t room() const override { return channel_->room(); }

    [[nodiscard]] bool outgoingUnanswered() const;
    void enter(CallState state, TimePoint deadline);
    void pickUp(TimePoint now);
    void startVoice(TimePoint now);
    void watchVoice(TimePoint now);
    void notePath();
    void onPickUp(TimePoint now, const signals::Proof& proof);
    void onHangUp(TimePoint now, const signals::HangUp& hangUp);
    /// `tell` is the reason to give the other side, if it should be told.
    void end(TimePoint now, CallOutcome outcome, Message why, std::optional<Reason> tell);

    Context context_;
    CallId id_;
    std::shared_ptr<Channel> channel_;
    PathKind path_;  ///< the last that there was
    std::optional<ZoneKey> party_;
    std::optional<InvitationToken> token_;
    CallState state_ = CallState::Dialling;
    CallOutcome outcome_ = CallOutcome::InProgress;
    TimePoint deadline_ = kNever;
    TimePoint began_;
    std::optional<TimePoint> rang_;
    std::optional<TimePoint> answered_;
    std::optional<TimePoint> connected_;
    std::shared_ptr<VoicePipe> pipe_ = std::make_shared<VoicePipe>();
    std::unique_ptr<MediaStream> media_;
};

}  // namespace sotto
