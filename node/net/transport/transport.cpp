#include "net/transport/transport.h"

#include "net/transport/echo.h"

namespace sotto {
namespace {

constexpr std::string_view kEchoPurpose = "Sotto echo";
constexpr std::size_t kMaxPinged = 16;

}  // namespace

Transport::Transport(const PeerKey& self, DatagramSender& sender)
    : sender_(sender), ownProof_(kEchoPurpose, self) {}

void Transport::receive(TimePoint now, const Address& from, Packet& packet) {
    const bool isOnWire = !from.isCircuit();
    counters_.datagramsReceived += isOnWire ? 1 : 0;
    counters_.bytesReceived += isOnWire ? packet.size() : 0;
    switch (static_cast<DatagramType>(Reader(packet.bytes()).u8())) {
        case DatagramType::LinkInitiation:
        case DatagramType::LinkResponse:
        case DatagramType::LinkCookie:
        case DatagramType::LinkData:
        case DatagramType::LinkControl: user_->onDatagram(now, from, packet); return;
        case DatagramType::EchoRequest:
            if (answerEcho(now, from, packet)) return;
            break;
        case DatagramType::EchoReply:
            if (acceptEcho(now, packet)) return;
            break;
        default:
            if (isOnWire && user_->onOtherDatagram(now, from, packet.bytes())) return;
    }
    ++counters_.dropped;
}

bool Transport::send(TimePoint now, const Address& to, const Packet& packet,
                     const BoxJob* unsealed) {
    assert(packet.size() <= kMaxDatagramBytes);
    if (to.isCircuit()) return circuits_ != nullptr && circuits_->sendIntoCircuit(now, to, packet);
    if (now > packet.usefulUntil ||
        !(unsealed != nullptr ? sender_.sendUnsealed(to, packet, *unsealed)
                              : sender_.send(to, packet))) {
        ++counters_.unsent;
        return false;
    }
    ++counters_.datagramsSent;
    counters_.bytesSent += packet.size();
    return true;
}

bool Transport::ping(TimePoint now, const PeerKey& peer, const Address& to, std::uint32_t id,
                     std::size_t datagramBytes) {
    Packet packet;
    const auto type = static_cast<std::uint8_t>(DatagramType::EchoRequest);
    if (!writeEcho(packet, type, id, datagramBytes, KeyProof::kBytes)) return false;

    auto pinged = std::ranges::find(pinged_, peer, &Pinged::peer);
    if (pinged == pinged_.end()) {
        if (pinged_.size() == kMaxPinged) pinged_.erase(pinged_.begin());
        pinged = pinged_.insert(pinged_.end(), {peer, to, KeyProof(kEchoPurpose, peer)});
    }
    pinged->address = to;
    packet.extend(KeyProof::kBytes);
    pinged->proof.write(packet.bytes());
    return send(now, to, packet);
}

std::optional<Address> Transport::pingedAt(const PeerKey& peer) const {
    const auto pinged = std::ranges::find(pinged_, peer, &Pinged::peer);
    if (pinged == pinged_.end()) return std::nullopt;
    return pinged->address;
}

bool Transport::answerEcho(TimePoint now, const Address& from, Packet& packet) {
    if (packet.size() < kEchoHeaderBytes + KeyProof::kBytes) return false;
    if (!ownProof_.check(packet.bytes())) return false;
    packet.bytes()[0] = static_cast<std::uint8_t>(DatagramType::EchoReply);
    ownProof_.write(packet.bytes());
    send(now, from, packet);
    return true;
}

bool Transport::acceptEcho(TimePoint now, const Packet& packet) {
    const auto id = readEchoId(packet);
    const auto pinged = std::ranges::find_if(
        pinged_, [&](const Pinged& each) { return each.proof.check(packet.bytes()); });
    if (!id || pinged == pinged_.end()) return false;
    const PeerKey peer = pinged->peer;  // the user may ping again, which changes the table
    user_->onTransportEcho(now, peer, *id);
    return true;
}

}  // namespace sotto
