#include "route/router.h"

namespace sotto {
namespace {

constexpr unsigned kLabelBits = 14;
/// For the neighbour's own tunnels. Label 0 is kept for messages between neighbouring routers,
/// and the rest for relayed connections.
constexpr unsigned kDirectLabel = 1;

static_assert(kMaxDatagramBytes - kLinkOverhead - kRouteOverhead >= kMinPathRoom);

class DirectPath : public Path {
public:
    DirectPath(LinkLayer& links, const PeerKey& peer) : links_(links), peer_(peer) {}

    [[nodiscard]] bool isUp() const override { return links_.address(peer_).has_value(); }

    bool send(TimePoint now, Packet& packet) override {
        const auto messageClass = static_cast<unsigned>(packet.messageClass);
        Writer(packet.prepend(kRouteOverhead))
            .u16(static_cast<std::uint16_t>(messageClass << kLabelBits | kDirectLabel));
        return links_.send(now, peer_, packet);
    }

    [[nodiscard]] std::size_t room() const override {
        return kMaxDatagramBytes - kLinkOverhead - kRouteOverhead;
    }
    [[nodiscard]] std::size_t overhead() const override {
        return links_.address(peer_).value_or(Address()).headerBytes() + kLinkOverhead +
               kRouteOverhead;
    }
    [[nodiscard]] std::optional<Duration> roundTrip() const override {
        return links_.roundTrip(peer_);
    }

private:
    LinkLayer& links_;
    PeerKey peer_;
};

static_assert(static_cast<int>(MessageClass::Voice) == 0 &&
                  static_cast<int>(MessageClass::Control) == 1 &&
                  static_cast<int>(MessageClass::Bulk) == 2,
              "these numbers are on the wire");

}  // namespace

bool Router::reach(TimePoint now, const PeerKey& peer, std::span<const Address> hints) {
    return links_.connect(now, peer, hints);
}

std::unique_ptr<Path> Router::pathTo(const PeerKey& peer) {
    return std::make_unique<DirectPath>(links_, peer);
}

void Router::linkUp(TimePoint now, const PeerKey& neighbour) {
    user_->onPathUp(now, neighbour);
}

void Router::linkLost(TimePoint now, const PeerKey& neighbour, LinkLoss loss) {
    switch (loss) {
        case LinkLoss::Unanswered: user_->onPathLost(now, neighbour, PathLoss::Unanswered); break;
        case LinkLoss::Expired: user_->onPathLost(now, neighbour, PathLoss::Expired); break;
        case LinkLoss::PeerRestarted:
            user_->onPathLost(now, neighbour, PathLoss::PeerRestarted);
            break;
    }
}

void Router::receive(TimePoint now, const PeerKey& neighbour, Packet& packet) {
    if (packet.size() < kRouteOverhead) {
        ++counters_.badPackets;
        return;
    }
    const unsigned header = Reader(packet.bytes()).u16();
    if (header % (1U << kLabelBits) != kDirectLabel) {
        ++counters_.unknownSkipped;
        return;
    }
    // A class that we do not know gets the least favour.
    packet.messageClass =
        std::min(static_cast<MessageClass>(header >> kLabelBits), MessageClass::Bulk);
    packet.dropFront(kRouteOverhead);
    user_->onPathPacket(now, neighbour, packet);
}

}  // namespace sotto
