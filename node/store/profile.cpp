#include "store/profile.h"

#include "store/migrations.h"
#include "store/private_files.h"

namespace sotto {
namespace {

namespace fs = std::filesystem;

/// "Soto", in the file's header.
constexpr std::int64_t kApplicationId = 0x536F746F;

Result<> insert(Database& database, const Credentials& made) {
    auto identity = database.query(
        "INSERT INTO identities (id, zone_seed, zone_key, line, token) VALUES (1, ?, ?, ?, ?)",
        {made.zone.seed(), made.zone.publicKey().bytes, made.line.bytes, made.token.bytes});
    if (!identity) return identity;
    return database.query(
        "INSERT INTO device (id, peer_seed, peer_key, port, identity) VALUES (1, ?, ?, ?, 1)",
        {made.peer.seed(), made.peer.publicKey().bytes, made.port});
}

Result<> fill(const fs::path& draft, const Credentials& made) {
    auto database = Database::open(draft);
    if (!database) return failure(database.error());
    if (auto migrated = migrate(*database, profileMigrations()); !migrated) return migrated;
    return database->transaction([&] {
        return insert(*database, made).and_then([&] {
            return database->execute("PRAGMA application_id = " + std::to_string(kApplicationId));
        });
    });
}

/// The profile is finished under another name first. So the real name never shows half of one,
/// and an empty file there is always damage, never a creation in progress.
Result<> create(const fs::path& file, Random& random) {
    const fs::path folder = file.parent_path();
    const auto checked = [&](std::error_code error) -> Result<> {
        if (!error) return {};
        return failure("A profile cannot be made in %1: %2.", folder.string(), error.message());
    };

    std::error_code error;
    if (folder.has_parent_path()) fs::create_directories(folder.parent_path(), error);
    if (!error) error = private_files::makeFolder(folder);
    const fs::path draft = folder / ("draft-" + std::to_string(random.next()) + ".db");
    if (!error) error = private_files::makeFile(draft);
    if (error) return checked(error);

    auto done = fill(draft, Credentials::generate(random)).and_then([&] {
        return checked(private_files::publish(draft, file));
    });
    fs::remove(draft, error);
    return done;
}

/// Only reads, so that nothing is written to a file that fails.
Result<> inspect(Database& database, const fs::path& file) {
    std::error_code error;
    if (fs::file_size(file, error) == 0) {
        return failure("The profile %1 is empty; restore a copy, or move it away to start afresh.",
                       database.name());
    }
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

template <typename Key>
std::optional<Key> keyFrom(ByteView seed, ByteView publicKey) {
    if (seed.size() != Key::kSeedBytes) return std::nullopt;
    Key key = Key::fromSeed(seed);
    if (!equalInConstantTime(key.publicKey().bytes, publicKey)) return std::nullopt;
    return key;
}

Result<Credentials> load(Database& database) {
    std::optional<Credentials> found;
    const auto read = database.query(
        "SELECT peer_seed, peer_key, zone_seed, zone_key, line, token, port "
        "FROM device JOIN identities ON identities.id = device.identity",
        {}, [&](const Database::Row& row) {
            const auto peer = keyFrom<PeerSecret>(row.bytes(0), row.bytes(1));
            const auto zone = keyFrom<ZoneSecret>(row.bytes(2), row.bytes(3));
            const auto line = Line::from(row.bytes(4));
            const auto token = InvitationToken::from(row.bytes(5));
            const std::int64_t port = row.integer(6);
            if (peer && zone && line && token && port > 0 && port <= UINT16_MAX) {
                found = Credentials{*peer, *zone, *line, *token, static_cast<std::uint16_t>(port)};
            }
        });
    if (!read) return failure(read.error());
    if (!found) return database.damaged();
    return *found;
}

}  // namespace

Result<Profile> Profile::open(const fs::path& folder, Random& random) {
    const fs::path file = folder / kFileName;
    std::error_code error;
    if (!fs::exists(file, error)) {
        if (auto created = create(file, random); !created) return failure(created.error());
    }

    auto database = Database::open(file);
    if (!database) return failure(database.error());
    const auto credentials = inspect(*database, file)
                                 .and_then([&] { return migrate(*database, profileMigrations()); })
                                 .and_then([&] { return load(*database); });
    if (!credentials) return failure(credentials.error());

    // Copying a profile from a backup or a memory stick often leaves it open to all.
    private_files::closeToOthers(file);
    return Profile(std::move(*database), *credentials);
}

}  // namespace sotto
