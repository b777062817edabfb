// The small text files that a user hands to Sotto.

#include "base/text.h"
#include "phonebook.h"
#include "store/files.h"

namespace sotto {
namespace {

constexpr std::size_t kMaxTextFileBytes = 65536;

}  // namespace

Result<std::string> Phonebook::readText(const std::filesystem::path& file,
                                        std::optional<std::string_view> encoding) {
    return readTextFile(file, kMaxTextFileBytes, encoding);
}

Result<std::string> Phonebook::readPassphrase(const std::filesystem::path& file) {
    const auto bytes = readWholeFile(file, kMaxTextFileBytes);
    if (!bytes) return failure(bytes.error());
    // No option names this file's encoding, since a wrong one would lock a profile with a
    // passphrase that nobody knows.
    const auto text = decodeFile(*bytes);
    if (!text) {
        return failure(
            Message{Code::PassphraseFileEncoding, {displayName(file)}}.because(text.error()));
    }
    const std::size_t begin = text->find_first_not_of("\r\n");
    if (begin == std::string::npos) return failure(Code::PassphraseFileEmpty, displayName(file));
    return text->substr(begin, text->find_first_of("\r\n", begin) - begin);
}

}  // namespace sotto
