#pragma once

#include <mutex>

#include "identity/contacts/profile_snapshot.h"
#include "store/database.h"
#include "store/vault.h"

namespace sotto {

/// What a user keeps between runs: a ProfileSnapshot, in one SQLite file that only its owner can
/// read. Any thread may use it, and any number of processes may have the file open.
class Profile {
public:
    static constexpr std::string_view kFileName = "profile.db";

    enum class State : std::uint8_t { Absent, Open, Locked };
    /// Changes nothing. A file that cannot be used fails as in open().
    static Result<State> stateOf(const std::filesystem::path& folder);

    /// If there is no profile, makes the folder and one with `passphrase` that holds `first`, or
    /// else new keys. Brings an older one up to date. A file that is empty, foreign, damaged or
    /// newer is left as it is and named for what it is. Processes that do this at once get the
    /// same keys.
    static Result<std::shared_ptr<Profile>> open(const std::filesystem::path& folder,
                                                 std::string_view passphrase = {},
                                                 const ProfileSnapshot* first = nullptr);
    /// Whether useLastGoodCopy() would mend that failure of stateOf() or open().
    static bool offersLastGoodCopy(const Message& failure);
    /// Puts the last good copy in the place of a profile that is damaged or gone. Returns where the
    /// damaged file is now; empty if there was none.
    static Result<std::filesystem::path> useLastGoodCopy(const std::filesystem::path& folder,
                                                         std::string_view passphrase);

    /// Makes a profile that is never stored.
    explicit Profile(ProfileSnapshot snapshot)
        : snapshot_(std::make_shared<const ProfileSnapshot>(std::move(snapshot))) {}

    /// As of the last change() or refresh(). Never waits for the disk.
    [[nodiscard]] std::shared_ptr<const ProfileSnapshot> snapshot() const;
    /// Runs `change` on a copy of the latest snapshot, with other writers locked out. On success
    /// the result is on the disk; otherwise nothing has changed. A change of the privacy settings
    /// is refused while another program runs the node, which would not obey it.
    Result<> change(const ProfileChange& change);
    /// Takes in what other processes have changed.
    Result<> refresh();
    /// `watcher` hears of each new snapshot, in order, on the thread that made it. It must not call
    /// change() or refresh().
    void watch(std::function<void(std::shared_ptr<const ProfileSnapshot>)> watcher);

    /// Claims the profile for its one node until the result is released. Null if another has it.
    [[nodiscard]] std::shared_ptr<void> claim();

    [[nodiscard]] bool hasPassphrase() const;
    /// Empty removes it. The key changes too, so an earlier copy cannot open later writes.
    Result<> setPassphrase(std::string_view passphrase);
    [[nodiscard]] bool opensWith(std::string_view passphrase) const;

private:
    Result<> load();
    void adopt(ProfileSnapshot snapshot);
    Result<> importSettings();
    Result<> repairCopy();
    /// `allowed` has the last word on the changed snapshot.
    Result<> changeIf(const ProfileChange& change,
                      const std::function<Result<>(const ProfileSnapshot&)>& allowed);
    /// The node's lock, unless another program holds it.
    [[nodiscard]] std::shared_ptr<void> excludeOtherNodes();

    std::mutex diskMutex_;
    std::filesystem::path folder_;
    std::weak_ptr<void> claim_;
    std::optional<Database> database_;
    Vault vault_;
    std::int64_t dataVersion_ = 0;
    std::int64_t revision_ = 0;
    std::function<void(std::shared_ptr<const ProfileSnapshot>)> watcher_;

    mutable std::mutex mutex_;
    std::shared_ptr<const ProfileSnapshot> snapshot_;
    Bytes slot_;
};

}  // namespace sotto
