#pragma once

#include <list>

#include "audio/sound_system.h"
#include "sim/scheduler.h"

namespace sotto {

/// A simulated sound card. Any field may be changed while it runs.
struct SimCard {
    std::string name;
    SoundFormat input{kSampleRate, 1};  ///< the only format it takes; no channels, no microphone
    SoundFormat output{kSampleRate, 1};
    bool present = true;
    std::string jack{};  ///< the speaker's, as in SoundDevice. A stream ends if it is pulled.
    bool microphoneDenied = false;  ///< as by a privacy setting
    bool microphoneDead = false;    ///< it opens, and then never calls back
    double driftPpm = 0;
    Duration smallestBuffer{};  ///< with less, it glitches four times a second
    /// As Bluetooth does: while the microphone is open, the speaker has this format instead.
    std::optional<SoundFormat> outputWhileRecording{};

    /// Interleaved. Unset, the microphone gives digital silence and the speaker plays to nobody.
    std::function<void(std::span<float>)> microphone{};
    std::function<void(std::span<const float>, SoundFormat)> speaker{};

    // Kept by the system.
    int microphonesOpen = 0;
    int speakersOpen = 0;
    Duration buffer{};  ///< that it was last opened with
};

/// Sound cards on simulated time. As without a sound server, it lists the cards as of its last
/// scan, with the first of each kind as the default, and a stream whose card goes simply stops
/// calling back.
class SimSoundSystem final : public SoundSystem {
public:
    static constexpr Duration kPeriod = 5ms;

    explicit SimSoundSystem(Scheduler& scheduler) : scheduler_(scheduler) {}

    SimCard& add(SimCard card) { return cards_.emplace_back(std::move(card)); }
    void makeDefault(const SimCard& card);

    /// As in a computer that sleeps, no stream calls back until then.
    void pauseUntil(TimePoint end) { pausedUntil_ = end; }

    std::vector<SoundDevice> devices() override { return listed_; }
    bool changed() override;
    void rescan() override { listed_ = scan(); }
    Result<std::unique_ptr<SoundStream>> open(const SoundDevice& device, Duration buffer,
                                              DevicePort& port) override;
    std::unique_ptr<SoundStream> openIdle(DevicePort& port) override;

private:
    [[nodiscard]] std::vector<SoundDevice> scan() const;

    Scheduler& scheduler_;
    std::list<SimCard> cards_;
    SimCard idle_;
    TimePoint pausedUntil_{};
    std::vector<SoundDevice> listed_;
};

}  // namespace sotto
