#include <cmath>
#include <cstdio>

#include "bench/benchmarks.h"
#include "bench/mesh_experiments.h"

namespace sotto {
namespace {

double percent(std::size_t part, std::size_t whole) {
    return 100 * static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

int benchChurn() {
    struct Case {
        const char* name;
        ChurnCase which;
        double paperMs;
    };
    std::puts("churn: 100 peers, 21 links each, ten seeds; of the pairs that a path still joins");
    std::puts("case  all steps  last step  pings answered  round trip (paper)");
    bool met = true;
    for (const Case& each : {Case{"Free", ChurnCase::Free, 44},
                             {"Warm", ChurnCase::Warm, 49},
                             {"Cold", ChurnCase::Cold, 53}}) {
        ChurnFigures sum;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) runChurn(seed, each.which, 100, 21, sum);
        const double kept = percent(sum.connected, sum.joined);
        const double keptAtLast = percent(sum.connectedAtLast, sum.joinedAtLast);
        const double meanMs = toMs(sum.roundTrips) / static_cast<double>(sum.answers);
        std::printf("%s  %7.1f %%  %7.1f %%  %12.1f %%  %7.1f ms (%.0f)\n", each.name, kept,
                    keptAtLast, percent(sum.answers, sum.pings), meanMs, each.paperMs);
        met = met && std::min(kept, keptAtLast) >= 98 && meanMs < each.paperMs;
    }
    return met ? 0 : 1;
}

int benchLookUps() {
    std::puts(
        "look-ups: Kleinberg graphs, 20 ms a link, no link crypto, at most 1000 peers publish");
    std::puts(
        "peers degree estimate droppers   found  messages  most (limit)  hops    ms  PUTs  blocks  "
        " kB");
    bool met = true;
    for (const auto& [width, height] : {std::pair(10U, 10U), {40U, 25U}, {100U, 100U}}) {
        for (const double droppers : {0.0, 0.2}) {
            const auto figures = runLookUps({width, height, 1000, 2000, droppers});
            const double limit = 20 * std::sqrt(width * height);
            std::printf(
                "%5u %6.1f %8.0f %6.0f %% %5.1f %% %9.0f %5zu (%5.0f) %5.1f %5.0f %5.0f %7.0f "
                "%4.0f\n",
                width * height, figures.meanDegree, figures.medianSizeEstimate, 100 * droppers,
                100 * figures.found, figures.meanMessages, figures.mostMessages, limit,
                figures.meanHops, figures.meanMs, figures.messagesPerPublishing,
                figures.blocksPerPeer, figures.heapPerPeer / 1000);
            std::fflush(stdout);
            met = met && figures.found >= (droppers > 0 ? 0.95 : 0.99) &&
                  static_cast<double>(figures.mostMessages) <= limit;
        }
    }
    return met ? 0 : 1;
}

int benchTransfers() {
    std::puts("transfers: two, and a call, through one bottleneck with a 200 ms queue, for 30 s");
    std::puts("where     kbit/s  one way  transfers, kbit/s    Jain  call alone  beside  worst");
    bool met = true;
    for (const auto& [where, name] : {std::pair(Bottleneck::BetweenRelays, "between"),
                                      {Bottleneck::Uplink, "uplink"},
                                      {Bottleneck::Downlink, "downlink"}}) {
        for (const double rate : {1000.0, 5000.0, 50000.0}) {
            for (const Duration delay : {5ms, 40ms}) {
                const auto figures =
                    runBottleneck(1, where, {.delay = delay, .rateKbps = rate}, 2, 30s);
                std::printf("%-9s %6.0f %5.0f ms %9.0f %8.0f  %.4f %8.1f ms %7.1f %6.1f\n", name,
                            rate, toMs(delay), figures.kbps[0], figures.kbps[1], figures.jain,
                            figures.aloneMs, figures.besideMs, figures.besideWorstMs);
                met = met && figures.jain >= 0.99 && figures.besideMs - figures.aloneMs <= 20;
            }
        }
    }
    std::puts("20 MB through a relay, 10 ms one way");
    for (const Conditions& conditions :
         {Conditions{.delay = 10ms, .rateKbps = 50000},
          {.delay = 10ms, .jitter = 3ms, .rateKbps = 50000},
          {.delay = 10ms, .jitter = 3ms, .loss = 0.05, .rateKbps = 50000}}) {
        const auto figures = runTransfer(1, conditions, 20'000'000);
        std::printf("  %.0f %% loss, %.0f ms jitter: %s in %.1f s, %lu segments repeated\n",
                    100 * conditions.loss, toMs(conditions.jitter),
                    figures.intact ? "intact" : "FAILED", toSeconds(figures.took),
                    figures.retransmissions);
        met = met && figures.intact;
    }
    return met ? 0 : 1;
}

}  // namespace sotto
