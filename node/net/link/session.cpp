#include "net/link/session.h"

#include <limits>
#include <utility>

namespace sotto {
namespace {

constexpr std::size_t kHeaderBytes = kLinkOverhead - kTagBytes;

constexpr Duration kRekeyAfter = 120s;
/// The responder steps in only if the initiator has not, so that they rarely both do.
constexpr Duration kResponderRekeyAfter = 135s;
/// Leaves room for a long outage just as re-keying falls due.
constexpr Duration kSessionLife = 180s;

std::uint32_t counterOf(const Packet& packet) {
    return Reader(packet.bytes().first(kHeaderBytes).last(4)).u32();
}

}  // namespace

SessionIndex::SessionIndex(LinkContext& context, const PeerKey& peer) : context_(&context) {
    do {
        value_ = static_cast<std::uint32_t>(context.random.below(kLimit));
    } while (!context.indices.try_emplace(value_, Indexed{peer}).second);
}

SessionIndex::SessionIndex(SessionIndex&& other) noexcept
    : context_(std::exchange(other.context_, nullptr)), value_(other.value_) {}

SessionIndex::~SessionIndex() {
    if (context_ != nullptr) context_->indices.erase(value_);
}

LinkSession::LinkSession(TimePoint now, NoiseRole role, const NoiseKeys& keys, SessionIndex index,
                         Remote remote)
    : role_(role),
      keys_(role == NoiseRole::Initiator ? Keys{keys.fromInitiator, keys.fromResponder}
                                         : Keys{keys.fromResponder, keys.fromInitiator}),
      serial_(++index.context().sessionsMade),
      index_(std::move(index)),
      remote_(remote),
      created_(now),
      lastHeard_(now) {
    index_.entry().session = this;
}

bool LinkSession::seal(DatagramType type, Packet& packet, BoxJob* later) {
    if (sent_ == std::numeric_limits<std::uint32_t>::max()) return false;
    packet.extend(kTagBytes);
    const MutableBytes box = packet.bytes();
    Writer header(packet.prepend(kHeaderBytes));
    header.u8(static_cast<std::uint8_t>(type));
    header.u24(remote_.index);
    header.u32(sent_);
    if (later != nullptr) {
        *later = {keys_->send, sent_++, kHeaderBytes};
    } else {
        sealBox(keys_->send, sent_++, header.written(), box);
    }
    return true;
}

bool LinkSession::planOpening(const Packet& packet, BoxJob& job) const {
    if (packet.size() < kLinkOverhead || !window_.isFresh(counterOf(packet))) return false;
    job = {keys_->receive, counterOf(packet), kHeaderBytes, serial_};
    return true;
}

LinkSession::Opened LinkSession::open(TimePoint now, Packet& packet) {
    if (packet.size() < kLinkOverhead) return Opened::Forged;
    const ByteView header = packet.bytes().first(kHeaderBytes);
    const std::uint32_t counter = counterOf(packet);
    if (!window_.isFresh(counter)) return Opened::Replayed;
    const std::uint64_t openedFor = std::exchange(packet.openedFor, 0);
    if (openedFor != 0
            ? openedFor != serial_
            : !openBox(keys_->receive, counter, header, packet.bytes().subspan(kHeaderBytes))) {
        return Opened::Forged;
    }
    window_.mark(counter);
    confirmed_ = true;
    lastHeard_ = now;
    packet.dropFront(kHeaderBytes);
    packet.dropBack(kTagBytes);
    return window_.isNewest(counter) ? Opened::Newest : Opened::Overtaken;
}

TimePoint LinkSession::rekeyAt() const {
    return created_ + (role_ == NoiseRole::Initiator ? kRekeyAfter : kResponderRekeyAfter);
}

TimePoint LinkSession::expiresAt() const {
    return created_ + kSessionLife;
}

}  // namespace sotto
