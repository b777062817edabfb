#include "services/messages/sealing.h"

#include <algorithm>

#include "base/wire.h"

namespace sotto::sealing {
namespace {

SymmetricKey asKey(const Hash& made) {
    SymmetricKey key;
    key.bytes = made.bytes;
    return key;
}

/// A point of the curve can be told from random bytes, and a masked one cannot.
DhPublic masked(DhPublic key, const Hash& chain) {
    const Hash mask = hash({asBytes("Sotto note mask")}, chain.bytes);
    for (std::size_t i = 0; i < DhPublic::kSize; ++i) key.bytes[i] ^= mask.bytes[i];
    return key;
}

/// Returns the note's key and the next chain.
std::pair<SymmetricKey, Hash> step(const Hash& chain, const DhPublic& ephemeral,
                                   const Secret<32>& shared) {
    return {asKey(hash({asBytes("Sotto note key"), ephemeral.bytes, shared.bytes}, chain.bytes)),
            hash({asBytes("Sotto note chain"), ephemeral.bytes, shared.bytes}, chain.bytes)};
}

SymmetricKey parcelKeyOf(const Hash& key) {
    return asKey(hash({asBytes("Sotto parcel key")}, key.bytes));
}

}  // namespace

DhKeyPair dhKeyOf(const ZoneSecret& secret) {
    return DhKeyPair::from(PeerSecret::fromSeed(secret.seed()));
}

std::optional<DhPublic> dhKeyOf(const ZoneKey& zone) {
    return toDhPublic(PeerKey{zone.bytes});
}

DhKeyPair dhKeyOf(const Hash& secret) {
    return DhKeyPair(asKey(secret));
}

std::optional<Hash> pairSecret(const ZoneSecret& ours, const ZoneKey& theirs) {
    const auto key = dhKeyOf(theirs);
    const auto shared = key ? dhKeyOf(ours).agree(*key) : std::nullopt;
    if (!shared) return std::nullopt;
    const auto [low, high] = std::minmax(ours.publicKey(), theirs);
    return hash({asBytes("Sotto message pair"), low.bytes, high.bytes}, shared->bytes);
}

std::optional<Hash> pairSecret(const Identity& me, const Computer& other) {
    const auto secret = pairSecret(me.secret, other.actingKey());
    if (!secret || (!me.linked && other.isMain())) return secret;
    // Anybody can put somebody else's device key into a list.
    const auto [low, high] = std::minmax(me.zone(), other.zone);
    return hash({asBytes("Sotto linked pair"), low.bytes, high.bytes}, secret->bytes);
}

Hash firstChain(const Hash& pairSecret, const ZoneKey& writer, std::uint64_t session) {
    std::array<std::uint8_t, 8> number{};
    Writer(number).u64(session);
    return hash({asBytes("Sotto first chain"), writer.bytes, number}, pairSecret.bytes);
}

std::uint64_t tagOf(const Hash& chain) {
    return Reader(hash({asBytes("Sotto chain tag")}, chain.bytes).bytes).u64();
}

Hash placeOf(const Hash& chainOrKey) {
    return hash({asBytes("Sotto place")}, chainOrKey.bytes);
}

PeerSecret dhtKeyAt(const Hash& place) {
    return PeerSecret::fromSeed(place.bytes);
}

Hash relayKeyAt(const Hash& place) {
    return hash({asBytes("Sotto relay place")}, place.bytes);
}

Bytes sealNote(Hash& chain, const DhPublic& reader, ByteView content, const Hash& entropy) {
    const DhKeyPair ephemeral = dhKeyOf(hash({asBytes("Sotto note ephemeral")}, entropy.bytes));
    const auto shared = ephemeral.agree(reader);
    if (!shared || content.size() > kNoteRoom) return {};
    Bytes sealed(kNoteBytes);
    Writer out(sealed);
    out.bytes(masked(ephemeral.publicKey(), chain).bytes);
    out.u16(static_cast<std::uint16_t>(content.size()));
    out.bytes(content);
    const auto [key, next] = step(chain, ephemeral.publicKey(), *shared);
    sealBox(key, 0, {}, MutableBytes(sealed).subspan(DhPublic::kSize));
    chain = next;
    return sealed;
}

std::optional<Bytes> openNote(Hash& chain, const DhKeyPair& reader, ByteView sealed) {
    if (sealed.size() != kNoteBytes) return std::nullopt;
    const DhPublic ephemeral =
        masked(DhPublic::from(sealed.first(DhPublic::kSize)).value_or(DhPublic()), chain);
    const auto shared = reader.agree(ephemeral);
    if (!shared) return std::nullopt;
    const auto [key, next] = step(chain, ephemeral, *shared);
    Bytes box(sealed.begin() + DhPublic::kSize, sealed.end());
    if (!openBox(key, 0, {}, box)) return std::nullopt;
    chain = next;
    Reader in(box);
    const ByteView content = in.bytes(in.u16());
    return Bytes(content.begin(), content.end());
}

Bytes sealParcel(const Hash& key, ByteView body) {
    Bytes sealed(body.begin(), body.end());
    sealed.resize(*std::ranges::lower_bound(kParcelSizes, body.size() + kTagBytes));
    sealBox(parcelKeyOf(key), 0, {}, sealed);
    return sealed;
}

std::optional<Bytes> openParcel(const Hash& key, ByteView sealed, std::size_t size) {
    Bytes body(sealed.begin(), sealed.end());
    if (body.size() < size + kTagBytes || !openBox(parcelKeyOf(key), 0, {}, body))
        return std::nullopt;
    body.resize(size);
    body.shrink_to_fit();
    return body;
}

}  // namespace sotto::sealing
