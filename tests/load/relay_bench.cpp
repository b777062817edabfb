// The most that one core forwards, beside what its parts predict.

#include <unistd.h>

#include <fstream>

#include "load/benchmarks.h"
#include "load/offer.h"
#include "load/parts.h"
#include "load/subjects.h"
#include "net/link/link_layer.h"

namespace sotto::load {
namespace {

constexpr std::size_t kCalls = 500;
constexpr std::size_t kPacketsPerRound = 400'000;
constexpr int kRounds = 5;

void printParts(const Parts& parts) {
    std::printf("relay: %zu-byte packets of %zu calls. One packet costs, in ns:\n", kVoiceBytes,
                kCalls);
    std::printf("  receive %.0f, send %.0f, state %.0f, a hand-off %.0f, a contended lock %.0f\n",
                parts.receive, parts.send, parts.state, parts.handOff, parts.lock);
    std::printf("  open and seal %.0f + %.2f a byte, so %.0f\n", parts.cryptoFixed,
                parts.cryptoPerByte, parts.crypto(kVoiceBytes));
}

/// The payload's bytes a second, from start to finish of the sender.
double pipeRate(const std::filesystem::path& file) {
    const auto shell = [](Core core, const std::string& script, const std::string& argument) {
        const Pinned pinned{core};
        return std::make_unique<Process>("sh", Arguments{"-c", script, SOTTO_CLI, argument});
    };
    const int spare = loopbackSocket();
    const std::string listen = loopback(portOf(spare)).toString();
    close(spare);
    const auto receiver = shell(kLoadCore, R"("$0" --listen "$1" address --peer-only >&2 &&
        exec "$0" --listen "$1" pipe --open bench >/dev/null)",
                                listen);
    if (!receiver->waitForErr("ready")) throw std::runtime_error("pipe: " + receiver->err());
    const std::string link = linkOf(*receiver);
    const TimePoint start = now();
    const auto sender =
        shell(kSubjectCore,
              R"(exec "$0" --listen 127.0.0.1:0 pipe "$1" bench <')" + file.string() + "'", link);
    if (sender->wait(120s) != 0) throw std::runtime_error("pipe: " + sender->err());
    return static_cast<double>(std::filesystem::file_size(file)) / (toMs(now() - start) / 1000);
}

}  // namespace

bool benchRelay() {
    const Parts parts = Parts::measure(kCalls);
    printParts(parts);

    struct Row {
        const char* name;
        double predicted;
        std::function<Subject()> start;
        std::vector<double> rates{};
    };
    std::array rows{Row{"ceiling", parts.ceiling(), [] { return Subject::bare(kVoiceBytes); }},
                    Row{"single loop", parts.singleLoop(), [] { return Subject::sotto(0); }},
                    Row{"lock-sharing", parts.lockSharing(1), Subject::lockSharing},
                    Row{"pipeline", parts.pipeline(1), [] { return Subject::sotto(1); }}};
    for (int round = 0; round < kRounds; ++round) {
        for (Row& row : rows) {
            const Subject subject = row.start();
            subject.crowd->grow(kCalls);
            row.rates.push_back(peakRate(*subject.crowd, kPacketsPerRound));
        }
    }
    const double ceiling = median(rows[0].rates);
    std::puts("  thousands a second   predicted for one core   measured   of the ceiling");
    for (const Row& row : rows) {
        std::printf("  %-20s %22.0f %10.0f %14.0f %%\n", row.name, row.predicted / 1000,
                    median(row.rates) / 1000, 100 * median(row.rates) / ceiling);
    }
    std::puts("  The single loop's target is 75 %. The last two may also use the load's core.");
    std::puts("  modelled, not measured:  cores  lock-sharing  pipeline");
    for (const int cores : {2, 4, 8, 16}) {
        std::printf("  %30d %13.0f %9.0f\n", cores, parts.lockSharing(cores) / 1000,
                    parts.pipeline(cores) / 1000);
    }
    return median(rows[1].rates) >= 0.75 * ceiling;
}

bool benchPipe() {
    const Subject bare = Subject::bare(kMaxDatagramBytes);
    bare.crowd->grow(1);
    const ScratchFolder folder;
    std::ofstream(folder / "data") << std::string(std::size_t{300} << 20U, 'x');
    std::vector<double> ceilings;
    std::vector<double> rates;
    for (int round = 0; round < kRounds; ++round) {
        ceilings.push_back(peakRate(*bare.crowd, 400'000) * (kMaxDatagramBytes - kLinkOverhead));
        rates.push_back(pipeRate(folder / "data"));
        std::printf("  round %d: %.0f of %.0f MB/s\n", round + 1, rates.back() / 1e6,
                    ceilings.back() / 1e6);
    }
    const double share = median(rates) / median(ceilings);
    std::printf("pipe: %.0f MB/s, each end on one core; the ceiling is %.0f MB/s\n",
                median(rates) / 1e6, median(ceilings) / 1e6);
    std::printf("  %.0f %% of the ceiling (target: 70)\n", 100 * share);
    return share >= 0.7;
}

}  // namespace sotto::load
