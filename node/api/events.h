#pragma once

#include <optional>
#include <variant>

#include "api/computers.h"
#include "api/messages.h"
#include "api/reach.h"
#include "api/records.h"
#include "base/bytes.h"
#include "base/message.h"
#include "base/time.h"
#include "metrics/call_report.h"

namespace sotto {

/// Never 0, and never reused by a node.
using CallId = std::uint64_t;

enum class CallState : std::uint8_t {
    Dialling,      ///< ours: looking for the other phone
    RingingThere,  ///< ours: the other phone rings
    RingingHere,   ///< theirs: waits for accept() or decline()
    Connecting,    ///< answered; voice does not yet pass both ways
    Connected,
    Reconnecting,  ///< was connected; voice has stopped in one direction or both
    Held,          ///< by us, and perhaps by them too
    HeldThere,     ///< by them alone
};

/// Somebody, as far as a signature proves. Any field may be empty.
struct Person {
    std::string id;           ///< of their zone
    std::string name;         ///< our own for them, or the one that we dialled
    std::string claimedName;  ///< what they call themselves, which proves nothing
    std::string fingerprint;
    bool isContact = false;
    bool verified = false;
    /// They claim the name of a contact who has another key.
    bool imitates = false;

    bool operator==(const Person&) const = default;
};

/// Whether a quantum computer could open a recording of a call. A group has that of its weakest.
enum class Protection : std::uint8_t {
    Unknown,    ///< not yet answered
    Hybrid,     ///< it could not
    NotThere,   ///< the other Sotto has no X-Wing
    LostThere,  ///< nor has it, though it once had
    NotHere,    ///< this build has none
};

struct CallChanged {
    CallId call = 0;
    CallState state = CallState::Dialling;
    /// A short fingerprint of the other person's zone key; empty when there is none.
    std::string party;
    Person person{};
    bool isHidden = false;  ///< our address, from them
    Protection protection = Protection::Unknown;
};

/// What the other end of an answered call has made known. It comes whenever that changes.
struct PartyChanged {
    CallId call = 0;
    bool isMuted = false;
    /// A few words that both ends have if nobody stands between them. Empty until they are agreed.
    std::string checkWords{};

    bool operator==(const PartyChanged&) const = default;
};

/// The most people in one call, ourselves included.
inline constexpr std::size_t kMaxMembers = 8;

enum class MemberState : std::uint8_t {
    Invited,  ///< their phone is being rung
    Connecting,
    Connected,
    Reconnecting,
    Held,     ///< by them or by us
    Blocked,  ///< by us: they are in the call, and no voice passes between us
};

/// Somebody else in a group call.
struct Member {
    /// An offer to become contacts.
    enum class Offer : std::uint8_t { Impossible, Possible, Made, Received };

    std::uint32_t number = 0;  ///< from 1, and theirs for the whole call
    Person person{};
    Person broughtBy{};  ///< empty if that was us or nobody
    MemberState state = MemberState::Connecting;
    bool isMuted = false;
    bool isCarried = false;  ///< by other members, so that we do not see each other's address
    bool mayRemove = false;
    Offer offer = Offer::Impossible;

    bool operator==(const Member&) const = default;
};

/// Who else is in a call that is or has become a group. It comes whenever that changes, and for a
/// ring before the CallChanged.
struct GroupChanged {
    CallId call = 0;
    std::vector<Member> members{};
};

/// The last event of every call.
struct CallEnded {
    CallId call = 0;
    Message reason;
    CallReport report;
    std::vector<RawTime> rawTimes{};  ///< of this end's stages, if NodeOptions::keepsRawTimes

    bool mayRejoin = false;  ///< it was a group, which goes on; see Node::rejoin()

    /// Whether it ended in a way that its user did not ask for and would not call normal.
    [[nodiscard]] bool failed() const;
};

/// SoundOptions::inputFile has been spoken to its end, and has had time to be heard.
struct InputEnded {
    CallId call = 0;
};

/// Something the user should know while the call goes on.
struct Notice {
    enum class Topic : std::uint8_t {
        Microphone,
        Speaker,
        Network,
        File,
        Profile,
        TheirDevices,
        Group
    };
    Topic topic = Topic::Network;
    Message message;
    bool trouble = true;  ///< false when it says that the topic's earlier trouble is over
};

/// Says which devices a call uses: when it starts, and after each change.
struct DevicesChanged {
    struct Use {
        std::string name{};  ///< empty while none is open
        bool isMissing = false;
        /// While it is missing, the device that Node::useDefaultDevices() would take, if any.
        std::string substitute{};

