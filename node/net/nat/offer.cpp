#include "net/nat/offer.h"

#include "base/proto_packet.h"
#include "base/wire.h"
#include "crypto/symmetric.h"
#include "net/transport/datagram.h"
#include "sotto_reach.pb.h"

namespace sotto {
namespace {

constexpr std::size_t kNonceBytes = 8;
constexpr unsigned kLongestStep = 64;

SymmetricKey subkey(std::string_view purpose, ByteView about, const Secret<32>& key) {
    Hash derived = hash({asBytes(purpose), about}, key.bytes);
    SymmetricKey result;
    result.bytes = derived.bytes;
    wipe(derived.bytes);
    return result;
}

/// `head`, then `content` in a box.
Bytes boxed(ByteView head, ByteView content, const SymmetricKey& key, std::uint64_t nonce) {
    Bytes sealed(head.size() + content.size() + kTagBytes);
    Writer out(sealed);
    out.bytes(head);
    out.bytes(content);
    sealBox(key, nonce, {}, MutableBytes(sealed).subspan(head.size()));
    return sealed;
}

std::optional<Bytes> unboxed(ByteView box, const SymmetricKey& key, std::uint64_t nonce) {
    Bytes content(box.begin(), box.end());
    if (content.size() < kTagBytes || !openBox(key, nonce, {}, content)) return std::nullopt;
    content.resize(content.size() - kTagBytes);
    return content;
}

}  // namespace

InvitationKeys InvitationKeys::from(const PeerKey& inviter, ByteView token) {
    return {hash({asBytes("Sotto bell"), inviter.bytes, token}),
            hash({asBytes("Sotto pass"), inviter.bytes, token})};
}

InvitationKeys::Pass InvitationKeys::passFor(const PeerKey& guest) const {
    const Hash whole = hash({guest.bytes}, passKey.bytes);
    return Pass::from(ByteView(whole.bytes).first(Pass::kSize)).value_or(Pass());
}

std::optional<PairKeys> PairKeys::derive(const DhKeyPair& ours, const PeerKey& self,
                                         const PeerKey& peer) {
    const auto theirs = toDhPublic(peer);
    const auto shared = theirs ? ours.agree(*theirs) : std::nullopt;
    if (!shared || peer == self) return std::nullopt;
    PairKeys keys;
    *keys.ours_ = subkey("Sotto reach", self.bytes, *shared);
    *keys.theirs_ = subkey("Sotto reach", peer.bytes, *shared);
    return keys;
}

Bytes PairKeys::seal(const Offer& offer, Random& random) const {
    pb::Offer message;
    message.set_id(offer.id);
    message.set_heard(offer.heard);
    message.set_wants_answer(offer.wantsAnswer);
    message.set_urgent(offer.urgent);
    for (const Address& address : offer.addresses) message.add_addresses(address.packed());
    message.set_round(offer.round);
    message.set_card(std::string(asText(offer.card)));
    message.set_turns_away(offer.turnsAway);
    if (offer.prediction) {
        message.set_latest(offer.prediction->latest.packed());
        message.set_step(offer.prediction->step);
    }
    if (offer.pass) message.set_pass(std::string(asText(offer.pass->bytes)));
    if (offer.mailbox) message.set_mailbox(std::string(asText(offer.mailbox->bytes)));

    std::array<std::uint8_t, kNonceBytes> nonce{};
    random.fill(nonce);
    return boxed(nonce, asBytes(message.SerializeAsString()), subkey("offer", {}, *ours_),
                 Reader(nonce).u64());
}

std::optional<Offer> PairKeys::open(ByteView sealed) const {
    Reader in(sealed);
    const std::uint64_t nonce = in.u64();
    const auto content = unboxed(in.rest(), subkey("offer", {}, *theirs_), nonce);
    pb::Offer message;
    if (!content || !parseInto(message, *content)) return std::nullopt;

    Offer offer{message.id(), message.heard(), message.wants_answer(), message.urgent()};
    for (const std::string& packed : message.addresses()) {
        const auto address = Address::unpack(asBytes(packed));
        if (address && address->port() != 0 && offer.addresses.size() < Offer::kMaxAddresses)
            offer.addresses.push_back(*address);
    }
    offer.round = message.round();
    offer.card.assign(message.card().begin(), message.card().end());
    offer.turnsAway = message.turns_away();
    const auto latest = Address::unpack(asBytes(message.latest()));
    if (latest && latest->isPublic())
        offer.prediction = PortPrediction{*latest, std::clamp(message.step(), 1U, kLongestStep)};
    offer.pass = InvitationKeys::Pass::from(asBytes(message.pass()));
    offer.mailbox = Hash::from(asBytes(message.mailbox()));
    return offer;
}

Packet PairKeys::check(Random& random) const {
    Packet packet;
    Writer out(packet.extend(kCheckBytes));
    out.u8(static_cast<std::uint8_t>(DatagramType::ConnectivityCheck));
    out.u64(random.next());
    const Hash proof = hash({asBytes("knock"), out.written()}, ours_->bytes);
    out.bytes(ByteView(proof.bytes).first(kTagBytes));
    return packet;
}

bool PairKeys::isTheirCheck(ByteView datagram) const {
    if (datagram.size() != kCheckBytes) return false;
    const Hash proof = hash({asBytes("knock"), datagram.first(1 + kNonceBytes)}, theirs_->bytes);
    return equalInConstantTime(ByteView(proof.bytes).first(kTagBytes), datagram.last(kTagBytes));
}

Hash PairKeys::ourOfferSeed() const {
    return hash({asBytes("note")}, ours_->bytes);
}

Hash PairKeys::theirOfferSeed() const {
    return hash({asBytes("note")}, theirs_->bytes);
}

Bytes sealFor(const PeerKey& receiver, ByteView content, Random& random) {
    const DhKeyPair ephemeral = DhKeyPair::generate(random);
    const auto theirs = toDhPublic(receiver);
    const auto shared = theirs ? ephemeral.agree(*theirs) : std::nullopt;
    if (!shared) return {};
    const ByteView head = ephemeral.publicKey().bytes;
    return boxed(head, content, subkey("Sotto ring", head, *shared), 0);
}

std::optional<Bytes> openAs(const DhKeyPair& receiver, ByteView sealed) {
    Reader in(sealed);
    const auto ephemeral = DhPublic::from(in.bytes(DhPublic::kSize));
    const auto shared = ephemeral ? receiver.agree(*ephemeral) : std::nullopt;
    if (!ephemeral || !shared) return std::nullopt;
    return unboxed(in.rest(), subkey("Sotto ring", ephemeral->bytes, *shared), 0);
}

}  // namespace sotto
