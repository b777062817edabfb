#include "identity/names/record_text.h"

#include <charconv>

#include "base/base32.h"
#include "base/date.h"
#include "base/wire.h"
#include "identity/names/computer_list.h"
#include "identity/names/label.h"
#include "identity/names/zone_id.h"
#include "net/transport/address.h"

namespace sotto::record_text {
namespace {

using Named = std::pair<std::string_view, RecordType>;
constexpr std::array<Named, 9> kTypes{{{"A", RecordType::A},
                                       {"AAAA", RecordType::Aaaa},
                                       {"TXT", RecordType::Txt},
                                       {"NICK", RecordType::Nick},
                                       {"BOX", RecordType::Box},
                                       {"PHONE", RecordType::Phone},
                                       {"REDIRECT", RecordType::Redirect},
                                       {"EDKEY", RecordType::Edkey},
                                       {"PKEY", RecordType::Pkey}}};
constexpr std::array<std::pair<char, WallTime>, 4> kUnits{
    {{'w', 7 * 24h}, {'d', 24h}, {'h', 1h}, {'m', 1min}}};
constexpr std::size_t kBoxHeader = 8;

Bytes bytesOf(std::string_view text) {
    return {text.begin(), text.end()};
}

std::string inCapitals(std::string text) {
    for (char& each : text) {
        if (each >= 'a' && each <= 'z') each = static_cast<char>(each - 'a' + 'A');
    }
    return text;
}

std::optional<std::uint16_t> numberOf(std::string_view text) {
    std::uint16_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

std::string_view takeWord(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(text.find_first_not_of(' ', word.size()), text.size()));
    return word;
}

Result<Bytes> parseIp(bool v6, const std::string& text) {
    const auto address = Address::parse(v6 ? '[' + text + "]:1" : text + ":1");
    if (!address || address->isV6() != v6) {
        return failure(v6 ? Code::NotIpv6 : Code::NotIpv4, text);
    }
    return bytesOf(asText(address->ip()));
}

Result<Bytes> parsePhone(std::string_view text) {
    const std::size_t dash = std::min(text.find('-'), text.size());
    const auto line = base32::decode(text.substr(0, dash));
    const auto key = base32::decode(text.substr(std::min(dash + 1, text.size())));
    const auto peer = key ? PeerKey::from(*key) : std::nullopt;
    PhoneRecord phone;
    if (!peer || !line || line->size() != phone.line.size()) {
        return failure(Code::BadPhoneRecord);
    }
    phone.peer = *peer;
    std::ranges::copy(*line, phone.line.begin());
    return phone.write();
}

Result<Bytes> parseRedirect(std::string_view text) {
    const auto labels = parseName(text);
    if (!labels) return failure(labels.error());
    if (labels->back() != "+") {
        if (!looksLikeZoneId(labels->back())) {
            return failure(Code::BadRedirect);
        }
        if (const auto zone = parseZoneId(labels->back()); !zone) return failure(zone.error());
    }
    std::string name;
    for (const std::string& label : *labels) name += label + '.';
    name.back() = '\0';
    return bytesOf(name);
}

Result<Bytes> parseBox(std::string_view text) {
    const auto protocol = numberOf(takeWord(text));
    const auto service = numberOf(takeWord(text));
    const auto type = parseType(takeWord(text));
    if (!protocol || !service || !type || *type == RecordType::Box) {
        return failure(Code::BadBox);
    }
    return parseValue(*type, text).map([&](const Bytes& inner) {
        Bytes data(kBoxHeader + inner.size());
        Writer out(data);
        out.u16(*protocol);
        out.u16(*service);
        out.u32(static_cast<std::uint32_t>(*type));
        out.bytes(inner);
        return data;
    });
}

std::optional<std::string> formatIp(bool v6, ByteView data) {
    const auto address = Address::fromIp(data, 1);
    if (!address || address->isV6() != v6) return std::nullopt;
    const std::string text = address->toString();
    return v6 ? text.substr(1, text.size() - 4) : text.substr(0, text.size() - 2);
}

std::optional<std::string> formatBox(ByteView data) {
    Reader in(data);
    const std::uint16_t protocol = in.u16();
    const std::uint16_t service = in.u16();
    const auto type = static_cast<RecordType>(in.u32());
    if (!in.ok() || type == RecordType::Box) return std::nullopt;
    return std::to_string(protocol) + ' ' + std::to_string(service) + ' ' + nameOf(type) + ' ' +
           formatValue(type, in.rest());
}

std::optional<std::string> formatKnown(RecordType type, ByteView data) {
    switch (type) {
        case RecordType::A:
        case RecordType::Aaaa: return formatIp(type == RecordType::Aaaa, data);
        case RecordType::Redirect: return composed(asText(data).substr(0, asText(data).find('\0')));
        case RecordType::Txt:
        case RecordType::Nick: return composed(asText(data));
        case RecordType::Box: return formatBox(data);
        case RecordType::Edkey: {
            const auto zone = ZoneKey::from(data);
            return zone ? std::optional(idOf(*zone)) : std::nullopt;
        }
        case RecordType::Phone: {
            const auto phone = PhoneRecord::read(data);
            if (!phone) return std::nullopt;
            return inCapitals(base32::encode(phone->line) + '-' +
                              base32::encode(phone->peer.bytes));
        }
        case RecordType::Computers: {
            const auto list = ComputerList::read(data);
            if (!list) return std::nullopt;
            std::string text = std::to_string(list->version);
            for (const PeerKey& peer : list->peers)
                text += ' ' + inCapitals(base32::encode(peer.bytes));
            return text;
        }
        default: return std::nullopt;
    }
}

}  // namespace

std::string nameOf(RecordType type) {
    if (type == RecordType::Computers) return "COMPUTERS";
    const auto* found = std::ranges::find(kTypes, type, &Named::second);
    return found != kTypes.end() ? std::string(found->first)
                                 : "TYPE" + std::to_string(static_cast<std::uint32_t>(type));
}

bool isKnown(RecordType type) {
    return std::ranges::find(kTypes, type, &Named::second) != kTypes.end();
}

Result<RecordType> parseType(std::string_view text) {
    const std::string name = inCapitals(std::string(text));
    if (name == "DELEGATION") return RecordType::Edkey;
    const auto* found = std::ranges::find(kTypes, std::string_view(name), &Named::first);
    if (found != kTypes.end()) return found->second;
    return failure(Code::UnknownRecordType, text);
}

std::string formatValue(RecordType type, ByteView data) {
    return formatKnown(type, data).value_or(toHex(data));
}

Result<Bytes> parseValue(RecordType type, std::string_view text) {
    const std::string clean = cleanName(text, SIZE_MAX);
    switch (type) {
        case RecordType::A:
        case RecordType::Aaaa: return parseIp(type == RecordType::Aaaa, clean);
        case RecordType::Nick: return parseLabel(clean).map(bytesOf);
        case RecordType::Box: return parseBox(text);
        case RecordType::Phone: return parsePhone(clean);
        case RecordType::Redirect: return parseRedirect(clean);
        case RecordType::Pkey: return pkeyUnsupported();
        case RecordType::Edkey:
            return parseZoneId(clean).map(
                [](const ZoneKey& zone) { return bytesOf(asText(zone.bytes)); });
        default:
            if (text.empty()) return failure(Code::RecordNeedsValue);
            return bytesOf(composed(text));
    }
}

std::string formatExpiry(const Record& record) {
    if (!record.has(Record::kRelative)) {
        return record.expiry >= kForever ? "never" : formatDate(record.expiry);
    }
    for (const auto& [letter, unit] : kUnits) {
        if (record.expiry % unit == WallTime{})
            return std::to_string(record.expiry / unit) + letter;
    }
    return std::to_string(record.expiry / 1min) + 'm';
}

Result<> parseExpiry(std::string_view text, Record& record) {
    const auto date = text == "never" ? kForever : parseDate(text);
    if (date) {
        record.expiry = *date;
        record.flags &= static_cast<std::uint16_t>(~Record::kRelative);
        return {};
    }
    for (const auto& [letter, unit] : kUnits) {
        const auto count =
            text.ends_with(letter) ? numberOf(text.substr(0, text.size() - 1)) : std::nullopt;
        if (count.value_or(0) == 0) continue;
        record.expiry = *count * unit;
        record.flags |= Record::kRelative;
        return {};
    }
    return failure(Code::BadExpiry);
}

}  // namespace sotto::record_text
