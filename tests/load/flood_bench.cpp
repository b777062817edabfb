// Real calls, with and without a flood at the callee's port.

#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "load/benchmarks.h"
#include "load/offer.h"
#include "load/subjects.h"
#include "net/link/handshake.h"
#include "runtime/platform/system_clock.h"

namespace sotto::load {
namespace {

constexpr std::size_t kEachPerSecond = 10'000;
constexpr std::uint32_t kSources = 50'000;

struct Nowhere : DatagramSender {
    bool send(const Address& /*to*/, const Packet& /*packet*/) override { return false; }
};

/// A second's worth: sound first messages, garbage of every type, and a link's packets again.
std::vector<Shot> buildFlood(const PeerKey& victim, std::uint16_t port, Crowd& linked) {
    SystemRandom random;
    const SystemClock clock;
    Nowhere nowhere;
    const PeerSecret self = PeerSecret::generate(random);
    Transport transport(self.publicKey(), nowhere);
    LinkContext context(self, random, clock, transport);
    std::vector<Shot> shots;
    for (std::size_t i = 0; i < kEachPerSecond; ++i) {
        const Packet first = LinkInitiation::start(context, victim)->packet(std::nullopt);
        shots.push_back({0, port, Bytes(first.bytes().begin(), first.bytes().end())});
        Bytes garbage(1 + random.below(kMaxDatagramBytes));
        random.fill(garbage);
        garbage[0] %= 16;
        shots.push_back({0, port, garbage});
        shots.push_back(linked.prepare(0, i));
    }
    return shots;
}

/// Every datagram from another address, none of which answers.
[[noreturn]] void flood(std::vector<Shot>& shots, Switchboard& board) {
    constexpr std::size_t kEachMs = 3 * kEachPerSecond / 1000;
    auto due = std::chrono::steady_clock::now();
    for (std::size_t sent = 0;; sent += kEachMs) {
        const std::span some = std::span(shots).subspan(sent % shots.size(), kEachMs);
        for (std::size_t i = 0; i < kEachMs; ++i) some[i].station = 2 + (sent + i) % kSources;
        board.send(some);
        std::this_thread::sleep_until(due += 1ms);
    }
}

struct Figures {
    double delayMs;
    double connectMs;
    double concealed;
    std::string status;
};

Figures makeCall(const std::string& said, const std::string& heard, bool isFlooded) {
    const ScratchFolder profile;
    const auto callee = startCli({kSubjectCore}, {"answer", "--profile", profile.path(), "--out",
                                                  heard, "--in", said, "--report", "report.json"});
    const std::string link = linkOf(*callee);
    const PeerKey victim = parseLink(link)->peer.value();
    const std::uint16_t port = parseLink(link)->addresses.at(0).port();
    const auto linked = sottoCrowd(victim, port);
    std::optional<Child> flooder;
    if (isFlooded) {
        linked->link(1);
        std::vector<Shot> shots = buildFlood(victim, port, *linked);
        flooder.emplace(std::initializer_list<Core>{kLoadCore},
                        [&] { flood(shots, linked->board); });
        std::this_thread::sleep_for(2s);
    }
    const TimePoint start = now();
    const auto caller = startCli({kLoadCore}, {"call", link, "--in", said, "--out", "back.wav"});
    if (!caller->waitForOut("connected")) throw std::runtime_error("no call: " + caller->err());
    const Duration connecting = now() - start;
    caller->wait(1h);
    const auto status = startCli({kLoadCore}, {"status", "--json", "--profile", profile.path()});
    status->wait();
    callee->signal(SIGTERM);
    callee->wait();
    const auto incoming =
        nlohmann::json::parse(readFile(callee->home() / "report.json"))["incoming"];
    const auto counts = nlohmann::json::parse(status->out());
    return {incoming["mouth_to_ear_ms"]["median"], toMs(connecting), incoming["concealed_share"],
            counts["cookies_sent"].dump() + " cookies, " + counts["bad_packets"].dump() + " bad"};
}

}  // namespace

bool benchFlood(std::span<const std::string> arguments) {
    if (arguments.size() != 2) throw std::runtime_error("flood takes SAID and a FOLDER");
    const std::filesystem::path folder = std::filesystem::absolute(arguments[1]);
    std::filesystem::create_directories(folder);
    std::printf("flood: %zu a second each of handshakes, garbage and replays\n", kEachPerSecond);
    std::array<std::vector<double>, 2> delays;
    double slowest = 0;
    for (int run = 1; run <= 3; ++run) {
        for (const bool isFlooded : {false, true}) {
            const std::string name = (isFlooded ? "flooded-" : "quiet-") + std::to_string(run);
            const Figures call = makeCall(std::filesystem::absolute(arguments[0]),
                                          folder / (name + ".wav"), isFlooded);
            std::printf("  %-10s connected in %4.0f ms, delay %.1f ms, %.2f %% concealed; %s\n",
                        name.c_str(), call.connectMs, call.delayMs, 100 * call.concealed,
                        call.status.c_str());
            delays[isFlooded ? 1 : 0].push_back(call.delayMs);
            slowest = std::max(slowest, call.connectMs);
        }
    }
    const double added = median(delays[1]) - median(delays[0]);
    std::printf("  the flood adds %.1f ms (target: 5)\n", added);
    return added <= 5 && slowest <= 2000;
}

}  // namespace sotto::load
