#pragma once

#include <filesystem>
#include <optional>

#include "api/privacy.h"
#include "base/result.h"

namespace sotto {

/// The migration of the privacy settings out of `settings.ini`, where release 0.1 keeps them.
struct SettingsImport {
    /// Nothing if the profile's folder has no such file, or it has none of those settings.
    static Result<std::optional<SettingsImport>> read(const std::filesystem::path& folder);
    /// Takes them out of the file, once the profile has them.
    [[nodiscard]] Result<> finish() const;

    std::filesystem::path file;
    Privacy privacy{};
    std::string otherLines{};
};

}  // namespace sotto
