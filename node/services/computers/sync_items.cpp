#include "services/computers/sync_items.h"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <memory>
#include <utility>

#include "api/computers.h"
#include "base/wire.h"
#include "identity/contacts/history_edits.h"
#include "identity/ledger/ledger.h"
#include "identity/names/label.h"
#include "services/messages/message_edits.h"
#include "sotto_computers.pb.h"

namespace sotto::syncing {
namespace {

using computers::Item;

// The first byte of a key. They sort behind the ledger's, so contacts come before what names them.
constexpr char kRemovals = 'r';
constexpr char kCall = 's';
constexpr char kMessage = 't';
constexpr char kForgotten = 'x';

constexpr std::size_t kMaxCallText = 512;

std::string numbered(char kind, std::initializer_list<std::uint64_t> numbers) {
    std::string key(1, kind);
    for (const std::uint64_t number : numbers) {
        std::array<std::uint8_t, 8> bytes{};
        Writer(bytes).u64(number);
        key += asText(bytes);
    }
    return key;
}

std::uint64_t fingerprint(const std::string& text) {
    return Reader(hash(asBytes(text)).bytes).u64();
}

std::string keyOf(const PastCall& call) {
    return numbered(kCall, {static_cast<std::uint64_t>(call.time.count()), edits::idOfCall(call)});
}

/// Word of a missed call is for the recipient alone, and a hidden message must leave by this node.
bool isShared(const StoredMessage& message) {
    return message.body && message.kind != MessageKind::MissedCall && !message.staysHidden;
}

std::uint64_t messageFingerprint(MessageId id, std::uint32_t state, bool isUnread) {
    return fingerprint(numbered(kMessage, {id, state, isUnread ? 1U : 0U}));
}

void writeEntry(const Identity& me, const std::string& key, Item::Entry& out) {
    out.set_key(key);
    out.set_entry(me.ledger.at(key).bytes);
    const auto zone = ledger::personIn(key);
    const Contact* contact = zone ? me.contact(*zone) : nullptr;
    if (!zone || contact == nullptr) return;
    out.set_proven(contact->proven);
    out.set_removals(me.removalsOf(*zone));
    out.add_links(asString(packLink(contact->link)));
    for (const auto& [peer, computer] : contact->linked)
        out.add_links(asString(packLink(
            {.peer = peer, .addresses = computer.link.addresses, .relays = computer.link.relays})));
}

std::optional<ledger::News> readEntry(const Item::Entry& in) {
    const auto entry = in.entry().size() <= ledger::Entry::kMaxBytes
                           ? ledger::Entry::read(in.entry())
                           : std::nullopt;
    if (!entry || in.key().empty() || in.key().size() > 1 + kMaxLabelBytes ||
        in.links_size() > static_cast<int>(kMaxComputers))
        return std::nullopt;
    ledger::News news{in.key(), *entry, {}, in.removals()};
    for (const std::string& packed : in.links()) {
        auto link = unpackLink(asBytes(packed));
        if (!link) return std::nullopt;
        if (news.contact) {
            news.contact->linked[link->peer.value_or(PeerKey())].link = {
                .addresses = link->addresses, .relays = link->relays};
            continue;
        }
        if (!link->zone || link->zone != ledger::personIn(in.key())) return std::nullopt;
        if (link->computers && (!in.proven() || !link->computers->isSignedBy(*link->zone)))
            link->computers.reset();
        link->name = cleanName(link->name, ContactUri::kMaxNameBytes);
        news.contact =
            Contact{.name = {}, .label = {}, .link = std::move(*link), .proven = in.proven()};
    }
    return news;
}

void writeCall(const PastCall& call, Item::Call& out) {
    out.set_id(edits::idOfCall(call));
    out.set_party(asString(packLink(call.party)));
    out.set_target(call.target);
    out.set_time(call.time.count());
    out.set_length(call.length.count());
    out.set_incoming(call.incoming);
    out.set_outcome(static_cast<std::uint32_t>(call.outcome));
    out.set_reason(std::string(nameOf(call.reason)));
    for (const std::string& argument : call.arguments) out.add_arguments(argument);
}

WallTime dateIn(std::int64_t microseconds) {
    return std::clamp(WallTime(microseconds), WallTime(), kForever);
}

bool mergeCall(Identity& me, const Item::Call& in) {
    if (in.outcome() > static_cast<std::uint32_t>(CallOutcome::Lost) || in.arguments_size() > 9)
        return false;
    PastCall call{unpackLink(asBytes(in.party())).value_or(ContactUri()),
                  cleanName(in.target(), kMaxCallText),
                  dateIn(in.time()),
                  dateIn(in.length()),
                  in.incoming(),
                  static_cast<CallOutcome>(in.outcome()),
                  codeOf(in.reason()),
                  {},
                  in.id()};
    for (const std::string& argument : in.arguments())
        call.arguments.push_back(argument.substr(0, kMaxCallText));
    edits::mergeCall(me, std::move(call));
    return true;
}

void writeMessage(const MessageLog::Key& key, const StoredMessage& message, Item::Message& out) {
    out.set_id(message.id);
    out.set_person(asString(key.first.bytes));
    out.set_serial(key.second);
    out.set_is_voice(message.kind == MessageKind::Voice);
    out.set_incoming(message.incoming);
    out.set_time(message.time.count());
    out.set_body(asString(message.content()));
    out.set_state(static_cast<std::uint32_t>(message.state));
    if (message.state == MessageState::Failed) out.set_reason(std::string(nameOf(message.reason)));
    out.set_unread(message.isUnread);
}

/// Delivered beats failed, which beats waiting; and read beats unread.
void mergeKnown(Identity& me, MessageLog::Key key, const StoredMessage& theirs) {
    if (!theirs.waits()) edits::settle(me, key.first, theirs.id, theirs.reason);
    StoredMessage own = me.messages.entries().at(key);
    if (!std::exchange(own.isUnread, own.isUnread && theirs.isUnread) || own.isUnread) return;
    me.messages.set(key, std::move(own));
}

bool mergeMessage(Identity& me, const PeerKey& device, const Item::Message& in) {
    const auto zone = ZoneKey::from(asBytes(in.person()));
    const MessageKind kind = in.is_voice() ? MessageKind::Voice : MessageKind::Text;
    const auto state = static_cast<MessageState>(std::min<std::uint32_t>(in.state(), UINT8_MAX));
    const bool isSound =
        state == MessageState::Delivered ||
        (!in.incoming() && (state == MessageState::Waiting || state == MessageState::Failed));
    if (!zone || !isSound || !edits::isSoundBody(kind, asBytes(in.body()))) return false;
    if (me.messages.remembered.contains(in.id())) return true;

    StoredMessage message{in.id(),
                          kind,
                          in.incoming(),
                          dateIn(in.time()),
                          in.body().size(),
                          std::make_shared<const Bytes>(toBytes(in.body())),
                          state};
    if (state == MessageState::Failed)
        message.reason =
            codeOf(in.reason()) == Code::None ? Code::GivenUpLate : codeOf(in.reason());
    message.isUnread = in.incoming() && in.unread();
    // This computer goes on delivering it too. The recipient takes it once.
    message.isTried = message.waits();
    if (message.waits() && message.size > edits::kMaxInNote)
        message.parcelKey = hash({asBytes("Sotto shared parcel"), device.bytes,
                                  asBytes(numbered(kMessage, {in.id()})), message.content()},
                                 me.secret.seed());

    MessageLog::Key key{*zone, std::min<std::uint64_t>(in.serial(), kForever.count())};
    if (const MessageLog::Key* known = me.messages.keyOf(in.id())) {
        key = *known;
        const StoredMessage& own = me.messages.entries().at(key);
        if (own.kind != kind || own.incoming != in.incoming()) return false;
        own.body ? mergeKnown(me, key, message) : me.messages.set(key, std::move(message));
    } else if (me.messages.hasRoom(*zone, message.size)) {
        while (me.messages.entries().contains(key)) ++key.second;
        me.messages.set(key, std::move(message));
    }
    return true;
}

}  // namespace

bool writeItem(const Identity& me, const std::string& key, Item& out) {
    Reader in(asBytes(key).subspan(1));
    if (key.front() == kRemovals) {
        out.mutable_removals()->set_key(key.substr(1));
        out.mutable_removals()->set_count(me.removals.get(Hash::from(in.rest()).value_or(Hash())));
        return out.removals().count() > 0;
    }
    if (key.front() == kForgotten) {
        out.mutable_forgotten()->set_id(in.u64());
        out.mutable_forgotten()->set_time(me.messages.remembered.get(out.forgotten().id()).count());
        return me.messages.remembered.contains(out.forgotten().id());
    }
    in.u64();  // a date, which only orders the keys
    const std::uint64_t id = in.u64();
    if (key.front() == kCall) {
        const auto call = std::ranges::find_if(
            me.calls, [&](const auto& each) { return edits::idOfCall(each.second) == id; });
        if (call != me.calls.end()) writeCall(call->second, *out.mutable_call());
    } else if (key.front() == kMessage) {
        const StoredMessage* message = me.messages.find(id);
        if (message != nullptr && isShared(*message))
            writeMessage(*me.messages.keyOf(id), *message, *out.mutable_message());
    } else if (me.ledger.contains(key)) {
        writeEntry(me, key, *out.mutable_entry());
    }
    return out.kind_case() != Item::KIND_NOT_SET;
}

std::uint64_t fingerprintOf(const Item& item) {
    if (item.has_message())
        return messageFingerprint(item.message().id(), item.message().state(),
                                  item.message().unread());
    if (item.has_call())
        return fingerprint(
            numbered(kCall, {item.call().id(), static_cast<std::uint64_t>(item.call().time()),
                             item.call().outcome()}));
    if (item.has_forgotten()) return fingerprint(numbered(kForgotten, {item.forgotten().id()}));
    if (item.has_removals())
        return fingerprint(numbered(kRemovals, {item.removals().count()}) + item.removals().key());
    // Addresses differ from one computer to the next, so only the age of a contact's link counts.
    const Item::Entry& entry = item.entry();
    const ContactUri link = entry.links().empty()
                                ? ContactUri()
                                : unpackLink(asBytes(entry.links(0))).value_or(ContactUri());
    return fingerprint(
        numbered('e', {entry.proven() ? 1U : 0U,
                       static_cast<std::uint64_t>(link.issued.value_or(WallTime()).count()),
                       link.computers.value_or(ComputerList()).version}) +
        entry.key() + entry.entry());
}

std::vector<Holding> holdingsOf(const Identity& me) {
    std::vector<Holding> holdings;
    for (const std::string& key : changesIn(Identity{me.secret}, me)) {
        Item item;
        if (key.front() != kMessage && key.front() != kCall && writeItem(me, key, item))
            holdings.push_back({fingerprintOf(item), key});
    }
    // These two are too large, or too slow to find, to be written one by one.
    for (const auto& [serial, call] : me.calls) {
        Item item;
        writeCall(call, *item.mutable_call());
        holdings.push_back({fingerprintOf(item), keyOf(call)});
    }
    for (const auto& [key, message] : me.messages.entries()) {
        if (isShared(message))
            holdings.push_back(
                {messageFingerprint(message.id, static_cast<std::uint32_t>(message.state),
                                    message.isUnread),
                 numbered(kMessage, {key.second, message.id})});
    }
    std::sort(holdings.begin(), holdings.end(),
              [](const Holding& a, const Holding& b) { return a.fingerprint < b.fingerprint; });
    return holdings;
}

std::vector<std::string> changesIn(const Identity& before, const Identity& after) {
    std::vector<std::string> keys;
    after.ledger.visitChanges(
        before.ledger, [&](const auto& each, bool /*isRemoved*/) { keys.push_back(each.first); });
    after.contacts.visitChanges(before.contacts, [&](const auto& each, bool /*isRemoved*/) {
        const Contact* was = before.contact(each.first);
        const Contact& is = each.second;
        if (was != nullptr && (was->proven != is.proven || was->link.issued != is.link.issued ||
                               was->link.computers != is.link.computers))
            keys.push_back(ledger::keyOf(each.first));
    });
    after.removals.visitChanges(before.removals, [&](const auto& each, bool /*isRemoved*/) {
        keys.push_back(kRemovals + asString(each.first.bytes));
    });
    after.calls.visitChanges(before.calls, [&](const auto& each, bool isRemoved) {
        if (!isRemoved) keys.push_back(keyOf(each.second));
    });
    after.messages.entries().visitChanges(
        before.messages.entries(), [&](const auto& each, bool isRemoved) {
            const StoredMessage* was = before.messages.entries().find(each.first);
            const StoredMessage& is = each.second;
            if (!isRemoved && (was == nullptr || !isShared(*was) || was->state != is.state ||
                               was->isUnread != is.isUnread))
                keys.push_back(numbered(kMessage, {each.first.second, is.id}));
        });
    after.messages.remembered.visitChanges(before.messages.remembered,
                                           [&](const auto& each, bool /*isRemoved*/) {
                                               keys.push_back(numbered(kForgotten, {each.first}));
                                           });
    return keys;
}

std::size_t merge(Identity& me, const PeerKey& device, const computers::Batch& batch) {
    std::vector<ledger::News> news;
    std::size_t malformed = 0;
    for (const Item& item : batch.items()) {
        if (!item.has_entry()) continue;
        auto entry = readEntry(item.entry());
        if (entry) news.push_back(std::move(*entry));
        malformed += entry ? 0 : 1;
    }
    ledger::merge(me, device, news);

    for (const Item& item : batch.items()) {
        if (item.has_call()) malformed += mergeCall(me, item.call()) ? 0 : 1;
        if (item.has_message()) malformed += mergeMessage(me, device, item.message()) ? 0 : 1;
        if (const auto key = Hash::from(asBytes(item.removals().key()));
            key && item.removals().count() > me.removals.get(*key) &&
            me.removals.size() < Identity::kMaxRemovals)
            me.removals.set(*key, item.removals().count());
        const MessageId id = item.forgotten().id();
        if (!item.has_forgotten() || me.messages.remembered.contains(id)) continue;
        if (const MessageLog::Key* key = me.messages.keyOf(id)) me.messages.erase(*key);
        edits::forgetCall(me, id);
        me.messages.remember(id, dateIn(item.forgotten().time()));
    }
    return malformed;
}

}  // namespace sotto::syncing
