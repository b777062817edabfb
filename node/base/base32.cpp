#include "base/base32.h"

namespace sotto::base32 {
namespace {

constexpr std::string_view kDigits = "0123456789abcdefghjkmnpqrstvwxyz";

}  // namespace

char digit(std::size_t value) {
    return kDigits[value % kDigits.size()];
}

std::optional<std::uint8_t> valueOf(char digit) {
    if (digit >= 'A' && digit <= 'Z') digit = static_cast<char>(digit - 'A' + 'a');
    if (digit == 'o') digit = '0';
    if (digit == 'i' || digit == 'l') digit = '1';
    if (digit == 'u') digit = 'v';
    const std::size_t value = kDigits.find(digit);
    if (value == std::string_view::npos) return std::nullopt;
    return static_cast<std::uint8_t>(value);
}

std::string encode(ByteView bytes) {
    std::string text;
    std::uint32_t pending = 0;
    unsigned bits = 0;
    for (const std::uint8_t byte : bytes) {
        pending = pending << 8U | byte;
        for (bits += 8; bits >= 5; bits -= 5) text += digit(pending >> (bits - 5));
    }
    if (bits > 0) text += digit(pending << (5 - bits));
    return text;
}

std::optional<Bytes> decode(std::string_view text) {
    Bytes bytes;
    std::uint32_t pending = 0;
    unsigned bits = 0;
    for (const char character : text) {
        const auto value = valueOf(character);
        if (!value) return std::nullopt;
        pending = pending << 5U | *value;
        bits += 5;
        if (bits >= 8) {
            bits -= 8;
            bytes.push_back(static_cast<std::uint8_t>(pending >> bits));
        }
    }
    if (bits >= 5 || (pending & ((1U << bits) - 1)) != 0) return std::nullopt;
    return bytes;
}

}  // namespace sotto::base32
