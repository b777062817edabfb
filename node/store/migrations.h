#pragma once

#include "store/database.h"

namespace sotto {

/// Scripts in order: the one at index N takes a database from schema version N to N + 1.
using Migrations = std::span<const char* const>;

Migrations profileMigrations();

/// Runs the steps that `database` lacks in one transaction, so that it has either its old
/// version or the latest. One that is up to date, or newer than `steps`, is not written to.
Result<> migrate(Database& database, Migrations steps);

}  // namespace sotto
