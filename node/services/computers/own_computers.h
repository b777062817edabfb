#pragma once

#include <atomic>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "call/phone.h"
#include "services/computers/sync_session.h"

namespace sotto {

/// The port on which the computers of one identity meet.
Port computersPortOf(const Identity& me);

/// Keeps a channel open to each of our other computers that is on. Over it they agree on the list
/// of computers, keep in step, and tell each other of calls that can move.
class OwnComputers final : private PortListener, private FrameHandler {
public:
    struct Surroundings {
        Overlay& overlay;
        Reach& reach;
        Directory& directory;
        DirectoryHost& host;
        CallPolicy& policy;
        const Phone& phone;
        EventSink& events;
    };

    /// It is not on in a node that hides, or whose profile is only a copy.
    OwnComputers(const Surroundings& around, bool isOn);
    OwnComputers(const OwnComputers&) = delete;
    OwnComputers& operator=(const OwnComputers&) = delete;
    ~OwnComputers() override;

    void onProfileChanged(TimePoint now);
    /// We have moved or slept.
    void onFreshStart(TimePoint now);
    void close(TimePoint now);

    [[nodiscard]] std::optional<MovableCall> callElsewhere() const;
    [[nodiscard]] std::uint64_t dropped() const { return *dropped_; }

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    struct Meeting {
        Meeting(TimePoint now, std::shared_ptr<Channel> channel, bool ours)
            : link(now, std::move(channel)), isOurs(ours), since(now) {}

        [[nodiscard]] const PeerKey& peer() const { return link.channel().peer(); }

        FrameLink link;
        bool isOurs;
        TimePoint since;
        bool hasTheirList = false;
        bool isHeld = false;                ///< until the list has been looked up
        std::vector<Bytes> early;           ///< frames that wait until they are vouched for
        std::unique_ptr<SyncSession> sync;  ///< once they are admitted
        std::map<int, std::string>
            said;  ///< the last frame of each kind that is sent when it changes
        std::optional<MovableCall> call;
    };

    struct Attempt {
        TimePoint dueAt{};
        Duration pause{};
        TimePoint madeAt{};
        bool hadPath = false;
    };

    ChannelHandler* onChannel(TimePoint now, const std::shared_ptr<Channel>& channel) override;
    void onReliable(TimePoint now, Channel& channel, ByteView message) override;
    void onAcknowledged(TimePoint now, Channel& channel) override;
    void onClosed(TimePoint now, Channel& channel, CloseReason reason) override;

    [[nodiscard]] const Identity& me() const { return around_.directory.snapshot().me(); }
    [[nodiscard]] const PeerKey& self() const {
        return around_.directory.snapshot().peer.publicKey();
    }
    [[nodiscard]] Meeting* on(const Channel& channel);
    [[nodiscard]] bool hasMeeting(const PeerKey& peer) const;
    [[nodiscard]] TimePoint dueAt(const PeerKey& peer, const Attempt& attempt) const;

    void listen();
    void receive(TimePoint now, Meeting& meeting, const Bytes& bytes);
    void takeDetails(const PeerKey& peer, const computers::Frame& frame);
    [[nodiscard]] bool seesMain() const;
    /// Whether we would have heard if they had been removed. If not, the list is looked up.
    bool isVouchedFor(TimePoint now, const Meeting& meeting);
    static void say(TimePoint now, Meeting& meeting, const computers::Frame& frame);
    void sayList(TimePoint now, Meeting& meeting);
    void sayDetails(TimePoint now, Meeting& meeting);
    void sayCall(TimePoint now, Meeting& meeting);
    /// Admits them or sends them away, once that is clear, and keeps the session going.
    void tend(TimePoint now, Meeting& meeting);
    void admit(TimePoint now, Meeting& meeting);
    void dial(TimePoint now, const PeerKey& peer, Attempt& attempt);
    void lookAtList(TimePoint now);
    void tell();

    Surroundings around_;
    bool isOn_;
    std::shared_ptr<const ProfileSnapshot> seen_;
    std::optional<Port> port_;
    std::list<Meeting> meetings_;
    std::map<PeerKey, Attempt> attempts_;
    std::optional<MovableCall> ownCall_;
    TimePoint tendAt_{};
    TimePoint lookAt_{};
    ComputersChanged toldOnline_;
    CallElsewhere toldCall_;
    std::shared_ptr<std::atomic<std::uint64_t>> dropped_ =
        std::make_shared<std::atomic<std::uint64_t>>();
};

}  // namespace sotto
