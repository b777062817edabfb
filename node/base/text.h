#pragma once

#include <filesystem>
#include <string_view>

#include "base/result.h"

/// Text inside Sotto is UTF-8. These convert it where it enters and leaves.
namespace sotto {

inline constexpr std::string_view kUtf8 = "UTF-8";
inline constexpr char32_t kReplacementCharacter = 0xFFFD;

/// Removes the first character from `utf8`, which must not be empty, and returns it. A byte that
/// begins no character is removed by itself, and gives kReplacementCharacter.
char32_t takeCharacter(std::string_view& utf8);
bool isUtf8(std::string_view bytes);

/// Whether a terminal would obey the character, or reorder later text, instead of showing it.
bool isControl(char32_t character);
/// Anybody's text as it is safe to show. A control that is not among `kept` becomes `?`, and a byte
/// that is not UTF-8 is spelt out, as in `\xE9`.
std::string withoutControls(std::string_view text, std::string_view kept = {});

/// Converts from the encoding of that name, as iconv knows it, to UTF-8. The error names the
/// unknown encoding, or the line of the first bytes that do not fit.
Result<std::string> decodeText(std::string_view bytes, std::string_view encoding);
/// Fails, as decodeText() would, if there is no such encoding.
Result<> checkEncoding(std::string_view encoding);
/// The reverse of decodeText(). A character that the encoding lacks becomes `?`.
std::string encodeText(std::string_view utf8, std::string_view encoding);

/// The encoding that the byte-order mark at the start of `file` declares; empty if there is none.
std::string_view markedEncoding(std::string_view file);
/// Decodes a file by its byte-order mark, else `encoding`, else UTF-8. The mark is removed.
Result<std::string> decodeFile(std::string_view file, std::string_view encoding = {});

/// The encoding of the user's terminal and file names. It is UTF-8 unless the locale names another.
const std::string& localeEncoding();
/// A file's name for a Message. Bytes that do not fit the locale's encoding stay as they are.
std::string displayName(const std::filesystem::path& file);

}  // namespace sotto
