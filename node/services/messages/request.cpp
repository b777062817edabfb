#include "services/messages/request.h"

#include "base/proto_packet.h"
#include "base/wire.h"
#include "identity/names/label.h"
#include "services/messages/message_edits.h"
#include "services/messages/sealing.h"
#include "sotto_messages.pb.h"

namespace sotto {
namespace {

Hash requestProof(const messages::Request& request, const Hash& secret) {
    std::array<std::uint8_t, 8> session{};
    Writer(session).u64(request.session());
    return hash({asBytes("Sotto request proof"), hash(asBytes(request.card())).bytes, session,
                 asBytes(request.line())},
                secret.bytes);
}

}  // namespace

Computer writerOf(const ContactUri& card) {
    const PeerKey peer = card.peer.value_or(PeerKey());
    return {card.zone.value_or(ZoneKey()),
            card.computers && card.computers->isLinked(peer) ? peer : PeerKey()};
}

Bytes writeRequest(const Identity& me, const ZoneKey& reader, const LeftRequest& request,
                   ByteView card) {
    const auto secret = sealing::pairSecret(me, reader);
    if (!secret) return {};
    messages::Request out;
    out.set_card(asString(card));
    out.set_session(request.session);
    out.set_line(request.line);
    out.set_proof(asString(requestProof(out, *secret).bytes));
    return toBytes(out.SerializeAsString());
}

std::optional<LeftRequest> readRequest(const Identity& me, ByteView content) {
    messages::Request in;
    const auto link = parseInto(in, content) ? unpackLink(asBytes(in.card())) : std::nullopt;
    const auto secret = link && link->zone && isSigned(*link)
                            ? sealing::pairSecret(me, writerOf(*link))
                            : std::nullopt;
    if (!secret || !equalInConstantTime(requestProof(in, *secret).bytes, asBytes(in.proof())))
        return std::nullopt;
    return LeftRequest{in.session(), cleanName(in.line(), edits::kMaxLineBytes), *link,
                       edits::localIdOf(me, *link->zone, Reader(asBytes(in.proof())).u64())};
}

}  // namespace sotto
