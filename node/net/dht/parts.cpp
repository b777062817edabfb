#include "net/dht/parts.h"

#include "base/proto_packet.h"
#include "sotto_dht.pb.h"

namespace sotto {
namespace {

/// What a link takes, less the label and the kind byte.
constexpr std::size_t kWholeBytes = 1173;

}  // namespace

void sendInParts(const pb::DhtMessage& message, std::uint32_t id,
                 const std::function<void(Packet&)>& send) {
    if (message.ByteSizeLong() <= kWholeBytes) {
        Packet packet = toPacket(kDhtKind, message);
        return send(packet);
    }
    const std::string whole = message.SerializeAsString();
    const std::size_t count = (whole.size() - 1) / kPartBytes + 1;
    for (std::uint32_t index = 0; index < count && count <= kMaxParts; ++index) {
        pb::DhtMessage piece;
        pb::DhtPart& part = *piece.mutable_part();
        part.set_id(id);
        part.set_index(index);
        part.set_count(static_cast<std::uint32_t>(count));
        part.set_data(whole.substr(index * kPartBytes, kPartBytes));
        Packet packet = toPacket(kDhtKind, piece);
        send(packet);
    }
}

}  // namespace sotto
