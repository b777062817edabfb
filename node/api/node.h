#pragma once

#include <functional>
#include <memory>

#include "api/check.h"
#include "api/sound.h"
#include "api/status.h"
#include "phonebook.h"

namespace sotto {

/// QUIC falls back to TCP; the other two stand alone.
enum class TransportChoice : std::uint8_t { Any, Udp, Tcp, Quic };

struct NodeOptions {
    /// The profile's folder, made if need be. Empty: new keys that are never stored.
    std::filesystem::path profile;
    /// That profile, if it is open already, as one with a passphrase must be.
    std::optional<Phonebook> phonebook;
    /// "IP:PORT" or "[IPv6]:PORT", to bind that address alone; port 0 takes any free one.
    /// Empty: every address, on the profile's port.
    std::string listen;
    bool autoAnswer = false;
    bool answerCalls = true;     ///< false tells every caller that we are busy
    bool saveData = false;       ///< stay under 50 kbit/s each way
    bool callWaiting = false;    ///< take or make a second call, with the first on hold
    bool strangersRing = false;  ///< unless their invitation has been withdrawn
    bool doNotDisturb = false;
    bool watchesPresence = false;  ///< of contacts, which also tells them that they have been added
    /// Run beside the profile's own node, if there is one: with a passing device key and a copy of
    /// the phonebook, publishing nothing, and linked to that node's relays.
    bool asGuest = false;
    SoundOptions sound;

    /// Texts that each hold the `sotto:` link of a peer to stay linked to; at most 256.
    std::vector<std::string> peers;
    /// Dial those peers and nobody else, not even at the address in a link that is called.
    bool friendsOnly = false;
    /// Forward and store for others. Unless `friendsOnly`, this publishes the node's addresses.
    bool relay = false;
    /// What may be used to be reached from other networks; nothing, unless the user agrees.
    ReachConsent consent;
    /// "HOST", "HOST:PORT" or a `stun:` URI each, at most 4, to be asked for our public address.
    std::vector<std::string> stunServers;
    /// "IP" or "IP:PORT" each, at most 4, at which the user knows that this node can be reached.
    std::vector<std::string> publicAddresses;
    /// The file of the rendezvous's entry hosts. Empty: the profile's, or else the built-in list.
    std::filesystem::path rendezvousHosts;
    /// Also stay linked to the relays in the packager's seed list, if there is one.
    bool usesSeeds = false;
    /// Spend as little as possible while idle: no presence, no further relays, a slower rendezvous.
    bool metered = false;
    /// A call that finds no path keeps dialling for the ten minutes of Node::awaitReply().
    bool waitsForReply = false;
    /// Limits on what we forward for others. Zero means no limit, except where noted.
    struct RelayCaps {
        std::uint64_t connections = 0;     ///< for contacts, zero means 16
        std::uint64_t bytesPerSecond = 0;  ///< for contacts, zero means 125,000
        std::uint64_t bytesPerDay = 0;     ///< for contacts, zero means 500 MB
    } relayCaps;
    TransportChoice transport = TransportChoice::Any;
    bool keepsRawTimes = false;  ///< for CallEnded: every frame's, for about 25 minutes
    /// The other end runs on this computer, so the one-way delays can be measured.
    bool sharesClock = false;
    /// Threads that help with crypto and sending when the node cannot keep up, at most
    /// kMaxWorkers. Nothing: one for each further core, up to 3, for a relay, and else none.
    std::optional<std::size_t> workers;
    static constexpr std::size_t kMaxWorkers = 16;

    /// Above 0, hides this node's address and device key: all that it does goes through circuits
    /// of so many relays, which begin at `peers` or the seeds. It then takes no `consent`.
    std::size_t hops = 0;
    static constexpr std::size_t kMaxHops = 3;
    /// While hidden, show a key that is new each run. Nobody can then call this node.
    bool usesPassingKey = false;
    /// An experiment: 2 or 3 sends each packet as so many shares, each through other relays.
    std::size_t split = 1;
    /// Also listen for QUIC, on this UDP port. 0: only with TransportChoice::Quic, on the node's.
    std::uint16_t quicPort = 0;
};

struct PeerEntry {
    std::string id;       ///< as in the status
    std::string address;  ///< its first
    std::string link;     ///< with nothing but its key and addresses
};

/// A Sotto peer with a phone, running on threads of its own. A profile has one at a time.
///
/// Commands may come from any thread, return at once and are answered by events. One that names
/// a call which has ended does nothing.
class Node {
public:
    /// Called on the node's thread, or at the very end on the one that destroys the node. It must
    /// not block or destroy the node.
    using EventHandler = std::function<void(const Event&)>;

