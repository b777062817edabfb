#include "call/signals.h"

#include "call_control.pb.h"

namespace sotto::signals {
namespace {

Bytes statement(Role role, const HandshakeHash& hash) {
    const ByteView label =
        asBytes(role == Role::Caller ? "sotto call 1 ring" : "sotto call 1 pick-up");
    Bytes bytes(label.size() + hash.bytes.size());
    std::ranges::copy(hash.bytes, std::ranges::copy(label, bytes.begin()).out);
    return bytes;
}

void write(const Proof& proof, wire::CallProof& out) {
    out.set_zone_key(std::string(asText(proof.zone.bytes)));
    out.set_signature(std::string(asText(proof.signature.bytes)));
}

std::optional<Proof> read(const wire::CallProof& in) {
    const auto zone = ZoneKey::from(asBytes(in.zone_key()));
    const auto signature = Signature::from(asBytes(in.signature()));
    if (!zone || !signature) return std::nullopt;
    return Proof{*zone, *signature};
}

}  // namespace

Proof Proof::make(const ZoneSecret& secret, Role role, const Channel& channel) {
    return {secret.publicKey(),
            secret.sign(statement(role, channel.handshakeHash().value_or(HandshakeHash{})))};
}

bool Proof::holds(Role role, const Channel& channel) const {
    const auto hash = channel.handshakeHash();
    return hash && verify(zone, statement(role, *hash), signature);
}

Bytes encode(const Signal& signal) {
    wire::CallControl out;
    if (const auto* ring = std::get_if<Ring>(&signal)) {
        write(ring->proof, *out.mutable_ring()->mutable_proof());
        if (ring->token) out.mutable_ring()->set_token(std::string(asText(ring->token->bytes)));
    } else if (const auto* pickUp = std::get_if<PickUp>(&signal)) {
        write(pickUp->proof, *out.mutable_pick_up()->mutable_proof());
    } else if (const auto* hangUp = std::get_if<HangUp>(&signal)) {
        out.mutable_hang_up()->set_reason(static_cast<wire::CallHangUp::Reason>(hangUp->reason));
        out.mutable_hang_up()->set_figures(std::string(asText(hangUp->figures)));
    } else {
        out.mutable_ringing();
    }
    const std::string text = out.SerializeAsString();
    return {text.begin(), text.end()};
}

std::optional<Signal> decode(ByteView message) {
    wire::CallControl in;
    if (!in.ParseFromArray(message.data(), static_cast<int>(message.size()))) return std::nullopt;
    if (in.has_ringing()) return Ringing{};
    if (in.has_hang_up()) {
        const bool known = wire::CallHangUp::Reason_IsValid(in.hang_up().reason());
        const std::string& figures = in.hang_up().figures();
        return HangUp{
            known ? static_cast<HangUp::Reason>(in.hang_up().reason()) : HangUp::Reason::Normal,
            {figures.begin(), figures.end()}};
    }
    const auto proof = read(in.has_ring() ? in.ring().proof() : in.pick_up().proof());
    if (!proof) return std::nullopt;
    if (in.has_ring()) return Ring{*proof, InvitationToken::from(asBytes(in.ring().token()))};
    return PickUp{*proof};
}

}  // namespace sotto::signals
