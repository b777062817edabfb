#include "contacts/text_file.h"

#include <utf8proc.h>

#include "base/bytes.h"

namespace sotto {
namespace {

/// Windows-1252 from 0x80 to 0x9F.
constexpr std::u16string_view kWindows =
    u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
static_assert(kWindows.size() == 32);

void append(std::string& text, std::int32_t character) {
    std::array<std::uint8_t, 4> bytes{};
    const auto size = static_cast<std::size_t>(utf8proc_encode_char(character, bytes.data()));
    text += asText(ByteView(bytes).first(size));
}

std::string fromUtf16(ByteView bytes, bool bigEndian) {
    const auto unit = [&](std::size_t at) {
        return at + 1 < bytes.size()
                   ? bytes[at + (bigEndian ? 0 : 1)] << 8U | bytes[at + (bigEndian ? 1 : 0)]
                   : 0;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        std::int32_t character = unit(at);
        if (character >> 10 == 0x36 && unit(at + 2) >> 10 == 0x37) {
            at += 2;
            character = 0x10000 + ((character & 0x3FF) << 10) + (unit(at) & 0x3FF);
        }
        append(text, utf8proc_codepoint_valid(character) ? character : 0xFFFD);
    }
    return text;
}

bool isUtf8(ByteView rest) {
    for (std::int32_t character = 0; !rest.empty();) {
        const auto size = utf8proc_iterate(rest.data(), std::ssize(rest), &character);
        if (size <= 0) return false;
        rest = rest.subspan(static_cast<std::size_t>(size));
    }
    return true;
}

}  // namespace

std::string withoutWideEncoding(std::string_view file) {
    const bool big = file.starts_with("\xFE\xFF") || (file.size() > 1 && file[0] == '\0');
    const bool little = file.starts_with("\xFF\xFE") || (file.size() > 1 && file[1] == '\0');
    std::string text = big || little ? fromUtf16(asBytes(file), big) : std::string(file);
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    return text;
}

std::string asUtf8(std::string_view text) {
    if (isUtf8(asBytes(text))) return std::string(text);
    std::string converted;
    for (const std::uint8_t byte : asBytes(text)) {
        append(converted, byte >> 5U == 4 ? kWindows[byte - 0x80U] : byte);
    }
    return converted;
}

}  // namespace sotto
