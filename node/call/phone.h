#pragma once

#include <list>

#include "call/group.h"
#include "crypto/per_peer_limiter.h"
#include "identity/policy/contact_listener.h"
#include "identity/presence/presence.h"

namespace sotto {

struct PhoneSettings {
    bool autoAnswer = false;
    bool answerCalls = true;
    bool saveData = false;
    bool callWaiting = false;  ///< a second call beside one that has been answered
    bool strangersRing = false;
    bool doNotDisturb = false;
    bool watchesPresence = false;
    bool keepsRawTimes = false;
    bool sharesClock = false;
    bool waitsForReply = false;  ///< a call that finds no path dials on for kReplyPatience
    std::optional<Address> boundTo{};
};

/// What another of our computers needs to take a running call over.
struct MovableCall {
    ContactUri party;
    Hash ticket;
    bool theyCalled = false;
};

/// The line of the identity in use: lets callers ring or not, holds its calls, and answers pings.
/// At most one call has the sound; any other is on hold or still ringing.
class Phone : private PortListener, private ChannelHandler, private ReachUser {
public:
    /// Channels that have not rung. One more pushes out the one that has been quiet longest.
    static constexpr std::size_t kMaxVisitors = 64;
    /// The limit on incoming calls, for each contact and for all other callers together.
    static constexpr Rate kRings{10, 30s};

    /// If the node always hides, `overlay` and `reach` are those that run over its circuits.
    Phone(Overlay& overlay, Reach& reach, OnionClient& onion, Directory& directory,
          CallPolicy& policy, ContactListener& listener, VoiceStreams& voice, EventSink& events,
          Random& random, const PhoneSettings& settings);
    Phone(const Phone&) = delete;
    Phone& operator=(const Phone&) = delete;
    ~Phone() override {
        overlay_.listen(port_, nullptr);
        reach_.setUser(nullptr);
    }

    /// The one method that any thread may call, so that a command can name its call at once.
    CallId newCallId() { return ++lastCallId_; }

    // These three put any other call on hold. `hops` hides a call that would otherwise be open.
    void dial(TimePoint now, CallId id, const Target& target, bool recorded = true,
              std::size_t hops = 0);
    void accept(TimePoint now, CallId id);
    void resume(TimePoint now, CallId id);

    void hold(TimePoint now, CallId id);

    // As in Node. With `leaves`, we go once the others are together.
    void dialGroup(TimePoint now, CallId id, const std::vector<Target>& targets);
    void rejoin(TimePoint now, CallId id);
    void add(TimePoint now, CallId id, const Target& target, bool leaves);
    void merge(TimePoint now, CallId id, CallId otherId, bool leaves);
    /// The call that has the sound, if it is with one person, is not hidden, and can move.
    [[nodiscard]] std::optional<MovableCall> movableCall() const;
    /// Brings a call here from another of our computers. Without one, it ends at once.
    void takeOver(TimePoint now, CallId id, const std::optional<MovableCall>& running);
    /// Null unless that call is a group.
    [[nodiscard]] Group* groupOf(CallId id);

    /// Declines a call that rings here.
    void hangUp(TimePoint now, CallId id);
    /// Lasts until no call is left.
    void setMuted(bool muted) { voice_.setMuted(muted && hasCall()); }
    /// The other ends are told of a device that is missing.
    void onDevicesChanged(TimePoint now, const DevicesChanged& devices);
    void setDoNotDisturb(bool on) { settings_.doNotDisturb = on; }
    /// Takes over who may ring, and whether presence is sought.
    void update(TimePoint now, const PhoneSettings& settings);
    /// This affects only the call reports.
    void setImpaired(TimePoint now, bool impaired);

    /// The directory has a new snapshot.
    void onProfileChanged(TimePoint now);
    /// Hangs up, and takes no more calls.
    void close(TimePoint now);

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

    /// Returns the report of the foreground call.
    [[nodiscard]] std::optional<CallReport> report(TimePoint now);
    /// Whom that call is with. Nothing if it alone is hidden, as any other packet would undo that.
    [[nodiscard]] std::optional<Target> partyOf(CallId id);
    /// Messages that were malformed, unknown or out of place.
    [[nodiscard]] std::uint64_t dropped() const { return dropped_ + voice_.dropped(); }

private:
    struct Visitor {
        std::shared_ptr<Channel> channel;
        TimePoint active{};
        std::optional<signals::IdentityProof>
            crossed{};  ///< a ring that met our own call to its sender
    };

    /// A ring from somebody with several computers, until we know that this one is still theirs.
    struct HeldRing {
        std::shared_ptr<Channel> channel;
        signals::IdentityProof ring;
        ContactUri caller;
        TimePoint since;
        std::optional<signals::HangUp::Reason> withdrawn{};
    };

