#include "store/message_items.h"

#include "base/wire.h"
#include "sotto_store.pb.h"

namespace sotto {

void write(const StoredMessage& message, stored::Item& item) {
    stored::Message& out = *item.mutable_message();
    out.set_id(message.id);
    out.set_kind(static_cast<std::uint32_t>(message.kind));
    out.set_incoming(message.incoming);
    out.set_time(message.time.count());
    out.set_size(static_cast<std::uint32_t>(message.size));
    out.set_body(asString(message.content()));
    out.set_state(static_cast<std::uint32_t>(message.state));
    if (message.reason != Code::None) out.set_reason(std::string(nameOf(message.reason)));
    out.set_unread(message.isUnread);
    out.set_tried(message.isTried);
    out.set_stays_hidden(message.staysHidden);
    for (const auto& [computer, tag] : message.notes) {
        stored::Message::Note& note = *out.add_notes();
        note.set_computer(asString(computer.bytes));
        note.set_tag(tag);
    }
    if (message.parcelKey) out.set_parcel_key(asString(message.parcelKey->bytes));
    out.set_parcel_left_at(message.parcelLeftAt.count());
    out.set_senders_id(message.sendersId);
}

bool readMessage(const stored::Item& item, Identity& into) {
    const stored::Message& in = item.message();
    Reader key(asBytes(item.key()));
    const auto zone = ZoneKey::from(key.bytes(ZoneKey::kSize));
    if (!zone || in.kind() > static_cast<unsigned>(MessageKind::MissedCall) ||
        in.state() > static_cast<unsigned>(MessageState::Failed))
        return false;
    std::map<PeerKey, std::uint64_t> notes;
    for (const auto& note : in.notes())
        notes[PeerKey::from(asBytes(note.computer())).value_or(PeerKey())] = note.tag();
    into.messages.set(
        {*zone, key.u64()},
        {.id = in.id(),
         .kind = static_cast<MessageKind>(in.kind()),
         .incoming = in.incoming(),
         .time = WallTime(in.time()),
         .size = in.size(),
         .body = in.body().empty() ? nullptr : std::make_shared<const Bytes>(toBytes(in.body())),
         .state = static_cast<MessageState>(in.state()),
         .reason = in.reason().empty() ? Code::None : codeOf(in.reason()),
         .isUnread = in.unread(),
         .isTried = in.tried(),
         .staysHidden = in.stays_hidden(),
         .notes = std::move(notes),
         .parcelKey = Hash::from(asBytes(in.parcel_key())),
         .parcelLeftAt = WallTime(in.parcel_left_at()),
         .sendersId = in.senders_id()});
    return true;
}

void write(const Conversation& conversation, stored::Item& item) {
    stored::Conversation& out = *item.mutable_conversation();
    out.set_session(conversation.session);
    out.set_knows_us(conversation.knowsUs);
    out.set_writing(asString(conversation.writing.bytes));
    if (conversation.theirRatchet)
        out.set_their_ratchet(asString(conversation.theirRatchet->bytes));
    out.set_spent_ratchet(asString(conversation.spentRatchet.bytes));
    for (const Conversation::Note& note : conversation.notes) {
        stored::Conversation::Note& added = *out.add_notes();
        added.set_tag(note.tag);
        added.set_place(asString(note.place.bytes));
        added.set_sealed(asString(note.sealed));
        added.set_is_receipt(note.isReceipt);
        added.set_in_dht_at(note.inDhtAt.count());
        added.set_at_relay_at(note.atRelayAt.count());
    }
    out.set_last_written_at(conversation.lastWrittenAt.count());
    for (const Conversation::Reading& reading : conversation.readings) {
        stored::Conversation::Reading& added = *out.add_readings();
        added.set_chain(asString(reading.chain.bytes));
        if (reading.ratchetSecret) added.set_ratchet_secret(asString(reading.ratchetSecret->bytes));
        added.set_is_fresh(reading.isFresh);
        added.set_is_hybrid(reading.isHybrid);
    }
    out.set_owes_receipt(conversation.owesReceipt);
    out.mutable_owed()->Add(conversation.owed.begin(), conversation.owed.end());
    out.set_first_request_at(conversation.firstRequestAt.count());
    out.set_last_request_at(conversation.lastRequestAt.count());
    out.set_request_for(conversation.requestFor);
}

bool readConversation(const stored::Item& item, Identity& into) {
    const stored::Conversation& in = item.conversation();
    Reader key(asBytes(item.key()));
    const auto zone = ZoneKey::from(key.bytes(ZoneKey::kSize));
    bool isSound = zone && !in.readings().empty();
    const auto hashIn = [&](const std::string& field) {
        isSound = isSound && field.size() == Hash::kSize;
        return Hash::from(asBytes(field)).value_or(Hash());
    };
    Conversation conversation{.session = in.session(),
                              .knowsUs = in.knows_us(),
                              .writing = hashIn(in.writing()),
                              .theirRatchet = DhPublic::from(asBytes(in.their_ratchet())),
                              .spentRatchet = {hashIn(in.spent_ratchet()).bytes},
                              .lastWrittenAt = WallTime(in.last_written_at()),
                              .owesReceipt = in.owes_receipt(),
                              .owed = {in.owed().begin(), in.owed().end()},
                              .firstRequestAt = WallTime(in.first_request_at()),
                              .lastRequestAt = WallTime(in.last_request_at()),
                              .requestFor = in.request_for()};
    for (const auto& note : in.notes()) {
        conversation.notes.push_back({note.tag(), hashIn(note.place()), toBytes(note.sealed()),
                                      note.is_receipt(), WallTime(note.in_dht_at()),
                                      WallTime(note.at_relay_at())});
    }
    for (const auto& reading : in.readings()) {
        conversation.readings.push_back({hashIn(reading.chain()),
                                         Hash::from(asBytes(reading.ratchet_secret())),
                                         reading.is_fresh(), reading.is_hybrid()});
    }
    if (isSound)
        into.conversations.set({*zone, PeerKey::from(key.rest()).value_or(PeerKey())},
                               std::move(conversation));
    return isSound;
}

void write(const Deposit& deposit, stored::Item& item) {
    stored::Deposit& out = *item.mutable_deposit();
    out.set_source(deposit.source);
    out.set_since(deposit.since.count());
    out.set_sealed(asString(*deposit.sealed));
}

bool readDeposit(const stored::Item& item, ProfileSnapshot& into) {
    const stored::Deposit& in = item.deposit();
    const auto place = Hash::from(asBytes(item.key()));
    if (place)
        into.deposits.set(*place, {in.source(), WallTime(in.since()),
                                   std::make_shared<const Bytes>(toBytes(in.sealed()))});
    return place.has_value();
}

}  // namespace sotto
