#pragma once

#include <map>
#include <string>

#include "base/bytes.h"

/// BitTorrent's encoding (BEP 3).
namespace sotto::bencode {

/// A view of one encoded value. If it is missing or malformed, it and all its parts are empty.
class View {
public:
    View() = default;
    /// Empty unless `bytes` is exactly one well-formed value, at most kMaxDepth deep.
    static View parse(ByteView bytes);
    static constexpr int kMaxDepth = 8;

    explicit operator bool() const { return !encoded_.empty(); }
    [[nodiscard]] ByteView encoded() const { return encoded_; }

    [[nodiscard]] std::optional<std::int64_t> integer() const;
    [[nodiscard]] ByteView string() const;
    /// A dictionary's entry.
    View operator[](std::string_view key) const;

private:
    explicit View(ByteView encoded) : encoded_(encoded) {}

    ByteView encoded_;
};

/// Keys to encoded values.
using Entries = std::map<std::string, std::string>;

std::string string(ByteView bytes);
inline std::string string(std::string_view text) {
    return string(asBytes(text));
}
std::string integer(std::int64_t number);
std::string dictionary(const Entries& entries);

}  // namespace sotto::bencode
