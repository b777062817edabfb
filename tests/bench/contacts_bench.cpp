#include <cstdio>

#include "bench/benchmarks.h"
#include "e2e/process.h"
#include "identity/contacts/profile_snapshot.h"
#include "identity/contacts/vcard.h"

namespace sotto {
namespace {

double secondsFor(const Arguments& arguments) {
    const auto began = std::chrono::steady_clock::now();
    if (Process(SOTTO_CLI, arguments).wait(5min) != 0) throw std::runtime_error("sotto-cli failed");
    return toSeconds(std::chrono::steady_clock::now() - began);
}

}  // namespace

int benchContacts() {
    std::puts("contacts  import s  list --json s  add one s   (whole runs of sotto-cli)");
    SystemRandom random;
    ContactUri link =
        ProfileSnapshot::generate(random).link({Address::parse("192.0.2.1:7000").value()});
    std::vector<double> each;
    for (const int count : {2500, 5000, 10'000, 20'000, 40'000}) {
        const ScratchFolder folder;
        std::string cards;
        for (int number = 0; number < count; ++number) {
            random.fill(link.zone.value().bytes);
            cards += writeVCard("Friend " + std::to_string(number % 1000), formatLink(link));
        }
        writeFile(folder / "cards.vcf", cards);
        random.fill(link.zone.value().bytes);
        const std::string profile = folder / "profile";
        const double import =
            secondsFor({"--profile", profile, "contacts", "import", folder / "cards.vcf"});
        const double list = secondsFor({"--profile", profile, "contacts", "list", "--json"});
        const double add =
            secondsFor({"--profile", profile, "contacts", "add", "One", formatLink(link)});
        std::printf("%8d %9.2f %14.2f %10.2f\n", count, import, list, add);
        each.push_back((import + list) / count);
    }
    const double growth = each.back() / each.front();
    std::printf("the time for each contact at 40,000 is %.2f of that at 2500 (target: 2)\n",
                growth);
    return growth <= 2 ? 0 : 1;
}

}  // namespace sotto
