#pragma once

#include <filesystem>
#include <vector>

#include "base/result.h"
#include "base/time.h"

namespace sotto::lab {

/// Mono, at 48 kHz.
using Sound = std::vector<float>;

/// Of at most half an hour.
Result<Sound> readSound(const std::filesystem::path& file);
Result<> writeSound(const std::filesystem::path& file, const Sound& sound);
/// What the lab's speakers say; without a file, the built-in sentence.
Result<Sound> readSpeech(const std::filesystem::path& file);

/// `sound` over and over, for that long.
Sound repeated(const Sound& sound, Duration length);

/// A new folder that only its owner can enter, removed with all that is in it.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    std::filesystem::path operator/(const char* name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

}  // namespace sotto::lab
