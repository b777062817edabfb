#include "identity/names/label.h"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>

#include "base/bytes.h"
#include "base/text.h"

namespace sotto {
namespace {

constexpr std::size_t kMaxLabels = 32;
/// More than any script stacks on a letter.
constexpr int kMaxMarks = 4;
constexpr std::array<std::int32_t, 10> kTicks{0x221A, 0x2611,  0x2705,  0x2713,  0x2714,
                                              0x237B, 0x10102, 0x1F5F8, 0x1F5F9, 0x1F6E1};
/// Letters and symbols by their category, but blank.
constexpr std::array<std::int32_t, 6> kBlanks{0x034F, 0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0};

template <typename Visitor>
void forEachCharacter(std::string_view text, Visitor visit) {
    while (!text.empty() && visit(static_cast<std::int32_t>(takeCharacter(text)))) {
    }
}

/// False, with nothing added, if it would pass `maxBytes`.
bool append(std::string& text, std::int32_t character, std::size_t maxBytes) {
    std::array<std::uint8_t, 4> bytes{};
    const auto size = static_cast<std::size_t>(utf8proc_encode_char(character, bytes.data()));
    if (text.size() + size > maxBytes) return false;
    text += asText(ByteView(bytes).first(size));
    return true;
}

std::string mapped(std::string_view text, int options) {
    std::string valid;
    forEachCharacter(text, [&](std::int32_t each) { return append(valid, each, SIZE_MAX); });
    if (valid.empty()) return valid;
    std::uint8_t* bytes = nullptr;
    const auto size =
        utf8proc_map(asBytes(valid).data(), std::ssize(valid), &bytes,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
    const std::unique_ptr<std::uint8_t, void (*)(void*)> owner(bytes, std::free);
    return size < 0 ? valid : std::string(asText({bytes, static_cast<std::size_t>(size)}));
}

bool isSpace(std::int32_t character) {
    const auto category = utf8proc_category(character);
    return (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP) ||
           (character >= '\t' && character <= '\r') || character == 0x85;
}

bool isUnwanted(std::int32_t character) {
    // Persian spelling and emoji need the two joiners.
    if (character == 0x200C || character == 0x200D) return false;
    const auto category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
           category == UTF8PROC_CATEGORY_CO ||
           std::ranges::find(kTicks, character) != kTicks.end() ||
           std::ranges::find(kBlanks, character) != kBlanks.end();
}

}  // namespace

std::string folded(std::string_view text) {
    return mapped(text, UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::string composed(std::string_view text) {
    return mapped(text, 0);
}

std::string cleanName(std::string_view text, std::size_t maxBytes) {
    std::string name;
    int marks = 0;
    forEachCharacter(composed(text), [&](std::int32_t character) {
        const bool startsWord = name.empty() || name.back() == ' ';
        if (isSpace(character)) return startsWord || append(name, ' ', maxBytes);
        if (isUnwanted(character)) return true;
        const auto category = utf8proc_category(character);
        const bool isMark = category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME ||
                            category == UTF8PROC_CATEGORY_CF;
        marks = isMark ? marks + 1 : 0;
        return (isMark && (startsWord || marks > kMaxMarks)) || append(name, character, maxBytes);
    });
    if (name.ends_with(' ')) name.pop_back();
    return name;
}

std::string labelFor(std::string_view name) {
    std::string label;
    forEachCharacter(folded(cleanName(name, SIZE_MAX)), [&](std::int32_t character) {
        if (character != ' ' && character != '.') return append(label, character, kMaxLabelBytes);
        return label.empty() || label.back() == '-' || append(label, '-', kMaxLabelBytes);
    });
    if (label.size() > 1 && label.ends_with('-')) label.pop_back();
    return label == "@" || label == "+" ? "" : label;
}

Result<std::string> parseLabel(std::string_view text) {
    std::string label = folded(cleanName(text, SIZE_MAX));
    if (label.empty()) return failure(Code::LabelEmpty);
    if (label.find('.') != std::string::npos) return failure(Code::LabelHasDot);
    if (label.size() > kMaxLabelBytes) return failure(Code::LabelTooLong);
    std::ranges::replace(label, ' ', '-');
    return label;
}

Result<std::vector<std::string>> parseName(std::string_view text) {
    const std::string name = cleanName(text, SIZE_MAX);
    std::vector<std::string> labels;
    for (std::size_t begin = 0; begin < name.size() || labels.empty();) {
        const std::size_t end = std::min(name.find('.', begin), name.size());
        auto label = parseLabel(name.substr(begin, end - begin));
        if (!label) return failure(label.error());
        if (labels.size() == kMaxLabels) return failure(Code::NameTooDeep);
        labels.push_back(std::move(*label));
        begin = end + 1;
    }
    return labels;
}

}  // namespace sotto
