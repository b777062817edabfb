#pragma once

#include <filesystem>
#include <new>

#include "base/bytes.h"
#include "base/result.h"

namespace sotto {

/// Fails with a sentence if the file is over `maxBytes`, or if memory cannot hold it.
Result<std::string> readWholeFile(const std::filesystem::path& file, std::size_t maxBytes);

/// As UTF-8, from the encoding of its byte-order mark, else `encoding`, else UTF-8. Where the user
/// can name an encoding, pass one even if it is empty, and the error will say how to.
Result<std::string> readTextFile(const std::filesystem::path& file, std::size_t maxBytes,
                                 std::optional<std::string_view> encoding = {});
/// Adds to a decoder's error what the user can do about it.
Message adviseEncoding(const std::filesystem::path& file, const Message& fault);

tl::unexpected<Message> tooLargeForMemory(const std::filesystem::path& file);
/// The Result of `work` on the content of `file`, unless memory runs out.
template <typename Work>
auto withinMemory(const std::filesystem::path& file, Work work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return tooLargeForMemory(file);
    }
}

/// Whether writing `file` anew would destroy something. It would not if the file is absent or
/// empty, is a pipe or a device, or is where this program's output goes.
bool holdsData(const std::filesystem::path& file);
/// Whether `file` is where stdout or stderr goes, as with /dev/stdout.
bool isOwnOutput(const std::filesystem::path& file);

/// Leaves either the old content or all of the new, readable by the owner alone. A pipe, a device
/// or this program's own output is simply written to.
Result<> writeWholeFile(const std::filesystem::path& file, std::string_view content);
/// The same, but an existing file stays in place with its permissions, at the risk of half the
/// content after a crash.
Result<> writeFileInPlace(const std::filesystem::path& file, std::string_view content);
/// Whether writeFileInPlace() could begin. Changes nothing.
Result<> checkWritable(const std::filesystem::path& file);

/// Renames `file` to the first free name of the form call.1.wav, and returns that.
Result<std::filesystem::path> moveAside(const std::filesystem::path& file);
/// Whether the folder would let moveAside() work. Changes nothing.
Result<> checkMovable(const std::filesystem::path& file);

}  // namespace sotto
