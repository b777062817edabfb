#include "net/circuit/legs.h"

#include <utility>

#include "base/proto_packet.h"
#include "sotto_circuit.pb.h"

namespace sotto {
namespace {

using pb::LegMessage;

constexpr std::size_t kLabels = kLastLabel - kFirstCircuitLabel + 1;
/// Against a neighbour's quota.
constexpr double kLegMessageCost = 16;
constexpr double kStrayCellCost = 4;

}  // namespace

Leg* Legs::add(const PeerKey& neighbour, LegUser& user, Label out) {
    const auto [entry, isNew] = sides_.try_emplace(neighbour);
    Side& side = entry->second;
    if (side.legs.size() == kLabels) return nullptr;
    // From a random start and then in turn, so that a late cell meets no new circuit.
    if (isNew) side.last = static_cast<Label>(kFirstCircuitLabel + random_.below(kLabels));
    do {
        side.last =
            side.last == kLastLabel ? kFirstCircuitLabel : static_cast<Label>(side.last + 1);
    } while (side.legs.contains(side.last));
    return &(side.legs[side.last] = {neighbour, side.last, out, out == 0, &user});
}

void Legs::sendHandshake(TimePoint now, const Leg& leg, ByteView handshake) {
    tell(now, leg.neighbour, leg.isOurs ? LegMessage::CREATE : LegMessage::CREATED, leg.in,
         leg.isOurs ? 0 : leg.out, handshake);
    router_.mesh().neighbours().rely(now, leg.neighbour);
}

bool Legs::send(TimePoint now, const Leg& leg, Packet& cells) {
    router_.mesh().neighbours().rely(now, leg.neighbour);
    return leg.out != 0 && router_.hops().send(now, leg.neighbour, leg.out, cells);
}

void Legs::close(TimePoint now, Leg*& leg) {
    if (leg != nullptr) tell(now, leg->neighbour, LegMessage::DESTROY, leg->in, leg->out);
    drop(leg);
}

void Legs::drop(Leg*& leg) {
    if (leg == nullptr) return;
    const auto side = sides_.find(leg->neighbour);
    side->second.legs.erase(Label{std::exchange(leg, nullptr)->in});
    if (side->second.legs.empty()) sides_.erase(side);
}

std::size_t Legs::countWith(const PeerKey& neighbour) const {
    const auto side = sides_.find(neighbour);
    return side == sides_.end() ? 0 : side->second.legs.size();
}

Leg* Legs::find(const PeerKey& neighbour, Label in, Label out) {
    const auto side = sides_.find(neighbour);
    if (side == sides_.end()) return nullptr;
    auto& legs = side->second.legs;
    const auto found = in != 0 ? legs.find(in) : std::ranges::find_if(legs, [&](const auto& each) {
        return out != 0 && each.second.out == out;
    });
    return found == legs.end() ? nullptr : &found->second;
}

void Legs::onCircuitMessage(TimePoint now, const PeerKey& from, ByteView bytes) {
    Neighbour* sender = router_.mesh().neighbours().find(from);
    LegMessage message;
    if (sender == nullptr || !parseInto(message, bytes) ||
        std::max(message.mine(), message.yours()) > kLastLabel ||
        message.handshake().size() > kMaxHandshakeBytes) {
        ++counters_.badMessages;
        return;
    }
    if (!sender->routeQuota.admit(now, kLegMessageCost, random_)) {
        ++counters_.refused;
        return;
    }
    const auto theirs = static_cast<Label>(message.mine());
    const ByteView handshake = asBytes(message.handshake());
    Leg* leg = find(from, static_cast<Label>(message.yours()), theirs);
    if (leg != nullptr && leg->out != 0 && theirs != 0 && leg->out != theirs) leg = nullptr;

    if (message.kind() == LegMessage::DESTROY) {
        if (leg != nullptr) leg->user->onLegGone(now, *leg);
    } else if (theirs < kFirstRelayedLabel) {
        ++counters_.badMessages;
    } else if (message.kind() == LegMessage::CREATED && leg != nullptr && leg->isOurs) {
        leg->out = theirs;
        leg->user->onCreated(now, handshake);
    } else if (message.kind() == LegMessage::CREATE && leg != nullptr && !leg->isOurs) {
        leg->user->onCreateAgain(now, handshake);
    } else if (message.kind() == LegMessage::CREATE &&
               (leg != nullptr || host_ == nullptr ||
                !host_->onCreate(now, from, theirs, handshake))) {
        ++counters_.refused;
        tell(now, from, LegMessage::DESTROY, 0, theirs);
    }
}

bool Legs::onCells(TimePoint now, const PeerKey& from, Label label, Packet& cells) {
    Leg* leg = find(from, label, 0);
    if (leg == nullptr) {
        Neighbour* sender = router_.mesh().neighbours().find(from);
        if (sender != nullptr && sender->routeQuota.admit(now, kStrayCellCost, random_))
            tell(now, from, LegMessage::DESTROY, label, 0);
    } else if (cells.size() == 0 || cells.size() % kCellBytes != 0) {
        ++counters_.badCells;
    } else {
        leg->user->onCells(now, *leg, cells);
    }
    return leg != nullptr;
}

void Legs::onNeighbourLive(TimePoint now, const PeerKey& peer) {
    if (host_ != nullptr) host_->onNeighbourLive(now, peer);
}

void Legs::onNeighbourGone(TimePoint now, const PeerKey& peer) {
    for (auto side = sides_.find(peer); side != sides_.end(); side = sides_.find(peer)) {
        Leg& leg = side->second.legs.begin()->second;
        leg.user->onLegGone(now, leg);
    }
}

void Legs::tell(TimePoint now, const PeerKey& to, int kind, Label mine, Label yours,
                ByteView handshake) {
    LegMessage message;
    message.set_kind(static_cast<LegMessage::Kind>(kind));
    message.set_mine(mine);
    message.set_yours(yours);
    message.set_handshake(std::string(asText(handshake)));
    Packet packet = toPacket(kCircuitKind, message);
    router_.hops().send(now, to, kNeighbourLabel, packet);
}

}  // namespace sotto
