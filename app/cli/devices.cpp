#include "cli/console.h"
#include "cli/json_output.h"

namespace sotto::cli {
namespace {

std::string listOf(const std::vector<SoundDevice>& devices, int SoundDevice::*channels,
                   bool SoundDevice::*isDefault) {
    std::string lines;
    for (const SoundDevice& device : devices) {
        if (device.*channels == 0) continue;
        const Message line{
            device.*channels == 1 ? "  %1 (%2 channel, %3 Hz%4)" : "  %1 (%2 channels, %3 Hz%4)",
            {device.name, std::to_string(device.*channels), std::to_string(device.sampleRate),
             device.*isDefault ? ", the default" : ""}};
        lines += '\n' + line.text();
    }
    return lines.empty() ? "\n  none" : lines;
}

}  // namespace

Exit devices(const Request& request, Inbox& /*inbox*/) {
    const auto all = Node::devices();
    if (!all) return fail(all.error());
    if (request.json) return finishWith(devicesAsJson(*all));
    return finishWith(
        "Microphones:" + listOf(*all, &SoundDevice::inputChannels, &SoundDevice::defaultInput) +
        "\nSpeakers:" + listOf(*all, &SoundDevice::outputChannels, &SoundDevice::defaultOutput));
}

}  // namespace sotto::cli
