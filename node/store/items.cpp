#include "store/items.h"

#include "base/wire.h"
#include "sotto_store.pb.h"
#include "store/computer_items.h"
#include "store/message_items.h"

namespace sotto {
namespace {

using stored::Item;

std::string keyText(const ZoneKey& zone) {
    return asString(zone.bytes);
}
std::string keyText(const PeerKey& peer) {
    return asString(peer.bytes);
}

std::string keyText(const Computer& computer) {
    return keyText(computer.zone) + (computer.isMain() ? "" : keyText(computer.key));
}

std::string keyText(const Hash& key) {
    return asString(key.bytes);
}
std::string keyText(const std::string& label) {
    return label;
}
std::string keyText(std::uint64_t serial) {
    std::array<std::uint8_t, 8> bytes{};
    Writer(bytes).u64(serial);
    return asString(bytes);
}

std::string keyText(const MessageLog::Key& key) {
    return keyText(key.first) + keyText(key.second);
}

void write(WallTime remembered, Item& item) {
    item.set_remembered(remembered.count());
}

void write(const LedgerEntry& entry, Item& item) {
    item.set_ledger(entry.bytes);
}

void write(bool /*isHybrid*/, Item& item) {
    item.set_hybrid(true);
}

void write(const Contact& contact, Item& item) {
    stored::Contact& out = *item.mutable_contact();
    out.set_name(contact.name);
    out.set_label(contact.label);
    out.set_link(formatLink(contact.link));
    out.set_is_public(contact.isPublic);
    out.set_verified(contact.verified);
    out.set_muted(contact.muted);
    out.set_unproven(!contact.proven);
    if (contact.bell) out.set_bell(asString(contact.bell->bytes));
    writeComputers(contact, out);
}

void write(const ContactRequest& request, Item& item) {
    stored::Request& out = *item.mutable_request();
    out.set_link(formatLink(request.link));
    out.set_time(request.time.count());
    out.set_invited(request.invited);
    out.set_dismissed(request.dismissed);
    out.set_line(request.line);
}

void write(const PastCall& call, Item& item) {
    stored::Call& out = *item.mutable_call();
    if (call.party != ContactUri()) out.set_link(formatLink(call.party));
    out.set_target(call.target);
    out.set_id(call.id);
    out.set_time(call.time.count());
    out.set_length(call.length.count());
    out.set_incoming(call.incoming);
    out.set_outcome(std::string(nameOf(call.outcome)));
    out.set_reason(std::string(nameOf(call.reason)));
    for (const std::string& argument : call.arguments) out.add_arguments(argument);
}

void write(const SavedGroup& group, Item& item) {
    item.mutable_group()->set_name(group.name);
    for (const ZoneKey& member : group.members) item.mutable_group()->add_members(keyText(member));
}

void write(const Publication& publication, Item& item) {
    stored::Publication& out = *item.mutable_publication();
    out.set_expiry(publication.expiry.count());
    out.set_confirmed_at(publication.atRelays.confirmedAt.count());
    out.set_digest(publication.atRelays.digest);
    out.set_mainline_confirmed_at(publication.inMainline.confirmedAt.count());
    out.set_mainline_digest(publication.inMainline.digest);
}

void write(const std::string& blockedName, Item& item) {
    item.set_blocked(blockedName);
}
void write(const Records& records, Item& item) {
    item.set_records(asString(packRecords(records)));
}
// Those of an identity are photos, and those of the profile revocations.
void write(const Bytes& bytes, Item& item) {
    item.owner().empty() ? item.set_revocation(asString(bytes)) : item.set_photo(asString(bytes));
}

void write(std::uint32_t removals, Item& item) {
    item.set_removals(removals);
}

void write(const Privacy& privacy, stored::Privacy& out) {
    out.set_hides_address(privacy.hidesAddress);
    out.set_hops(static_cast<std::uint32_t>(privacy.hops));
    for (const std::string& relay : privacy.relays) out.add_relays(relay);
    out.set_uses_seeds(privacy.usesSeeds);
    out.set_strangers_ring(privacy.strangersRing);
    out.set_no_presence(!privacy.seeksPresence);
    out.set_no_names_in_notifications(!privacy.namesInNotifications);
    out.set_do_not_disturb(privacy.doNotDisturb);
}

ByteView seedOf(const Identity& identity) {
    return identity.zoneSecret() != nullptr ? identity.zoneSecret()->seed() : ByteView();
}
ByteView seedOf(const ProfileSnapshot& snapshot) {
    return snapshot.peer.seed();
}
std::string& seedIn(Item& item) {
    return item.has_device() ? *item.mutable_device()->mutable_peer_seed()
                             : *item.mutable_identity()->mutable_zone_seed();
}

// These two leave out the seed.
Item itemOf(const Identity& identity) {
    Item item;
    item.set_key(keyText(identity.zone()));
    stored::Identity& out = *item.mutable_identity();
    out.set_invitation(identity.invitation);
    out.set_name(identity.name);
    out.set_publishing(static_cast<std::uint32_t>(identity.publishing));
    out.set_revocation(asString(identity.revocation));
    out.set_term(identity.term);
    out.set_bells(identity.bells);
    out.set_session(identity.session);
    for (const std::uint32_t number : identity.withdrawn) out.add_withdrawn(number);
    writeComputers(identity, out);
    return item;
}

Item itemOf(const ProfileSnapshot& snapshot) {
    Item item;
    stored::Device& out = *item.mutable_device();
    out.set_port(snapshot.port);
    out.set_current(keyText(snapshot.current));
    write(snapshot.privacy, *out.mutable_privacy());
    out.set_issued(snapshot.issued.count());
    out.set_issued_as_hidden(snapshot.issuedAsHidden);
    out.set_relay_day_ends(snapshot.relayUsage.dayEnds.count());
    out.set_relayed_bytes(snapshot.relayUsage.bytes);
    out.set_mainline_nodes(asString(snapshot.mainlineNodes));
    out.mutable_backups()->Add(snapshot.backups.begin(), snapshot.backups.end());
    return item;
}

/// Either may be null.
template <typename Holder, typename Member>
void compare(const Holder* before, const Holder* after, Member member, const std::string& owner,
             const ItemVisitor& visit) {
    const std::decay_t<std::invoke_result_t<Member, const Holder&>> none;
    (after != nullptr ? std::invoke(member, *after) : none)
        .visitChanges(before != nullptr ? std::invoke(member, *before) : none,
                      [&](const auto& entry, bool removed) {
                          Item item;
                          item.set_owner(owner);
                          item.set_key(keyText(entry.first));
                          write(entry.second, item);
                          visit(item, removed);
                      });
}

template <typename Whole>
void compareHeads(const Whole* before, const Whole& after, const ItemVisitor& visit) {
    Item item = itemOf(after);
    if (before != nullptr && equalInConstantTime(seedOf(*before), seedOf(after)) &&
        itemOf(*before).SerializeAsString() == item.SerializeAsString()) {
        return;
    }
    seedIn(item).assign(asText(seedOf(after)));
    visit(item, false);
    wipeSeed(item);
}

void compareParts(const Identity* before, const Identity* after, const ZoneKey& zone,
                  const ItemVisitor& visit) {
    const std::string owner = keyText(zone);
    compare(before, after, &Identity::contacts, owner, visit);
    compare(before, after, &Identity::blocked, owner, visit);
    compare(before, after, &Identity::requests, owner, visit);
    compare(before, after, &Identity::calls, owner, visit);
    compare(before, after, &Identity::records, owner, visit);
    compare(before, after, &Identity::published, owner, visit);
    compare(before, after, &Identity::removals, owner, visit);
    compare(before, after, &Identity::photos, owner, visit);
    compare(before, after, &Identity::groups, owner, visit);
    compare(before, after, &Identity::ledger, owner, visit);
    compare(before, after, &Identity::hybridPeers, owner, visit);
    compare(before, after, &Identity::conversations, owner, visit);
    compare(
        before, after, [](const Identity& each) { return each.messages.entries(); }, owner, visit);
    compare(
        before, after, [](const Identity& each) { return each.messages.remembered; }, owner, visit);
}

Privacy read(const stored::Privacy& in) {
    return {in.hides_address(),
            in.hops() == 0 ? Privacy::kMaxHops : in.hops(),
            {in.relays().begin(), in.relays().end()},
            in.uses_seeds(),
            in.strangers_ring(),
            !in.no_presence(),
            !in.no_names_in_notifications(),
            in.do_not_disturb()};
}

PastCall read(const stored::Call& in) {
    auto outcome = CallOutcome::Lost;
    while (outcome != CallOutcome::InProgress && nameOf(outcome) != in.outcome()) {
        outcome = static_cast<CallOutcome>(static_cast<int>(outcome) - 1);
    }
    PastCall call{parseLink(in.link()).value_or(ContactUri()),
                  in.target(),
                  WallTime(in.time()),
                  WallTime(in.length()),
                  in.incoming(),
                  outcome,
                  codeOf(in.reason()),
                  {in.arguments().begin(), in.arguments().end()},
                  in.id()};
    if (call.reason == Code::None && !in.reason().empty() && in.reason() != nameOf(Code::None)) {
        call.reason = Code::Quoted;
        call.arguments = {Message{in.reason().c_str(), call.arguments}.text()};
    }
    return call;
}

bool readPart(const Item& item, Identity& into) {
    if (item.has_message()) return readMessage(item, into);
    if (item.has_conversation()) return readConversation(item, into);
    const auto zone = ZoneKey::from(asBytes(item.key()));
    if (item.kind_case() == Item::kRemembered) {
        into.messages.remembered.set(Reader(asBytes(item.key())).u64(),
                                     WallTime(item.remembered()));
    } else if (item.kind_case() == Item::kLedger) {
        into.ledger.set(item.key(), {item.ledger()});
    } else if (zone && item.kind_case() == Item::kHybrid) {
        into.hybridPeers.set({zone->bytes});
    } else if (item.has_call()) {
        into.calls.set(Reader(asBytes(item.key())).u64(), read(item.call()));
    } else if (item.has_group()) {
        SavedGroup group{item.group().name(), {}};
        for (const std::string& member : item.group().members())
            group.members.push_back(ZoneKey::from(asBytes(member)).value_or(ZoneKey()));
        into.groups.set(item.key(), std::move(group));
    } else if (item.has_publication()) {
        const stored::Publication& in = item.publication();
        into.published.set(item.key(),
                           {WallTime(in.expiry()),
                            {WallTime(in.confirmed_at()), in.digest()},
                            {WallTime(in.mainline_confirmed_at()), in.mainline_digest()}});
    } else if (item.kind_case() == Item::kRecords) {
        auto records = unpackRecords(asBytes(item.records()));
        if (!records) return false;
        into.records.set(item.key(), std::move(*records));
    } else if (item.kind_case() == Item::kRemovals) {
        const auto key = Hash::from(asBytes(item.key()));
        if (!key) return false;
        into.removals.set(*key, item.removals());
    } else if (zone && item.kind_case() == Item::kPhoto) {
        into.photos.set(*zone, {item.photo().begin(), item.photo().end()});
    } else if (zone && item.kind_case() == Item::kBlocked) {
        into.blocked.set(*zone, item.blocked());
    } else {
        auto link = parseLink(item.has_contact() ? item.contact().link() : item.request().link());
        if (!link || !zone || link->zone != zone) return false;
        if (item.has_request()) {
            const stored::Request& in = item.request();
            into.requests.set(
                *zone, {*link, WallTime(in.time()), in.invited(), in.dismissed(), in.line()});
            return true;
        }
        const stored::Contact& in = item.contact();
        into.setContact(
            *zone, {in.name(), in.label(), std::move(*link), in.is_public(), in.verified(),
                    in.muted(), !in.unproven(), Hash::from(asBytes(in.bell())), readComputers(in)});
    }
    return true;
}

bool readIdentity(const stored::Identity& in, const ZoneKey& zone, Identity& into) {
    const bool hasSeed = in.zone_seed().size() == ZoneSecret::kSeedBytes;
    if ((!hasSeed && !in.zone_seed().empty()) || in.publishing() > 3) return false;
    if (hasSeed) into.secret = ZoneSecret::fromSeed(asBytes(in.zone_seed()));
    into.invitation = in.invitation();
    into.name = in.name();
    into.publishing = static_cast<Identity::Publishing>(in.publishing());
    into.revocation.assign(in.revocation().begin(), in.revocation().end());
    into.term = in.term();
    into.bells = in.bells();
    into.session = in.session();
    into.withdrawn.assign(in.withdrawn().begin(), in.withdrawn().end());
    return readComputers(in, zone, into);
}

bool readDevice(const stored::Device& in, ProfileSnapshot& into) {
    if (in.peer_seed().size() == PeerSecret::kSeedBytes)
        into.peer = PeerSecret::fromSeed(asBytes(in.peer_seed()));
    into.port = static_cast<std::uint16_t>(in.port());
    into.current = ZoneKey::from(asBytes(in.current())).value_or(ZoneKey());
    into.privacy = read(in.privacy());
    into.issued = WallTime(in.issued());
    into.issuedAsHidden = in.issued_as_hidden();
    into.relayUsage = {WallTime(in.relay_day_ends()), in.relayed_bytes()};
    into.backups.assign(in.backups().begin(), in.backups().end());
    into.mainlineNodes.assign(in.mainline_nodes().begin(), in.mainline_nodes().end());
    lendDeviceKey(into);
    return true;
}

}  // namespace

void visitChanges(const ProfileSnapshot* before, const ProfileSnapshot& after,
                  const ItemVisitor& visit) {
    compareHeads(before, after, visit);
    compare(before, &after, &ProfileSnapshot::revoked, "", visit);
    compare(before, &after, &ProfileSnapshot::deposits, "", visit);
    for (const auto& [zone, identity] : after.identities) {
        const Identity* earlier = before != nullptr && before->identities.contains(zone)
                                      ? &before->identities.at(zone)
                                      : nullptr;
        compareHeads(earlier, identity, visit);
        compareParts(earlier, &identity, zone, visit);
    }
    if (before == nullptr) return;
    for (const auto& [zone, identity] : before->identities) {
        if (after.identities.contains(zone)) continue;
        visit(itemOf(identity), true);
        compareParts(&identity, nullptr, zone, visit);
    }
}

bool differ(const ProfileSnapshot& before, const ProfileSnapshot& after) {
    bool any = false;
    visitChanges(&before, after, [&](const Item& /*item*/, bool /*removed*/) { any = true; });
    return any;
}

void wipeSeed(Item& item) {
    if (!item.has_device() && !item.has_identity()) return;
    wipe(seedIn(item));
    seedIn(item).clear();
}

std::string placeOf(const Item& item) {
    return static_cast<char>(item.kind_case()) + item.owner() + item.key();
}

bool applyItem(const Item& item, ProfileSnapshot& snapshot) {
    if (item.has_device()) return readDevice(item.device(), snapshot);
    if (item.has_deposit()) return readDeposit(item, snapshot);
    const bool isRevocation = item.kind_case() == Item::kRevocation;
    const auto zone =
        ZoneKey::from(asBytes(item.has_identity() || isRevocation ? item.key() : item.owner()));
    if (!zone) return false;
    if (isRevocation) {
        snapshot.revoked.set(*zone, {item.revocation().begin(), item.revocation().end()});
        return true;
    }
    // Items come in any order, so an identity may have to wait for its key.
    if (!snapshot.identities.contains(*zone))
        snapshot.identities.emplace(*zone, Identity{ZoneSecret::fromSeed(Hash().bytes)});
    Identity& identity = snapshot.identities.at(*zone);
    if (!item.has_identity()) return readPart(item, identity);
    if (!readIdentity(item.identity(), *zone, identity)) return false;
    if (identity.linked) lendDeviceKey(snapshot);
    return true;
}

bool isWhole(const ProfileSnapshot& snapshot) {
    return snapshot.identities.contains(snapshot.current) &&
           std::ranges::all_of(snapshot.identities, [](const auto& each) {
               return each.first == each.second.zone() &&
                      each.second.contacts.size() == each.second.contactLabels.size();
           });
}

std::int64_t countItems(const ProfileSnapshot& snapshot) {
    std::size_t count = 1 + snapshot.revoked.size() + snapshot.deposits.size();
    for (const auto& [zone, each] : snapshot.identities) {
        count += 1 + each.contacts.size() + each.blocked.size() + each.requests.size() +
                 each.calls.size() + each.records.size() + each.published.size() +
                 each.removals.size() + each.photos.size() + each.groups.size() +
                 each.ledger.size() + each.hybridPeers.size() + each.conversations.size() +
                 each.messages.entries().size() + each.messages.remembered.size();
    }
    return static_cast<std::int64_t>(count);
}

}  // namespace sotto