        bool operator==(const Use&) const = default;
    };
    Use microphone;
    Use speaker;

    bool operator==(const DevicesChanged&) const = default;
};

/// Makes a node's own network worse, in each direction, for trying things.
struct Impairment {
    Duration delay{};
    Duration jitter{};    ///< a standard deviation
    double loss = 0;      ///< a share, from 0 to 1
    double rateKbps = 0;  ///< 0 is unlimited

    bool operator==(const Impairment&) const = default;
};

enum class PingLayer : std::uint8_t { Transport, Link, Tunnel, Call };

struct PingOptions {
    PingLayer layer = PingLayer::Call;
    std::uint32_t count = 10;
    Duration interval = 1s;  ///< zero sends each as soon as the one before is settled
    Duration timeout = 2s;   ///< an answer that takes longer counts as lost
};

/// One of these is sent for each ping, in order.
struct PingResult {
    std::uint32_t sequence = 0;
    std::optional<Duration> roundTrip;  ///< nothing if it was lost
};

/// The last event of every ping run.
struct PingEnded {
    std::optional<Message> error;  ///< set when the run could not start or broke off
};

/// How far a pipe's writer may be ahead of the last PipeProgress.
inline constexpr std::size_t kPipeWindow = std::size_t{3} * 1024 * 1024;

/// Sent at both ends once the pipe is connected.
struct PipeOpened {};

/// At the receiving end. More comes only as Node::consumePipe() says that this has been dealt with.
struct PipeData {
    Bytes bytes;
};

/// Reports progress at the sending end of a pipe.
struct PipeProgress {
    std::uint64_t bytes = 0;  ///< that have reached the other node so far
};

/// The last event of every pipe that was joined or dialled.
struct PipeEnded {
    std::optional<Message> error{};  ///< nothing if the receiver has every byte
};

/// The node has taken in a change to its phonebook, whoever made it.
struct PhonebookChanged {};

/// Someone who is not a contact has added us, or has called and was not allowed to ring.
struct ContactRequested {
    Person person;
};

enum class Presence : std::uint8_t {
    Unknown,
    Offline,
    Waiting,  ///< their phone answers, but we are not among their contacts
    Online,   ///< their phone has proved their key, and still answers
};

struct PresenceChanged {
    std::string id;
    Presence presence = Presence::Unknown;
};

/// The last of the node's public records has been read back from the network.
struct NamesPublished {};

struct LookUpStep {
    enum class Origin : std::uint8_t { Own, Cache, Network };
    std::string zone;  ///< its id
    std::string label;
    Origin origin = Origin::Own;
    std::vector<NameRecord> records{};
};

struct LookUpEnded {
    std::string name;
    std::vector<LookUpStep> steps{};
    std::vector<NameRecord> records{};
    std::optional<Message> error{};
};

/// Answers Node::leaveInvitation().
struct InvitationLeft {
    std::string words;
    std::optional<Message> error{};
};

/// Answers Node::fetchInvitation().
struct InvitationFetched {
    std::string words;
    std::string link{};
    std::optional<Message> error{};
};

/// A text, a voice message or word of a missed call is in the profile. For a message that is too
/// long for a note it comes twice: when it is announced, and when it is whole.
struct MessageArrived {
    Person person;
    MessageEntry message;
};

/// Answers Node::record(). It also comes when the time is up or a call takes the microphone.
struct RecordingEnded {
    Bytes voice;  ///< for Node::play() and Phonebook::sendVoice(); empty after an error
    std::optional<Message> error{};
};

/// Answers Node::play().
struct PlaybackEnded {
    std::optional<Message> error{};
};

/// Another of our computers has a call that Node::takeCall() would bring here, or no longer has.
struct CallElsewhere {
    bool isOn = false;
    Person person{};
    std::string computer{};  ///< its name

    bool operator==(const CallElsewhere&) const = default;
};

using Event =
    std::variant<CallChanged, CallEnded, InputEnded, Notice, PingResult, PingEnded, PipeOpened,
                 PipeData, PipeProgress, PipeEnded, PhonebookChanged, ContactRequested,
                 PresenceChanged, NamesPublished, LookUpEnded, ReachChanged, DevicesChanged,
                 PartyChanged, InvitationLeft, InvitationFetched, MessageArrived, RecordingEnded,
                 PlaybackEnded, GroupChanged, LinkingChanged, ComputersChanged, CallElsewhere>;

}  // namespace sotto
