#pragma once

#include "identity/names/record.h"

/// Records as people read and type them. What is formatted parses back to the same.
namespace sotto::record_text {

std::string nameOf(RecordType type);
Result<RecordType> parseType(std::string_view text);
/// Whether Sotto knows what such a record means.
bool isKnown(RecordType type);

/// Data that does not fit its type comes in hexadecimal.
std::string formatValue(RecordType type, ByteView data);
Result<Bytes> parseValue(RecordType type, std::string_view text);

std::string formatExpiry(const Record& record);
/// Takes `never`, a span such as `12h`, or a date.
Result<> parseExpiry(std::string_view text, Record& record);

}  // namespace sotto::record_text
