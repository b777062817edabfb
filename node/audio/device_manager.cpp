#include "audio/device_manager.h"

#include <utility>

namespace sotto {
namespace {

constexpr int kChecksUntilClosing = 4;
constexpr Duration kRescanInterval = 500ms;
/// A sound card that has just been plugged in may not be usable yet.
constexpr Duration kSecondLook = 1500ms;

}  // namespace

DeviceManager::DeviceManager(SoundSystem& system, SoundEngine& engine, const DeviceChoice& choice,
                             DeviceSlot::Emit emit, Use use)
    : system_(system),
      emit_(std::move(emit)),
      slots_{{{system, engine, DevicePort::Role::Microphone, emit_},
              {system, engine, DevicePort::Role::Speaker, emit_}}} {
    if (use == Use::SpeakerAlone) checksUntilClosing_ = 0;
    choose(choice);
}

std::span<DeviceSlot> DeviceManager::slotsInUse() {
    return std::span(slots_).subspan(checksUntilClosing_ == 0 ? 1 : 0);
}

void DeviceManager::setMicrophoneNeeded(bool isNeeded) {
    if (isNeeded) checksUntilClosing_.reset();
    if (!isNeeded && !checksUntilClosing_) checksUntilClosing_ = kChecksUntilClosing;
}

void DeviceManager::choose(const DeviceChoice& choice) {
    slots_.front().choose(choice.input, choice.inputChannel);
    slots_.back().choose(choice.output, 0);
}

void DeviceManager::useDefaults() {
    for (DeviceSlot& slot : slots_) slot.useDefault();
}

void DeviceManager::check(TimePoint now) {
    if (checksUntilClosing_ > 0 && --*checksUntilClosing_ == 0) slots_.front().close();
    rescanIfWorthwhile(now);
    for (DeviceSlot& slot : slots_) slot.watch(now);
    for (DeviceSlot& slot : slotsInUse()) slot.reopen(now);
    const DevicesChanged used{slots_.front().use(), slots_.back().use()};
    if (std::exchange(told_, used) != used) emit_(used);
}

// A rescan interrupts the devices that work, so it needs a reason.
void DeviceManager::rescanIfWorthwhile(TimePoint now) {
    const auto slots = slotsInUse();
    if (now < rescanAt_ || std::ranges::none_of(slots, &DeviceSlot::wantsNews)) return;
    rescanAt_ = now + kRescanInterval;
    const bool hasChanged = system_.changed();
    const bool looksAgain =
        now >= secondLookAt_ && std::ranges::any_of(slots, &DeviceSlot::isMissing);
    const bool hasNothingToLose = std::ranges::all_of(slots, &DeviceSlot::isMissing) &&
                                  std::ranges::none_of(slots, &DeviceSlot::isOpen);
    if (!hasChanged && !looksAgain && !hasNothingToLose) return;
    secondLookAt_ = hasChanged ? now + kSecondLook : kNever;
    for (DeviceSlot& slot : slots) {
        if (slot.isOpen()) slot.close();
        if (hasChanged) slot.retrySoon();
    }
    system_.rescan();
}

}  // namespace sotto
