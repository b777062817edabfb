#pragma once

#include <filesystem>

#include "base/result.h"

namespace sotto::cli {

/// A temporary folder with the built-in speech as a file, which is how a node takes it. Gone with
/// this object.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    [[nodiscard]] Result<> check() const;
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] std::filesystem::path speech() const { return folder_ / "speech.wav"; }

private:
    std::filesystem::path folder_;
    bool written_ = false;
};

}  // namespace sotto::cli
