#include "e2e/speech.h"

#include <sndfile.hh>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace sotto {
namespace {

constexpr int kComparisonRate = 8000;
constexpr std::size_t kPiece = kComparisonRate / 10;
constexpr std::size_t kEarliest = kComparisonRate / 4;  ///< the listener may connect a little later
constexpr std::size_t kLatest = std::size_t{2} * kComparisonRate;
constexpr double kSpeechPower = 1e-3;
constexpr double kAlike = 0.8;

/// Through a triangular filter, which is good enough for speech.
Sound resampled(const Sound& sound, int rate) {
    const double step = static_cast<double>(sound.rate) / rate;
    const double reach = std::max(1.0, step);
    Sound out{std::vector<float>(static_cast<std::size_t>(sound.seconds() * rate)), rate};
    for (std::size_t i = 0; i < out.samples.size(); ++i) {
        const double centre = static_cast<double>(i) * step;
        for (auto j = static_cast<std::size_t>(std::max(0.0, std::ceil(centre - reach)));
             j < sound.samples.size() && static_cast<double>(j) < centre + reach; ++j) {
            const double weight = (1 - std::abs(static_cast<double>(j) - centre) / reach) / reach;
            out.samples[i] += static_cast<float>(weight) * sound.samples[j];
        }
    }
    return out;
}

double dot(const float* a, const float* b) {
    return std::inner_product(a, a + kPiece, b, 0.0F);
}

bool isFound(const float* piece, std::span<const float> heard, std::size_t from, std::size_t to) {
    const double energy = dot(piece, piece);
    for (std::size_t at = from; at < to && at + kPiece <= heard.size(); ++at) {
        const double match = dot(piece, &heard[at]);
        // The first test also refuses a copy that is far too quiet.
        if (match > energy / 4 &&
            match > kAlike * std::sqrt(energy * dot(&heard[at], &heard[at]))) {
            return true;
        }
    }
    return false;
}

}  // namespace

Sound readSound(const std::filesystem::path& file) {
    SndfileHandle handle(file.string());
    if (handle.error() != 0 || handle.channels() != 1) {
        throw std::runtime_error(file.string() + " is not mono sound: " + handle.strError());
    }
    Sound sound{std::vector<float>(static_cast<std::size_t>(handle.frames())), handle.samplerate()};
    handle.readf(sound.samples.data(), handle.frames());
    return sound;
}

void writeSound(const std::filesystem::path& file, const Sound& sound, int channels, int format) {
    std::vector<float> frames;
    for (const float sample : sound.samples) {
        frames.insert(frames.end(), static_cast<std::size_t>(channels), sample);
    }
    SndfileHandle handle(file.string(), SFM_WRITE, format, channels, sound.rate);
    if (handle.write(frames.data(), std::ssize(frames)) != std::ssize(frames)) {
        throw std::runtime_error(handle.strError());
    }
}

Sound speech(double seconds, int rate) {
    Sound sound = resampled(readSound(SOTTO_SPEECH), rate);
    sound.samples.resize(static_cast<std::size_t>(seconds * rate));
    return sound;
}

double shareHeard(const Sound& said, const Sound& heard) {
    const std::vector<float> original = resampled(said, kComparisonRate).samples;
    const std::vector<float> copy = resampled(heard, kComparisonRate).samples;
    double pieces = 0;
    double found = 0;
    for (std::size_t at = 0; at + kPiece <= original.size(); at += kPiece) {
        const float* piece = &original[at];
        if (dot(piece, piece) < kSpeechPower * kPiece) continue;
        ++pieces;
        if (isFound(piece, copy, at - std::min(at, kEarliest), at + kLatest)) ++found;
    }
    return found / pieces;
}

}  // namespace sotto
