#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sotto {

/// What trying one part of an installation has shown. For packagers, so only in English.
struct Check {
    enum class State : std::uint8_t {
        Works,
        Absent,  ///< from this build or this computer, and calls can do without it
        Broken,
    };
    std::string name;  ///< a word that stays, for scripts
    State state = State::Broken;
    std::string detail;
};

inline std::string_view nameOf(Check::State state) {
    return state == Check::State::Works    ? "ok"
           : state == Check::State::Absent ? "absent"
                                           : "failed";
}

}  // namespace sotto
