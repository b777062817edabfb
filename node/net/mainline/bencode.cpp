#include "net/mainline/bencode.h"

#include <charconv>

namespace sotto::bencode {
namespace {

/// The number that fills `text` up to `end`, which is then dropped with it.
std::optional<std::int64_t> takeNumber(std::string_view& text, char end) {
    std::int64_t number = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const auto used = static_cast<std::size_t>(stop - text.data());
    if (error != std::errc() || used == text.size() || *stop != end) return std::nullopt;
    text.remove_prefix(used + 1);
    return number;
}

std::optional<std::string_view> takeString(std::string_view& text) {
    const auto size = takeNumber(text, ':');
    if (!size || *size < 0 || static_cast<std::size_t>(*size) > text.size()) return std::nullopt;
    const std::string_view taken = text.substr(0, static_cast<std::size_t>(*size));
    text.remove_prefix(taken.size());
    return taken;
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by View::kMaxDepth
bool skipValue(std::string_view& text, int depth) {
    if (text.empty() || depth > View::kMaxDepth) return false;
    const char kind = text.front();
    if (kind != 'i' && kind != 'l' && kind != 'd') return takeString(text).has_value();
    text.remove_prefix(1);
    if (kind == 'i') return takeNumber(text, 'e').has_value();
    while (!text.starts_with('e')) {
        if (kind == 'd' && !takeString(text)) return false;
        if (!skipValue(text, depth + 1)) return false;
    }
    text.remove_prefix(1);
    return true;
}

}  // namespace

View View::parse(ByteView bytes) {
    std::string_view rest = asText(bytes);
    return skipValue(rest, 1) && rest.empty() ? View(bytes) : View();
}

std::optional<std::int64_t> View::integer() const {
    std::string_view text = asText(encoded_);
    if (!text.starts_with('i')) return std::nullopt;
    text.remove_prefix(1);
    return takeNumber(text, 'e');
}

ByteView View::string() const {
    std::string_view text = asText(encoded_);
    return asBytes(takeString(text).value_or(""));
}

View View::operator[](std::string_view key) const {
    std::string_view rest = asText(encoded_);
    if (!rest.starts_with('d')) return {};
    rest.remove_prefix(1);
    while (const auto name = takeString(rest)) {
        const std::string_view from = rest;
        if (!skipValue(rest, 1)) break;
        if (*name == key) return View(asBytes(from.substr(0, from.size() - rest.size())));
    }
    return {};
}

std::string string(ByteView bytes) {
    return std::to_string(bytes.size()).append(":").append(asText(bytes));
}

std::string integer(std::int64_t number) {
    return std::string("i").append(std::to_string(number)).append("e");
}

std::string dictionary(const Entries& entries) {
    std::string text = "d";
    for (const auto& [key, value] : entries) text.append(string(key)).append(value);
    return text.append("e");
}

}  // namespace sotto::bencode
