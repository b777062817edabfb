// How many calls one core carries well, and what happens beyond that.

#include <list>

#include "load/benchmarks.h"
#include "load/offer.h"
#include "load/subjects.h"

namespace sotto::load {
namespace {

constexpr double kMostLoss = 0.001;
constexpr double kMostMs = 2;
constexpr std::size_t kStep = 100;

/// The median of three runs, each on a relay that has just these calls.
Outcome carry(Subject& subject, std::size_t calls) {
    subject.crowd->grow(calls);
    const double rate = kPacketsPerCall * static_cast<double>(calls);
    std::vector<double> offered;
    std::vector<double> losses;
    std::vector<double> delays;
    for (int run = 0; run < 3; ++run) {
        const Outcome outcome =
            outcomeOf(offer(*subject.crowd, 2 * calls, {{rate, 3s}}), 200ms, 3s);
        offered.push_back(outcome.offered);
        losses.push_back(outcome.loss);
        delays.push_back(outcome.p99Ms);
    }
    return {median(offered), 0, median(losses), median(delays)};
}

/// Returns the kilobytes that a call takes at the most that were carried well.
double climb(const char* name, const std::function<Subject()>& start) {
    std::printf("calls: %s on one core\n", name);
    std::size_t best = 0;
    double kilobytes = 0;
    for (std::size_t calls = kStep; calls <= best + 2 * kStep; calls += kStep) {
        Subject subject = start();
        subject.crowd->grow(1);
        const double before = privateKilobytesOf(subject.id());
        const Outcome outcome = carry(subject, calls);
        const auto count = static_cast<double>(calls);
        const double each = (privateKilobytesOf(subject.id()) - before) / count;
        const bool isOffered = outcome.offered > 0.99 * kPacketsPerCall * count;
        std::printf("  %5zu: loss %.3f %%, p99 %.2f ms, %.1f kB a call%s\n", calls,
                    100 * outcome.loss, outcome.p99Ms, each,
                    isOffered ? "" : "; the load could not keep pace");
        std::fflush(stdout);
        if (!isOffered || outcome.loss >= kMostLoss || outcome.p99Ms >= kMostMs) continue;
        best = calls;
        kilobytes = each;
    }
    std::printf("  %s carries %zu calls, at %.1f kB each\n", name, best, kilobytes);
    return kilobytes;
}

}  // namespace

bool benchCalls() {
    const double kilobytes = climb("Sotto", [] { return Subject::sotto(0); });
    if (Subject::coturn()) climb("coturn", [] { return Subject::coturn().value(); });
    return kilobytes > 0 && kilobytes <= 32;
}

bool benchOverload() {
    constexpr std::size_t kCalls = 500;
    const Subject relay = Subject::sotto(0);
    Crowd& crowd = *relay.crowd;
    crowd.grow(kCalls);
    const double quarter = peakRate(crowd, 600'000) / 4;
    // The scheduler shares a core evenly, and so this needs no privilege.
    std::list<Child> rivals;
    while (rivals.size() < 3) {
        rivals.emplace_back(std::initializer_list<Core>{kSubjectCore}, [] {
            for (;;) now();
        });
    }

    double peak = 0;
    for (const double share : {0.8, 0.9, 1.0, 1.1, 1.25}) {
        const auto fates = offer(crowd, crowd.stations, {{share * quarter, 3s}});
        peak = std::max(peak, outcomeOf(fates, 1s, 3s).forwarded);
    }
    constexpr Duration kBegins = 3s;
    constexpr Duration kEnds = 13s;
    std::vector<double> memory;
    const auto fates =
        offer(crowd, crowd.stations,
              {{peak / 2, kBegins}, {3 * peak, kEnds - kBegins}, {peak / 2, 3s}}, [&](Duration at) {
                  if (at > 1s) memory.push_back(privateKilobytesOf(relay.id()));
              });
    const Outcome normal = outcomeOf(fates, 1s, kBegins - 100ms);
    const Outcome pressed = outcomeOf(fates, kBegins + 1s, kEnds);
    Duration recovery = 2s;
    for (; recovery > 0s; recovery -= 50ms) {
        const Outcome after = outcomeOf(fates, kEnds + recovery - 50ms, kEnds + recovery + 950ms);
        if (after.loss > normal.loss + kMostLoss || after.p99Ms > 1.5 * normal.p99Ms) break;
    }
    const double growth = std::ranges::max(memory) - memory.front();
    std::printf("overload: on a quarter of a core the peak is %.0f packets a second\n", peak);
    std::printf("  offered %.0f, it forwards %.0f %% of that (target: 90)\n", pressed.offered,
                100 * pressed.forwarded / peak);
    std::printf("  memory grows from %.0f kB by %.0f kB\n", memory.front(), growth);
    std::printf("  at half the peak, loss (%.2f %%) and p99 (%.1f ms) are back after %.0f ms\n",
                100 * normal.loss, normal.p99Ms, toMs(recovery));
    return pressed.forwarded >= 0.9 * peak && recovery <= 1s && growth < 0.05 * memory.front();
}

}  // namespace sotto::load
