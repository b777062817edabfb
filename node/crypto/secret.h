#pragma once

#include "base/bytes.h"
#include "crypto/locked.h"

namespace sotto {

/// Zeroes memory in a way that the compiler may not leave out.
void wipe(MutableBytes bytes);
inline void wipe(std::string& text) {
    wipe({reinterpret_cast<std::uint8_t*>(text.data()), text.size()});
}

/// Takes the same time wherever the two differ. Their lengths are not hidden.
[[nodiscard]] bool equalInConstantTime(ByteView a, ByteView b);

/// N secret bytes. Each copy wipes itself. One that outlasts a call belongs in locked memory.
template <std::size_t N>
struct Secret {
    std::array<std::uint8_t, N> bytes{};

    Secret() = default;
    Secret(const Secret&) = default;
    Secret& operator=(const Secret&) = default;
    ~Secret() { wipe(bytes); }
};

using SymmetricKey = Secret<32>;

}  // namespace sotto