    ChannelHandler* onChannel(TimePoint now, const std::shared_ptr<Channel>& channel) override;
    void onTunnelReady(TimePoint now, Channel& channel) override;
    void onEstablished(TimePoint /*now*/, Channel& /*channel*/) override {}
    void onReliable(TimePoint now, Channel& channel, ByteView message) override;
    void onUnreliable(TimePoint now, Channel& channel, Packet& message) override;
    void onClosed(TimePoint now, Channel& channel, CloseReason reason) override;
    void onMet(TimePoint now, const PeerKey& peer) override;
    void onFreshStart(TimePoint now) override;
    Admission onCard(TimePoint now, const PeerKey& peer, ByteView card) override {
        return policy_.judgeCard(now, peer, card, settings_.strangersRing);
    }
    void onRung(TimePoint now, const PeerKey& peer) override;
    void onTurnedAway(TimePoint now, const PeerKey& peer) override;

    /// The first participant who has not left and matches.
    template <typename Predicate>
    [[nodiscard]] Participant* find(Predicate matches) {
        for (Call& call : calls_) {
            for (Participant& each : call.participants()) {
                if (!each.ended() && matches(each)) return &each;
            }
        }
        return nullptr;
    }
    /// The same, after each has turned to that peer.
    template <typename Predicate>
    [[nodiscard]] Participant* findAt(const PeerKey& peer, Predicate matches) {
        return find([&](Participant& each) {
            each.turnTo(peer);
            return matches(each);
        });
    }

    [[nodiscard]] ChannelHandler& handler() { return *this; }
    [[nodiscard]] Call* withId(CallId id);
    [[nodiscard]] Participant* participantOn(const Channel& channel);
    /// The call that has the sound, or else the latest. Null if there is none.
    [[nodiscard]] Call* foreground();
    [[nodiscard]] bool hasCall() const { return !std::ranges::all_of(calls_, &Call::ended); }
    [[nodiscard]] bool hasFreeLine() const;
    [[nodiscard]] std::vector<Visitor>::iterator visitorOn(const Channel& channel);
    Call& addCall(CallId id, std::shared_ptr<Dialer> dialer, bool isRecorded, bool mayRing);
    /// Puts every other call on hold.
    void bringForward(TimePoint now, CallId id);
    /// Null, after a CallEnded, if there is no line or no way to hide.
    Call* beginCall(TimePoint now, CallId id, const Target& target, bool recorded,
                    std::size_t hops);
    /// Adds a participant, and looks for them.
    void ring(TimePoint now, Call& call, const Target& target);
    /// Makes the call a group, unless it is one or cannot be.
    Result<Group*> widen(Call& call);
    [[nodiscard]] Result<> checkGroupsAt(const Call& call) const;
    [[nodiscard]] Call& callOf(const Participant& party);
    /// `isFor` tells the participant, which may have gone or moved to another call.
    void onLookedUp(TimePoint now, const std::function<bool(const Participant&)>& isFor,
                    const Resolution& resolution);
    void onRing(TimePoint now, std::shared_ptr<Channel> channel,
                const signals::IdentityProof& ring);
    /// False if the ring need not wait.
    bool holdRing(TimePoint now, const std::shared_ptr<Channel>& channel,
                  const signals::IdentityProof& ring, const ContactUri& caller);
    /// False unless a held ring has come on that channel.
    bool withdrawRing(const Channel& channel, signals::HangUp::Reason reason);
    void releaseRings(TimePoint now);
    void onMove(TimePoint now, std::shared_ptr<Channel> channel, const signals::IdentityProof& ring,
                const ContactUri& caller);
    /// Ends a call that could not begin.
    void refuseCall(CallId id, const Message& why, CallOutcome outcome);
    /// Says why the call may not ring. If it may, the ring counts against the caller's limit.
    [[nodiscard]] std::optional<Message> obstacleTo(TimePoint now, const ZoneKey& caller);
    /// Moves ended calls into the history. True if there were any.
    bool sweep(TimePoint now);
    [[nodiscard]] std::optional<PeerKey> talkingWith() const;

    Overlay& overlay_;
    const Overlay& outer_;
    Reach& reach_;
    Directory& directory_;
    VoiceStreams& voice_;
    EventSink& events_;
    Random& random_;
    PhoneSettings settings_;
    Dialers dialers_;
    CallPolicy& policy_;
    ContactListener& listener_;
    PresenceWatch presence_;
    PerPeerLimiter proofs_;  ///< each has a signature to check
    SourceBuckets rings_;
    Port port_;
    std::atomic<CallId> lastCallId_{0};
    std::list<Call> calls_;
    std::optional<std::pair<ZoneKey, Group::Ticket>> ticket_;  ///< for the identity that was in it

    bool impaired_ = false;
    signals::MissingDevices missingDevices_;
    std::vector<Visitor> visitors_;
    std::vector<HeldRing> heldRings_;
    TimePoint releaseAt_ = kNever;
    std::uint64_t dropped_ = 0;
    std::optional<PeerKey> talking_;  ///< as the reach layer was last told
};

}  // namespace sotto
