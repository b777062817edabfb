#include "store/files.h"

#include <cerrno>
#include <cstdio>
#include <fstream>

#include "base/text.h"
#include "crypto/keys.h"
#include "store/private_files.h"

namespace sotto {
namespace {

namespace fs = std::filesystem;

std::error_code lastError() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

Result<> outcomeOfWriting(const fs::path& file, std::error_code error) {
    if (!error) return {};
    return failure(Code::FileUnwritable, displayName(file), error.message());
}

/// Null unless `file` is a plain file to which that stream has been redirected.
std::FILE* ownStreamTo(const fs::path& file) {
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored)) return nullptr;
    return fs::equivalent(file, "/dev/stdout", ignored)   ? stdout
           : fs::equivalent(file, "/dev/stderr", ignored) ? stderr
                                                          : nullptr;
}

std::error_code writeInto(const fs::path& file, std::string_view content,
                          std::ios::openmode mode = std::ios::trunc) {
    errno = 0;
    // Opening it again would erase what the stream has written so far.
    if (std::FILE* stream = ownStreamTo(file)) {
        const bool written =
            content.empty() || std::fwrite(content.data(), content.size(), 1, stream) == 1;
        return written && std::fflush(stream) == 0 ? std::error_code() : lastError();
    }
    std::ofstream out(file, std::ios::binary | mode);
    if (!out) return lastError();
    out.write(content.data(), std::ssize(content));
    out.close();
    return out ? std::error_code() : lastError();
}

/// Where the file really is, if its name is a symbolic link.
fs::path realPathOf(const fs::path& file, std::error_code& error) {
    return fs::weakly_canonical(fs::absolute(file, error), error);
}

fs::path draftBeside(const fs::path& place) {
    return place.parent_path() / (".sotto-" + std::to_string(SystemRandom().next()));
}

}  // namespace

tl::unexpected<Message> tooLargeForMemory(const fs::path& file) {
    return failure(Code::NoMemoryForFile, displayName(file));
}

Result<std::string> readWholeFile(const fs::path& file, std::size_t maxBytes) {
    const auto overLimit = [&] {
        return failure(Code::FileTooLarge, displayName(file), std::to_string(maxBytes));
    };
    std::error_code unknown;
    const std::uintmax_t stated = fs::file_size(file, unknown);
    if (!unknown && stated > maxBytes) return overLimit();

    errno = 0;
    std::ifstream in(file, std::ios::binary);
    std::optional<std::string> content(std::in_place);
    std::size_t total = 0;
    for (std::array<char, 16384> buffer{}; in;) {
        in.read(buffer.data(), buffer.size());
        const auto size = static_cast<std::size_t>(in.gcount());
        if ((total += size) > maxBytes) return overLimit();
        try {
            if (content && !unknown && content->empty()) content->reserve(stated);
            if (content) content->append(buffer.data(), size);
        } catch (const std::bad_alloc&) {
            // Only counting the rest of a pipe tells whether the limit or the memory is the cause.
            content.reset();
        }
    }
    if (!in.eof()) return failure(Code::FileUnreadable, displayName(file), lastError().message());
    if (!content) return tooLargeForMemory(file);
    return std::move(*content);
}

Message adviseEncoding(const fs::path& file, const Message& fault) {
    return Message{Code::SaveAsUtf8OrNameEncoding, {displayName(file)}}.because(fault);
}

Result<std::string> readTextFile(const fs::path& file, std::size_t maxBytes,
                                 std::optional<std::string_view> encoding) {
    return readWholeFile(file, maxBytes).and_then([&](const std::string& bytes) {
        return decodeFile(bytes, encoding.value_or("")).map_error([&](const Message& fault) {
            return encoding ? adviseEncoding(file, fault)
                            : Message{Code::SaveAsUtf8, {displayName(file)}}.because(fault);
        });
    });
}

bool isOwnOutput(const fs::path& file) {
    return ownStreamTo(file) != nullptr;
}

bool holdsData(const fs::path& file) {
    std::error_code error;
    return fs::is_regular_file(file, error) && fs::file_size(file, error) != 0 &&
           !isOwnOutput(file);
}

Result<> writeWholeFile(const fs::path& file, std::string_view content) {
    std::error_code error;
    if ((fs::exists(file, error) && !fs::is_regular_file(file, error)) || isOwnOutput(file))
        return outcomeOfWriting(file, writeInto(file, content));
    const fs::path place = realPathOf(file, error);
    const fs::path draft = draftBeside(place);
    if (!error) error = private_files::makeFile(draft);
    if (!error) error = writeInto(draft, content);
    if (!error) error = private_files::replace(draft, place);
    std::error_code ignored;
    fs::remove(draft, ignored);
    return outcomeOfWriting(file, error);
}

Result<> writeFileInPlace(const fs::path& file, std::string_view content) {
    // It fails for a file that exists, and any other cause comes up again in writing.
    private_files::makeFile(file);
    if (std::error_code ignored; fs::is_regular_file(file, ignored))
        private_files::closeToOthers(file);
    return outcomeOfWriting(file, writeInto(file, content));
}

Result<> checkWritable(const fs::path& file) {
    std::error_code ignored;
    // Opening and closing a pipe would tell its reader that nothing more will come.
    if (fs::is_fifo(file, ignored)) return {};
    const bool existed = fs::exists(file, ignored);
    const std::error_code error = writeInto(file, {}, std::ios::app);
    if (!error && !existed) fs::remove(realPathOf(file, ignored), ignored);
    return outcomeOfWriting(file, error);
}

Result<fs::path> moveAside(const fs::path& file) {
    std::error_code error;
    const fs::path place = fs::is_symlink(file, error) ? realPathOf(file, error) : file;
    for (unsigned number = 1;; ++number) {
        fs::path aside = place;
        aside.replace_extension(std::to_string(number)) += place.extension();
        // Making the file reserves its name against another program that does the same.
        error = private_files::makeFile(aside);
        if (error == std::errc::file_exists) continue;
        if (error) return failure(outcomeOfWriting(aside, error).error());
        fs::rename(place, aside, error);
        if (!error) return aside;
        std::error_code ignored;
        fs::remove(aside, ignored);
        return failure(outcomeOfWriting(aside, error).error());
    }
}

Result<> checkMovable(const fs::path& file) {
    std::error_code error;
    const fs::path draft = draftBeside(realPathOf(file, error));
    if (!error) error = private_files::makeFile(draft);
    if (!error) fs::remove(draft, error);
    if (!error) return {};
    return failure(Code::FileCannotBeKept, displayName(file), error.message());
}

}  // namespace sotto
