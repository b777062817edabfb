#include "identity/contacts/pasted_text.h"

#include <algorithm>
#include <array>
#include <span>

#include "base/text.h"

namespace sotto {
namespace {

struct Range {
    char32_t first;
    char32_t last;
};

constexpr auto kDropped = std::to_array<Range>({
    {U'-', U'-'},
    {0x00AD, 0x00AD},  // soft hyphen
    {0x034F, 0x034F},  // grapheme joiner
    {0x061C, 0x061C},  // Arabic letter mark
    {0x180E, 0x180E},  // Mongolian vowel separator
    {0x200B, 0x2011},  // zero widths, direction marks, hyphens
    {0x202A, 0x202E},  // direction overrides
    {0x2060, 0x206F},  // word joiner, direction isolates
    {0xFE00, 0xFE0F},  // variation selectors
    {0xFEFF, 0xFEFF},  // byte order mark
});

constexpr auto kGaps = std::to_array<Range>({
    {U'\t', U'\r'},
    {U' ', U' '},
    {U'=', U'>'},    // quoted-printable's line break; a mail's quoting
    {U'\\', U'\\'},  // a shell's line break
    {U'|', U'|'},
    {0x0085, 0x0085},
    {0x00A0, 0x00A0},
    {0x2000, 0x200A},
    {0x2028, 0x2029},
    {0x202F, 0x202F},
    {0x205F, 0x205F},
    {0x3000, 0x3000},
});

/// East Asian keyboards type these in place of ASCII's `!` to `~`.
constexpr Range kFullWidth{0xFF01, 0xFF5E};

bool isIn(std::span<const Range> ranges, char32_t character) {
    return std::any_of(ranges.begin(), ranges.end(), [&](const Range& range) {
        return character >= range.first && character <= range.last;
    });
}

}  // namespace

std::string tidyPastedText(std::string_view utf8) {
    std::string tidy;
    while (!utf8.empty()) {
        char32_t character = takeCharacter(utf8);
        if (isIn({&kFullWidth, 1}, character)) character -= kFullWidth.first - U'!';
        if (character >= U'A' && character <= U'Z') character += U'a' - U'A';

        if (isIn(kDropped, character)) continue;
        if (!isIn(kGaps, character)) {
            tidy += character < 0x80 ? static_cast<char>(character) : '?';
        } else if (!tidy.empty() && tidy.back() != ' ') {
            tidy += ' ';
        }
    }
    return tidy;
}

}  // namespace sotto
