#include "identity/contacts/record_edits.h"

#include "identity/contacts/contact_edits.h"
#include "identity/names/record_text.h"
#include "identity/names/zone_id.h"

namespace sotto::edits {
namespace {

/// What Sotto's own PHONE, NICK and list of computers may take under the apex.
constexpr std::size_t kReservedBytes = 450;

}  // namespace

Result<Bytes> readRecordValue(const Identity& me, RecordType type, std::string_view text) {
    if (type != RecordType::Phone && type != RecordType::Edkey) {
        return record_text::parseValue(type, text);
    }
    auto link = parseLink(text);
    if (const auto contact = findContact(me, text)) link = me.contacts.at(*contact).link;
    if (!link && text.find("sotto:") != std::string_view::npos) return failure(link.error());
    if (link && type == RecordType::Edkey && link->zone) {
        return Bytes(link->zone->bytes.begin(), link->zone->bytes.end());
    }
    if (link && type == RecordType::Phone && link->peer && link->line) {
        PhoneRecord phone{*link->peer};
        std::ranges::copy(link->line->bytes, phone.line.begin());
        return phone.write();
    }
    return record_text::parseValue(type, text);
}

Result<> addRecord(ProfileSnapshot& snapshot, const std::string& label, Record record,
                   WallTime now) {
    Identity& me = snapshot.me();
    if (me.linked) return failure(Code::NeedsMainComputer);
    if (const ZoneKey* named = me.contactLabels.find(label)) {
        if (record.type != RecordType::Edkey || ZoneKey::from(record.data) != *named) {
            return failure(Code::LabelIsContact, label);
        }
        return setPublic(me, *named, !record.has(Record::kPrivate));
    }
    if (label == "+" || looksLikeZoneId(label)) return failure(Code::BadLabel, label);
    if (!record.has(Record::kRelative) && record.expiry <= now) {
        return failure(Code::ExpiryPassed);
    }
    if (!me.records.contains(label) && me.records.size() >= Identity::kMaxLabels) {
        return failure(Code::TooManyLabels);
    }
    if (record.delegates() || record.type == RecordType::Redirect)
        record.flags |= Record::kCritical;

    Records records = me.records.get(label);
    std::erase_if(records, [&](const Record& other) {
        return other.type == record.type && other.data == record.data &&
               other.has(Record::kShadow) == record.has(Record::kShadow);
    });
    records.push_back(std::move(record));
    Records all = records;
    if (label == kApex) all.push_back({RecordType::Txt, Bytes(kReservedBytes)});
    return checkRecords(label, all).map([&] { me.records.set(label, std::move(records)); });
}

Result<> removeRecords(Identity& me, const std::string& label,
                       const std::function<bool(const Record&)>& matches) {
    if (me.contactLabels.contains(label)) {
        return failure(Code::LabelIsPublicContact, label);
    }
    Records held = me.records.get(label);
    if (std::erase_if(held, matches) == 0) {
        return failure(Code::NoSuchOwnRecord, label);
    }
    held.empty() ? me.records.erase(label) : me.records.set(label, std::move(held));
    return {};
}

}  // namespace sotto::edits
