#include "store/profile.h"

#include "identity/contacts/restore.h"

#include "base/text.h"
#include "identity/ledger/ledger.h"
#include "store/items.h"
#include "store/last_good_copy.h"
#include "store/migrations.h"
#include "store/private_files.h"
#include "store/settings_import.h"

namespace sotto {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kLockName = "node.lock";

std::int64_t revisionAfter(std::int64_t revision) {
    // The mask keeps a damaged number from overflowing.
    return (revision & (INT64_MAX >> 1U)) + 1 +
           static_cast<std::int64_t>(SystemRandom().below(1U << 24U));
}

Result<> fillNew(const fs::path& draft, const ProfileSnapshot& snapshot,
                 std::string_view passphrase) {
    SystemRandom random;
    const Vault vault = Vault::generate(random);
    return vault.slot(passphrase, random).and_then([&](const Bytes& slot) {
        return profile_file::fill(draft, {snapshot, vault, slot, revisionAfter(0)});
    });
}

/// The profile is finished under another name first. So the real name never shows half of one,
/// and an empty file there is always damage, never a creation in progress.
Result<> create(const fs::path& file, const ProfileSnapshot& snapshot,
                std::string_view passphrase) {
    SystemRandom random;
    const fs::path folder = file.parent_path();
    const auto checked = [&](std::error_code error) -> Result<> {
        if (!error) return {};
        return failure(Code::ProfileCannotBeMade, displayName(folder), error.message());
    };

    std::error_code error;
    if (folder.has_parent_path()) fs::create_directories(folder.parent_path(), error);
    if (!error) error = private_files::makeFolder(folder);
    const fs::path draft = folder / ("draft-" + std::to_string(random.next()) + ".db");
    if (!error) error = private_files::makeFile(draft);
    if (error) return checked(error);

    auto done = fillNew(draft, snapshot, passphrase).and_then([&] {
        return checked(private_files::publish(draft, file));
    });
    fs::remove(draft, error);
    return done;
}

tl::unexpected<Message> explain(Vault::Fault fault, const Database& database) {
    switch (fault) {
        case Vault::Fault::NeedsPassphrase:
            return failure(Code::ProfileNeedsPassphrase, database.name());
        case Vault::Fault::WrongPassphrase: return failure(Code::WrongPassphrase);
        case Vault::Fault::NoMemory: return failure(Code::NoMemoryForPassphrase);
        case Vault::Fault::Damaged: break;
    }
    return database.damaged();
}

/// Fails for a profile of which only the copy is left, since new keys would overwrite that.
Result<bool> isThere(const fs::path& folder) {
    const bool hasCopy = LastGoodCopy(folder).exists();  // first, as it is made second
    const fs::path file = folder / Profile::kFileName;
    std::error_code error;
    if (fs::exists(file, error)) return true;
    if (hasCopy) return failure(Code::ProfileGone, displayName(file));
    return false;
}

/// Adds what to do about damage.
Message withAdvice(const Message& fault, const fs::path& folder) {
    if (!Database::isDamage(fault) && fault.code != Code::ProfileGone) return fault;
    if (profile_file::open(LastGoodCopy(folder).file()))
        return Message{Code::LastGoodCopyOffered}.because(fault);
    return Message{Code::NoLastGoodCopy}.because(fault);
}

/// As far as that can be told without a passphrase, if there is none.
Result<> checkCopy(const fs::path& file, std::string_view passphrase) {
    auto database = profile_file::open(file);
    if (!database) return failure(database.error());
    return profile_file::readSlot(*database).and_then([&](const Bytes& slot) -> Result<> {
        const auto vault = Vault::open(slot, passphrase);
        if (!vault && vault.error() == Vault::Fault::NeedsPassphrase) return {};
        if (!vault) return explain(vault.error(), *database);
        return profile_file::readSnapshot(*database, *vault).map([](const ProfileSnapshot&) {});
    });
}

}  // namespace

Result<Profile::State> Profile::stateOf(const fs::path& folder) {
    return isThere(folder)
        .and_then([&](bool exists) -> Result<State> {
            if (!exists) return State::Absent;
            auto database = profile_file::open(folder / kFileName);
            if (!database) return failure(database.error());
            return profile_file::readSlot(*database).map([](const Bytes& slot) {
                return Vault::isLocked(slot) ? State::Locked : State::Open;
            });
        })
        .map_error([&](const Message& fault) { return withAdvice(fault, folder); });
}

