#pragma once

#include <vector>

#include "audio/echo_aligner.h"
#include "audio/path_tracker.h"

namespace sotto {

/// The spectra of what was played, as it reaches the microphone: distorted as by the loudspeaker,
/// and resampled to the microphone's clock.
class PlayedHistory {
public:
    /// So long may the room ring after the echo's first sound.
    static constexpr std::size_t kTicks = 40;
    /// The distortion is judged by the echo's start, which holds most of its power.
    static constexpr std::size_t kBentTicks = 8;

    /// One for each tick.
    class Spectra {
    public:
        explicit Spectra(std::size_t size) : ring_(size) {}
        [[nodiscard]] std::size_t size() const { return ring_.size(); }
        /// 0 is the newest.
        const Spectrum& operator[](std::size_t age) const {
            return ring_[(newest_ + age) % size()];
        }
        Spectrum& add() { return ring_[newest_ = (newest_ + size() - 1) % size()]; }

    private:
        std::vector<Spectrum> ring_;
        std::size_t newest_ = 0;
    };

    /// Takes the next tick. If the history had to be moved, returns by how many samples that makes
    /// the echo later in it.
    std::int64_t advance(const EchoAligner& aligner, const PathTracker::Bends& weights);
    /// The echo has become so many samples later, which may be a small fraction of one.
    void slip(float samples) { lag_ += samples; }

    /// The number of the microphone's latest sample, less that of the history's.
    [[nodiscard]] std::int64_t lag() const;
    [[nodiscard]] bool isSilent() const { return silentTicks_ > kTicks; }
    [[nodiscard]] const Spectra& spectra() const { return spectra_; }
    /// Of one term of the distortion, with a weight of 1.
    [[nodiscard]] const Spectra& bent(std::size_t term) const { return bent_.at(term); }

private:
    /// The lag stays within so many samples of this.
    static constexpr float kMiddleLag = 24;

    void add(const EchoAligner& aligner, const PathTracker::Bends& weights, Tick age);

    Fft fft_;
    Spectra spectra_{kTicks};
    std::array<Spectra, PathTracker::kBends> bent_{Spectra(kBentTicks), Spectra(kBentTicks)};
    Block resampled_{};
    float lag_ = kMiddleLag;
    Tick offset_ = 0;
    Tick heard_ = -1;
    std::size_t silentTicks_ = kTicks + 1;
};

}  // namespace sotto
