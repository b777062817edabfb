#include "net/nat/beacons.h"

#include "base/wire.h"

namespace sotto {
namespace {

/// Wi-Fi repeats no multicast frame, and a new interface may not be ready for the first.
constexpr std::array<Duration, 3> kBeaconPauses{300ms, 1s, 2s};
constexpr std::size_t kBeaconField = 8;

std::uint64_t beaconTag(std::string_view role, const PeerKey& peer, ByteView nonce) {
    return Reader(hash({asBytes("Sotto beacon "), asBytes(role), nonce}, peer.bytes).bytes).u64();
}

/// A stranger far away could else use beacons to ask who our contacts are.
bool isNearby(const Address& from, const LocalNetwork& local) {
    return !from.isPublic() || std::ranges::any_of(local.addresses, [&](const Address& ours) {
        const std::size_t prefix = ours.isV6() ? 8 : 3;
        return ours.isV6() == from.isV6() &&
               std::ranges::equal(ours.ip().first(prefix), from.ip().first(prefix));
    });
}

}  // namespace

void Beacons::announce(TimePoint now) {
    sent_ = 0;
    dueAt_ = now;
}

void Beacons::seek(TimePoint now, const PeerKey& peer) {
    if (sought_.size() == kMaxSought) sought_.clear();
    sought_.insert(peer);
    announce(now);
}

void Beacons::stop() {
    sought_.clear();
    dueAt_ = kNever;
}

Packet Beacons::beacon(const std::set<PeerKey>& sought) const {
    Packet packet;
    Writer out(packet.extend(1 + kBeaconField * (2 + sought.size())));
    out.u8(static_cast<std::uint8_t>(DatagramType::Beacon));
    out.u64(context_.random.next());
    const ByteView nonce = out.written().subspan(1);
    out.u64(beaconTag("from", context_.self(), nonce));
    for (const PeerKey& peer : sought) out.u64(beaconTag("for", peer, nonce));
    return packet;
}

void Beacons::advance(TimePoint now) {
    if (now < dueAt_) return;
    context_.sender.sendToLan(beacon(sought_));
    if (sent_ == kBeaconPauses.size()) return stop();
    dueAt_ = now + kBeaconPauses.at(sent_++);
}

bool Beacons::receive(TimePoint now, const Address& from, ByteView datagram) {
    Reader in(datagram.subspan(1));
    const ByteView nonce = in.bytes(kBeaconField);
    const std::uint64_t sender = in.u64();
    if (!in.ok() || !isNearby(from, context_.own.local()) || !quota_.admit(now, 1, context_.random))
        return false;
    if (sender == beaconTag("from", context_.self(), nonce)) return true;

    const std::uint64_t us = beaconTag("for", context_.self(), nonce);
    while (in.remaining() >= kBeaconField) {
        if (in.u64() != us) continue;
        context_.send(now, from, beacon({}));
        break;
    }
    listener_(now, from,
              [&](const PeerKey& peer) { return beaconTag("from", peer, nonce) == sender; });
    return true;
}

}  // namespace sotto