Result<std::shared_ptr<Profile>> Profile::open(const fs::path& folder, std::string_view passphrase,
                                               const ProfileSnapshot* first) {
    SystemRandom random;
    const ProfileSnapshot fresh = ProfileSnapshot::generate(random);
    const fs::path file = folder / kFileName;
    auto profile = std::make_shared<Profile>(fresh);
    profile->folder_ = folder;
    const auto unlock = [&](Database database) {
        return profile_file::readSlot(database).and_then([&](const Bytes& slot) -> Result<> {
            const auto vault = Vault::open(slot, passphrase);
            if (!vault) return explain(vault.error(), database);
            profile->database_ = std::move(database);
            profile->vault_ = *vault;
            return profile->refresh();
        });
    };
    const auto opened =
        isThere(folder)
            .and_then([&](bool exists) {
                return exists ? Result<>()
                              : create(file, first != nullptr ? *first : fresh, passphrase);
            })
            .and_then([&] { return profile_file::open(file); })
            .and_then(unlock)
            .and_then([&] { return profile->importSettings(); });
    if (!opened) return failure(withAdvice(opened.error(), folder));
    // A profile that cannot be written just now can still be read.
    profile->repairCopy();
    // Copying a profile from a backup or a memory stick often leaves it open to all.
    private_files::closeToOthers(file);
    private_files::closeToOthers(LastGoodCopy(folder).file());
    return profile;
}

bool Profile::offersLastGoodCopy(const Message& failure) {
    return failure.code == Code::LastGoodCopyOffered;
}

Result<fs::path> Profile::useLastGoodCopy(const fs::path& folder, std::string_view passphrase) {
    const auto state = stateOf(folder);
    if (state == State::Absent) return failure(Code::NoProfile, displayName(folder));
    const auto opened = open(folder, passphrase);
    if (opened) return failure(Code::ProfileIsWhole);
    if (!offersLastGoodCopy(opened.error())) return failure(opened.error());
    const fs::path copy = LastGoodCopy(folder).file();
    if (const auto sound = checkCopy(copy, passphrase); !sound) return failure(sound.error());
    const auto claim = private_files::hold(folder / kLockName);
    if (!claim) return failure(Code::ProfileRunning);

    const fs::path file = folder / kFileName;
    fs::path aside;
    std::error_code error;
    for (int number = 1; fs::exists(file, error) && (aside.empty() || fs::exists(aside, error));
         ++number)
        aside = folder / ("damaged-" + std::to_string(number) + ".db");
    if (!aside.empty()) fs::rename(file, aside, error);
    // SQLite would apply the damaged file's journal to the copy.
    if (!error) fs::remove(fs::path(file) += "-journal", error);
    if (!error) error = private_files::replace(copy, file);
    if (error) return failure(Code::FileUnwritable, displayName(file), error.message());
    return aside;
}

Result<> Profile::importSettings() {
    const auto found = SettingsImport::read(folder_);
    if (!found || !*found) return found.map([](const auto&) {});
    const SettingsImport& settings = **found;
    const auto take = [&](ProfileSnapshot& snapshot) {
        snapshot.privacy = snapshot.privacy == Privacy()
                               ? settings.privacy
                               : edits::stricterOf(snapshot.privacy, settings.privacy);
        return Result<>();
    };
    // A window that still runs with those settings obeys them already.
    return changeIf(take, [](const ProfileSnapshot&) { return Result<>(); }).map([&] {
        // If they stay in the file, they are taken again next time, to the same effect.
        std::ignore = settings.finish();
    });
}

Result<> Profile::repairCopy() {
    const std::lock_guard lock(diskMutex_);
    const LastGoodCopy copy(folder_);
    if (copy.isAt(revision_)) return {};
    return database_->transaction([&] {
        return load().map([&] {
            if (!copy.isAt(revision_)) copy.repair({*snapshot(), vault_, slot_, revision_});
        });
    });
}

