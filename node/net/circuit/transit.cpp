#include "net/circuit/transit.h"

#include "base/proto_packet.h"
#include "sotto_circuit.pb.h"

namespace sotto {
namespace {

using pb::CircuitAnswer;
using pb::CircuitRequest;

constexpr std::size_t kMaxPendingExtends = 8;
constexpr std::size_t kMaxSurveyed = 16;

/// A stranger must not reach into a network that is more private than the one they came from.
bool mayDial(const Address& target, const Address& asker) {
    if (target.isLoopback()) return asker.isLoopback();
    const bool isGroup = target.ip()[0] >= (target.isV6() ? 0xFF : 224);
    return target.isPublic() || (!asker.isPublic() && !isGroup && !target.isCircuit());
}

}  // namespace

std::unique_ptr<Transit> Transit::accept(TimePoint now, TransitContext& context,
                                         const DhKeyPair& self, const Leg& asked,
                                         ByteView handshake, const Address& address) {
    Reader in(handshake);
    if (!std::ranges::equal(in.bytes(kCircuitVersion.size()), kCircuitVersion)) return nullptr;
    const auto request = NoiseResponder::read(asBytes(kCircuitPrologue), self, in.rest());
    pb::CircuitHello theirs;
    if (!request || !parseInto(theirs, request->payload()) ||
        theirs.position() >= kMaxCircuitHops ||
        !isBestCommonSuite(kCipherSuite, kCipherSuites, asBytes(theirs.suites()))) {
        return nullptr;
    }
    pb::CircuitHello ours;
    ours.set_suites(std::string(asText(kCipherSuites)));
    auto finished =
        request->answer(DhKeyPair::generate(context.random), asBytes(ours.SerializeAsString()));
    if (!finished) return nullptr;

    std::unique_ptr<Transit> transit(
        new Transit(now, context,
                    OnionLayer(finished->keys, NoiseRole::Responder, theirs.position()), address));
    transit->back_ = context.legs.add(asked.neighbour, *transit, asked.out);
    if (transit->back_ == nullptr) return nullptr;
    transit->asked_ = hash(handshake);
    transit->reply_ = std::move(finished->message);
    context.legs.sendHandshake(now, *transit->back_, transit->reply_);
    return transit;
}

Transit::~Transit() {
    context_.legs.drop(back_);
    context_.legs.drop(ahead_);
}

Neighbourhood& Transit::neighbours() const {
    return context_.legs.router().mesh().neighbours();
}

void Transit::close(TimePoint now) {
    context_.legs.close(now, back_);
    context_.legs.close(now, ahead_);
    waiting_.clear();
}

void Transit::onCreateAgain(TimePoint now, ByteView handshake) {
    if (hash(handshake) != asked_) return close(now);
    context_.legs.sendHandshake(now, *back_, reply_);
}

void Transit::onLegGone(TimePoint now, Leg& leg) {
    const bool isAhead = &leg == ahead_;
    context_.legs.drop(isAhead ? ahead_ : back_);
    isAhead && !passesOn_ ? refuse(now, extension_) : close(now);
}

void Transit::onCells(TimePoint now, Leg& leg, Packet& cells) {
    Connections& connections = context_.legs.router().connections();
    if (&leg == ahead_) {
        for (MutableBytes rest = cells.bytes(); !rest.empty(); rest = rest.subspan(kCellBytes))
            layer_.wrap(kPassOn, rest.first(kCellBytes));
        return connections.forward(now, leg.spentUntil, back_->neighbour, back_->out, cells);
    }
    std::size_t passing = 0;
    for (MutableBytes rest = cells.bytes(); !rest.empty(); rest = rest.subspan(kCellBytes)) {
        const MutableBytes cell = rest.first(kCellBytes);
        const auto opened = layer_.unwrap(cell, context_.legs.counters());
        if (!opened) continue;
        usedAt_ = now;
        if (opened->kind == kPassOn) {
            if (cell.data() != &cells.bytes()[passing])
                std::ranges::copy(cell, &cells.bytes()[passing]);
            passing += kCellBytes;
            continue;
        }
        Packet whole;
        const auto content = readPiece(pieces_, *opened, cell, whole, context_.legs.counters());
        whole.times = cells.times;
        if (content == CellContent::Control) receiveRequest(now, whole.bytes());
        if (content == CellContent::Datagram) context_.emerged.push_back({address_, whole});
    }
    if (passing == 0 || ahead_ == nullptr || ahead_->out == 0) return;
    passesOn_ = true;
    cells.dropBack(cells.size() - passing);
    connections.forward(now, back_->spentUntil, ahead_->neighbour, ahead_->out, cells);
}

bool Transit::send(TimePoint now, const Packet& datagram) {
    return sendBack(now, CellContent::Datagram, datagram);
}

bool Transit::sendBack(TimePoint now, CellContent content, const Packet& message) {
    return back_ != nullptr &&
           sendInCells(
               content, message,
               [&](std::uint8_t kind, MutableBytes cell) { layer_.wrap(kind, cell); },
               [&](Packet& cells) { return context_.legs.send(now, *back_, cells); });
}

void Transit::answer(TimePoint now, std::uint32_t id, CircuitAnswer answer) {
    answer.set_id(id);
    sendBack(now, CellContent::Control, Packet(asBytes(answer.SerializeAsString())));
}

void Transit::refuse(TimePoint now, std::uint32_t id) {
    ++context_.legs.counters().refused;
    CircuitAnswer refusal;
    refusal.set_refused(true);
    answer(now, id, refusal);
}

void Transit::receiveRequest(TimePoint now, ByteView bytes) {
    CircuitRequest request;
    if (!requests_.take(now) || !parseInto(request, bytes) || request.id() == 0) {
        ++context_.legs.counters().badMessages;
        return;
    }
    if (request.kind() == CircuitRequest::PING) return answer(now, request.id(), {});
    if (request.kind() == CircuitRequest::SURVEY) return survey(now, request.id());

    const auto peer = PeerKey::from(asBytes(request.peer()));
    const bool extends = request.kind() == CircuitRequest::EXTEND;
    const bool mayExtend = !passesOn_ && layer_.position() + 1 < kMaxCircuitHops &&
                           !request.handshake().empty() && peer != back_->neighbour &&
                           request.handshake().size() <= kMaxHandshakeBytes;
    if (!peer || *peer == neighbours().self() ||
        !(extends ? mayExtend : request.kind() == CircuitRequest::LINK)) {
        return refuse(now, request.id());
    }
    const ByteView handshake = extends ? asBytes(request.handshake()) : ByteView();
    const PendingExtend pending{request.id(), *peer, {handshake.begin(), handshake.end()}};
    std::erase_if(waiting_, [&](const PendingExtend& each) {
        return each.id == pending.id || (extends && !each.handshake.empty());
    });
    if (neighbours().isLive(*peer)) return finish(now, pending);
    if (!approach(now, *peer, request)) return refuse(now, pending.id);
    if (waiting_.size() == kMaxPendingExtends) waiting_.erase(waiting_.begin());
    waiting_.push_back(pending);
}

bool Transit::approach(TimePoint now, const PeerKey& peer, const CircuitRequest& request) {
    const bool isKnown = neighbours().find(peer) != nullptr;
    if (context_.legs.router().mesh().settings().friendsOnly) return isKnown;
    const auto asker = context_.links.address(back_->neighbour);
    std::vector<Address> addresses;
    for (const std::string& packed : request.addresses()) {
        const auto address = Address::unpack(asBytes(packed));
        if (address && asker && mayDial(*address, *asker) && addresses.size() < kMaxExtendAddresses)
            addresses.push_back(*address);
    }
    if (addresses.empty() || !context_.dials.take(now)) return isKnown;
    if (isKnown) return context_.links.connect(now, peer, addresses);
    neighbours().keep(now, peer, addresses, Neighbour::Origin::Borrowed);
    return true;
}

void Transit::onNeighbourLive(TimePoint now, const PeerKey& peer) {
    for (const PendingExtend& pending : waiting_) {
        if (pending.peer == peer) finish(now, pending);
    }
    std::erase_if(waiting_, [&](const PendingExtend& each) { return each.peer == peer; });
}

void Transit::finish(TimePoint now, const PendingExtend& pending) {
    neighbours().use(now, pending.peer);
    if (pending.handshake.empty()) return answer(now, pending.id, {});
    if (pending.id < extension_ || passesOn_) return;
    if (pending.id != extension_ || ahead_ == nullptr) {
        context_.legs.close(now, ahead_);
        extension_ = pending.id;
        if (neighbours().find(pending.peer)->carriesCircuits)
            ahead_ = context_.legs.add(pending.peer, *this);
    }
    if (ahead_ == nullptr) return refuse(now, pending.id);
    context_.legs.sendHandshake(now, *ahead_, pending.handshake);
}

void Transit::onCreated(TimePoint now, ByteView handshake) {
    const HopFacts facts = context_.legs.router().hops().factsOf(ahead_->neighbour);
    CircuitAnswer extended;
    extended.set_handshake(std::string(asText(handshake)));
    extended.set_transport(facts.carrier ? static_cast<std::uint32_t>(*facts.carrier) + 1 : 0);
    extended.set_round_trip_us(static_cast<std::uint32_t>(facts.roundTrip.value_or(0s) / 1us));
    answer(now, extension_, extended);
}

void Transit::survey(TimePoint now, std::uint32_t id) {
    std::vector<std::pair<PeerKey, Address>> relays;
    for (const auto& [peer, neighbour] : neighbours().members()) {
        // One that only an earlier circuit has brought here would tell of that circuit, and could
        // have been planted by it.
        if (!neighbour.live || !neighbour.carriesCircuits ||
            neighbour.origin == Neighbour::Origin::Borrowed)
            continue;
        const auto address = context_.links.address(peer);
        if (address && !address->isCircuit()) relays.emplace_back(peer, address->subnet());
    }
    CircuitAnswer found;
    for (std::size_t i = 0; i < std::min(relays.size(), kMaxSurveyed); ++i) {
        std::swap(relays[i], relays[i + context_.random.below(relays.size() - i)]);
        CircuitAnswer::Relay& relay = *found.add_relays();
        relay.set_peer(std::string(asText(relays[i].first.bytes)));
        relay.set_subnet(relays[i].second.packed());
    }
    const MeshSettings& own = context_.legs.router().mesh().settings();
    for (const Address& address : own.addresses) {
        if (!own.friendsOnly && found.addresses_size() < int{kMaxExtendAddresses})
            found.add_addresses(address.packed());
    }
    answer(now, id, found);
}

}  // namespace sotto
