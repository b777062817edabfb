// The Phonebook's backups and recovery codes.

#include "base/text.h"
#include "identity/contacts/computer_edits.h"
#include "identity/contacts/safety.h"
#include "phonebook.h"
#include "runtime/platform/system_clock.h"
#include "store/backup.h"
#include "store/files.h"
#include "store/profile.h"

namespace sotto {
namespace {

namespace fs = std::filesystem;

Result<Backup> readBackup(const fs::path& file, std::string_view passphrase) {
    SystemRandom random;
    return readWholeFile(file, Backup::kMaxBytes).and_then([&](const std::string& bytes) {
        return withinMemory(file, [&] { return Backup::read(bytes, passphrase, random); });
    });
}

Result<edits::Saved> savedInCode(std::string_view code) {
    return readRecoveryCode(code).map([](const Identity& identity) {
        SystemRandom random;
        ProfileSnapshot snapshot = ProfileSnapshot::generate(random);
        snapshot.identities = {{identity.zone(), identity}};
        snapshot.current = identity.zone();
        return edits::Saved{snapshot, false};
    });
}

void fillReport(RestoreReport* report, const edits::Restored& restored, const edits::Saved& saved) {
    if (report != nullptr)
        *report = {restored.admitted, restored.keptOut, restored.bringsInvitation,
                   saved.listsRemovals};
}

Result<> restoreInto(Profile& profile, const edits::Saved& saved, RestoreReport* report,
                     OtherComputers others) {
    return profile.change([&](ProfileSnapshot& snapshot) {
        return edits::restoreFrom(snapshot, saved).map([&](const edits::Restored& restored) {
            const WallTime date = SystemClock().wallTime();
            snapshot.reissue(date);
            for (const auto& [zone, identity] : saved.snapshot.identities) {
                if (!snapshot.identities.contains(zone)) continue;
                snapshot.identities.at(zone).outdateCopies(date);
                edits::settleRestored(snapshot, zone, others, date);
            }
            fillReport(report, restored, saved);
        });
    });
}

Result<std::shared_ptr<Profile>> makeFrom(const fs::path& folder, edits::Saved saved,
                                          std::string_view passphrase, RestoreReport* report,
                                          OtherComputers others) {
    for (auto& [zone, identity] : saved.snapshot.identities) identity.takeOver();
    // Another program may make the profile first, and then it is added to.
    return Profile::open(folder, passphrase, &saved.snapshot).and_then([&](const auto& profile) {
        return restoreInto(*profile, saved, nullptr, others).map([&] {
            fillReport(report, edits::restoredWhole(saved.snapshot), saved);
            return profile;
        });
    });
}

Result<> checkReplaceable(const fs::path& file, std::string_view passphrase,
                          const ProfileSnapshot& snapshot) {
    if (!holdsData(file)) return {};
    if (!Phonebook::checkBackup(file)) return failure(Code::FileIsNoBackup, displayName(file));
    const auto earlier = readBackup(file, passphrase);
    const auto isOurs = [&](const auto& each) { return snapshot.identities.contains(each.first); };
    if (!earlier || std::ranges::none_of(earlier->saved.snapshot.identities, isOurs)) {
        return failure(Code::BackupOfAnother, displayName(file));
    }
    if (edits::supersedes(snapshot, earlier->saved)) return {};
    return failure(Code::BackupHoldsMore, displayName(file));
}

}  // namespace

Result<> Phonebook::backUp(const fs::path& file, std::string_view passphrase) const {
    SystemRandom random;
    const std::uint64_t name = random.next();
    Backup backup{{*profile_->snapshot()}, hasPassphrase()};
    if (auto free = checkReplaceable(file, passphrase, backup.saved.snapshot); !free) return free;
    backup.saved.snapshot.noteBackup(name);
    // So that a computer which is restored from it knows whom to join.
    for (auto& [zone, identity] : backup.saved.snapshot.identities) {
        if (identity.isActive())
            identity.ownComputers.try_emplace(backup.saved.snapshot.peer.publicKey());
    }
    return backup.write(passphrase, random)
        .and_then([&](const std::string& bytes) { return writeWholeFile(file, bytes); })
        .map([&] {
            // A profile that cannot be written must still be backed up.
            std::ignore = profile_->change([&](ProfileSnapshot& snapshot) {
                snapshot.noteBackup(name);
                return Result<>();
            });
        });
}

Result<> Phonebook::checkBackup(const fs::path& file) {
    return readWholeFile(file, Backup::kMaxBytes).and_then(Backup::check);
}

Result<> Phonebook::restore(const fs::path& file, std::string_view passphrase,
                            RestoreReport* report, OtherComputers others) {
    return readBackup(file, passphrase).and_then([&](const Backup& backup) {
        return restoreInto(*profile_, backup.saved, report, others);
    });
}

Result<> Phonebook::recover(std::string_view code, RestoreReport* report, OtherComputers others) {
    return savedInCode(code).and_then(
        [&](const edits::Saved& saved) { return restoreInto(*profile_, saved, report, others); });
}

Result<Phonebook> Phonebook::restoreNew(const fs::path& folder, const fs::path& file,
                                        std::string_view passphrase, std::string_view newPassphrase,
                                        RestoreReport* report, OtherComputers others) {
    return readBackup(file, passphrase)
        .and_then([&](const Backup& backup) {
            const bool keepsIt = newPassphrase.empty() && backup.hadPassphrase;
            return makeFrom(folder, backup.saved, keepsIt ? passphrase : newPassphrase, report,
                            others);
        })
        .map([](const auto& profile) { return Phonebook(profile); });
}

Result<Phonebook> Phonebook::recoverNew(const fs::path& folder, std::string_view code,
                                        std::string_view passphrase, RestoreReport* report,
                                        OtherComputers others) {
    return savedInCode(code)
        .and_then([&](const edits::Saved& saved) {
            return makeFrom(folder, saved, passphrase, report, others);
        })
        .map([](const auto& profile) { return Phonebook(profile); });
}

}  // namespace sotto