Result<> Profile::load() {
    Database& database = *database_;
    const auto version = database.integer("PRAGMA data_version");
    if (!version) return failure(version.error());
    if (*version == dataVersion_) return {};
    // A newer release may have been at the file since it was opened.
    if (auto known = migrate(database, profileMigrations()); !known) return known;
    const auto slot = profile_file::readSlot(database);
    if (!slot) return failure(slot.error());
    if (!vault_.fits(*slot)) {
        const auto other = Vault::open(*slot, {});
        if (!other && other.error() == Vault::Fault::Damaged) return database.damaged();
        if (!other) return failure(Code::PassphraseChanged);
        vault_ = *other;
    }

    const auto revision = profile_file::readRevision(database);
    if (!revision) return failure(revision.error());
    const bool follows = dataVersion_ != 0 && *slot == slot_ && *revision > revision_;
    auto snapshot = profile_file::readSnapshot(
        database, vault_, follows ? this->snapshot().get() : nullptr, revision_);
    if (!snapshot) return failure(snapshot.error());
    revision_ = *revision;
    dataVersion_ = *version;
    {
        const std::lock_guard lock(mutex_);
        slot_ = *slot;
    }
    adopt(std::move(*snapshot));
    return {};
}

void Profile::adopt(ProfileSnapshot snapshot) {
    auto made = std::make_shared<const ProfileSnapshot>(std::move(snapshot));
    auto earlier = made;
    {
        const std::lock_guard lock(mutex_);
        snapshot_.swap(earlier);
    }
    if (watcher_) watcher_(std::move(made));
}

std::shared_ptr<const ProfileSnapshot> Profile::snapshot() const {
    const std::lock_guard lock(mutex_);
    return snapshot_;
}

Result<> Profile::refresh() {
    const std::lock_guard lock(diskMutex_);
    return database_ ? database_->reading([&] { return load(); }) : Result<>();
}

Result<> Profile::change(const ProfileChange& change) {
    std::shared_ptr<void> claim;
    return changeIf(change, [&](const ProfileSnapshot& changed) -> Result<> {
        if (changed.privacy == snapshot()->privacy || (claim = excludeOtherNodes())) return {};
        return failure(Code::PrivacyWhileRunning);
    });
}

Result<> Profile::changeIf(const ProfileChange& change,
                           const std::function<Result<>(const ProfileSnapshot&)>& allowed) {
    const std::lock_guard lock(diskMutex_);
    std::optional<ProfileSnapshot> changed;
    std::optional<std::int64_t> revision;
    const auto edit = [&] {
        return change(changed.emplace(*snapshot())).map([&] {
            ledger::record(*snapshot(), *changed);
        });
    };
    const auto save = [&]() -> Result<> {
        const auto before = snapshot();
        if (!differ(*before, *changed)) return {};
        const profile_file::Content content{*changed, vault_, slot_,
                                            revision.emplace(revisionAfter(revision_))};
        return profile_file::write(*database_, before.get(), content).map([&] {
            LastGoodCopy(folder_).update(*before, revision_, content);
        });
    };
    const auto editOnDisk = [&] {
        return load().and_then(edit).and_then([&] { return allowed(*changed); }).and_then(save);
    };
    return (database_ ? database_->transaction(editOnDisk) : edit()).map([&] {
        revision_ = revision.value_or(revision_);
        adopt(std::move(*changed));
    });
}

std::shared_ptr<void> Profile::excludeOtherNodes() {
    const auto own = claim_.lock();
    return own ? own : private_files::hold(folder_ / kLockName);
}

void Profile::watch(std::function<void(std::shared_ptr<const ProfileSnapshot>)> watcher) {
    const std::lock_guard lock(diskMutex_);
    watcher_ = std::move(watcher);
    if (watcher_) watcher_(snapshot());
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
    if (!database_) return failure(Code::ProfileNotStored);
    const auto claim = excludeOtherNodes();
    if (!claim && !passphrase.empty()) {
        return failure(Code::PassphraseWhileRunning);
    }
    SystemRandom random;
    const Vault vault = Vault::generate(random);
    const auto slot = vault.slot(passphrase, random);
    if (!slot) return failure(slot.error());
    const std::int64_t revision = revisionAfter(revision_);
    const auto rewrite = [&] {
        const auto whole = snapshot();
        const profile_file::Content content{*whole, vault, *slot, revision};
        return profile_file::write(*database_, nullptr, content).map([&] {
            LastGoodCopy(folder_).repair(content);
        });
    };
    return database_->transaction([&] { return load().and_then(rewrite); }).map([&] {
        vault_ = vault;
        revision_ = revision;
        const std::lock_guard shared(mutex_);
        slot_ = *slot;
    });
}

}  // namespace sotto
