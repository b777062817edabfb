#pragma once

#include "api/sound.h"

namespace sotto::ui {

/// The user's choices about sound, which are kept in the profile's folder.
struct SoundSettings {
    DeviceChoice devices;
    Processing processing;
    bool saveData = false;

    /// The defaults stand in for whatever is not stored.
    static SoundSettings load(const std::filesystem::path& profile);
    /// False if they could not be written. A node without a profile stores nothing.
    [[nodiscard]] bool save(const std::filesystem::path& profile) const;

    bool operator==(const SoundSettings&) const = default;
};

}  // namespace sotto::ui
