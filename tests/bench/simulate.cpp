// One call on simulated time, from a sound file to a sound file, to be scored by any outside tool.

#include <cstdio>
#include <map>

#include "bench/benchmarks.h"
#include "runtime/sound/sound_file.h"
#include "support/sim_call.h"

namespace sotto {
namespace {

using Settings = std::map<std::string, double>;

int complain(const std::string& sentence, int status) {
    std::fprintf(stderr, "%s\n", sentence.c_str());
    return status;
}

Conditions conditionsFrom(const Settings& s) {
    return {.delay = fromMs(s.at("delay_ms")),
            .jitter = fromMs(s.at("jitter_ms")),
            .loss = s.at("loss_pct") / 100,
            .burstLoss = s.at("burst_loss_pct") / 100,
            .burstLength = fromMs(s.at("burst_ms")),
            .stall = fromMs(s.at("spike_ms")),
            .stallEvery = fromSeconds(s.at("spike_every_s")),
            .rateKbps = s.at("rate_kbps"),
            .queue = fromMs(s.at("queue_ms")),
            .outageAt = fromSeconds(s.at("outage_at_s")),
            .outage = fromSeconds(s.at("outage_s"))};
}

}  // namespace

int simulateCall(std::span<const std::string> arguments) {
    Settings settings{{"seed", 1},      {"save_data", 0},  {"delay_ms", 0},
                      {"jitter_ms", 0}, {"loss_pct", 0},   {"burst_loss_pct", 0},
                      {"burst_ms", 60}, {"spike_ms", 0},   {"spike_every_s", 5},
                      {"rate_kbps", 0}, {"queue_ms", 200}, {"outage_at_s", 0},
                      {"outage_s", 0}};
    std::string usage = "usage: sotto-bench simulate SAID HEARD [NAME=VALUE]...\nnames:";
    for (const auto& setting : settings) usage += " " + setting.first;
    if (arguments.size() < 2) return complain(usage, 2);
    for (const std::string& argument : arguments.subspan(2)) {
        const auto setting = settings.find(argument.substr(0, argument.find('=')));
        if (setting == settings.end() ||
            std::sscanf(argument.c_str(), "%*[^=]=%lf", &setting->second) != 1) {
            return complain(usage, 2);
        }
    }
    auto said = SoundFileReader::open(arguments[0]);
    if (!said) return complain(said.error().text(), 1);
    auto heard = SoundFileWriter::open(arguments[1]);
    if (!heard) return complain(heard.error().text(), 1);

    SimCall call(static_cast<std::uint64_t>(settings["seed"]), conditionsFrom(settings),
                 {.phone = {.saveData = settings["save_data"] != 0}});
    call.adaCard.input.rate = said->rate();
    call.adaCard.microphone = nullptr;
    if (!call.connect()) return complain("The call did not connect.", 1);

    // Both files begin at the same instant, so that the delay can be read from them.
    std::optional<TimePoint> began;
    bool speaking = true;
    bool recording = false;
    Result<> written;
    call.adaCard.microphone = [&](std::span<float> sound) {
        began = began.value_or(call.scheduler.now() - SimSoundSystem::kPeriod);
        speaking = said->read(sound);
    };
    call.benCard.speaker = [&](std::span<const float> sound, SoundFormat) {
        if (!began || !written) return;
        if (!recording)
            written = heard->write(std::vector<float>(samplesIn(call.scheduler.now() - *began)));
        recording = true;
        if (written) written = heard->write(sound);
    };
    call.scheduler.runUntil([&] { return !speaking || !call.ada.state(); }, 12h);
    call.ada.hangUp();
    call.scheduler.runUntil([&] { return !call.ben.state(); }, 1min);
    if (!written) return complain(written.error().text(), 1);
    std::puts(toJson(call.ben.events<CallEnded>().at(0).report).c_str());
    return 0;
}

}  // namespace sotto
