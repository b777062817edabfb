#include <cstdio>
#include <map>
#include <optional>
#include <vector>

#include "bench/benchmarks.h"
#include "bench/voice_way.h"
#include "load/benchmarks.h"
#include "load/machine.h"

namespace {

int benchVoiceWay() {
    using namespace std::chrono_literals;
    const sotto::VoiceWayFigures figures = sotto::measureVoiceWay(130s, 0);
    std::printf("voice: %lu packets over 130 simulated seconds\n", figures.voicePackets);
    std::printf("  overhead     %.1f bytes a packet over its Opus frame (target: 64)\n",
                figures.overheadBytesPerPacket);
    std::printf("  allocations  %lu on their way (target: 0), %lu for control\n",
                figures.voiceAllocations, figures.otherAllocations);
    return figures.overheadBytesPerPacket <= 64 && figures.voiceAllocations == 0 ? 0 : 1;
}

std::optional<int> benchUnderLoad(std::span<const std::string> arguments) {
    using namespace sotto::load;
    const std::map<std::string, std::function<bool()>> benchmarks{
        {"relay", benchRelay},
        {"pipe", benchPipe},
        {"calls", benchCalls},
        {"overload", benchOverload},
        {"flood", [&] { return benchFlood(arguments.subspan(1)); }}};
    const auto found = benchmarks.find(arguments[0]);
    if (found == benchmarks.end()) return std::nullopt;
    try {
        const Pinned pinned{kLoadCore};
        return found->second() ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s: %s\n", arguments[0].c_str(), error.what());
        return 1;
    }
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.empty()) {
        const int voice = benchVoiceWay();
        return sotto::benchPing() | voice;
    }
    if (arguments[0] == "voice") return benchVoiceWay();
    if (arguments[0] == "ledger") return sotto::benchLedger();
    if (arguments[0] == "ping") return sotto::benchPing();
    if (arguments[0] == "contacts") return sotto::benchContacts();
    if (arguments[0] == "engine") return sotto::benchEngine();
    if (arguments[0] == "profile") return sotto::benchProfile();
    if (arguments[0] == "churn") return sotto::benchChurn();
    if (arguments[0] == "lookups") return sotto::benchLookUps();
    if (arguments[0] == "transfers") return sotto::benchTransfers();
    if (arguments[0] == "messages") return sotto::benchMessages();
    if (arguments[0] == "reach") return sotto::benchReach();
    if (arguments[0] == "tail") return sotto::benchTail();
    if (const auto status = benchUnderLoad(arguments)) return *status;
    if (arguments[0] == "simulate") return sotto::simulateCall(std::span(arguments).subspan(1));
    std::fputs(
        "usage: sotto-bench [voice | ledger | ping | churn | lookups | transfers | contacts |\n"
        "                    reach | relay | pipe | calls | overload | tail | flood SAID FOLDER |\n"
        "                    engine | messages | profile | simulate SAID HEARD [NAME=VALUE]...]\n",
        stderr);
    return 2;
}
