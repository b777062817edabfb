#pragma once

#include <optional>

#include "crypto/dh.h"
#include "crypto/symmetric.h"
#include "identity/contacts/profile_snapshot.h"
#include "net/mainline/mutable_item.h"

/// The keys, places and sizes of messages that others store; see docs/protocol/messages.md.
namespace sotto::sealing {

/// Every note and every request has this size.
inline constexpr std::size_t kNoteBytes = MutableItem::kMaxValueBytes;
inline constexpr std::size_t kNoteRoom = kNoteBytes - DhPublic::kSize - kTagBytes - 2;
/// A parcel has one of these.
inline constexpr std::array<std::size_t, 4> kParcelSizes{1U << 14U, 1U << 16U, 1U << 18U,
                                                         3U << 18U};

/// The X25519 forms of a zone's keys.
DhKeyPair dhKeyOf(const ZoneSecret& secret);
std::optional<DhPublic> dhKeyOf(const ZoneKey& zone);
DhKeyPair dhKeyOf(const Hash& secret);

/// What two zones derive from their long-term keys. Nothing if `theirs` is no valid key.
std::optional<Hash> pairSecret(const ZoneSecret& ours, const ZoneKey& theirs);
/// The same for two computers. If either is linked, it is bound to both zones too.
std::optional<Hash> pairSecret(const Identity& me, const Computer& other);
Hash firstChain(const Hash& pairSecret, const ZoneKey& writer, std::uint64_t session);

/// Names a state of a chain, and tells nothing of it.
std::uint64_t tagOf(const Hash& chain);
/// The secret behind the place of a chain's next note, or of the parcel with that key.
Hash placeOf(const Hash& chainOrKey);
PeerSecret dhtKeyAt(const Hash& place);
Hash relayKeyAt(const Hash& place);

/// Moves `chain` on. `entropy` must be new. Empty if `reader` is no valid key.
Bytes sealNote(Hash& chain, const DhPublic& reader, ByteView content, const Hash& entropy);
/// Moves `chain` on if the note opens.
std::optional<Bytes> openNote(Hash& chain, const DhKeyPair& reader, ByteView sealed);

/// The key must serve for no other body.
Bytes sealParcel(const Hash& key, ByteView body);
std::optional<Bytes> openParcel(const Hash& key, ByteView sealed, std::size_t size);

}  // namespace sotto::sealing
