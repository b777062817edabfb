#pragma once

#include <optional>

#include "lab/sound.h"

namespace sotto::lab {

/// A stretch in which speech went in, and what came out was 20 dB lower for about 20 ms or more.
/// It runs on through pauses, until speech is heard again.
struct Gap {
    Duration at{};  ///< in what was said
    Duration length{};
};

/// `heard` may be up to 3 s behind `said`, by an amount that changes. Nothing if hardly any of the
/// speech can be recognised in it.
std::optional<std::vector<Gap>> findGaps(const Sound& said, const Sound& heard);

/// The classes of Ulrich's thesis, from 1 to 4, for each minute of speech.
int classOf(const std::vector<Gap>& gaps, Duration length);
std::string_view meaningOfClass(int number);

}  // namespace sotto::lab
