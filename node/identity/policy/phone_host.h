#pragma once

#include <memory>

#include "api/events.h"

namespace sotto {

struct VoicePipe;

/// What a phone needs from whoever runs it. None of these may call back into the phone.
class PhoneHost {
public:
    virtual ~PhoneHost() = default;
    virtual void emit(const Event& event) = 0;
    /// Opens the microphone and the speaker onto `pipe`, and calls Phone::pump() as it fills.
    virtual void startSound(CallId call, std::shared_ptr<VoicePipe> pipe) = 0;
    virtual void stopSound() = 0;
};

}  // namespace sotto
