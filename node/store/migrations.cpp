#include "store/migrations.h"

namespace sotto {
namespace {

// Append only: profiles in use have run the earlier steps. A release that stores a new kind of item
// or field adds a step too, so that older ones, which would drop it, keep off the file.
constexpr std::array kProfileSteps{
    R"sql(
        CREATE TABLE vault (
            id     INTEGER PRIMARY KEY CHECK (id = 1),
            slot   BLOB NOT NULL,
            items  INTEGER NOT NULL
        );
        CREATE TABLE items (
            name   BLOB PRIMARY KEY,
            sealed BLOB NOT NULL
        ) WITHOUT ROWID;
    )sql",
    // The items gain privacy settings, removals, withdrawals, the mark of an unproven device, and
    // messages.
    R"sql(
        ALTER TABLE vault ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE items ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
        CREATE INDEX items_by_revision ON items (revision);
    )sql",
};

Result<Migrations> stepsLacking(Database& database, Migrations steps) {
    const auto version = database.integer("PRAGMA user_version");
    if (!version) return failure(version.error());
    if (*version < 0) return database.damaged();
    if (*version > std::ssize(steps)) {
        return failure(Code::ProfileTooNew, database.name());
    }
    return steps.subspan(static_cast<std::size_t>(*version));
}

}  // namespace

Migrations profileMigrations() {
    return kProfileSteps;
}

Result<> migrate(Database& database, Migrations steps) {
    auto lacking = stepsLacking(database, steps);
    if (!lacking) return failure(lacking.error());
    if (lacking->empty()) return {};

    return database.transaction([&]() -> Result<> {
        // Another process may have done the work while we waited for the lock.
        lacking = stepsLacking(database, steps);
        if (!lacking) return failure(lacking.error());
        for (const char* step : *lacking) {
            if (auto done = database.execute(step); !done) return done;
        }
        return database.execute("PRAGMA user_version = " + std::to_string(steps.size()));
    });
}

}  // namespace sotto
