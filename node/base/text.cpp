#include "base/text.h"

#include <iconv.h>
#include <utf8proc.h>

#include <cerrno>

#include "base/bytes.h"

namespace sotto {
namespace {

/// An iconv descriptor.
class Transcoder {
public:
    Transcoder(std::string_view from, std::string_view to) {
        if (!isPlainName(from) || !isPlainName(to)) return;
        const iconv_t opened = iconv_open(std::string(to).c_str(), std::string(from).c_str());
        if (reinterpret_cast<std::intptr_t>(opened) != -1) descriptor_.reset(opened);
    }

    explicit operator bool() const { return descriptor_ != nullptr; }

    /// Moves text from `in` to `out`. False if it stops at bytes that cannot be converted.
    bool convert(std::string_view& in, std::string& out) {
        std::array<char, 4096> buffer;
        for (bool ended = false; !ended;) {
            // A last call with no input releases a letter that was waiting for an accent.
            ended = in.empty();
            char* from = const_cast<char*>(in.data());
            char* to = buffer.data();
            std::size_t left = in.size();
            std::size_t room = buffer.size();
            const std::size_t status =
                iconv(descriptor_.get(), ended ? nullptr : &from, &left, &to, &room);
            const bool fits = status != static_cast<std::size_t>(-1) || errno == E2BIG;
            in.remove_prefix(in.size() - left);
            out.append(buffer.data(), to);
            if (!fits) return false;
        }
        return true;
    }

private:
    /// iconv takes an empty name for the locale's, and drops bad bytes if one ends in //IGNORE.
    static bool isPlainName(std::string_view name) {
        return !name.empty() && std::ranges::all_of(name, [](char c) {
            return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
                   c == '-' || c == '_' || c == '.' || c == ':';
        });
    }

    std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> descriptor_{nullptr,
                                                                                  iconv_close};
};

auto unknownEncoding(std::string_view encoding) {
    return failure(Code::UnknownEncoding, encoding.substr(0, 40));
}

auto misfitAfter(std::string_view decoded, std::string_view encoding) {
    const auto line = std::ranges::count(decoded, decoded.find('\n') == decoded.npos ? '\r' : '\n');
    return failure(Code::LineNotInEncoding, std::to_string(line + 1), encoding);
}

}  // namespace

char32_t takeCharacter(std::string_view& utf8) {
    std::int32_t character = 0;
    const auto size = utf8proc_iterate(asBytes(utf8).data(), std::ssize(utf8), &character);
    utf8.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    return size > 0 ? static_cast<char32_t>(character) : kReplacementCharacter;
}

bool isUtf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::size_t before = bytes.size();
        if (takeCharacter(bytes) == kReplacementCharacter && before - bytes.size() == 1)
            return false;
    }
    return true;
}

bool isControl(char32_t character) {
    // C0, DEL and C1; the line and paragraph separators with the embeddings and overrides; and the
    // isolates with the deprecated shaping controls.
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x206F);
}

std::string withoutControls(std::string_view text, std::string_view kept) {
    std::string shown;
    while (!text.empty()) {
        std::string_view bytes = text;
        const char32_t character = takeCharacter(text);
        bytes.remove_suffix(text.size());
        if (character == kReplacementCharacter && bytes.size() == 1) {
            shown += "\\x" + toHex(asBytes(bytes));
        } else {
            shown += isControl(character) && kept.find(bytes) == kept.npos ? "?" : bytes;
        }
    }
    return shown;
}

Result<std::string> decodeText(std::string_view bytes, std::string_view encoding) {
    Transcoder transcoder(encoding, kUtf8);
    if (!transcoder) return unknownEncoding(encoding);
    std::string text;
    text.reserve(bytes.size());
    if (!transcoder.convert(bytes, text)) return misfitAfter(text, encoding);
    return text;
}

Result<> checkEncoding(std::string_view encoding) {
    if (!Transcoder(encoding, kUtf8)) return unknownEncoding(encoding);
    return {};
}

std::string encodeText(std::string_view utf8, std::string_view encoding) {
    Transcoder transcoder(kUtf8, encoding);
    if (!transcoder) return std::string(utf8);
    std::string bytes;
    while (!transcoder.convert(utf8, bytes) && !utf8.empty()) {
        takeCharacter(utf8);
        std::string_view standIn = "?";
        transcoder.convert(standIn, bytes);
    }
    return bytes;
}

std::string_view markedEncoding(std::string_view file) {
    using namespace std::string_view_literals;
    // The mark of UTF-32LE begins with that of UTF-16LE.
    for (const auto& [mark, encoding] : {std::pair("\xEF\xBB\xBF"sv, kUtf8),
                                         {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                         {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                         {"\xFF\xFE"sv, "UTF-16LE"},
                                         {"\xFE\xFF"sv, "UTF-16BE"}}) {
        if (file.starts_with(mark)) return encoding;
    }
    return {};
}

Result<std::string> decodeFile(std::string_view file, std::string_view encoding) {
    if (const std::string_view marked = markedEncoding(file); !marked.empty()) encoding = marked;
    if (encoding.empty()) {
        // No text has NULs, though UTF-8 allows them; unmarked UTF-16 would pass otherwise.
        if (const std::size_t nul = file.find('\0'); nul != file.npos)
            return misfitAfter(file.substr(0, nul), kUtf8);
        encoding = kUtf8;
    }
    auto text = decodeText(file, encoding);
    if (text && text->starts_with("\xEF\xBB\xBF")) text->erase(0, 3);
    return text;
}

std::string displayName(const std::filesystem::path& file) {
    const std::u8string native = file.u8string();
    const std::string bytes(native.begin(), native.end());
    return decodeText(bytes, localeEncoding()).value_or(bytes);
}

}  // namespace sotto
