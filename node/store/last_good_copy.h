#pragma once

#include "store/profile_file.h"

namespace sotto {

/// A second file beside the profile that takes each of its changes, and can take its place when it
/// is damaged. Since it is never behind, it holds nothing that was deleted and no earlier key.
///
/// Only a program that holds the profile's write lock may call update() or repair(). If the copy
/// cannot be written, they delete it, and the profile works on without one.
class LastGoodCopy {
public:
    static constexpr std::string_view kFileName = "last-good.db";

    explicit LastGoodCopy(const std::filesystem::path& folder) : file_(folder / kFileName) {}

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] bool exists() const;
    /// Whether it is sound, and has that revision.
    [[nodiscard]] bool isAt(std::int64_t revision) const;

    /// Takes the change that leads from `before`, which had `revision`, to `content`.
    void update(const ProfileSnapshot& before, std::int64_t revision,
                const profile_file::Content& content) const;
    /// Writes it anew.
    void repair(const profile_file::Content& content) const;

private:
    std::filesystem::path file_;
};

}  // namespace sotto
