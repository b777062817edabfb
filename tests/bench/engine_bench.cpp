// The speaker's callback when all seven streams lose their frames at once.

#include <cstdio>

#include "bench/benchmarks.h"
#include "load/machine.h"
#include "support/seven_streams.h"

namespace sotto {

int benchEngine() {
    SevenStreams room;
    std::vector<double> decoding;
    std::vector<double> concealing;
    for (int tick = 0; tick < 6000; ++tick) {
        const bool isLost = tick % 100 >= 90;
        room.speak(isLost ? 0 : AudioEngine::kMaxStreams);
        const std::uint32_t concealed = room.pipes[0]->concealed;
        const TimePoint began = load::now();
        room.play();
        const double share = toMs(load::now() - began) / toMs(kTick);
        (room.pipes[0]->concealed != concealed ? concealing : decoding).push_back(100 * share);
    }
    std::puts("seven streams   ticks   share of the 10 ms that a tick takes: median, p99, worst");
    for (const auto& [name, shares] :
         {std::pair("decoding", decoding), {"concealing", concealing}}) {
        std::printf("%-13s %7zu   %.1f %%, %.1f %%, %.1f %%\n", name, shares.size(),
                    load::median(shares), load::quantile(shares, 0.99), std::ranges::max(shares));
    }
    return !concealing.empty() && load::quantile(concealing, 0.99) < 50 ? 0 : 1;
}

}  // namespace sotto
