#include "cli/listing.h"

namespace sotto::cli {

std::string onOneLine(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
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

}  // namespace sotto::cli
