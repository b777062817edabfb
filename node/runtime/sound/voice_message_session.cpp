#include "runtime/sound/voice_message_session.h"

namespace sotto {

VoiceMessageSession::VoiceMessageSession(const Surroundings& around, const DeviceChoice& devices,
                                         Processing processing,
                                         const std::shared_ptr<const Bytes>& voice)
    : emit_(around.emit),
      records_(!voice),
      engine_(voice ? VoiceMessageEngine(*voice, around.mixer.volume)
                    : VoiceMessageEngine(processing, around.mixer.microphonePeak)) {
    if (around.files != nullptr) {
        stream_ = around.files->start(0, engine_, mayStart_, [](const Event&) {});
        return;
    }
    // It ends with its device, so that nothing private moves to a loudspeaker.
    const auto watch = [this](const Event& event) {
        const auto* used = std::get_if<DevicesChanged>(&event);
        if (used != nullptr && (records_ ? used->microphone : used->speaker).isMissing)
            trouble_ = Message{records_ ? Code::NothingRecorded : Code::NothingToPlayOn};
    };
    devices_.emplace(*around.system, engine_, devices, watch,
                     records_ ? DeviceManager::Use::Both : DeviceManager::Use::SpeakerAlone);
}

VoiceMessageSession::~VoiceMessageSession() {
    devices_.reset();
    stream_.reset();
    if (!records_) {
        emit_(PlaybackEnded{trouble_});
    } else if (Bytes voice = engine_.finish(); !voice.empty()) {
        emit_(RecordingEnded{std::move(voice)});
    } else {
        emit_(refusal(true, {Code::NothingRecorded}));
    }
}

bool VoiceMessageSession::check(TimePoint now) {
    if (devices_) devices_->check(now);
    return engine_.work() && !trouble_;
}

Event VoiceMessageSession::refusal(bool records, const Message& cause) {
    return records ? Event(RecordingEnded{{}, cause}) : Event(PlaybackEnded{cause});
}

}  // namespace sotto
