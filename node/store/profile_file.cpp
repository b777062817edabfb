#include "store/profile_file.h"

#include "base/proto_packet.h"
#include "sotto_store.pb.h"
#include "store/items.h"
#include "store/migrations.h"

namespace sotto::profile_file {
namespace {

namespace fs = std::filesystem;

/// "Soto", in the file's header.
constexpr std::int64_t kApplicationId = 0x536F746F;

Result<> inspect(Database& database, const fs::path& file) {
    std::error_code error;
    if (fs::file_size(file, error) == 0) return database.empty();
    const auto application = database.integer("PRAGMA application_id");
    if (!application) return failure(application.error());
    if (*application != kApplicationId) return database.foreign();

    bool intact = false;
    auto checked = database.query("PRAGMA quick_check(1)", {}, [&](const Database::Row& row) {
        intact = asText(row.bytes(0)) == "ok";
    });
    if (checked && !intact) return database.damaged();
    return checked;
}

}  // namespace

Result<Database> open(const fs::path& file) {
    auto database = Database::open(file);
    if (!database) return database;
    const auto usable =
        inspect(*database, file).and_then([&] { return migrate(*database, profileMigrations()); });
    if (!usable) return failure(usable.error());
    return database;
}

Result<> fill(const fs::path& file, const Content& content) {
    auto database = Database::open(file);
    if (!database) return failure(database.error());
    if (auto migrated = migrate(*database, profileMigrations()); !migrated) return migrated;
    return database->transaction([&] {
        return write(*database, nullptr, content).and_then([&] {
            return database->execute("PRAGMA application_id = " + std::to_string(kApplicationId));
        });
    });
}

Result<Bytes> readSlot(Database& database) {
    Bytes slot;
    return database
        .query("SELECT slot FROM vault", {},
               [&](const Database::Row& row) {
                   const ByteView bytes = row.bytes(0);
                   slot.assign(bytes.begin(), bytes.end());
               })
        .map([&] { return slot; });
}

Result<std::int64_t> readRevision(Database& database) {
    return database.integer("SELECT revision FROM vault");
}

Result<ProfileSnapshot> readSnapshot(Database& database, const Vault& vault,
                                     const ProfileSnapshot* known, std::int64_t since) {
    SystemRandom random;
    ProfileSnapshot snapshot =
        known != nullptr ? *known : ProfileSnapshot{PeerSecret::generate(random)};
    bool isSound = true;
    const auto take = [&](const Database::Row& row) {
        stored::Item item;
        auto plain = vault.unseal(row.bytes(0), row.bytes(1));
        isSound = isSound && plain && parseInto(item, *plain) && applyItem(item, snapshot);
        if (plain) wipe(*plain);
        wipeSeed(item);
    };
    const auto read =
        known != nullptr
            ? database.query("SELECT name, sealed FROM items WHERE revision > ?", {since}, take)
            : database.query("SELECT name, sealed FROM items", {}, take);
    const auto expected =
        read.and_then([&] { return database.integer("SELECT items FROM vault"); });
    if (!expected) return failure(expected.error());
    if (isSound && isWhole(snapshot) && countItems(snapshot) == *expected) return snapshot;
    if (known != nullptr) return readSnapshot(database, vault);
    return database.damaged();
}

Result<> write(Database& database, const ProfileSnapshot* before, const Content& content) {
    SystemRandom random;
    Result<> done = before != nullptr ? Result<>() : database.execute("DELETE FROM items");
    visitChanges(before, content.snapshot, [&](const stored::Item& item, bool removed) {
        if (!done) return;
        const Hash name = content.vault.nameFor(asBytes(placeOf(item)));
        std::string plain = item.SerializeAsString();
        done = removed
                   ? database.query("DELETE FROM items WHERE name = ?", {name.bytes})
                   : database.query(
                         "INSERT OR REPLACE INTO items (name, sealed, revision) VALUES (?, ?, ?)",
                         {name.bytes, content.vault.seal(name.bytes, asBytes(plain), random),
                          content.revision});
        wipe(plain);
    });
    return done.and_then([&] {
        return database.query(
            "INSERT OR REPLACE INTO vault (id, slot, items, revision) "
            "VALUES (1, ?, ?, ?)",
            {content.slot, countItems(content.snapshot), content.revision});
    });
}

}  // namespace sotto::profile_file
