#include "net/overlay/overlay.h"

#include "net/circuit/transits.h"

namespace sotto {
namespace {

CloseReason toCloseReason(LinkLoss loss) {
    if (loss == LinkLoss::Unanswered) return CloseReason::NoLink;
    return loss == LinkLoss::PeerRestarted ? CloseReason::PeerRestarted : CloseReason::TimedOut;
}

}  // namespace

Overlay::Overlay(const PeerSecret& self, MeshSettings mesh, const Surroundings& around)
    : transport_(self.publicKey(), around.sender),
      links_(self, around.random, around.stopwatch, transport_,
             mesh.relays ? LinkLayer::kRelayLinks : LinkLayer::kPhoneLinks),
      router_(self, std::move(mesh), around.random, around.calendar, links_),
      legs_(router_, around.random),
      tunnels_(self, around.random, around.stopwatch, router_, *this) {
    transport_.setUser(*this);
    links_.setUser(*this);
    router_.setUser(tunnels_);
    if (!router_.mesh().settings().relays) return;
    transits_ = std::make_unique<Transits>(self, legs_, links_, around.random);
    transport_.setCircuitEnds(*this);
}

Overlay::~Overlay() = default;

void Overlay::receive(TimePoint now, const Address& from, Packet& packet) {
    if (from.isCircuit()) return;
    transport_.receive(now, from, packet);
    while (transits_ && !transits_->emerged().empty()) {
        std::vector<Emerged>& waiting = transits_->emerged();
        Emerged next = waiting.front();
        waiting.erase(waiting.begin());
        transport_.receive(now, next.from, next.packet);
    }
}

bool Overlay::sendIntoCircuit(TimePoint now, const Address& to, const Packet& packet) {
    return transits_->send(now, to, packet);
}

std::size_t Overlay::transits() const {
    return transits_ ? transits_->size() : 0;
}

void Overlay::advance(TimePoint now) {
    links_.advance(now);
    router_.advance(now);
    if (transits_) transits_->advance(now);
    tunnels_.advance(now);
}

TimePoint Overlay::nextDeadline() const {
    return std::min({links_.nextDeadline(), router_.nextDeadline(), tunnels_.nextDeadline(),
                     transits_ ? transits_->nextDeadline() : kNever});
}

std::shared_ptr<Channel> Overlay::open(TimePoint now, const PeerKey& peer,
                                       std::span<const Address> addresses, const Port& port,
                                       ChannelHandler& handler) {
    return tunnels_.open(now, peer, addresses, port, handler);
}

void Overlay::connect(TimePoint now, const PeerKey& peer, std::span<const Address> addresses) {
    tunnels_.connect(now, peer, addresses);
}

bool Overlay::isUp(const PeerKey& peer, OverlayLayer layer) const {
    return layer == OverlayLayer::Tunnel ? tunnels_.isUp(peer) : address(peer).has_value();
}

std::optional<Address> Overlay::address(const PeerKey& peer) const {
    return links_.address(peer);
}

bool Overlay::ping(TimePoint now, const PeerKey& peer, OverlayLayer layer, std::uint32_t id,
                   std::size_t datagramBytes) {
    if (layer == OverlayLayer::Tunnel) return tunnels_.ping(now, peer, id, datagramBytes);
    if (layer == OverlayLayer::Link) return links_.ping(now, peer, id, datagramBytes);
    auto to = address(peer);
    if (!to) to = transport_.pingedAt(peer);
    return to && transport_.ping(now, peer, *to, id, datagramBytes);
}

OverlayCounters Overlay::counters() const {
    return {transport_.counters(), links_.counters(),   router_.mesh().dht().counters(),
            router_.counters(),    tunnels_.counters(), legs_.counters()};
}

void Overlay::onDatagram(TimePoint now, const Address& from, Packet& packet) {
    links_.receive(now, from, packet);
}

void Overlay::onTransportEcho(TimePoint now, const PeerKey& peer, std::uint32_t id) {
    if (observer_ != nullptr) observer_->onEcho(now, peer, OverlayLayer::Transport, id);
}

void Overlay::onLinkUp(TimePoint now, const PeerKey& peer) {
    router_.linkUp(now, peer);
    if (observer_ != nullptr) observer_->onUp(now, peer, OverlayLayer::Link);
}

void Overlay::onLinkLost(TimePoint now, const PeerKey& peer, LinkLoss loss) {
    router_.linkLost(now, peer, loss);
    if (observer_ != nullptr) observer_->onDown(now, peer, OverlayLayer::Link, toCloseReason(loss));
}

void Overlay::onLinkPacket(TimePoint now, const PeerKey& peer, Packet& packet) {
    router_.receive(now, peer, packet);
}

void Overlay::onLinkEcho(TimePoint now, const PeerKey& peer, std::uint32_t id) {
    if (observer_ != nullptr) observer_->onEcho(now, peer, OverlayLayer::Link, id);
}

void Overlay::onTunnelUp(TimePoint now, const PeerKey& peer) {
    if (observer_ != nullptr) observer_->onUp(now, peer, OverlayLayer::Tunnel);
}

void Overlay::onTunnelDown(TimePoint now, const PeerKey& peer, CloseReason reason) {
    if (observer_ != nullptr) observer_->onDown(now, peer, OverlayLayer::Tunnel, reason);
}

void Overlay::onTunnelEcho(TimePoint now, const PeerKey& peer, std::uint32_t id) {
    if (observer_ != nullptr) observer_->onEcho(now, peer, OverlayLayer::Tunnel, id);
}

}  // namespace sotto
