#include <deque>

#include "base/proto_packet.h"
#include "load/crowd.h"
#include "load/machine.h"
#include "net/dht/neighbourhood.h"
#include "net/dht/peer_path.h"
#include "net/link/link_layer.h"
#include "net/route/labels.h"
#include "runtime/platform/system_clock.h"
#include "sotto_dht.pb.h"
#include "sotto_route.pb.h"

namespace sotto::load {
namespace {

/// Dialled at a time, so that the relay's queue of handshakes is not what is measured.
constexpr std::size_t kCallsAtOnce = 50;

class Station : DatagramSender, TransportUser, LinkUser {
public:
    Station(Switchboard& board, std::uint32_t number, const RelayHint& relay)
        : board_(board), number_(number), relay_(relay) {
        transport_.setUser(*this);
        links_.setUser(*this);
        links_.connect(now(), relay_.peer, relay_.addresses);
    }

    void advance() { links_.advance(now()); }
    void call(const Station& other) {
        pb::RouteMessage create;
        create.set_kind(pb::RouteMessage::CREATE);
        create.set_id(std::string(asText(secret_.publicKey().bytes)));
        create.set_path(pack({secret_.publicKey(), relay_.peer, other.secret_.publicKey()}));
        create.set_label(kFirstRelayedLabel);
        tell(toPacket(kRouteKind, create));
    }
    void greet(bool wantsAnswer) {
        pb::DhtMessage message;
        message.mutable_greeting()->set_wants_answer(wantsAnswer);
        tell(toPacket(kDhtKind, message));
    }

    Shot prepare(std::uint32_t number) {
        Packet packet;
        packet.messageClass = MessageClass::Voice;
        std::ranges::fill(packet.extend(kVoiceBytes - kLinkOverhead - kRouteOverhead), 0);
        Writer(packet.bytes()).u32(number);
        Shot shot{number_, relay_.addresses[0].port()};
        kept_ = &shot.bytes;
        sendOn(label, packet);
        kept_ = nullptr;
        if (shot.bytes.empty()) throw std::runtime_error("a link to the relay was lost");
        return shot;
    }
    std::optional<std::uint32_t> take(const Shot& shot) {
        Packet packet(shot.bytes);
        transport_.receive(now(), relay_.addresses[0], packet);
        return std::exchange(heard_, std::nullopt);
    }

    bool isGreeted = false;
    Label label = 0;  ///< towards the partner

private:
    void tell(Packet packet) { sendOn(kNeighbourLabel, packet); }
    void sendOn(Label on, Packet& packet) {
        Writer(packet.prepend(kRouteOverhead))
            .u16(static_cast<unsigned>(packet.messageClass) << kLabelBits | on);
        links_.send(now(), relay_.peer, packet);
    }

    bool send(const Address& to, const Packet& packet) override {
        if (kept_ != nullptr && packet.messageClass == MessageClass::Voice) {
            kept_->assign(packet.bytes().begin(), packet.bytes().end());
        } else {
            board_.send(number_, to.port(), packet.bytes());
        }
        return true;
    }
    void onDatagram(TimePoint at, const Address& from, Packet& packet) override {
        links_.receive(at, from, packet);
    }
    void onLinkUp(TimePoint /*now*/, const PeerKey& /*peer*/) override { greet(true); }
    void onLinkPacket(TimePoint /*now*/, const PeerKey& /*peer*/, Packet& packet) override {
        Reader in(packet.bytes());
        if ((in.u16() & kLastLabel) != kNeighbourLabel) {
            heard_ = in.u32();
            return;
        }
        const std::uint8_t kind = in.u8();
        pb::DhtMessage dht;
        pb::RouteMessage route;
        if (kind == kDhtKind && parseInto(dht, in.rest()) && dht.has_greeting()) {
            isGreeted = true;
            if (dht.greeting().wants_answer()) greet(false);
        } else if (kind == kRouteKind && parseInto(route, in.rest())) {
            label = route.kind() == pb::RouteMessage::BROKEN ? 0 : route.label();
            if (route.kind() != pb::RouteMessage::CREATE) return;
            route.set_kind(pb::RouteMessage::ACCEPT);
            route.set_label(kFirstRelayedLabel);
            tell(toPacket(kRouteKind, route));
        }
    }
    void onTransportEcho(TimePoint, const PeerKey&, std::uint32_t) override {}
    void onLinkLost(TimePoint, const PeerKey&, LinkLoss) override {}
    void onLinkEcho(TimePoint, const PeerKey&, std::uint32_t) override {}

    Switchboard& board_;
    std::uint32_t number_;
    const RelayHint& relay_;
    SystemRandom random_;
    SystemClock clock_;
    PeerSecret secret_ = PeerSecret::generate(random_);
    Transport transport_{secret_.publicKey(), *this};
    LinkLayer links_{secret_, random_, clock_, transport_};
    Bytes* kept_ = nullptr;
    std::optional<std::uint32_t> heard_;
};

class SottoCrowd : public Crowd {
public:
    explicit SottoCrowd(RelayHint relay) : relay_(std::move(relay)) {}

    void grow(std::size_t calls) override {
        while (stations < 2 * calls) {
            const std::size_t first = stations;
            link(std::min(2 * calls - first, 2 * kCallsAtOnce));
            for (std::size_t i = first; i < stations; i += 2) all_[i].call(all_[i + 1]);
            await(first, [](const Station& each) { return each.label != 0; });
        }
    }
    void link(std::size_t count) override {
        const std::size_t first = stations;
        for (; stations < first + count; ++stations) all_.emplace_back(board, stations, relay_);
        await(first, [](const Station& each) { return each.isGreeted; });
    }
    Shot prepare(std::uint32_t station, std::uint32_t number) override {
        return all_[station].prepare(number);
    }
    std::optional<std::uint32_t> take(const Shot& shot) override {
        return all_.at(shot.station).take(shot);
    }

private:
    void await(std::size_t first, bool (*done)(const Station&)) {
        const TimePoint limit = now() + 10s;
        const auto fresh = all_.begin() + static_cast<long>(first);
        while (!std::all_of(fresh, all_.end(), done)) {
            if (now() > limit) throw std::runtime_error("the relay takes no more calls");
            board.drain([&](const Shot& shot) { take(shot); });
            std::for_each(fresh, all_.end(), [](Station& each) { each.advance(); });
        }
    }

    RelayHint relay_;
    std::deque<Station> all_;
};

}  // namespace

std::unique_ptr<Crowd> sottoCrowd(const PeerKey& relay, std::uint16_t port) {
    return std::make_unique<SottoCrowd>(RelayHint{relay, {loopback(port)}});
}

}  // namespace sotto::load
