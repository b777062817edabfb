#include "store/profile.h"

#include "base/proto_packet.h"
#include "sotto_store.pb.h"
#include "store/items.h"
#include "store/migrations.h"
#include "store/private_files.h"

namespace sotto {
namespace {

namespace fs = std::filesystem;

/// "Soto", in the file's header.
constexpr std::int64_t kApplicationId = 0x536F746F;
constexpr std::string_view kLockName = "node.lock";

Result<> save(Database& database, const Vault& vault, const Book* before, const Book& after) {
    SystemRandom random;
    Result<> done;
    bool changed = false;
    visitChanges(before, after, [&](const stored::Item& item, bool removed) {
        if (!done) return;
        changed = true;
        const Hash name = vault.nameFor(asBytes(placeOf(item)));
        std::string plain = item.SerializeAsString();
        done = removed
                   ? database.query("DELETE FROM items WHERE name = ?", {name.bytes})
                   : database.query("INSERT OR REPLACE INTO items (name, sealed) VALUES (?, ?)",
                                    {name.bytes, vault.seal(name.bytes, asBytes(plain), random)});
        wipe(plain);
    });
    if (!done || !changed) return done;
    return database.execute("UPDATE vault SET items = (SELECT count(*) FROM items)");
}

Result<> saveSlot(Database& database, const Bytes& slot) {
    return database.query(
        "INSERT INTO vault (id, slot, items) VALUES (1, ?, 0) "
        "ON CONFLICT DO UPDATE SET slot = excluded.slot",
        {slot});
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

Result<> fill(const fs::path& draft, const Book& book, std::string_view passphrase) {
    SystemRandom random;
    const Vault vault = Vault::generate(random);
    const auto slot = vault.slot(passphrase, random);
    if (!slot) return failure(slot.error());
    auto database = Database::open(draft);
    if (!database) return failure(database.error());
    if (auto migrated = migrate(*database, profileMigrations()); !migrated) return migrated;
    return database->transaction([&] {
        return saveSlot(*database, *slot)
            .and_then([&] { return save(*database, vault, nullptr, book); })
            .and_then([&] {
                return database->execute("PRAGMA application_id = " +
                                         std::to_string(kApplicationId));
            });
    });
}

/// The profile is finished under another name first. So the real name never shows half of one,
/// and an empty file there is always damage, never a creation in progress.
Result<> create(const fs::path& file, const Book& book, std::string_view passphrase) {
    SystemRandom random;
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

    auto done = fill(draft, book, passphrase).and_then([&] {
        return checked(private_files::publish(draft, file));
    });
    fs::remove(draft, error);
    return done;
}

/// Only reads, so that nothing is written to a file that fails.
Result<> inspect(Database& database, const fs::path& file) {
    std::error_code error;
    if (fs::file_size(file, error) == 0) {
        return failure(
            "The profile %1 is empty; move it away, then restore a backup or start afresh.",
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

Result<Database> openChecked(const fs::path& file) {
    auto database = Database::open(file);
    if (!database) return database;
    const auto usable =
        inspect(*database, file).and_then([&] { return migrate(*database, profileMigrations()); });
    if (!usable) return failure(usable.error());
    return database;
}

tl::unexpected<Message> explain(Vault::Fault fault, const Database& database) {
    switch (fault) {
        case Vault::Fault::NeedsPassphrase:
            return failure("The profile %1 needs its passphrase.", database.name());
        case Vault::Fault::WrongPassphrase:
            return failure("That is not this profile's passphrase.");
        case Vault::Fault::NoMemory:
            return failure("There is too little free memory to use a passphrase.");
        case Vault::Fault::Damaged: break;
    }
    return database.damaged();
}

}  // namespace

Result<Profile::State> Profile::stateOf(const fs::path& folder) {
    std::error_code error;
    if (!fs::exists(folder / kFileName, error)) return State::Absent;
    auto database = openChecked(folder / kFileName);
    if (!database) return failure(database.error());
    return readSlot(*database).map(
        [](const Bytes& slot) { return Vault::isLocked(slot) ? State::Locked : State::Open; });
}

Result<std::shared_ptr<Profile>> Profile::open(const fs::path& folder, std::string_view passphrase,
                                               const Book* first) {
    SystemRandom random;
    const Book fresh = Book::generate(random);
    const fs::path file = folder / kFileName;
    std::error_code error;
    if (!fs::exists(file, error)) {
        const auto created = create(file, first != nullptr ? *first : fresh, passphrase);
        if (!created) return failure(created.error());
    }

    auto database = openChecked(file);
    if (!database) return failure(database.error());
    const auto slot = readSlot(*database);
    if (!slot) return failure(slot.error());
    const auto vault = Vault::open(*slot, passphrase);
    if (!vault) return explain(vault.error(), *database);

    auto profile = std::make_shared<Profile>(fresh);
    profile->database_ = std::move(*database);
    profile->vault_ = *vault;
    profile->folder_ = folder;
    if (const auto loaded = profile->refresh(); !loaded) return failure(loaded.error());
    // Copying a profile from a backup or a memory stick often leaves it open to all.
    private_files::closeToOthers(file);
    return profile;
}

Result<> Profile::load() {
    Database& database = *database_;
    const auto version = database.integer("PRAGMA data_version");
    if (!version) return failure(version.error());
    if (*version == dataVersion_) return {};
    // A newer release may have been at the file since it was opened.
    if (auto known = migrate(database, profileMigrations()); !known) return known;
    const auto slot = readSlot(database);
    if (!slot) return failure(slot.error());
    if (!vault_.fits(*slot)) {
        const auto other = Vault::open(*slot, {});
        if (!other && other.error() == Vault::Fault::Damaged) return database.damaged();
        if (!other) return failure("The profile has been given a passphrase; start Sotto again.");
        vault_ = *other;
    }

    std::vector<stored::Item> items;
    bool sound = true;
    const auto expected =
        database
            .query("SELECT name, sealed FROM items", {},
                   [&](const Database::Row& row) {
                       auto plain = vault_.unseal(row.bytes(0), row.bytes(1));
                       sound = sound && plain && parseInto(items.emplace_back(), *plain);
                       if (plain) wipe(*plain);
                   })
            .and_then([&] { return database.integer("SELECT items FROM vault"); });
    auto book = sound && expected == std::ssize(items) ? bookOf(items, nullptr) : std::nullopt;
    std::ranges::for_each(items, wipeSeed);
    if (!expected) return failure(expected.error());
    if (!book) return database.damaged();
    dataVersion_ = *version;
    {
        const std::lock_guard lock(mutex_);
        slot_ = *slot;
    }
    adopt(std::move(*book));
    return {};
}

void Profile::adopt(Book book) {
    auto made = std::make_shared<const Book>(std::move(book));
    auto earlier = made;
    {
        const std::lock_guard lock(mutex_);
        book_.swap(earlier);
    }
    if (watcher_) watcher_(std::move(made));
}

std::shared_ptr<const Book> Profile::book() const {
    const std::lock_guard lock(mutex_);
    return book_;
}

Result<> Profile::refresh() {
    const std::lock_guard lock(diskMutex_);
    return database_ ? database_->reading([&] { return load(); }) : Result<>();
}

Result<> Profile::change(const BookChange& change) {
    const std::lock_guard lock(diskMutex_);
    std::optional<Book> changed;
    const auto edit = [&] { return change(changed.emplace(*book())); };
    const auto editOnDisk = [&] {
        return load().and_then(edit).and_then(
            [&] { return save(*database_, vault_, book().get(), *changed); });
    };
    return (database_ ? database_->transaction(editOnDisk) : edit()).map([&] {
        adopt(std::move(*changed));
    });
}

void Profile::watch(std::function<void(std::shared_ptr<const Book>)> watcher) {
    const std::lock_guard lock(diskMutex_);
    watcher_ = std::move(watcher);
    if (watcher_) watcher_(book());
}

std::shared_ptr<void> Profile::claim() {
    const std::lock_guard lock(diskMutex_);
    auto claim = database_ ? private_files::hold(folder_ / kLockName) : std::make_shared<bool>();
    if (claim) claim_ = claim;
    return claim;
}

bool Profile::hasPassphrase() const {
    const std::lock_guard lock(mutex_);
    return Vault::isLocked(slot_);
}

bool Profile::opensWith(std::string_view passphrase) const {
    std::unique_lock lock(mutex_);
    const Bytes slot = slot_;
    lock.unlock();
    return Vault::open(slot, passphrase).has_value();
}

Result<> Profile::setPassphrase(std::string_view passphrase) {
    const std::lock_guard lock(diskMutex_);
    if (!database_) return failure("This profile is not stored, so it cannot have a passphrase.");
    SystemRandom random;
    Vault vault;
    Result<Bytes> slot;
    std::shared_ptr<void> claim = claim_.lock();
    const auto rewrite = [&]() -> Result<> {
        // A key that has lain in the open may live on in copies and on the disk, so it is replaced.
        const bool renews = !hasPassphrase() && !passphrase.empty();
        if (renews && !claim && !(claim = private_files::hold(folder_ / kLockName))) {
            return failure(
                "Sotto is running with this profile and would be locked out of it; close it "
                "first.");
        }
        vault = renews ? Vault::generate(random) : vault_;
        slot = vault.slot(passphrase, random);
        if (!slot) return failure(slot.error());
        if (auto saved = saveSlot(*database_, *slot); !saved || !renews) return saved;
        return database_->execute("DELETE FROM items").and_then([&] {
            return save(*database_, vault, nullptr, *book());
        });
    };
    return database_->transaction([&] { return load().and_then(rewrite); }).map([&] {
        vault_ = vault;
        const std::lock_guard shared(mutex_);
        slot_ = *slot;
    });
}

}  // namespace sotto
