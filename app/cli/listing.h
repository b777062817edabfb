#pragma once

#include <nlohmann/json.hpp>

#include "api/events.h"

namespace sotto::cli {

using Json = nlohmann::ordered_json;

/// Bytes that are not UTF-8 are replaced, and controls are escaped.
std::string onOneLine(const Json& json);

/// An array of objects as JSON, or else a line for each with the `columns` separated by tabs. A
/// column that is true or false shows its name or nothing.
std::string listing(const Json& rows, bool asJson, std::initializer_list<const char*> columns);

Json toJson(const NameRecord& record);
/// A contact's name; for anyone else, words that say how little is known.
std::string nameOf(const Person& person);

/// One line if a quantum computer could open a recording of that call.
std::optional<std::string> weaknessOf(const CallChanged& call);
/// One line on the devices that a call uses.
std::string describe(const DevicesChanged& devices);

}  // namespace sotto::cli
