#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "audio/audio_engine.h"
#include "runtime/sound/file_sound.h"

namespace sotto {

/// Runs a node's sound. Its own thread opens, watches and closes the devices, which can block for
/// a second. From the first answer until no call is left there is an audio engine, with a media
/// thread. No method waits for either.
class SoundHost {
public:
    struct Outlets {
        std::function<void(const Event&)> emit;  ///< from the device thread or a file's
        std::function<void()> framesReady;       ///< from the media thread; must not block
    };

    /// Opens the files, or checks the devices if the options require them.
    static Result<std::unique_ptr<SoundHost>> open(const SoundOptions& options, Outlets outlets);
    ~SoundHost();
    SoundHost(const SoundHost&) = delete;
    SoundHost& operator=(const SoundHost&) = delete;

    void start(CallId call, std::shared_ptr<VoicePipe> pipe);
    void stop(const std::shared_ptr<VoicePipe>& pipe);
    /// No call is left.
    void end();
    void setMuted(bool muted) { mixer_.muted.store(muted); }
    void setProcessing(Processing processing);
    void setDevices(DeviceChoice choice);
    void useDefaultDevices();
    void setVolume(float volume);
    SoundLevels takeLevels();
    /// Plays the tone that goes with the event, if the options ask for tones. From one thread.
    void follow(const Event& event);
    /// Once, unless a tone is playing.
    void testRinger();

    // As in Node. Each ends the voice message before it.
    void record() { order({true}); }
    void play(Bytes voice) { order({true, std::make_shared<const Bytes>(std::move(voice))}); }
    void stopVoiceMessage() { order({}); }

private:
    class Session;
    class ToneOutput;

    /// Ends the voice message before it, and may begin another.
    struct VoiceOrder {
        bool begins = false;
        std::shared_ptr<const Bytes> voice{};  ///< to play; without one it records
    };

    struct Desired {
        bool isInCall = false;
        CallId call = 0;  ///< the latest to have sound
        std::vector<std::shared_ptr<VoicePipe>> pipes;
        Processing processing;
        DeviceChoice devices;
        unsigned defaultsAsked = 0;  ///< counts useDefaultDevices()
        Tone tone = Tone::None;
        TimePoint toneEnds{};

        bool quit = false;
    };

    SoundHost(const SoundOptions& options, Outlets outlets);
    void request(const std::function<void(Desired&)>& change);
    void play(Desired& desired, Tone tone, bool once);
    void order(VoiceOrder voiceOrder);
    SoundSystem& system();
    void run();

    Outlets outlets_;
    bool echo_;
    std::optional<ToneChoice> tones_;
    Mixer mixer_;
    std::unique_ptr<FileSound> files_;
    std::unique_ptr<SoundSystem> system_;

    std::mutex mutex_;
    std::condition_variable wake_;
    Desired desired_;
    bool changed_ = false;
    std::deque<VoiceOrder> voiceOrders_;
    std::thread thread_;
};

}  // namespace sotto
