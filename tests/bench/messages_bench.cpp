#include <cstdio>

#include "bench/benchmarks.h"
#include "phonebook.h"
#include "store/profile.h"
#include "support/idle_cost.h"
#include "support/message_world.h"
#include "support/scratch_folder.h"

namespace sotto {
namespace {

bool printSurvival() {
    constexpr int kNotes = 1000;
    int read = 0;
    for (std::uint64_t seed = 1; seed <= kNotes; ++seed) read += isReadAfterTwoDays(seed) ? 1 : 0;
    std::printf("notes read after two days on the harsh DHT: %d of %d (target: 99 %%)\n", read,
                kNotes);
    return read >= kNotes * 99 / 100;
}

/// The note is two days old, and from the contact who is looked for last.
bool printStart(std::size_t contacts) {
    Duration longest{};
    std::size_t mostBytes = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        MessageWorld town(seed, SimSwarm::real());
        auto& ben = town.resident();
        ben.options.phone.watchesPresence = true;
        while (town.residents.size() <= contacts) MessageWorld::add(ben, town.resident());
        auto& ada =
            *std::ranges::find(town.residents, edits::recentContacts(ben.me(), contacts).back(),
                               &MessageWorld::Resident::zone);
        MessageWorld::add(ada, ben);
        town.leave(ada, ben, "Call me back");
        town.clock.runFor(48h);
        town.swarm.leave(kLeftInTwoDays);
        town.start(ben);
        const TrafficMeter meter(town.world.network, ben.phone->socket().address(),
                                 ben.home->nats.front()->outside());
        const TimePoint began = town.clock.now();
        town.clock.runUntil([&] { return !ben.texts().empty(); }, 10min);
        longest = std::max(longest, town.clock.now() - began);
        mostBytes = std::max(mostBytes, meter.bytes);
        town.world.network.setTap({});
    }
    std::printf(
        "a start with %3zu contacts finds the last one's note within %.0f s (target: 120), after "
        "%.1f MB\n",
        contacts, toSeconds(longest), static_cast<double>(mostBytes) / 1e6);
    return longest <= 2min;
}

bool printIdleWithMessages() {
    const double away = idleBytesPerSecond({0, 200});
    const double mixed = idleBytesPerSecond({20, 180});
    std::printf(
        "idle with 200 contacts: %.0f B/s with all away, %.0f with 20 online (target: 600)\n", away,
        mixed);
    return std::max(away, mixed) < 600;
}

template <typename Work>
double medianMs(Work work) {
    std::vector<double> times;
    while (times.size() < 9) {
        const auto began = std::chrono::steady_clock::now();
        work();
        times.push_back(toMs(std::chrono::steady_clock::now() - began));
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

bool printHistory() {
    std::puts(
        "messages  open the profile, ms  open a history  add one  search   (targets: 100 for the "
        "middle two)");
    std::vector<std::array<double, 2>> times;
    for (const std::size_t count : {100U, 100'000U}) {
        const ScratchFolder folder;
        SystemRandom random;
        const ProfileSnapshot other = ProfileSnapshot::generate(random);
        must(Profile::open(folder.path()).value()->change([&](ProfileSnapshot& own) {
            must(edits::addContact(own.me(), "Ben", other.link({})).map([](auto) {}));
            for (std::size_t i = 0; i < count; ++i) {
                const Bytes text =
                    toBytes("Shall we talk at six, or is seven better? " + std::to_string(i));
                own.me().messages.append(other.current, {},
                                         {random.next(),
                                          MessageKind::Text,
                                          i % 2 == 0,
                                          {},
                                          text.size(),
                                          std::make_shared<const Bytes>(text),
                                          MessageState::Delivered});
            }
            return Result<>();
        }));
        const double opening = medianMs([&] { must(Phonebook::open(folder.path())); });
        Phonebook book = Phonebook::open(folder.path()).value();
        const double history = medianMs([&] { must(book.messages("Ben", 50)); });
        const double adding = medianMs([&] { must(book.sendText("Ben", "One more")); });
        const double searching =
            medianMs([&] { std::ignore = book.findMessages("Ben", "eight", 50); });
        std::printf("%8zu %21.0f %15.2f %8.1f %7.0f\n", count, opening, history, adding, searching);
        times.push_back({history, adding});
    }
    std::printf("adding one to 100,000 takes %.2f times as long as to 100\n",
                times[1][1] / times[0][1]);
    return std::ranges::max(times.back()) < 100;
}

}  // namespace

int benchMessages() {
    bool met = printHistory();
    for (const std::size_t contacts : {20U, 200U}) met = printStart(contacts) && met;
    met = printIdleWithMessages() && met;
    return printSurvival() && met ? 0 : 1;
}

}  // namespace sotto
