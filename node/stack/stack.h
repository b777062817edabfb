#pragma once

#include "call/phone.h"
#include "services/computers/linker.h"
#include "services/computers/own_computers.h"
#include "services/messages/depot.h"
#include "services/messages/messenger.h"
#include "services/name_service.h"
#include "services/pinger.h"
#include "services/pipe.h"
#include "services/spoken_invitations.h"
#include "stack/impairer.h"
#include "stack/known_nodes.h"
#include "stack/relay_account.h"

namespace sotto {

/// Every protocol layer of one node, wired together, with no socket, thread or clock. The runtime
/// and the simulator both drive this: feed it, and call advance() at nextDeadline(), which any
/// call may change.
class Stack {
public:
    struct Settings {
        PhoneSettings phone{};
        MeshSettings mesh{};
        NameSettings names{};
        ReachSettings reach{};
        bool publishesAddresses = false;  ///< in our peer block, as they change
        HidingSettings hiding{};
        std::uint16_t quicPort = 0;   ///< on which we listen, if we do
        bool carriesMessages = true;  ///< see MessageSettings::isOn
    };
    struct Surroundings {
        Random& random;
        const Stopwatch& stopwatch;
        const Calendar& calendar;
        DatagramSender& sender;
        EventSink& events;
        AudioHost& audio;
        DirectoryHost& directoryHost;
    };

    Stack(const std::shared_ptr<const ProfileSnapshot>& snapshot, const Settings& settings,
          const Surroundings& around);

    void receive(TimePoint now, const Address& from, Packet& packet) {
        mayHaveNews_ = true;
        if (impairer_.admit(from, packet)) outer_.receive(now, from, packet);
    }
    /// Stays linked to it; or, if the node always hides, takes it as a relay for circuits.
    void addNeighbour(TimePoint now, const PeerKey& peer, const std::vector<Address>& addresses);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;
    /// Its device key must stay the same.
    void setProfile(TimePoint now, std::shared_ptr<const ProfileSnapshot> snapshot);

    [[nodiscard]] std::shared_ptr<const ProfileSnapshot> profile() const {
        return directory_.sharedProfile();
    }
    /// The computer has slept, and its clock has counted the time.
    void wake(TimePoint now);
    /// For a reply code: keeps trying its owner's addresses for ten minutes.
    void awaitReply(TimePoint now, const ContactUri& link) { reach_->await(now, hintsOf(link)); }

    void setImpairment(TimePoint now, const Impairment& impairment);

    /// Brings the call that another of our computers has here.
    void takeCall(TimePoint now, CallId id) {
        phone_.takeOver(now, id, ownComputers_.callElsewhere());
    }
    /// Pings whoever that call is with.
    void pingParty(TimePoint now, CallId call, const PingOptions& options);
    // These look the target up first, if they must.
    void ping(TimePoint now, const Target& target, const PingOptions& options);
    void connectPipe(TimePoint now, const Target& target, const std::string& port);
    /// Ends in a LookUpEnded.
    void lookUp(TimePoint now, const std::string& name, RecordType type);

    /// Hangs up and ends pings and pipe. Keep driving until settled(), so that the peer is told.
    void close(TimePoint now);
    [[nodiscard]] bool settled() const {
        return !overlay_.hasUnacknowledged() && !onion_.hasUnacknowledged();
    }

    [[nodiscard]] Phone& phone() { return phone_; }
    [[nodiscard]] VoiceStreams& voice() { return voice_; }
    [[nodiscard]] Messenger& messenger() { return messenger_; }
    [[nodiscard]] Linker& linker() { return linker_; }
    [[nodiscard]] Pipe& pipe() { return pipe_; }
    [[nodiscard]] SpokenInvitations& spoken() { return spoken_; }
    /// The one that calls use, and the one on the sockets. They differ if the node always hides.
    [[nodiscard]] Overlay& overlay() { return overlay_; }
    [[nodiscard]] Overlay& outer() { return outer_; }
    [[nodiscard]] const OnionClient& onion() const { return onion_; }
    [[nodiscard]] Reach& reach() {
        mayHaveNews_ = true;
        return *reach_;
    }
    /// Brings the next two up to date, as advance() does. True if they have changed.
    bool review(TimePoint now);
    [[nodiscard]] const LocalEndpoints& endpoints() const { return endpoints_; }
    [[nodiscard]] const ReachChanged& reachStatus() const { return status_; }
    /// Frames, notes and requests that were malformed or out of place.
    [[nodiscard]] std::uint64_t badMessages() const {
        return messenger_.dropped() + ownComputers_.dropped() + (depot_ ? depot_->dropped() : 0);
    }
    [[nodiscard]] OverlayCounters counters() const { return overlay_.counters(); }

private:
    void locate(TimePoint now, const Target& target,
                std::function<void(TimePoint, const Result<Target>&)> then);

    EventSink& events_;
    const bool publishesAddresses_;
    const std::uint16_t quicPort_;
    Impairer impairer_;
    Overlay outer_;
    OnionClient onion_;
    Overlay& overlay_;
    std::unique_ptr<Reach> reach_;
    Directory directory_;
    CallPolicy policy_;
    Messenger messenger_;
    std::optional<Depot> depot_;  ///< only on a relay
    VoiceStreams voice_;
    Phone phone_;
    OwnComputers ownComputers_;
    Linker linker_;
    NameService nameService_;
    SpokenInvitations spoken_;
    Pinger pinger_;
    Pipe pipe_;
    RelayAccount relayAccount_;
    KnownNodes knownNodes_;
    bool published_ = false;
    LocalEndpoints endpoints_;
    ReachChanged status_;
    bool hasReported_ = false;
    bool mayHaveNews_ = true;
    TimePoint mayReviewAt_{};
};

/// A record as the facade shows it.
NameRecord describe(const std::string& label, const Record& record);

}  // namespace sotto
