#include "store/files.h"

#include <cerrno>
#include <fstream>

#include "crypto/keys.h"
#include "store/private_files.h"

namespace sotto {
namespace {

namespace fs = std::filesystem;

std::error_code lastError() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

std::error_code writeInto(const fs::path& file, std::string_view content) {
    errno = 0;
    std::ofstream out(file, std::ios::binary);
    out.write(content.data(), std::ssize(content));
    out.close();
    return out ? std::error_code() : lastError();
}

}  // namespace

Result<std::string> readWholeFile(const fs::path& file, std::size_t maxBytes) {
    errno = 0;
    std::ifstream in(file, std::ios::binary);
    std::string content;
    for (std::array<char, 16384> buffer{}; in && content.size() <= maxBytes;) {
        in.read(buffer.data(), buffer.size());
        content.append(buffer.data(), static_cast<std::size_t>(in.gcount()));
    }
    if (content.size() > maxBytes) {
        return failure("The file %1 has more than %2 bytes, which is too much for its kind.",
                       file.string(), std::to_string(maxBytes));
    }
    if (!in.eof())
        return failure("The file %1 cannot be read: %2.", file.string(), lastError().message());
    return content;
}

Result<> writeWholeFile(const fs::path& file, std::string_view content) {
    std::error_code error;
    if (fs::exists(file, error) && !fs::is_regular_file(file, error)) {
        error = writeInto(file, content);
    } else {
        const fs::path place = fs::weakly_canonical(fs::absolute(file, error), error);
        const fs::path draft =
            place.parent_path() / (".sotto-" + std::to_string(SystemRandom().next()));
        if (!error) error = private_files::makeFile(draft);
        if (!error) error = writeInto(draft, content);
        if (!error) error = private_files::replace(draft, place);
        std::error_code ignored;
        fs::remove(draft, ignored);
    }
    if (error) return failure("The file %1 cannot be written: %2.", file.string(), error.message());
    return {};
}

}  // namespace sotto