    /// Opens the profile, the sockets and any sound files. Sends nothing until asked to, or given
    /// peers. The profile's Privacy comes before the options.
    static Result<std::unique_ptr<Node>> start(const NodeOptions& options, EventHandler handler);
    /// Hangs up, waits up to a second for the other side to hear of it, and finishes files.
    /// The events of all that are delivered before it returns.
    ~Node();
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;

    /// Starts a node that does nothing but link this computer with another of its user's, and tells
    /// of that by LinkingChanged. It may run beside the profile's own node, and always looks on the
    /// local network too. It takes a few tenths of a second.
    static Result<std::unique_ptr<Node>> startLinking(const NodeOptions& options,
                                                      const LinkingOptions& linking,
                                                      EventHandler handler);
    /// Says whether the other computer shows the same check words.
    void confirmLinking(bool match);

    /// The profile folder for a user who names none.
    static std::filesystem::path defaultProfile();
    /// The link that a node with these options has, without starting one.
    static Result<std::string> address(const NodeOptions& options, bool peerOnly);
    /// Whether `target` could be called, without starting a node.
    static Result<> checkTarget(std::string_view target, const NodeOptions& options = {});
    /// The peer that `text` would add to NodeOptions::peers, or why it cannot.
    static Result<PeerEntry> checkPeer(std::string_view text);
    /// Whether NodeOptions::usesSeeds would do anything.
    static bool hasSeeds(const std::filesystem::path& profile);
    /// Why `text` cannot be one of NodeOptions::stunServers, if it cannot.
    static Result<> checkStunServer(std::string_view text);
    /// Why NodeOptions::listen or NodeOptions::publicAddresses cannot be read, if so.
    static Result<> checkAddresses(const NodeOptions& options);
    /// The peers, paths and tunnels of the node that runs with that profile, in this program or
    /// another, as JSON. Nothing if there is none. Blocks for a moment.
    static std::optional<std::string> statusOf(const std::filesystem::path& profile);
    /// False on Windows, where statusOf() never finds a node.
    static bool canTellStatus();
    static bool hasQuic();
    /// Tries the libraries that calls depend on, with files in the folder `scratch`, and names what
    /// this build or system lacks. Takes about a second.
    static std::vector<Check> checkParts(const std::filesystem::path& scratch);
    /// Asks the system, which can take a second: keep it off a GUI thread.
    static Result<std::vector<SoundDevice>> devices();
    static std::string_view version();

    /// The `sotto:` link by which others call this node. It follows ReachChanged.
    [[nodiscard]] std::string link() const;
    /// A link by which others can connect to this node, but not call it.
    [[nodiscard]] std::string peerLink() const;
    /// As in the last ReachChanged.
    [[nodiscard]] ReachChanged reach() const;
    /// Takes a link, or a contact's, as a reply code: for ten minutes, slowly tries the addresses
    /// in it. If its owner does the same with ours, the two meet through most routers with no
    /// helper.
    Result<> awaitReply(std::string_view text);

    /// Leaves our invitation in the Mainline DHT for a day, sealed by eight new words, and ends in
    /// an InvitationLeft. `link` is what link() or address() has given.
    Result<> leaveInvitation(std::string_view link);
    /// Whether `text` is meant as such words, and not as a link or a name.
    static bool isSpoken(std::string_view text);
    /// Returns the words with their spelling put right, or what is wrong with them.
    static Result<std::string> checkWords(std::string_view text);
    /// Ends in an InvitationFetched.
    Result<> fetchInvitation(std::string_view text);

    [[nodiscard]] Phonebook& phonebook();

