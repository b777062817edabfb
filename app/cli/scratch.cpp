#include "cli/scratch.h"

#include <fstream>
#include <random>

#include "common/demo_speech.h"

namespace sotto::cli {

Scratch::Scratch() {
    std::error_code error;
    const std::filesystem::path parent = std::filesystem::temp_directory_path(error);
    const std::filesystem::path folder =
        parent / ("sotto-" + std::to_string(std::random_device()()));
    if (error || !std::filesystem::create_directory(folder, error)) return;
    folder_ = folder;
    std::ofstream file(speech(), std::ios::binary);
    written_ = static_cast<bool>(file << demoSpeech() << std::flush);
}

Scratch::~Scratch() {
    std::error_code ignored;
    if (!folder_.empty()) std::filesystem::remove_all(folder_, ignored);
}

Result<> Scratch::check() const {
    if (!written_) return failure("Sotto cannot write to the folder for temporary files.");
    return {};
}

}  // namespace sotto::cli
