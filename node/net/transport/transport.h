#pragma once

#include "crypto/symmetric.h"
#include "net/transport/datagram.h"

namespace sotto {

struct TransportCounters {
    std::uint64_t datagramsSent = 0;
    std::uint64_t bytesSent = 0;
    std::uint64_t datagramsReceived = 0;
    std::uint64_t bytesReceived = 0;
    std::uint64_t unsent = 0;   ///< stale, or refused by the socket
    std::uint64_t dropped = 0;  ///< of no known type, or an echo with a bad MAC
};

class TransportUser {
public:
    virtual ~TransportUser() = default;
    /// One of the link's types, with its type byte still in front.
    virtual void onDatagram(TimePoint now, const Address& from, Packet& packet) = 0;
    virtual void onTransportEcho(TimePoint now, const PeerKey& peer, std::uint32_t id) = 0;
    /// Any other datagram. False counts it as dropped.
    virtual bool onOtherDatagram(TimePoint /*now*/, const Address& /*from*/, ByteView /*bytes*/) {
        return false;
    }
};

/// Takes what is sent to the far end of a circuit.
class CircuitEnds {
public:
    virtual ~CircuitEnds() = default;
    virtual bool sendIntoCircuit(TimePoint now, const Address& to, const Packet& packet) = 0;
};

/// Sorts datagrams by their first byte, and answers echoes from those who know our public key.
/// It has no timers.
class Transport {
public:
    Transport(const PeerKey& self, DatagramSender& sender);

    /// This must be called before the first receive().
    void setUser(TransportUser& user) { user_ = &user; }
    void setCircuitEnds(CircuitEnds& ends) { circuits_ = &ends; }

    void receive(TimePoint now, const Address& from, Packet& packet);
    /// `unsealed` is only for where offersToSeal().
    bool send(TimePoint now, const Address& to, const Packet& packet,
              const BoxJob* unsealed = nullptr);
    [[nodiscard]] bool offersToSeal(const Address& to) const {
        return !to.isCircuit() && sender_.offersToSeal(to);
    }
    /// False if no echo has that size, or it could not be sent.
    bool ping(TimePoint now, const PeerKey& peer, const Address& to, std::uint32_t id,
              std::size_t datagramBytes);
    /// Where the last ping to this peer went, if it is among the last few pinged.
    [[nodiscard]] std::optional<Address> pingedAt(const PeerKey& peer) const;

    [[nodiscard]] bool carries(Carrier carrier) const { return sender_.carries(carrier); }
    [[nodiscard]] Carrier bestCarrier() const {
        if (carries(Carrier::Udp)) return Carrier::Udp;
        return carries(Carrier::Quic) ? Carrier::Quic : Carrier::Tcp;
    }
    [[nodiscard]] const TransportCounters& counters() const { return counters_; }

private:
    struct Pinged {
        PeerKey peer;
        Address address;
        KeyProof proof;
    };

    bool answerEcho(TimePoint now, const Address& from, Packet& packet);
    bool acceptEcho(TimePoint now, const Packet& packet);

    DatagramSender& sender_;
    TransportUser* user_ = nullptr;
    CircuitEnds* circuits_ = nullptr;
    KeyProof ownProof_;
    std::vector<Pinged> pinged_;  ///< whose replies we accept; the oldest goes
    TransportCounters counters_;
};

}  // namespace sotto
