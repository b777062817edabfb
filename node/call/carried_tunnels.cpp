#include "call/carried_tunnels.h"

#include <algorithm>

#include "api/events.h"
#include "media/voice_packet.h"

namespace sotto {
namespace {

constexpr std::size_t kTagOfKeyBytes = 3;
constexpr Duration kCarriedLifetime = 200ms;

ByteView startOf(const PeerKey& key) {
    return ByteView(key.bytes).first(kTagOfKeyBytes);
}

}  // namespace

class CarriedTunnels::CarriedPath final : public Path {
public:
    CarriedPath(const CarriedTunnels& owner, const PeerKey& member)
        : owner_(owner), member_(member) {}

    [[nodiscard]] bool isUp() const override { return route() != nullptr; }

    bool send(TimePoint now, Packet& packet) override {
        if (!isUp()) return false;
        Writer out(packet.prepend(kHeaderBytes));
        out.u8(kCarriedMark | kMostCarriedHops);
        out.bytes(startOf(owner_.self_));
        out.bytes(startOf(member_));
        return route()->via->sendUnreliable(now, packet);
    }

    // Signalling and voice stay well below this, which the narrowest channel would not take.
    [[nodiscard]] std::size_t room() const override { return kMinPathRoom; }
    [[nodiscard]] std::size_t overhead() const override {
        return kHeaderBytes + (isUp() ? route()->via->overhead() : 0);
    }
    [[nodiscard]] std::optional<Duration> roundTrip() const override { return std::nullopt; }

    [[nodiscard]] std::optional<PathKind> kind() const override {
        auto kind = isUp() ? route()->via->pathKind() : std::nullopt;
        if (kind) *kind = {kind->carrier, kind->relays + route()->hops - 1, kind->shares, true};
        return kind;
    }

private:
    [[nodiscard]] const Route* route() const { return owner_.routeTo(member_.bytes); }

    const CarriedTunnels& owner_;
    const PeerKey member_;
};

std::unique_ptr<Path> CarriedTunnels::pathTo(TimePoint /*now*/, const PeerKey& peer) {
    return std::make_unique<CarriedPath>(*this, peer);
}

const CarriedTunnels::Route* CarriedTunnels::routeTo(ByteView keyStart) const {
    const auto found = std::ranges::find_if(routes_, [&](const Route& each) {
        return std::ranges::equal(startOf(each.member), keyStart.first(kTagOfKeyBytes));
    });
    return found == routes_.end() ? nullptr : &*found;
}

void CarriedTunnels::setRoutes(TimePoint now, std::vector<Route> routes) {
    const std::vector<Route> before = std::exchange(routes_, std::move(routes));
    for (const Route& route : routes_) {
        if (std::ranges::count(before, route.member, &Route::member) == 0)
            tunnels_.onPathUp(now, route.member);
    }
}

void CarriedTunnels::onUnreliable(TimePoint now, Channel& channel, Packet& message) {
    Reader in(message.bytes());
    const unsigned hopsLeft = in.u8() & kMostCarriedHops;
    const ByteView from = in.bytes(kTagOfKeyBytes);
    const ByteView to = in.bytes(kTagOfKeyBytes);
    const Route* sender = in.ok() ? routeTo(from) : nullptr;
    if (sender == nullptr) return;
    if (std::ranges::equal(to, startOf(self_))) {
        // A handler may change the routes.
        const PeerKey member = sender->member;
        message.dropFront(kHeaderBytes);
        return tunnels_.onPathPacket(now, member, member, message);
    }
    const Route* next = routeTo(to);
    if (next == nullptr || hopsLeft == 0 || next->via.get() == &channel) return;
    Packet onward(message.bytes());
    --onward.bytes()[0];
    onward.messageClass = MessageClass::Voice;
    onward.usefulUntil = now + kCarriedLifetime;
    next->via->sendUnreliable(now, onward);
}

}  // namespace sotto
