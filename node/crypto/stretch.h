#pragma once

#include "crypto/keys.h"

namespace sotto {

/// Argon2id with three passes over 64 MiB, which takes a few tenths of a second. `purpose` is the
/// salt, padded with zeros to 16 bytes. Nothing if the memory cannot be had.
std::optional<Secret<64>> stretch(std::string_view secret, std::string_view purpose);

}  // namespace sotto
