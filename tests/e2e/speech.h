#pragma once

#include <filesystem>
#include <vector>

namespace sotto {

struct Sound {
    std::vector<float> samples;  ///< mono
    int rate = 0;

    [[nodiscard]] double seconds() const { return static_cast<double>(samples.size()) / rate; }
};

/// Throws if the file cannot be read.
Sound readSound(const std::filesystem::path& file);
/// `format` is libsndfile's. Every channel gets the same sound.
void writeSound(const std::filesystem::path& file, const Sound& sound, int channels, int format);

/// The first `seconds` of the demo's speech.
Sound speech(double seconds, int rate);

/// The share of the speech in `said`, from 0 to 1, whose waveform is found in `heard` up to two
/// seconds later. Each piece is sought on its own, since playout changes its delay as it goes.
double shareHeard(const Sound& said, const Sound& heard);
/// A quiet machine gives 1. A loaded one starves the players now and then, which costs a piece.
inline constexpr double kIntact = 0.9;

}  // namespace sotto
