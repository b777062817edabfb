#include "store/last_good_copy.h"

#include "store/private_files.h"

namespace sotto {

bool LastGoodCopy::exists() const {
    std::error_code error;
    return std::filesystem::exists(file_, error);
}

bool LastGoodCopy::isAt(std::int64_t revision) const {
    auto database = profile_file::open(file_);
    return database && profile_file::readRevision(*database) == revision;
}

void LastGoodCopy::update(const ProfileSnapshot& before, std::int64_t revision,
                          const profile_file::Content& content) const {
    const auto updated = Database::open(file_).and_then([&](Database database) {
        return database.transaction([&]() -> Result<> {
            if (profile_file::readRevision(database) != revision) return database.damaged();
            return profile_file::write(database, &before, content);
        });
    });
    if (!updated) repair(content);
}

void LastGoodCopy::repair(const profile_file::Content& content) const {
    const auto removeWithJournal = [](std::filesystem::path file) {
        std::error_code ignored;
        std::filesystem::remove(file, ignored);
        std::filesystem::remove(file += "-journal", ignored);
    };
    const auto draft = std::filesystem::path(file_) += "-draft";
    removeWithJournal(file_);
    removeWithJournal(draft);
    if (!private_files::makeFile(draft) && profile_file::fill(draft, content))
        private_files::replace(draft, file_);
    removeWithJournal(draft);
}

}  // namespace sotto
