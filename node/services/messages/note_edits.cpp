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

std::optional<Conversation> begun(const Identity& me, const Computer& other,
                                  std::uint64_t session) {
    const auto secret = sealing::pairSecret(me, other);
    if (!secret) return std::nullopt;
    return Conversation{.session = session,
                        .writing = sealing::firstChain(*secret, me.zone(), session),
                        .readings = {{sealing::firstChain(*secret, other.zone, session)}}};
}

void forgetNotes(Identity& me, const Computer& other) {
    changeWaiting(me, other.zone, [&](StoredMessage& message) { message.notes.erase(other.key); });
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

std::optional<Conversation> conversationWith(const Identity& me, const Computer& other) {
    const Conversation* stored = me.conversations.find(other);
    // A linked computer reads no request box, so it would not hear of another session.
    return stored != nullptr ? *stored : begun(me, other, other.isMain() ? me.session : 0);
}

void changeConversation(Identity& me, const Computer& other,
                        const std::function<void(Conversation&)>& edit) {
    auto conversation = conversationWith(me, other);
    if (!conversation) return;
    if (!me.conversations.contains(other)) forgetNotes(me, other);
    edit(*conversation);
    me.conversations.set(other, std::move(*conversation));
}

void takeSession(Identity& me, const Computer& other, std::uint64_t session) {
    changeConversation(me, other, [&](Conversation& conversation) {
        if (session > conversation.session) {
            conversation = begun(me, other, session).value_or(conversation);
            conversation.owesReceipt = true;
            forgetNotes(me, other);
        }
        conversation.knowsUs = conversation.knowsUs || session == conversation.session;
    });
}

bool wantsNote(const Identity& me, const Computer& other) {
    if (!other.isMain() && !sealing::dhKeyOf(other.actingKey())) return false;
    const Conversation* conversation = me.conversations.find(other);
    if (conversation != nullptr) {
        // One place is kept for a receipt, or two people with full lists would wait for each other.
        const auto& notes = conversation->notes;
        if (notes.size() >= Conversation::kMaxNotes + (conversation->owesReceipt ? 1 : 0))
            return false;
        if (conversation->owesReceipt &&
            std::ranges::count(notes, true, &Conversation::Note::isReceipt) < kMaxReceiptNotes)
            return true;
    }
    return std::ranges::any_of(me.messages.waiting(other.zone, false), [&](const auto& key) {
        return conversation == nullptr || !me.messages.entries().at(key).notes.contains(other.key);
    });
}

void sealNote(Identity& me, const Computer& other, const Hash& entropy, WallTime now) {
    if (!wantsNote(me, other)) return;
    const auto longTerm = sealing::dhKeyOf(other.actingKey());

    if (!longTerm) {
        for (const auto& key : me.messages.waiting(other.zone, false))
            settle(me, other.zone, me.messages.entries().at(key).id, Code::RecipientRevoked);
        return;
    }
    changeConversation(me, other, [&](Conversation& conversation) {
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
        changeWaiting(me, other.zone, [&](StoredMessage& message) {
            if (message.notes.contains(other.key) || isFull) return;
            writeEntry(message, false, *note.add_entries());
            isFull = note.ByteSizeLong() > sealing::kNoteRoom;
            if (isFull) return note.mutable_entries()->RemoveLast();
            message.notes[other.key] = made.tag;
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

bool takeNote(Identity& me, const Computer& other, ByteView sealed, WallTime now) {
    Identity changed = me;
    bool isTaken = false;
    changeConversation(changed, other, [&](Conversation& conversation) {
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
        for (const MessageId id : note.received()) settle(changed, other.zone, id);
        for (const messages::Entry& entry : note.entries()) {
            conversation.owesReceipt = true;
            if (!isSound(entry)) continue;
            isTaken = isTaken && takeEntry(changed, other.zone, entry, now);
            if (hasReceived(changed, localIdOf(me, other.zone, entry.id())) &&
                conversation.owed.size() < kMaxWaiting)
                conversation.owed.push_back(entry.id());
        }
    });
    if (isTaken) me = std::move(changed);
    return isTaken;
}

void alignReading(Identity& me, const Computer& other, std::uint64_t writesAt, const Hash& offer,
                  bool isHybrid) {
    changeConversation(me, other, [&](Conversation& conversation) {
        auto& readings = conversation.readings;
        const auto agreed = std::ranges::find_if(readings, [&](const auto& each) {
            return each.isFresh && (each.isHybrid || !isHybrid) &&
                   sealing::tagOf(each.chain) == writesAt;
        });
        if (agreed != readings.end()) {
            readings = {Conversation::Reading(*agreed)};
            return;
        }
        if (readings.size() == kMaxReadings) readings.erase(readings.begin() + 1);
        readings.push_back({offer, std::nullopt, true, isHybrid});
    });
}

void takeOffer(Identity& me, const Computer& other, const Hash& offer) {
    changeConversation(me, other, [&](Conversation& conversation) {
        conversation.writing = offer;
        conversation.notes.clear();
        conversation.theirRatchet.reset();
        forgetNotes(me, other);
    });
}

}  // namespace sotto::edits
