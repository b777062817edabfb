#pragma once

#include <map>
#include <memory>

#include "base/key_map.h"
#include "net/transport/transport.h"

namespace sotto {

/// Type, receiver's index, counter and tag.
inline constexpr std::size_t kLinkOverhead = 24;

struct LinkCounters {
    std::uint64_t established = 0;
    std::uint64_t rekeys = 0;
    std::uint64_t peerRestarts = 0;
    std::uint64_t addressChanges = 0;
    std::uint64_t handshakesAnswered = 0;  ///< each cost public-key work
    std::uint64_t cookiesSent = 0;
    std::uint64_t overLimit = 0;  ///< first messages over their address's rate limit or the queue
    std::uint64_t badHandshakes = 0;
    std::uint64_t badPackets = 0;  ///< malformed, for no known session, or forged
    std::uint64_t replays = 0;
    std::uint64_t unknownSkipped = 0;  ///< authentic, but from a later release
};

enum class LinkLoss : std::uint8_t {
    Unanswered,     ///< connect() got no answer; a link that was up stays up, and may recover
    Expired,        ///< unused or silent for too long
    PeerRestarted,  ///< onLinkUp() follows at once
};

/// Called only from LinkLayer's receive() and advance(). May call send(), connect() and ping().
class LinkUser {
public:
    virtual ~LinkUser() = default;
    virtual void onLinkUp(TimePoint now, const PeerKey& peer) = 0;
    virtual void onLinkLost(TimePoint now, const PeerKey& peer, LinkLoss loss) = 0;
    virtual void onLinkPacket(TimePoint now, const PeerKey& peer, Packet& packet) = 0;
    virtual void onLinkEcho(TimePoint now, const PeerKey& peer, std::uint32_t id) = 0;
    /// The link now leads to another address.
    virtual void onLinkMoved(TimePoint /*now*/, const PeerKey& /*peer*/) {}
};

class Link;
class LinkResponder;
struct Indexed;
struct LinkContext;

/// Authenticated, encrypted hops to neighbours, one for each peer key.
class LinkLayer {
public:
    /// Beyond so many, a peer that links to us pushes out a link that has long been unused.
    static constexpr std::size_t kPhoneLinks = 1024;
    static constexpr std::size_t kRelayLinks = 8192;

    LinkLayer(const PeerSecret& self, Random& random, const Stopwatch& stopwatch,
              Transport& transport, std::size_t maxLinks = kPhoneLinks);
    ~LinkLayer();

    /// This must be called before any other method.
    void setUser(LinkUser& user);

    /// Races the addresses; if there is a link already, makes sure that the peer still has it.
    /// False, with no event to follow, if there is nothing to dial or no room.
    bool connect(TimePoint now, const PeerKey& peer, std::span<const Address> addresses);
    /// The peer has just been heard from there: dials it, or moves the link if it answers there.
    void tryAddress(TimePoint now, const PeerKey& peer, const Address& address);
    /// Seals the packet in place. False if there is no link or the packet was dropped.
    bool send(TimePoint now, const PeerKey& peer, Packet& packet);
    bool ping(TimePoint now, const PeerKey& peer, std::uint32_t id, std::size_t datagramBytes);

    /// What was sent to that peer has gone unconfirmed: checks that packets of its size get
    /// through, and takes another carrier if not. It may be called for every packet.
    void checkDelivery(TimePoint now, const PeerKey& peer);

    /// For a datagram that is yet to be received: the opening that another thread may do first.
    /// If that succeeds it sets Packet::openedFor.
    [[nodiscard]] bool planOpening(const Packet& packet, BoxJob& job) const;
    void receive(TimePoint now, const Address& from, Packet& packet);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

    /// Where messages of that class go; nothing unless the link is up.
    [[nodiscard]] std::optional<Address> address(
        const PeerKey& peer, MessageClass messageClass = MessageClass::Voice) const;
    /// Where others could dial that neighbour.
    [[nodiscard]] std::optional<Address> advertised(const PeerKey& peer) const;
    /// Whether the link is up and something authentic has come on it since then.
    [[nodiscard]] bool hasHeard(const PeerKey& peer, TimePoint since) const;
    /// Returns the peers whose link is up.
    [[nodiscard]] std::vector<PeerKey> peers() const;
    /// The count includes links that are still being dialled.
    [[nodiscard]] std::size_t size() const { return links_.size(); }
    [[nodiscard]] std::optional<Duration> roundTrip(const PeerKey& peer) const;
    /// How often a carrier of that link was found to drop large packets.
    [[nodiscard]] unsigned holesFound(const PeerKey& peer) const;
    [[nodiscard]] const LinkCounters& counters() const;

private:
    [[nodiscard]] Link* find(const PeerKey& peer) const;
    Link& findOrAdd(TimePoint now, const PeerKey& peer);
    bool receiveResponse(TimePoint now, const Address& from, ByteView response);
    bool receiveCookie(TimePoint now, const Address& from, ByteView reply);
    void receiveSealed(TimePoint now, const Address& from, Packet& packet);
    [[nodiscard]] const Indexed* addresseeOf(ByteView datagram) const;
    Link* adopt(TimePoint now, std::uint32_t index);
    void evictLongestUnused(TimePoint now);

    const std::size_t maxLinks_;

    std::unique_ptr<LinkContext> context_;
    std::unique_ptr<LinkResponder> responder_;
    KeyMap<PeerKey, std::unique_ptr<Link>> links_;
};

}  // namespace sotto
