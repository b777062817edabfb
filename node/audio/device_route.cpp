#include "audio/device_route.h"

#include <utility>

namespace sotto {
namespace {

/// A sound server may name a new default just before it lets the old one go.
constexpr int kChecksUntilFollowing = 3;

}  // namespace

bool DeviceRoute::choose(const std::string& name) {
    if (name == choice_) return false;
    const bool hadBegun = hasBegun_;
    *this = DeviceRoute(role_);
    choice_ = name;
    hasBegun_ = hadBegun;
    return true;
}

Result<SoundDevice> DeviceRoute::findAgain(const Devices& devices, const SoundDevice& known) const {
    if (known.name.empty()) return findDevice(devices, role_, choice_);
    Devices same = devices;
    std::erase_if(same, [&](const SoundDevice& each) {
        return each.name != known.name || (!known.jack.empty() && each.jack != known.jack);
    });
    return findDevice(same, role_, known.name);
}

Result<SoundDevice> DeviceRoute::find(const Devices& devices) const {
    return findAgain(devices, current_);
}

bool DeviceRoute::useDefault(const Devices& devices) {
    const auto usual = findDevice(devices, role_, "");
    if (!usual) return false;
    if (!awaited_) awaited_ = current_;
    current_ = default_ = *usual;
    return true;
}

void DeviceRoute::movedTo(const std::string& name) {
    current_ = {name};
    awaited_.reset();
    isMoved_ = name != default_.name;
}

bool DeviceRoute::review(const Devices& devices) {
    if (!hasBegun_ && !devices.empty()) {
        hasBegun_ = true;
        const auto chosen = find(devices);
        if (!chosen && chosen.error().code != Code::DeviceAmbiguous) return useDefault(devices);
    }
    if (awaited_ && findAgain(devices, *awaited_)) {
        current_ = *std::exchange(awaited_, std::nullopt);
        return true;
    }
    return followDefault(devices);
}

bool DeviceRoute::followDefault(const Devices& devices) {
    const SoundDevice usual = findDevice(devices, role_, "").value_or(SoundDevice());
    const bool isByChoice = !usual.name.empty() && !default_.name.empty() &&
                            usual.name != default_.name && findAgain(devices, default_);
    if (isByChoice && ++checksOfNewDefault_ < kChecksUntilFollowing) return false;
    checksOfNewDefault_ = 0;
    default_ = usual;
    if (!isByChoice || !followsDefault() || current_.name.empty() || current_.name == usual.name ||
        !find(devices))
        return false;
    current_ = usual;
    awaited_.reset();
    return true;
}

}  // namespace sotto
