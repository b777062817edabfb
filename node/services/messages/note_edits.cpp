#include "services/messages/note_edits.h"

#include <algorithm>

#include "base/proto_packet.h"
#include "services/messages/message_edits.h"
#include "services/messages/sealing.h"
#include "sotto_messages.pb.h"

namespace sotto::edits {
namespace {

constexpr std::size_t kMaxReadings = 3;
constexpr int kReceiptsInANote = 48;
/// Nothing answers a receipt, so receipts alone must not take the places of messages.
constexpr std::ptrdiff_t kMaxReceiptNotes = Conversation::kMaxNotes / 2;

std::optional<Conversation> begun(const Identity& me, const ZoneKey& zone, std::uint64_t session) {
    const auto secret = sealing::pairSecret(me.secret, zone);
    if (!secret) return std::nullopt;
    return Conversation{.session = session,
                        .writing = sealing::firstChain(*secret, me.zone(), session),
                        .readings = {{sealing::firstChain(*secret, zone, session)}}};
}

void forgetNotes(Identity& me, const ZoneKey& zone) {
    changeWaiting(me, zone, [](StoredMessage& message) { message.note.reset(); });
}

/// Drops the notes that they have read, and keeps the key that they offer for the next.
void takeReceipt(Conversation& conversation, const messages::Note& note) {
    auto& notes = conversation.notes;
    const auto unread = std::ranges::find(notes, note.reads_at(), &Conversation::Note::tag);
    if (unread == notes.end() && note.reads_at() != sealing::tagOf(conversation.writing)) return;
    notes.erase(notes.begin(), unread);
    const auto ratchet = DhPublic::from(asBytes(note.ratchet()));
    if (ratchet && ratchet != conversation.spentRatchet) conversation.theirRatchet = ratchet;
}

std::optional<Bytes> openWith(Conversation::Reading& reading, const Identity& me, ByteView sealed) {
    if (reading.ratchetSecret) {
        if (auto content = sealing::openNote(reading.chain,
                                             sealing::dhKeyOf(*reading.ratchetSecret), sealed)) {
            reading.ratchetSecret.reset();
            return content;
        }
    }
    return sealing::openNote(reading.chain, sealing::dhKeyOf(me.secret), sealed);
}

}  // namespace

std::optional<Conversation> conversationWith(const Identity& me, const ZoneKey& zone) {
    const Conversation* stored = me.conversations.find(zone);
    return stored != nullptr ? *stored : begun(me, zone, me.session);
}

void changeConversation(Identity& me, const ZoneKey& zone,
                        const std::function<void(Conversation&)>& edit) {
    auto conversation = conversationWith(me, zone);
    if (!conversation) return;
    if (!me.conversations.contains(zone)) forgetNotes(me, zone);
    edit(*conversation);
    me.conversations.set(zone, std::move(*conversation));
}

void takeSession(Identity& me, const ZoneKey& zone, std::uint64_t session) {
    changeConversation(me, zone, [&](Conversation& conversation) {
        if (session > conversation.session) {
            conversation = begun(me, zone, session).value_or(conversation);
            conversation.owesReceipt = true;
            forgetNotes(me, zone);
        }
        conversation.knowsUs = conversation.knowsUs || session == conversation.session;
    });
}

bool wantsNote(const Identity& me, const ZoneKey& zone) {
    const Conversation* conversation = me.conversations.find(zone);
    if (conversation != nullptr) {
        // One place is kept for a receipt, or two people with full lists would wait for each other.
        const auto& notes = conversation->notes;
        if (notes.size() >= Conversation::kMaxNotes + (conversation->owesReceipt ? 1 : 0))
            return false;
        if (conversation->owesReceipt &&
            std::ranges::count(notes, true, &Conversation::Note::isReceipt) < kMaxReceiptNotes)
            return true;
    }
    return std::ranges::any_of(me.messages.waiting(zone, false), [&](const auto& key) {
        return conversation == nullptr || !me.messages.entries().at(key).note;
    });
}

void sealNote(Identity& me, const ZoneKey& zone, const Hash& entropy, WallTime now) {
    if (!wantsNote(me, zone)) return;
    const auto longTerm = sealing::dhKeyOf(zone);
    if (!longTerm) {
        for (const auto& key : me.messages.waiting(zone, false))
            settle(me, zone, me.messages.entries().at(key).id, Code::RecipientRevoked);
        return;
    }
    changeConversation(me, zone, [&](Conversation& conversation) {
        Conversation::Reading& reading = conversation.readings.front();
        if (!reading.ratchetSecret)
            reading.ratchetSecret = hash({asBytes("Sotto ratchet")}, entropy.bytes);
        messages::Note note;
        note.set_reads_at(sealing::tagOf(reading.chain));
        note.set_ratchet(asString(sealing::dhKeyOf(*reading.ratchetSecret).publicKey().bytes));
        auto& owed = conversation.owed;
        for (; !owed.empty() && note.received_size() < kReceiptsInANote; owed.pop_back())
            note.add_received(owed.back());
        conversation.owesReceipt = !owed.empty();

        Conversation::Note made{sealing::tagOf(conversation.writing),
                                sealing::placeOf(conversation.writing)};
        bool isFull = false;
        changeWaiting(me, zone, [&](StoredMessage& message) {
            if (message.note || isFull) return;
            writeEntry(message, false, *note.add_entries());
            isFull = note.ByteSizeLong() > sealing::kNoteRoom;
            if (isFull) return note.mutable_entries()->RemoveLast();
            message.note = made.tag;
        });
        made.isReceipt = note.entries().empty();

        const std::string content = note.SerializeAsString();
        if (const auto ratchet = std::exchange(conversation.theirRatchet, std::nullopt)) {
            conversation.spentRatchet = *ratchet;
            made.sealed =
                sealing::sealNote(conversation.writing, *ratchet, asBytes(content), entropy);
        }
        if (made.sealed.empty())
            made.sealed =
                sealing::sealNote(conversation.writing, *longTerm, asBytes(content), entropy);
        conversation.notes.push_back(std::move(made));
        conversation.lastWrittenAt = now;
    });
}

bool takeNote(Identity& me, const ZoneKey& zone, ByteView sealed, WallTime now) {
    Identity changed = me;
    bool isTaken = false;
    changeConversation(changed, zone, [&](Conversation& conversation) {
        auto& readings = conversation.readings;
        std::optional<Bytes> content;
        const auto used = std::ranges::find_if(readings, [&](auto& each) {
            return (content = openWith(each, me, sealed)).has_value();
        });
        if (!content) return;
        readings.erase(readings.begin(), used);
        isTaken = true;
        conversation.knowsUs = true;
        // One that is theirs and makes no sense is passed over, or it would stop all after it.
        messages::Note note;
        if (!parseInto(note, *content)) return;
        takeReceipt(conversation, note);
        if (!conversation.notes.empty()) conversation.lastWrittenAt = now;
        for (const MessageId id : note.received()) settle(changed, zone, id);
        for (const messages::Entry& entry : note.entries()) {
            conversation.owesReceipt = true;
            if (!isSound(entry)) continue;
            isTaken = isTaken && takeEntry(changed, zone, entry, now);
            if (hasReceived(changed, localIdOf(me, zone, entry.id())) &&
                conversation.owed.size() < kMaxWaiting)
                conversation.owed.push_back(entry.id());
        }
    });
    if (isTaken) me = std::move(changed);
    return isTaken;
}

void alignReading(Identity& me, const ZoneKey& zone, std::uint64_t writesAt, const Hash& offer) {
    changeConversation(me, zone, [&](Conversation& conversation) {
        auto& readings = conversation.readings;
        const auto agreed = std::ranges::find_if(readings, [&](const auto& each) {
            return each.isFresh && sealing::tagOf(each.chain) == writesAt;
        });
        if (agreed != readings.end()) {
            readings = {Conversation::Reading(*agreed)};
            return;
        }
        if (readings.size() == kMaxReadings) readings.erase(readings.begin() + 1);
        readings.push_back({offer, std::nullopt, true});
    });
}

void takeOffer(Identity& me, const ZoneKey& zone, const Hash& offer) {
    changeConversation(me, zone, [&](Conversation& conversation) {
        conversation.writing = offer;
        conversation.notes.clear();
        conversation.theirRatchet.reset();
        forgetNotes(me, zone);
    });
}

}  // namespace sotto::edits
