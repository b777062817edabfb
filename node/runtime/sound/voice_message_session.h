#pragma once

#include "audio/audio_engine.h"
#include "audio/device_manager.h"
#include "audio/voice_message.h"
#include "runtime/sound/file_sound.h"

namespace sotto {

/// Has the devices, or the files in their place, while a voice message is recorded or played.
class VoiceMessageSession {
public:
    struct Surroundings {
        SoundSystem* system;  ///< null if there are files
        FileSound* files;
        Mixer& mixer;
        std::function<void(const Event&)> emit;
    };

    /// Without a `voice`, it records.
    VoiceMessageSession(const Surroundings& around, const DeviceChoice& devices,
                        Processing processing, const std::shared_ptr<const Bytes>& voice);
    VoiceMessageSession(const VoiceMessageSession&) = delete;
    VoiceMessageSession& operator=(const VoiceMessageSession&) = delete;
    /// Emits the RecordingEnded or the PlaybackEnded.
    ~VoiceMessageSession();

    /// Call this every DeviceManager::kCheckInterval. False once it is over.
    bool check(TimePoint now);

    /// The event for one that could not begin.
    static Event refusal(bool records, const Message& cause);

private:
    std::function<void(const Event&)> emit_;
    const bool records_;
    VoiceMessageEngine engine_;
    std::optional<Message> trouble_;
    const std::atomic<bool> mayStart_{true};
    std::unique_ptr<SoundStream> stream_;
    std::optional<DeviceManager> devices_;
};

}  // namespace sotto
