#include "link/session.h"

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

}  // namespace

SessionIndex::SessionIndex(LinkContext& context, const PeerKey& peer) : context_(&context) {
    do {
        value_ = static_cast<std::uint32_t>(context.random.below(kLimit));
    } while (!context.indices.try_emplace(value_, peer).second);
}

SessionIndex::SessionIndex(SessionIndex&& other) noexcept
    : context_(std::exchange(other.context_, nullptr)), value_(other.value_) {}

SessionIndex::~SessionIndex() {
    if (context_ != nullptr) context_->indices.erase(value_);
}

LinkSession::LinkSession(TimePoint now, NoiseRole role, const NoiseKeys& keys, SessionIndex index,
                         Remote remote)
    : role_(role),
      sendKey_(role == NoiseRole::Initiator ? keys.fromInitiator : keys.fromResponder),
      receiveKey_(role == NoiseRole::Initiator ? keys.fromResponder : keys.fromInitiator),
      index_(std::move(index)),
      remote_(remote),
      created_(now),
      lastHeard_(now) {}

bool LinkSession::seal(DatagramType type, Packet& packet) {
    if (sent_ == std::numeric_limits<std::uint32_t>::max()) return false;
    packet.extend(kTagBytes);
    const MutableBytes box = packet.bytes();
    Writer header(packet.prepend(kHeaderBytes));
    header.u8(static_cast<std::uint8_t>(type));
    header.u24(remote_.index);
    header.u32(sent_);
    sealBox(sendKey_, sent_++, header.written(), box);
    return true;
}

LinkSession::Opened LinkSession::open(TimePoint now, Packet& packet) {
    if (packet.size() < kLinkOverhead) return Opened::Forged;
    const ByteView header = packet.bytes().first(kHeaderBytes);
    const std::uint32_t counter = Reader(header.last(4)).u32();
    if (!window_.isFresh(counter)) return Opened::Replayed;
    if (!openBox(receiveKey_, counter, header, packet.bytes().subspan(kHeaderBytes))) {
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
