#include "audio/sound_system.h"

#include <cctype>

namespace sotto {
namespace {

bool containsIgnoringCase(std::string_view text, std::string_view part) {
    const auto same = [](unsigned char a, unsigned char b) {
        return std::tolower(a) == std::tolower(b);
    };
    return std::search(text.begin(), text.end(), part.begin(), part.end(), same) != text.end();
}

}  // namespace

Result<SoundDevice> findDevice(const std::vector<SoundDevice>& devices, DevicePort::Role role,
                               const std::string& name) {
    const bool input = role == DevicePort::Role::Microphone;
    std::vector<SoundDevice> matches;
    for (const SoundDevice& device : devices) {
        if ((input ? device.inputChannels : device.outputChannels) <= 0) continue;
        const bool isDefault = input ? device.defaultInput : device.defaultOutput;
        if (name.empty() ? isDefault : device.name == name) return device;
        if (!name.empty() && containsIgnoringCase(device.name, name)) matches.push_back(device);
    }
    if (matches.size() == 1) return matches[0];
    if (!matches.empty()) {
        return failure(Code::DeviceAmbiguous, name, matches[0].name, matches[1].name);
    }
    if (name.empty()) {
        return failure(input ? Code::NoMicrophone : Code::NoSpeaker);
    }
    return failure(input ? Code::MicrophoneNotFound : Code::SpeakerNotFound, name);
}

Result<> checkChannel(const SoundDevice& device, int channel) {
    if (channel >= 0 && channel <= device.inputChannels) return {};
    return failure(Code::NoSuchChannel, device.name, std::to_string(channel));
}

}  // namespace sotto
