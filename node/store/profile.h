#pragma once

#include "store/credentials.h"
#include "store/database.h"

namespace sotto {

/// What a user keeps between runs: one SQLite file that only its owner can read.
class Profile {
public:
    static constexpr std::string_view kFileName = "profile.db";

    /// Makes the folder and the profile if there is none, and brings an older one up to date.
    /// A file that is empty, foreign, damaged or newer is left as it is and named for what it is.
    /// Any number of processes may do this at once, and all get the same credentials.
    static Result<Profile> open(const std::filesystem::path& folder, Random& random);

    [[nodiscard]] const Credentials& credentials() const { return credentials_; }

private:
    Profile(Database database, const Credentials& credentials)
        : database_(std::move(database)), credentials_(credentials) {}

    Database database_;
    Credentials credentials_;
};

}  // namespace sotto
