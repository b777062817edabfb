#pragma once

#include "net/circuit/cell.h"
#include "net/route/helper.h"
#include "net/route/router.h"

namespace sotto {

struct Leg;

/// The owner of legs. It may send on and close legs from these calls, but must outlive them.
class LegUser {
public:
    virtual ~LegUser() = default;
    /// The neighbour has answered our request for a leg.
    virtual void onCreated(TimePoint now, ByteView handshake) = 0;
    /// The neighbour has repeated its request for a leg.
    virtual void onCreateAgain(TimePoint /*now*/, ByteView /*handshake*/) {}
    /// The packet holds between one and kCellsPerPacket cells.
    virtual void onCells(TimePoint now, Leg& leg, Packet& cells) = 0;
    /// The neighbour has ended it, or has gone. The user must drop() it.
    virtual void onLegGone(TimePoint now, Leg& leg) = 0;
};

/// Whoever lets others' circuits through.
class LegHost {
public:
    virtual ~LegHost() = default;
    /// False refuses it.
    virtual bool onCreate(TimePoint now, const PeerKey& from, Label label, ByteView handshake) = 0;
    virtual void onNeighbourLive(TimePoint now, const PeerKey& peer) = 0;
};

/// A circuit's stretch between this node and one neighbour.
struct Leg {
    PeerKey neighbour;
    Label in = 0;
    Label out = 0;        ///< 0 until the neighbour has named it
    bool isOurs = false;  ///< we asked for it
    LegUser* user = nullptr;
    TimePoint spentUntil{};  ///< see Connections::forward()
};

/// All legs of one node, be it their origin or a relay on them.
class Legs : private CircuitCarrier {
public:
    explicit Legs(Router& router, Random& random) : router_(router), random_(random) {
        router_.setCircuitCarrier(this);
    }
    Legs(const Legs&) = delete;
    Legs& operator=(const Legs&) = delete;
    ~Legs() override { router_.setCircuitCarrier(nullptr); }

    void setHost(LegHost* host) { host_ = host; }

    /// `out` is the neighbour's label if it asked, or 0 if we ask. Null if no label is left.
    Leg* add(const PeerKey& neighbour, LegUser& user, Label out = 0);
    /// Asks for the leg, or answers the neighbour's asking.
    void sendHandshake(TimePoint now, const Leg& leg, ByteView handshake);
    bool send(TimePoint now, const Leg& leg, Packet& cells);
    /// Both accept a null pointer and set it to null. Only close() tells the neighbour.
    void close(TimePoint now, Leg*& leg);
    void drop(Leg*& leg);

    [[nodiscard]] std::size_t countWith(const PeerKey& neighbour) const;
    [[nodiscard]] Router& router() { return router_; }
    [[nodiscard]] CircuitCounters& counters() { return counters_; }
    [[nodiscard]] const CircuitCounters& counters() const { return counters_; }

private:
    struct Side {
        std::map<Label, Leg> legs;
        Label last = 0;
    };

    void onCircuitMessage(TimePoint now, const PeerKey& from, ByteView bytes) override;
    bool onCells(TimePoint now, const PeerKey& from, Label label, Packet& cells) override;
    void onNeighbourLive(TimePoint now, const PeerKey& peer) override;
    void onNeighbourGone(TimePoint now, const PeerKey& peer) override;

    /// By our label if that is known, else by the neighbour's.
    [[nodiscard]] Leg* find(const PeerKey& neighbour, Label in, Label out);
    void tell(TimePoint now, const PeerKey& to, int kind, Label mine, Label yours,
              ByteView handshake = {});

    Router& router_;
    Random& random_;
    LegHost* host_ = nullptr;
    std::map<PeerKey, Side> sides_;
    CircuitCounters counters_;
};

/// Fits any message that passes it on.
inline constexpr std::size_t kMaxHandshakeBytes = 1000;
/// The most addresses that a relay dials when an origin asks it to extend a circuit.
inline constexpr std::size_t kMaxExtendAddresses = 4;
/// The first two bytes of a handshake, and with them its prologue.
inline constexpr std::array<std::uint8_t, 2> kCircuitVersion{1, kCipherSuite};
inline constexpr std::string_view kCircuitPrologue = "Sotto circuit\x01\x01";

}  // namespace sotto
