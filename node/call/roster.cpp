#include "call/roster.h"

#include <algorithm>
#include <deque>

#include "api/events.h"
#include "base/proto_packet.h"
#include "base/wire.h"
#include "identity/contacts/contact_uri.h"
#include "identity/names/label.h"
#include "sotto_group.pb.h"

namespace sotto {
namespace {

constexpr std::size_t kMaxCardBytes = 640;
constexpr std::size_t kMaxStatusBytes = 2000;

Bytes signedText(std::string_view kind, const std::string& bytes) {
    return toBytes("sotto group 1 " + std::string(kind) + bytes);
}

std::optional<Roster::Entry> readCard(const group::Record& record) {
    group::Card in;
    if (record.card().size() > kMaxCardBytes || !parseInto(in, asBytes(record.card())))
        return std::nullopt;
    const auto key = PeerKey::from(asBytes(in.key()));
    const auto zone = ZoneKey::from(asBytes(in.zone()));
    const auto starter = ZoneKey::from(asBytes(in.starter()));
    const auto signature = Signature::from(asBytes(record.card_signature()));
    const auto credential = Credential::read(asBytes(in.credential()));
    if (!key || !zone || !starter || !signature || Roster::idOf(*key) != record.id() ||
        !verifyFor(*zone, credential, signedText("card", record.card()), *signature))
        return std::nullopt;
    return Roster::Entry{.id = record.id(),
                         .card = {*key, *zone, cleanName(in.name(), ContactUri::kMaxNameBytes),
                                  ZoneKey::from(asBytes(in.brought_by())), *starter, in.rank(),
                                  in.was(), credential},
                         .cardBytes = record.card(),
                         .cardSignature = *signature};
}

Roster::Status readStatus(const group::Status& in) {
    Roster::Status status{
        static_cast<Roster::Attendance>(
            std::min(in.attendance(), static_cast<std::uint32_t>(Roster::Attendance::Gone))),
        {in.edges().begin(), in.edges().end()},
        {in.stalled().begin(), in.stalled().end()},
        {in.contacts().begin(), in.contacts().end()},
        {in.removed().begin(), in.removed().end()}};
    for (const auto& each : in.invited()) {
        if (status.invited.size() < kMaxMembers)
            status.invited.push_back({ZoneKey::from(asBytes(each.zone())),
                                      cleanName(each.name(), ContactUri::kMaxNameBytes)});
    }
    return status;
}

}  // namespace

MemberId Roster::idOf(const PeerKey& key) {
    return Reader(key.bytes).u64();
}

const Roster::Entry* Roster::find(MemberId id) const {
    const auto found = entries_.find(id);
    return found == entries_.end() ? nullptr : &found->second;
}

const Roster::Entry* Roster::latestOf(const std::optional<ZoneKey>& zone) const {
    const Entry* latest = nullptr;
    for (const auto& [id, each] : entries_) {
        if (each.card.zone == zone && (latest == nullptr || each.card.rank >= latest->card.rank))
            latest = &each;
    }
    return latest;
}

std::string Roster::nameOf(const ZoneKey& zone) const {
    const Entry* entry = latestOf(zone);
    return entry == nullptr ? "" : entry->card.name;
}

bool Roster::take(const group::Update& update, Known& known) {
    if (static_cast<std::size_t>(update.records_size()) > kMaxRecords) return false;
    return std::ranges::all_of(update.records(),
                               [&](const group::Record& each) { return take(each, known); });
}

bool Roster::take(const group::Record& record, Known& known) {
    group::Status status;
    const auto signature = Signature::from(asBytes(record.status_signature()));
    if (!signature || record.status().size() > kMaxStatusBytes ||
        !parseInto(status, asBytes(record.status())))
        return false;
    const Entry* held = find(record.id());
    // The card of one who has long gone may have been forgotten here.
    if (held == nullptr && record.card().empty()) return true;
    if (held == nullptr || (status.version() > held->version && record.id() != self_)) {
        auto entry = held != nullptr ? std::optional(*held) : readCard(record);
        if (!entry || !verify(entry->card.key, signedText("status", record.status()), *signature))
            return false;
        entry->status = readStatus(status);
        entry->version = status.version();
        entry->statusBytes = record.status();
        entry->statusSignature = *signature;
        if (held == nullptr) makeRoom();
        if (held == nullptr && entries_.size() >= kMaxRecords) return true;
        entries_[record.id()] = std::move(*entry);
    }
    if (known.size() >= 2 * kMaxRecords)
        std::erase_if(known, [&](const auto& each) { return !entries_.contains(each.first); });
    known[record.id()] = std::max(known[record.id()], status.version());
    return true;
}

void Roster::makeRoom() {
    if (entries_.size() < kMaxRecords) return;
    const auto joined = key_ ? routes(true) : std::map<MemberId, Route>();
    const auto worth = [&](const auto& each) {
        return std::pair(each.first == self_ || joined.contains(each.first), each.second.card.rank);
    };
    const auto least = std::ranges::min_element(entries_, {}, worth);
    if (!worth(*least).first) entries_.erase(least);
}

void Roster::join(const PeerSecret& key, const Signer& signer, Card card) {
    card.key = key.publicKey();
    card.zone = signer.zone;
    for (const auto& [id, each] : entries_)
        card.rank = std::max(card.rank, std::min(each.card.rank, UINT32_MAX - 1) + 1);
    group::Card out;
    out.set_key(asString(card.key.bytes));
    out.set_zone(asString(card.zone.bytes));
    out.set_name(card.name);
    if (card.broughtBy) out.set_brought_by(asString(card.broughtBy->bytes));
    out.set_starter(asString(card.starter.bytes));
    out.set_rank(card.rank);
    out.set_was(card.was);
    if (signer.credential && signer.credential->list.isLinked(signer.credential->computer))
        out.set_credential(asString(signer.credential->write()));
    key_ = key;
    self_ = idOf(card.key);
    const std::string bytes = out.SerializeAsString();
    entries_[self_] = {.id = self_,
                       .card = std::move(card),
                       .cardBytes = bytes,
                       .cardSignature = signer.secret.sign(signedText("card", bytes))};
    publish({});
}

void Roster::publish(const Status& status) {
    Entry& own = entries_.at(self_);
    if (own.version > 0 && own.status == status) return;
    own.status = status;
    group::Status out;
    out.set_version(++own.version);
    out.set_attendance(static_cast<std::uint32_t>(status.attendance));
    out.mutable_edges()->Add(status.edges.begin(), status.edges.end());
    out.mutable_stalled()->Add(status.stalled.begin(), status.stalled.end());
    out.mutable_contacts()->Add(status.contacts.begin(), status.contacts.end());
    out.mutable_removed()->Add(status.removed.begin(), status.removed.end());
    for (const Invitee& each : status.invited) {
        auto& added = *out.add_invited();
        if (each.zone) added.set_zone(asString(each.zone->bytes));
        added.set_name(each.name);
    }
    own.statusBytes = out.SerializeAsString();
    own.statusSignature = key_->sign(signedText("status", own.statusBytes));
}

void Roster::write(group::Update& update, Known& known, MemberId to, bool isOwnAlone) const {
    update.set_sender(self_);
    for (const auto& [id, entry] : entries_) {
        const auto theirs = known.find(id);
        const bool isNew = theirs == known.end();
        if (id == to || (isOwnAlone && id != self_) || (!isNew && theirs->second >= entry.version))
            continue;
        // Among eight, passing on what its owner says to each would be 49 messages for one.
        const Status& status = entry.status;
        const bool isToldByOwner = id != self_ && status.edges.contains(to) &&
                                   !status.stalled.contains(to) && find(to) != nullptr &&
                                   find(to)->status.edges.contains(id) &&
                                   !find(to)->status.stalled.contains(id);
        if (isToldByOwner && status.attendance == Attendance::Present && status.removed.empty())
            continue;
        group::Record& record = *update.add_records();
        record.set_id(id);
        if (isNew) {
            record.set_card(entry.cardBytes);
            record.set_card_signature(asString(entry.cardSignature.bytes));
        }
        record.set_status(entry.statusBytes);
        record.set_status_signature(asString(entry.statusSignature.bytes));
        known[id] = entry.version;
    }
}

void Roster::absorb(const Roster& other) {
    for (const auto& [id, entry] : other.entries_) {
        if (entries_.contains(id) && entries_.at(id).version >= entry.version) continue;
        makeRoom();
        if (id != self_ && entries_.size() < kMaxRecords) entries_[id] = entry;
    }
}

bool Roster::mayRemove(const Entry& remover, const Entry& member) const {
    const ZoneKey& zone = remover.card.zone;
    return zone != member.card.zone && std::ranges::any_of(entries_, [&](const auto& each) {
               const Card& card = each.second.card;
               return card.zone == member.card.zone &&
                      (card.broughtBy == zone || card.starter == zone);
           });
}

bool Roster::isRemoved(const Entry& member) const {
    return std::ranges::any_of(entries_, [&](const auto& each) {
        return each.second.status.removed.contains(member.id) && mayRemove(each.second, member);
    });
}

bool Roster::hasRemoved(const ZoneKey& zone, std::uint32_t rank) const {
    return std::ranges::any_of(entries_, [&](const auto& each) {
        return each.second.card.zone == zone && each.second.card.rank >= rank &&
               isRemoved(each.second);
    });
}

std::map<MemberId, Roster::Route> Roster::search(MemberId from, bool takesStalled,
                                                 const std::set<MemberId>& without) const {
    std::map<MemberId, Route> found{{from, {}}};
    for (std::deque queue{from}; !queue.empty(); queue.pop_front()) {
        const Entry& near = entries_.at(queue.front());
        for (const MemberId id : near.status.edges) {
            const Entry* far = find(id);
            if (far == nullptr || found.contains(id) || without.contains(id) ||
                far->status.attendance == Attendance::Gone || isRemoved(*far))
                continue;
            // We know our own channels, and believe in others' if both ends name them.
            if (near.id != self_ && !far->status.edges.contains(near.id)) continue;
            if (!takesStalled &&
                (near.status.stalled.contains(id) || far->status.stalled.contains(near.id)))
                continue;
            const Route& before = found.at(near.id);
            found[id] = {near.id == from ? id : before.via, before.hops + 1};
            queue.push_back(id);
        }
    }
    found.erase(from);
    return found;
}

std::vector<const Roster::Entry*> Roster::members() const {
    std::vector<const Entry*> present{&self()};
    for (const auto& [id, route] : routes(true)) present.push_back(find(id));
    std::erase_if(present,
                  [](const Entry* each) { return each->status.attendance != Attendance::Present; });
    std::ranges::sort(present, {},
                      [](const Entry* each) { return std::pair(each->card.rank, each->id); });
    std::vector<const Entry*> listed;
    for (auto each = present.begin(); each != present.end() && listed.size() < kMaxMembers;
         ++each) {
        // One who has come back takes the place of their earlier self.
        const auto isSame = [&](const Entry* later) {
            return later->card.zone == (*each)->card.zone;
        };
        if (std::none_of(each + 1, present.end(), isSame)) listed.push_back(*each);
    }
    return listed;
}

bool Roster::isNeededAsCarrier() const {
    // Of two who carry the same, only one may count on the other.
    std::set<MemberId> without{self_};
    for (const auto& [id, entry] : entries_) {
        if (entry.status.attendance == Attendance::Carrying && id > self_) without.insert(id);
    }
    std::vector<MemberId> others;
    for (const auto& [id, route] : routes(false)) {
        if (find(id)->status.attendance == Attendance::Present) others.push_back(id);
    }
    if (others.size() < 2) return false;
    const auto joined = search(others.front(), false, without);
    return std::any_of(others.begin() + 1, others.end(),
                       [&](MemberId id) { return !joined.contains(id); });
}

}  // namespace sotto
