#pragma once

#include "identity/contacts/profile_snapshot.h"

/// The rules of the two chains of notes between two computers. A note is in the profile before it
/// leaves, and what it brought is there before the chain moves on.
namespace sotto::edits {

/// As it is stored, or else as it begins. Nothing if `other` has no valid key.
std::optional<Conversation> conversationWith(const Identity& me, const Computer& other);
/// Changes it, and begins it if need be.
void changeConversation(Identity& me, const Computer& other,
                        const std::function<void(Conversation&)>& edit);
/// They have us as a contact, and were last restored at `session`.
void takeSession(Identity& me, const Computer& other, std::uint64_t session);

/// Whether sealNote() has something to write, and room for it.
bool wantsNote(const Identity& me, const Computer& other);
/// Adds one note. `entropy` must be new.
void sealNote(Identity& me, const Computer& other, const Hash& entropy, WallTime now);
/// False, with nothing changed, unless it is their next note and there is room for what it holds.
bool takeNote(Identity& me, const Computer& other, ByteView sealed, WallTime now);

// In a tunnel, each reader brings its chain into step with the writer's.

/// They write at that tag. If that is on no fresh chain of ours, `offer` becomes one. In a
/// hybrid tunnel, only a chain that was agreed in such a tunnel counts.
void alignReading(Identity& me, const Computer& other, std::uint64_t writesAt, const Hash& offer,
                  bool isHybrid);
/// Gives up the notes that are out, and writes on the chain that they have offered.
void takeOffer(Identity& me, const Computer& other, const Hash& offer);

}  // namespace sotto::edits
