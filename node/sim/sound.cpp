#include "sim/sound.h"

#include <utility>

namespace sotto {
namespace {

using Role = DevicePort::Role;

SoundFormat formatOf(const SimCard& card, Role role) {
    if (role == Role::Microphone) return card.input;
    return card.microphonesOpen > 0 ? card.outputWhileRecording.value_or(card.output) : card.output;
}

class SimStream final : public SoundStream {
public:
    SimStream(Scheduler& scheduler, const TimePoint& pausedUntil, SimCard& card, Duration buffer,
              DevicePort& port)
        : pausedUntil_(pausedUntil),
          card_(card),
          port_(port),
          buffer_(buffer),
          timer_(scheduler, [this] { beat(); }) {
        ++openCount();
        due_ =
            scheduler.now() + Duration(scheduler.random().below(SimSoundSystem::kPeriod.count()));
        timer_.set(due_);
    }
    SimStream(const SimStream&) = delete;
    SimStream& operator=(const SimStream&) = delete;
    ~SimStream() override { --openCount(); }

private:
    int& openCount() {
        return port_.role() == Role::Microphone ? card_.microphonesOpen : card_.speakersOpen;
    }

    void beat() {
        if (due_ < pausedUntil_) return timer_.set(due_ = pausedUntil_);
        const SoundFormat format = port_.format();
        if (!card_.present || formatOf(card_, port_.role()) != format) return;
        if (!jack_.empty() && card_.jack != jack_) return;
        if (port_.role() == Role::Speaker) jack_ = card_.jack;
        if (card_.microphoneDead && port_.role() == Role::Microphone) return;
        const std::int64_t total = ++beats_ * format.rate / (1s / SimSoundSystem::kPeriod);
        samples_.assign(
            static_cast<std::size_t>((total - std::exchange(frames_, total)) * format.channels), 0);
        if (buffer_ < card_.smallestBuffer && beats_ % 50 == 0) port_.glitched();
        if (port_.role() == Role::Microphone) {
            if (card_.microphone) card_.microphone(samples_);
            port_.capture(due_, samples_, {{}, Source::Driver});
        } else {
            port_.render(due_, samples_, {{}, Source::Driver});
            if (card_.speaker) card_.speaker(samples_, format);
        }
        due_ += fromMs(toMs(SimSoundSystem::kPeriod) / (1 + card_.driftPpm / 1e6));
        timer_.set(due_);
    }

    const TimePoint& pausedUntil_;
    SimCard& card_;
    DevicePort& port_;
    Duration buffer_;
    SimTimer timer_;
    TimePoint due_{};
    std::string jack_;
    std::int64_t beats_ = 0;
    std::int64_t frames_ = 0;
    std::vector<float> samples_;
};

}  // namespace

std::vector<SoundDevice> SimSoundSystem::scan() const {
    std::vector<SoundDevice> devices;
    bool anyInput = false;
    bool anyOutput = false;
    for (const SimCard& card : cards_) {
        if (!card.present) continue;
        if (card.input.channels > 0) {
            devices.push_back({card.name, card.input.channels, 0, card.input.rate,
                               !std::exchange(anyInput, true), false});
        }
        if (const SoundFormat output = formatOf(card, Role::Speaker); output.channels > 0) {
            devices.push_back({card.name, 0, output.channels, output.rate, false,
                               !std::exchange(anyOutput, true), card.jack});
        }
    }
    return devices;
}

bool SimSoundSystem::changed() {
    const auto identity = [](const SoundDevice& device) { return device.name + device.jack; };
    return !std::ranges::equal(scan(), listed_, {}, identity, identity);
}

void SimSoundSystem::makeDefault(const SimCard& card) {
    cards_.splice(cards_.begin(), cards_, std::ranges::find(cards_, card.name, &SimCard::name));
}

Result<std::unique_ptr<SoundStream>> SimSoundSystem::open(const SoundDevice& device,
                                                          Duration buffer, DevicePort& port) {
    const auto card = std::ranges::find(cards_, device.name, &SimCard::name);
    if (card == cards_.end() || !card->present ||
        (card->microphoneDenied && port.role() == Role::Microphone) ||
        formatOf(*card, port.role()) != port.format()) {
        return failure("The sound device \"%1\" could not be opened.", device.name);
    }
    card->buffer = buffer;
    return std::make_unique<SimStream>(scheduler_, pausedUntil_, *card, buffer, port);
}

std::unique_ptr<SoundStream> SimSoundSystem::openIdle(DevicePort& port) {
    return std::make_unique<SimStream>(scheduler_, pausedUntil_, idle_, Duration{}, port);
}

}  // namespace sotto
