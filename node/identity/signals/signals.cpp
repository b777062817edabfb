#include "identity/signals/signals.h"

#include "call_control.pb.h"
#include "identity/names/label.h"

namespace sotto::signals {
namespace {

using Role = IdentityProof::Role;

/// Twice the longest that this release writes.
constexpr std::size_t kMaxLinkText = 2048;

Bytes statement(Role role, const HandshakeHash& hash) {
    constexpr std::array<std::string_view, 4> kLabels{"sotto call 1 ring", "sotto call 1 pick-up",
                                                      "sotto call 1 hello", "sotto call 1 welcome"};
    const ByteView label = asBytes(kLabels[static_cast<std::size_t>(role)]);
    Bytes bytes(label.size() + hash.bytes.size());
    std::ranges::copy(hash.bytes, std::ranges::copy(label, bytes.begin()).out);
    return bytes;
}

void write(const IdentityProof& proof, wire::CallControl& control) {
    wire::CallIdentity& out = proof.role == Role::Ring     ? *control.mutable_ring()
                              : proof.role == Role::PickUp ? *control.mutable_pick_up()
                              : proof.role == Role::Hello  ? *control.mutable_hello()
                                                           : *control.mutable_welcome();
    out.mutable_proof()->set_zone_key(std::string(asText(proof.zone.bytes)));
    out.mutable_proof()->set_signature(std::string(asText(proof.signature.bytes)));
    out.set_link(proof.link);
    out.set_passing(proof.isPassing);
    if (proof.credential) out.mutable_proof()->set_credential(asString(proof.credential->write()));
    out.set_knows_moves(proof.knowsMoves);
    if (proof.moves) out.set_moves(asString(proof.moves->bytes));
    out.set_knows_groups(proof.knowsGroups);
    out.set_group(asString(proof.group));
    if (proof.wordsPart) out.set_check(std::string(asText(proof.wordsPart->bytes)));
    if (proof.photoSeen) out.set_photo_seen(std::string(asText(proof.photoSeen->bytes)));
    if (proof.bell) out.set_bell(std::string(asText(proof.bell->bytes)));
    if (proof.token) out.set_token(std::string(asText(proof.token->bytes)));
}

std::optional<Signal> read(Role role, const wire::CallIdentity& in) {
    const auto zone = ZoneKey::from(asBytes(in.proof().zone_key()));
    const auto signature = Signature::from(asBytes(in.proof().signature()));
    if (!zone || !signature) return std::nullopt;
    return IdentityProof{role,
                         *zone,
                         *signature,
                         in.link().substr(0, kMaxLinkText),
                         InvitationToken::from(asBytes(in.token())),
                         in.passing(),
                         Hash::from(asBytes(in.bell())),
                         Hash::from(asBytes(in.check())),
                         Hash::from(asBytes(in.photo_seen())),
                         in.knows_groups(),
                         toBytes(in.group()),
                         Credential::read(asBytes(in.proof().credential())),
                         in.knows_moves(),
                         Hash::from(asBytes(in.moves()))};
}

}  // namespace

IdentityProof IdentityProof::make(Role role, const Signer& signer, const Channel& channel,
                                  std::string link, std::optional<InvitationToken> token) {
    const Signature signature =
        signer.secret.sign(statement(role, channel.handshakeHash().value_or(HandshakeHash{})));
    return {.role = role,
            .zone = signer.zone,
            .signature = signature,
            .link = std::move(link),
            .token = token,
            .credential = signer.credential};
}

std::optional<ContactUri> IdentityProof::check(const Channel& channel) const {
    const auto hash = channel.handshakeHash();
    if (!hash || !verifyFor(zone, credential, statement(role, *hash), signature))
        return std::nullopt;
    ContactUri proved = parseLink(link).value_or(ContactUri());
    proved.zone = zone;
    proved.computers = credential ? std::optional(credential->list) : std::nullopt;
    // A linked computer cannot sign for further devices, which would outlast its removal.
    const bool isUnlisted = credential && credential->list.isLinked(credential->computer) &&
                            credential->computer != channel.peer();
    proved.peer = isPassing || isUnlisted ? std::nullopt : std::optional(channel.peer());
    proved.name = cleanName(proved.name, ContactUri::kMaxNameBytes);
    return proved;
}

Bytes encode(const Signal& signal) {
    wire::CallControl out;
    if (const auto* proof = std::get_if<IdentityProof>(&signal)) {
        write(*proof, out);
    } else if (const auto* hold = std::get_if<Hold>(&signal)) {
        out.mutable_hold()->set_held(hold->held);
    } else if (const auto* missing = std::get_if<MissingDevices>(&signal)) {
        out.mutable_devices()->set_microphone_missing(missing->microphone);
        out.mutable_devices()->set_speaker_missing(missing->speaker);
    } else if (const auto* hangUp = std::get_if<HangUp>(&signal)) {
        out.mutable_hang_up()->set_reason(static_cast<wire::CallHangUp::Reason>(hangUp->reason));
        out.mutable_hang_up()->set_reports(std::string(asText(hangUp->reports)));
    } else if (const auto* question = std::get_if<NameQuestion>(&signal)) {
        out.mutable_name_question()->set_tag(std::string(asText(question->tag.bytes)));
    } else if (const auto* answer = std::get_if<NameAnswer>(&signal)) {
        out.mutable_name_answer()->set_block(std::string(asText(answer->block)));
    } else if (const auto* share = std::get_if<Share>(&signal)) {
        out.set_share(std::string(asText(share->share.bytes)));
    } else if (const auto* photo = std::get_if<Photo>(&signal)) {
        out.set_photo(std::string(asText(photo->image)));
    } else if (const auto* update = std::get_if<GroupUpdate>(&signal)) {
        out.set_group(asString(update->content));
    } else if (const auto* computers = std::get_if<Computers>(&signal)) {
        out.mutable_computers()->set_zone_key(asString(computers->zone.bytes));
        out.mutable_computers()->set_list(asString(computers->list.write()));
    } else {
        out.mutable_ringing()->set_knows_groups(std::get<Ringing>(signal).knowsGroups);
    }
    const std::string text = out.SerializeAsString();
    return {text.begin(), text.end()};
}

std::optional<Signal> decode(ByteView message) {
    wire::CallControl in;
    if (!in.ParseFromArray(message.data(), static_cast<int>(message.size()))) return std::nullopt;
    if (in.has_ringing()) return Ringing{in.ringing().knows_groups()};
    if (in.kind_case() == wire::CallControl::kGroup) return GroupUpdate{toBytes(in.group())};
    if (in.has_hold()) return Hold{in.hold().held()};
    if (in.has_devices())
        return MissingDevices{in.devices().microphone_missing(), in.devices().speaker_missing()};
    if (in.has_ring()) return read(Role::Ring, in.ring());
    if (in.has_pick_up()) return read(Role::PickUp, in.pick_up());
    if (in.has_hello()) return read(Role::Hello, in.hello());
    if (in.has_welcome()) return read(Role::Welcome, in.welcome());
    if (const auto tag = Hash::from(asBytes(in.name_question().tag()))) return NameQuestion{*tag};
    if (const std::string& block = in.name_answer().block(); in.has_name_answer())
        return NameAnswer{{block.begin(), block.end()}};
    if (const auto share = Hash::from(asBytes(in.share()))) return Share{*share};
    if (in.kind_case() == wire::CallControl::kPhoto)
        return Photo{{in.photo().begin(), in.photo().end()}};
    if (const auto list = ComputerList::read(asBytes(in.computers().list())))
        return Computers{ZoneKey::from(asBytes(in.computers().zone_key())).value_or(ZoneKey()),
                         *list};
    if (!in.has_hang_up()) return std::nullopt;
    const bool known = wire::CallHangUp::Reason_IsValid(in.hang_up().reason());
    const std::string& reports = in.hang_up().reports();
    return HangUp{
        known ? static_cast<HangUp::Reason>(in.hang_up().reason()) : HangUp::Reason::Normal,
        {reports.begin(), reports.end()}};
}

const IdentityProof* proofIn(const std::optional<Signal>& signal, Role role) {
    const auto* proof = signal ? std::get_if<IdentityProof>(&*signal) : nullptr;
    return proof != nullptr && proof->role == role ? proof : nullptr;
}

void refuse(TimePoint now, Channel& channel, HangUp::Reason reason) {
    channel.sendReliable(now, encode(HangUp{reason}));
    channel.close(now);
}

}  // namespace sotto::signals
