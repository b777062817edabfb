#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace sotto {

/// What is done to the microphone's sound. Each can be switched in mid-call.
struct Processing {
    bool echoCancelling = true;
    bool noiseSuppression = true;
    bool gainControl = true;

    static constexpr Processing none() { return {false, false, false}; }
    bool operator==(const Processing&) const = default;
};

/// Devices are named as Node::devices() lists them, or by any part of the name that only one
/// has. An empty name is the system's default.
struct DeviceChoice {
    std::string input;
    std::string output;
    int inputChannel = 0;  ///< counted from 1; 0 takes the device as mono
    std::string ringer{};  ///< while it is missing, the system's default rings

    bool operator==(const DeviceChoice&) const = default;
};

/// The loudest sample since the last reading, from 0 to 1.
struct SoundLevels {
    float microphone = 0;  ///< before muting
    float speaker = 0;     ///< the other side's voice, before the volume
    /// Each voice of a group, by Member::number.
    std::vector<std::pair<std::uint32_t, float>> members{};
};

struct SoundDevice {
    std::string name;
    int inputChannels = 0;
    int outputChannels = 0;
    int sampleRate = 0;
    bool defaultInput = false;
    bool defaultOutput = false;
    /// What is plugged into the socket that it uses, such as "Headphones". Empty for a built-in
    /// speaker or microphone, and where the system does not tell.
    std::string jack{};
};

/// Where a call's sound comes from and goes to. With a file, `echo` or `silent`, no device is
/// opened; otherwise devices are open only during a call.
struct SoundOptions {
    DeviceChoice devices;
    /// Fail at start when there is no speaker, or a named device is missing. Otherwise calls go
    /// ahead with what there is, with a Notice, and take a device up when it appears.
    bool requireDevices = false;

    std::filesystem::path inputFile;   ///< spoken from its start once each call is connected
    std::filesystem::path outputFile;  ///< what was heard, one call after another
    bool echo = false;                 ///< say back what is heard
    bool silent = false;               ///< say nothing and discard what is heard

    Processing processing;
    bool tones = false;  ///< ring, and mark a call's progress with tones; on devices only
    float volume = 1;    ///< of the other side's voice, from 0 to 2
};

}  // namespace sotto
