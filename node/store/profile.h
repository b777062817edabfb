#pragma once

#include <mutex>

#include "contacts/book.h"
#include "store/database.h"
#include "store/vault.h"

namespace sotto {

/// What a user keeps between runs: a Book, in one SQLite file that only its owner can read.
/// Any thread may use it, and any number of processes may have the file open.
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
                                                 const Book* first = nullptr);
    /// One that is never stored.
    explicit Profile(Book book) : book_(std::make_shared<const Book>(std::move(book))) {}

    /// As of the last change() or refresh(). Never waits for the disk.
    [[nodiscard]] std::shared_ptr<const Book> book() const;
    /// Runs `change` on a copy of the latest book, with other writers locked out. On success the
    /// result is on the disk; otherwise nothing has changed.
    Result<> change(const BookChange& change);
    /// Takes in what other processes have changed.
    Result<> refresh();
    /// `watcher` hears of each new book, in order, on the thread that made it. It must not call
    /// change() or refresh().
    void watch(std::function<void(std::shared_ptr<const Book>)> watcher);

    /// For the profile's one node, until the result is let go. Nothing if another has it.
    [[nodiscard]] std::shared_ptr<void> claim();

    [[nodiscard]] bool hasPassphrase() const;
    /// Empty for none.
    Result<> setPassphrase(std::string_view passphrase);
    [[nodiscard]] bool opensWith(std::string_view passphrase) const;

private:
    Result<> load();
    void adopt(Book book);

    std::mutex diskMutex_;
    std::filesystem::path folder_;
    std::weak_ptr<void> claim_;
    std::optional<Database> database_;
    Vault vault_;
    std::int64_t dataVersion_ = 0;
    std::function<void(std::shared_ptr<const Book>)> watcher_;

    mutable std::mutex mutex_;
    std::shared_ptr<const Book> book_;
    Bytes slot_;
};

}  // namespace sotto
