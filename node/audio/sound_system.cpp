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
        return failure("More than one sound device matches \"%1\": \"%2\" and \"%3\".", name,
                       matches[0].name, matches[1].name);
    }
    if (name.empty()) {
        return failure(input ? "No microphone was found."
                             : "No sound device was found to play on.");
    }
    return failure(
        input ? "The microphone \"%1\" was not found." : "The speaker \"%1\" was not found.", name);
}

Result<> checkChannel(const SoundDevice& device, int channel) {
    if (channel >= 0 && channel <= device.inputChannels) return {};
    return failure("The microphone \"%1\" has no channel %2.", device.name,
                   std::to_string(channel));
}

}  // namespace sotto
