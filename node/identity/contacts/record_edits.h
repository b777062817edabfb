#pragma once

#include "identity/contacts/profile_snapshot.h"

namespace sotto::edits {

/// Like record_text::parseValue(), but a PHONE or a delegation may also be given as a link, and a
/// delegation as a contact's name.
Result<Bytes> readRecordValue(const Identity& me, RecordType type, std::string_view text);

/// Replaces a record with the same type, value and shadow flag. A contact's own delegation makes
/// that contact public or private.
Result<> addRecord(ProfileSnapshot& snapshot, const std::string& label, Record record,
                   WallTime now);
/// Fails if none matches.
Result<> removeRecords(Identity& me, const std::string& label,
                       const std::function<bool(const Record&)>& matches);

}  // namespace sotto::edits
