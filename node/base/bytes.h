#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sotto {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;
using MutableBytes = std::span<std::uint8_t>;

inline ByteView asBytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}
inline std::string_view asText(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

// Copies, as protobuf's fields need them.
inline std::string asString(ByteView bytes) {
    return std::string(asText(bytes));
}
inline Bytes toBytes(std::string_view text) {
    return {text.begin(), text.end()};
}

std::string toHex(ByteView bytes);
std::optional<Bytes> fromHex(std::string_view text);

/// N bytes that are not secret. The tag keeps one kind from being passed as another.
template <std::size_t N, typename Tag>
struct FixedBytes {
    static constexpr std::size_t kSize = N;
    std::array<std::uint8_t, N> bytes{};

    /// Nothing unless `view` has exactly N bytes.
    static std::optional<FixedBytes> from(ByteView view) {
        if (view.size() != N) return std::nullopt;
        FixedBytes result;
        std::copy(view.begin(), view.end(), result.bytes.begin());
        return result;
    }
    auto operator<=>(const FixedBytes&) const = default;
};

}  // namespace sotto
