#include "cli/listing.h"

#include "base/text.h"

namespace sotto::cli {

std::string onOneLine(const Json& json) {
    // JSON is UTF-8 in every locale, so for any other it is all ASCII.
    const std::string text =
        json.dump(-1, ' ', localeEncoding() != kUtf8, Json::error_handler_t::replace);
    std::string line;
    for (std::string_view rest = text; !rest.empty();) {
        std::string_view bytes = rest;
        const char32_t character = takeCharacter(rest);
        bytes.remove_suffix(rest.size());
        if (isControl(character)) {
            const std::string quoted = Json(bytes).dump(-1, ' ', true);
            line += quoted.substr(1, quoted.size() - 2);
        } else {
            line += bytes;
        }
    }
    return line;
}

std::string listing(const Json& rows, bool asJson, std::initializer_list<const char*> columns) {
    if (asJson) return onOneLine(rows);
    std::string text;
    for (const Json& row : rows) {
        for (const char* column : columns) {
            const Json& cell = row.at(column);
            if (cell.is_null() || cell == false) continue;
            const std::string words = cell.is_string() ? cell.get<std::string>()
                                      : cell == true   ? column
                                                       : cell.dump();
            text += Message{"%1\t", {words}}.text();
        }
        text.back() = '\n';
    }
    return text;
}

Json toJson(const NameRecord& record) {
    return {{"label", record.label},      {"type", record.type},         {"value", record.value},
            {"expiry", record.expiry},    {"private", record.isPrivate}, {"shadow", record.shadow},
            {"critical", record.critical}};
}

std::string nameOf(const Person& person) {
    if (!person.name.empty()) return person.name;
    if (person.claimedName.empty())
        return person.fingerprint.empty() ? "a link" : person.fingerprint;
    return Message{person.imitates
                       ? "%1 (claims to be \"%2\", but is NOT your contact of that name)"
                       : "%1 (claims to be \"%2\")",
                   {person.fingerprint, person.claimedName}}
        .text();
}

std::optional<std::string> weaknessOf(const CallChanged& call) {
    if (call.protection <= Protection::Hybrid) return std::nullopt;
    return std::string(call.protection == Protection::NotHere ? "This build of Sotto"
                                                              : "Their Sotto") +
           " cannot protect the call from a later quantum computer.";
}

std::string describe(const DevicesChanged& devices) {
    const auto nameOf = [](const DevicesChanged::Use& use) {
        return use.name.empty() ? "none" : use.name;
    };
    return Message{"Microphone: %1. Speaker: %2.",
                   {nameOf(devices.microphone), nameOf(devices.speaker)}}
        .text();
}

}  // namespace sotto::cli
