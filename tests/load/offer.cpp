#include "load/offer.h"

#include <thread>

#include "load/machine.h"

namespace sotto::load {
namespace {

/// Lets the relay finish, and answers what it has asked meanwhile.
void settle(Crowd& crowd) {
    do {
        std::this_thread::sleep_for(50ms);
    } while (crowd.board.drain([&](const Shot& shot) { crowd.take(shot); }) > Switchboard::kBatch);
}

}  // namespace

std::vector<Shot> prepare(Crowd& crowd, std::size_t stations, std::size_t count) {
    std::vector<Shot> shots;
    shots.reserve(count);
    // Calls are not in step, so neither are the two ends of one.
    constexpr std::size_t kStride = 104'729;
    for (std::size_t number = 0; number < count; ++number) {
        shots.push_back(crowd.prepare(number * kStride % stations, number));
        if (number % 50'000 == 0) crowd.board.drain([&](const Shot& shot) { crowd.take(shot); });
    }
    return shots;
}

// The output is not read but left to overflow, and the kernel counts it. That leaves this core
// enough time to offer more than the relay can take.
double peakRate(Crowd& crowd, std::size_t count) {
    std::vector<Shot> shots = prepare(crowd, crowd.stations, count);
    const std::uint32_t before = crowd.board.overflowed();
    std::optional<std::pair<TimePoint, std::uint32_t>> start;
    for (std::span<Shot> rest = shots; rest.size() >= Switchboard::kBatch;
         rest = rest.subspan(Switchboard::kBatch)) {
        crowd.board.send(rest.first(Switchboard::kBatch));
        if (!start && crowd.board.overflowed() != before) start = {now(), crowd.board.overflowed()};
    }
    if (!start) throw std::runtime_error("the relay forwards next to nothing");
    const double rate =
        (crowd.board.overflowed() - start->second) / (toMs(now() - start->first) / 1000);
    settle(crowd);
    return rate;
}

std::vector<Fate> offer(Crowd& crowd, std::size_t stations, const std::vector<Phase>& phases,
                        const std::function<void(Duration)>& meanwhile) {
    std::vector<Duration> due;
    Duration end{};
    for (const auto& [rate, length] : phases) {
        const Duration gap = fromSeconds(1 / rate);
        for (Duration at = end; at < end + length; at += gap) due.push_back(at);
        end += length;
    }
    std::vector<Shot> shots = prepare(crowd, stations, due.size());
    std::vector<Shot> arrivals(due.size() + 16 * stations, {0, 0, Bytes(kVoiceBytes)});
    settle(crowd);

    std::size_t sent = 0;
    std::size_t arrived = 0;
    const Duration start = Switchboard::time();
    Duration nextLook{};
    for (Duration at{}; sent < due.size() || at < shots.back().at - start + 300ms;
         at = Switchboard::time() - start) {
        std::size_t count = 0;
        while (count < Switchboard::kBatch && sent + count < due.size() && due[sent + count] <= at)
            ++count;
        if (count > 0) crowd.board.send(std::span(shots).subspan(sent, count));
        sent += count;
        arrived += crowd.board.receive(std::span(arrivals).subspan(arrived));
        if (!meanwhile || at < nextLook) continue;
        nextLook += 100ms;
        meanwhile(at);
    }

    std::vector<Fate> fates;
    fates.reserve(shots.size());
    for (const Shot& shot : shots) fates.push_back({shot.at - start, std::nullopt});
    for (const Shot& arrival : std::span(arrivals).first(arrived)) {
        const auto number = crowd.take(arrival);
        if (number && *number < shots.size()) fates[*number].delay = arrival.at - shots[*number].at;
    }
    return fates;
}

Outcome outcomeOf(std::span<const Fate> fates, Duration from, Duration until) {
    const auto isInside = [&](Duration at) { return at >= from && at < until; };
    double offered = 0;
    double forwarded = 0;
    std::vector<double> delays;
    for (const auto& [sent, delay] : fates) {
        if (delay && isInside(sent + *delay)) ++forwarded;
        if (!isInside(sent)) continue;
        ++offered;
        if (delay) delays.push_back(toMs(*delay));
    }
    const double seconds = toMs(until - from) / 1000;
    return {offered / seconds, forwarded / seconds,
            1 - static_cast<double>(delays.size()) / offered, quantile(delays, 0.99)};
}

}  // namespace sotto::load
