#pragma once

#include <array>
#include <cmath>
#include <numbers>

#include "sim/shaping/seeded_random.h"

namespace sotto {

/// Endless speech-like sound at 48 kHz: syllables of a gliding buzz through three resonances.
class TestVoice {
public:
    explicit TestVoice(std::uint64_t seed, double pitchHz = 120, bool pauses = true)
        : random_(seed), pitchHz_(pitchHz), pauses_(pauses) {}

    void operator()(std::span<float> out) {
        for (float& sample : out) sample = next();
    }

private:
    static constexpr double kRate = 48000;

    struct Resonance {
        double a = 0, b = 0, y1 = 0, y2 = 0;
    };

    void startSyllable() {
        at_ = 0;
        length_ = static_cast<int>(kRate * (0.1 + 0.2 * random_.uniform()));
        gain_ = pauses_ && random_.chance(0.25) ? 0 : 0.5 + 0.5 * random_.uniform();
        step_ = pitchHz_ * (0.85 + 0.3 * random_.uniform()) / kRate;
        glide_ = step_ * 0.2 * (random_.uniform() - 0.5) / length_;
        double hz = 0;
        for (Resonance& r : resonances_) {
            hz += 350 + 600 * random_.uniform();
            r.a = 2 * 0.99 * std::cos(2 * std::numbers::pi * hz / kRate);
            r.b = -0.99 * 0.99;
        }
    }

    float next() {
        if (at_ == length_) startSyllable();
        const double x = static_cast<double>(at_++) / length_;
        phase_ += step_ += glide_;
        double excitation = 0.02 * (random_.uniform() - 0.5);
        if (phase_ >= 1) {
            phase_ -= 1;
            excitation += 1;
        }
        double sum = 0;
        for (Resonance& r : resonances_) {
            const double y = excitation + r.a * r.y1 + r.b * r.y2;
            r.y2 = r.y1;
            r.y1 = y;
            sum += y;
        }
        return static_cast<float>(0.012 * sum * gain_ * (pauses_ ? 4 * x * (1 - x) : 1));
    }

    SeededRandom random_;
    double pitchHz_;
    bool pauses_;
    std::array<Resonance, 3> resonances_{};
    int at_ = 0;
    int length_ = 0;
    double gain_ = 0, step_ = 0, glide_ = 0, phase_ = 0;
};

/// A steady sine wave on one channel of several.
struct TestTone {
    double hz = 440;
    int rate = 48000;
    std::size_t channels = 1;
    std::size_t channel = 0;
    double phase = 0;

    void operator()(std::span<float> out) {
        for (std::size_t i = channel; i < out.size(); i += channels) {
            phase = std::fmod(phase + hz / rate, 1);
            out[i] = static_cast<float>(0.3 * std::sin(2 * std::numbers::pi * phase));
        }
    }
};

/// From the rising zero crossings.
inline double pitchOf(std::span<const float> sound, int rate) {
    int crossings = 0;
    for (std::size_t i = 1; i < sound.size(); ++i) crossings += sound[i - 1] < 0 && sound[i] >= 0;
    return static_cast<double>(crossings) * rate / static_cast<double>(sound.size());
}

}  // namespace sotto
