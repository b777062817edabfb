#pragma once

#include "net/link/candidates.h"
#include "net/link/handshake.h"
#include "net/link/lanes.h"

namespace sotto {

/// The hop to one neighbour: its sessions, its lanes, and the timers that keep both alive.
///
/// Whenever the peer may have lost the link, it is first probed, and then dialled again beside
/// the old session, which stays in use. So doubt costs a few small packets and never a gap.
class Link {
public:
    Link(TimePoint now, LinkContext& context, const PeerKey& peer);
    ~Link() { context_.agenda.erase(appointment_); }
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    [[nodiscard]] const PeerKey& peer() const { return peer_; }

    /// False if there is nothing to dial.
    bool connect(TimePoint now, std::span<const Address> addresses);
    void tryMove(TimePoint now, const Address& address);
    [[nodiscard]] TimePoint lastHeard() const { return lastHeard_; }
    bool send(TimePoint now, Packet& packet);
    bool ping(TimePoint now, std::uint32_t id, std::size_t datagramBytes);
    void checkDelivery(TimePoint now);

    /// False if it does not finish our handshake.
    bool receiveResponse(TimePoint now, const Address& from, std::uint32_t index, ByteView bytes);
    /// False if it is not for our handshake.
    bool receiveCookie(TimePoint now, const Address& from, ByteView reply);
    /// Takes over a session that we answered, now that the peer has used it. False if it is
    /// a leftover from before the peer's restart.
    bool adopt(TimePoint now, LinkResponder::Pending pending);
    /// Handles a packet that `session` has opened.
    void receive(TimePoint now, const Address& from, DatagramType type, LinkSession& session,
                 LinkSession::Opened opened, Packet& packet);
    void advance(TimePoint now);

    [[nodiscard]] LinkSession* session(std::uint32_t index) const;
    [[nodiscard]] bool isUp() const { return sending_ != nullptr; }
    /// Whether the link is neither up nor being dialled.
    [[nodiscard]] bool isOver() const { return !isUp() && !dial_; }
    [[nodiscard]] const Address& address(MessageClass messageClass = MessageClass::Control) const {
        return lanes_.choice(messageClass);
    }
    [[nodiscard]] std::optional<Address> advertised() const {
        return candidates_.advertised(address());
    }
    [[nodiscard]] unsigned holesFound() const { return lanes_.holesFound(); }
    [[nodiscard]] TimePoint lastUsed() const { return lastUsed_; }
    [[nodiscard]] std::optional<Duration> roundTrip() const { return roundTrip_.smoothed(); }

private:
    struct Dial {
        std::unique_ptr<LinkInitiation> initiation;
        TimePoint started;
        TimePoint nextTry;
        unsigned tries = 0;
        TokenBucket responses{{16, 20ms}};  ///< each costs public-key work, be it forged
        /// A cookie holds for one source address of ours, which may differ for each of the peer's.
        std::map<Address, Cookie> cookies{};
        /// For the other addresses, as a peer may reply from one that we did not dial.
        std::optional<Cookie> latestCookie{};
    };
    /// A question that only the peer can answer, and only if it hears us at `address`.
    struct Probe {
        Address address;
        std::uint64_t token = 0;
        TimePoint nextTry;
        std::uint32_t session = 0;
        unsigned tries = 0;
    };

    void startDial(TimePoint now);
    void advanceDial(TimePoint now);
    void sendInitiation(TimePoint now, const Dial& dial, const Address& to);
    /// Returns whether the link is new to the layers above.
    bool install(TimePoint now, const Address& address, std::unique_ptr<LinkSession> session);
    void announce(TimePoint now, bool wasUp);
    void expire(TimePoint now);
    void heard(TimePoint now, LinkSession& used);

    void startCheck(TimePoint now, const LinkSession& session, const Address& address);
    void advanceCheck(TimePoint now);
    void challenge(TimePoint now, LinkSession& session, const Address& address);
    void sendProbe(TimePoint now, LinkSession& session, Probe& probe);
    void moveTo(TimePoint now, const Address& address);
    /// Whether there is another carrier to move to, and so a reason to probe lanes.
    [[nodiscard]] bool hasChoice() const;
    void probeLanes(TimePoint now);
    void probeSizes(TimePoint now, Carrier carrier);
    /// Where the peer should listen on that carrier, to judge by the other lanes.
    [[nodiscard]] std::optional<Address> twinOn(Carrier carrier) const;
    /// Whether the peer is known to listen there, on some carrier.
    [[nodiscard]] bool isKnown(const Address& address) const;

    bool receiveControl(TimePoint now, const Address& from, LinkSession& session, Packet& packet);
    bool receiveProbe(TimePoint now, const Address& from, LinkSession& session, Packet& packet);
    bool sendControl(TimePoint now, LinkSession& session, const Address& to, Packet& packet);
    void noteUse(TimePoint now, MessageClass messageClass);

    [[nodiscard]] TimePoint expiresAt() const;
    void scheduleWakeUp();
    void reschedule(TimePoint time);

    LinkContext& context_;
    const PeerKey peer_;
    LinkContext::Agenda::iterator appointment_;
    Lanes lanes_;
    Candidates candidates_;
    std::vector<std::unique_ptr<LinkSession>> sessions_;
    LinkSession* sending_ = nullptr;
    RoundTrip roundTrip_;

    std::optional<Dial> dial_;
    std::optional<Probe> check_;  ///< of a new session, or of a silent peer
    std::optional<Probe> move_;   ///< of an address that the peer's packets now come from
    TimePoint mayMoveAt_;

    TimePoint lastHeard_;
    TimePoint lastUsed_;
    TimePoint unansweredSince_ = kNever;
    TimePoint connectDeadline_ = kNever;
};

}  // namespace sotto
