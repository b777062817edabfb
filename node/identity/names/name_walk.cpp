#include "identity/names/name_walk.h"

#include <map>

#include "base/wire.h"
#include "identity/names/label.h"
#include "identity/names/record_text.h"
#include "identity/names/zone_id.h"

namespace sotto {
namespace {

/// For each type: its ordinary records, else its shadows, else those that only our clock may have
/// ended.
Records inForce(Records records, WallTime now) {
    const auto rank = [&](const Record& record) {
        return (record.expiry > now ? 0 : 2) + (record.has(Record::kShadow) ? 1 : 0);
    };
    std::erase_if(records,
                  [&](const Record& each) { return each.expiry + kClockTolerance <= now; });
    std::map<RecordType, int> best;
    for (const Record& record : records) {
        int& least = best.try_emplace(record.type, rank(record)).first->second;
        least = std::min(least, rank(record));
    }
    std::erase_if(records, [&](const Record& each) { return rank(each) != best[each.type]; });
    return records;
}

bool stands(std::string_view label, unsigned number, bool isProtocol) {
    static const std::map<std::string_view, unsigned> kProtocols{{"_tcp", 6}, {"_udp", 17}};
    static const std::map<std::string_view, unsigned> kServices{
        {"_ssh", 22}, {"_smtp", 25}, {"_http", 80}, {"_https", 443}, {"_sip", 5060}};
    const auto& names = isProtocol ? kProtocols : kServices;
    const auto named = names.find(label);
    return named != names.end() ? named->second == number : label == '_' + std::to_string(number);
}

}  // namespace

Result<NameWalk> NameWalk::begin(std::string_view name, const ZoneKey& home, RecordType wanted) {
    NameWalk walk(home, wanted);
    return parseName(name)
        .and_then([&](const auto& labels) { return walk.prepend(labels, true); })
        .map([&] { return walk; });
}

std::string NameWalk::label() const {
    return rest_.empty() ? std::string(kApex) : rest_.back();
}

Result<> NameWalk::prepend(std::vector<std::string> labels, bool mayBeLocal) {
    if (looksLikeZoneId(labels.back())) {
        const auto zone = parseZoneId(labels.back());
        if (!zone) return failure(zone.error());
        zone_ = *zone;
        labels.pop_back();
    } else if (labels.back() == "+") {
        labels.pop_back();
    } else if (!mayBeLocal) {
        return failure(Code::NameLeadsToDns);
    }
    rest_.insert(rest_.end(), labels.begin(), labels.end());
    return {};
}

Result<> NameWalk::redirect(const Record& record) {
    return parseName(record_text::formatValue(record.type, record.data))
        .and_then([&](const auto& labels) { return prepend(labels, false); });
}

Result<> NameWalk::delegate(const Record& record, std::string_view from) {
    if (record.type == RecordType::Pkey) return pkeyUnsupported();
    const auto zone = ZoneKey::from(record.data);
    if (!zone || from == kApex) return failure(Code::BadDelegation, from);
    zone_ = *zone;
    return {};
}

Records NameWalk::unbox(const Records& records) const {
    Records found;
    for (const Record& box : records) {
        if (box.type != RecordType::Box || rest_.size() != 2) continue;
        Reader in(box.data);
        const bool protocolFits = stands(rest_[1], in.u16(), true);
        const bool serviceFits = stands(rest_[0], in.u16(), false);
        const auto type = static_cast<RecordType>(in.u32());
        const ByteView data = in.rest();
        if (in.ok() && protocolFits && serviceFits) {
            found.push_back({type, {data.begin(), data.end()}, box.expiry, box.flags});
        }
    }
    return found;
}

std::optional<Result<Records>> NameWalk::follow(Records records, WallTime now) {
    const std::string here = label();
    if (!rest_.empty()) rest_.pop_back();
    if (++steps_ > kMaxSteps) return failure(Code::NameLoops);
    records = inForce(std::move(records), now);

    Records own;
    for (const Record& record : records) {
        if (record.type == RecordType::Gns2Dns) {
            return failure(Code::NameLeadsToDns);
        }
        if (record.has(Record::kCritical) && !record_text::isKnown(record.type)) {
            return failure(Code::UnknownCriticalRecord, here);
        }
        if (!record.has(Record::kSupplemental)) own.push_back(record);
    }
    if (own.empty()) return failure(Code::NoRecordUnderLabel, here);
    if (Records boxed = unbox(own); !boxed.empty()) return boxed;

    const auto leads = [](const Record& each) {
        return each.delegates() || each.type == RecordType::Redirect;
    };
    if (std::ranges::any_of(own, leads) && !(rest_.empty() && own.front().type == wanted_)) {
        if (own.size() > 1) return failure(Code::RecordsContradict, here);
        const auto moved = own[0].delegates() ? delegate(own[0], here) : redirect(own[0]);
        if (moved) return std::nullopt;
        return failure(moved.error());
    }
    if (!rest_.empty()) return failure(Code::NotAZone, here, rest_.back());
    return records;
}

}  // namespace sotto