    /// `target` is text that holds a `sotto:` link, a contact's name or id, or a GNS name. Fails
    /// here if that cannot be called at all; every later failure is a CallEnded. A call that is not
    /// `recorded` stays out of the history. `hops` above 0 hides our address for this call alone.
    Result<CallId> call(std::string_view target, bool recorded = true, std::size_t hops = 0);
    /// Rings up to seven at once. One target may also be the name of a saved group.
    Result<CallId> callGroup(const std::vector<std::string>& targets);
    /// Brings the call of a CallElsewhere to this computer.
    CallId takeCall();
    /// Goes back into the last group whose CallEnded said that one may.
    Result<CallId> rejoin();

    // What goes wrong later with one of these comes as a Notice on the topic Group.

    /// Rings one more into a call that has been answered.
    Result<> add(CallId call, std::string_view target);
    /// The same, but we leave once they have answered.
    Result<> transfer(CallId call, std::string_view target);
    /// Takes everybody in `other` into `call`, which ends `other`. With `leaves`, we then leave.
    void merge(CallId call, CallId other, bool leaves = false);
    // A `member` is a Member::number.
    void removeMember(CallId call, std::uint32_t member);
    /// From 0 to 2, beside setVolume().
    void setMemberVolume(CallId call, std::uint32_t member, float volume);
    /// Sends them our invitation, and so our address. Once both have offered, they are contacts.
    void offerContact(CallId call, std::uint32_t member);

    // Like call(), these two put any other call on hold.
    void accept(CallId call);
    void resume(CallId call);
    void hold(CallId call);
    void decline(CallId call);
    void hangUp(CallId call);

    /// Lasts until no call is left.
    void setMuted(bool muted);
    void setProcessing(Processing processing);
    void setDevices(DeviceChoice choice);
    /// For this call, the system's defaults take the place of devices that have gone.
    void useDefaultDevices();
    void setVolume(float volume);
    /// Rings once on the ringer, unless a call has a tone playing.
    void testRinger();
    void setSaveData(bool saveData);
    void setDoNotDisturb(bool on);
    /// Takes over `strangersRing`, `doNotDisturb` and `watchesPresence`. Unless the node hides, it
    /// also takes `consent`, `metered`, `stunServers`, and further `peers` and seeds, for which it
    /// may read files. It ends no link and no relayed connection: that needs a new node.
    Result<> update(const NodeOptions& options);

    /// Records a voice message from the microphone, outside a call. Ends in a RecordingEnded.
    void record();
    /// Plays a voice message, outside a call. Ends in a PlaybackEnded.
    void play(Bytes voice);
    /// Ends the recording or the playing.
    void stopVoiceMessage();

    /// Ends in a LookUpEnded. An empty `type` asks for all.
    Result<> lookUp(std::string name, std::string_view type = {});

    /// Ends a run that is still going.
    Result<> ping(std::string_view target, const PingOptions& options);
    /// Like ping(), but pings the other party of that call.
    void pingParty(CallId call, const PingOptions& options);
    /// For all of this node's traffic, until it is set to nothing again.
    void setImpairment(const Impairment& impairment);

    /// A node has one pipe at a time, and either of these ends one that is still going. `port` is
    /// any text; the first sender to name it gets the pipe.
    void openPipe(std::string port);
    Result<> connectPipe(std::string_view target, std::string port);
    /// Call this only after PipeOpened, and stay within kPipeWindow.
    void writePipe(Bytes bytes);
    void finishPipe();
    /// So many bytes of PipeData have been dealt with.
    void consumePipe(std::size_t bytes);

    /// The call that has the sound, at most a quarter of a second old; nothing when there is none.
    [[nodiscard]] std::optional<CallReport> snapshot() const;
    /// Only one reader may take the levels.
    SoundLevels takeLevels();
    // These two wait for the node's thread, so never call them from an event.
    [[nodiscard]] NodeStatus overview() const;
    /// The same and more, as the JSON that statusOf() gives.
    [[nodiscard]] std::string status() const;

private:
    class Impl;
    static Result<std::shared_ptr<Profile>> profileFor(const NodeOptions& options);
    explicit Node(std::unique_ptr<Impl> impl);
    std::unique_ptr<Impl> impl_;
};

}  // namespace sotto
