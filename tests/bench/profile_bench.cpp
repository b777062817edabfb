// What a change of the profile costs a running node with few and with very many contacts.

#include <condition_variable>
#include <cstdio>
#include <thread>

#include "bench/benchmarks.h"
#include "e2e/process.h"
#include "identity/contacts/profile_snapshot.h"
#include "identity/contacts/vcard.h"
#include "identity/policy/local_endpoints.h"
#include "load/machine.h"
#include "node.h"

namespace sotto {
namespace {

constexpr int kChanges = 40;

/// A node on loopback, and the times of its events.
class Watched {
public:
    explicit Watched(NodeOptions options) {
        options.listen = "127.0.0.1:0";
        node = Node::start(options, [this](const Event& event) {
                   const std::lock_guard lock(mutex_);
                   times_[event.index()].push_back(load::now());
                   changed_.notify_all();
               }).value();
    }

    /// Does that, and returns the time of the next event of that kind.
    template <typename Kind>
    TimePoint timeOf(const std::function<void()>& action) {
        std::unique_lock lock(mutex_);
        const auto& times = times_[Event(Kind{}).index()];
        const std::size_t before = times.size();
        lock.unlock();
        action();
        lock.lock();
        if (!changed_.wait_for(lock, 10s, [&] { return times.size() > before; }))
            throw std::runtime_error("an event did not come");
        return times[before];
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::map<std::size_t, std::vector<TimePoint>> times_;

public:
    std::unique_ptr<Node> node;  ///< last, since its thread uses the rest
};

std::string newInvitation() {
    SystemRandom random;
    const ProfileSnapshot person = ProfileSnapshot::generate(random);
    return formatLink(LocalEndpoints{{Address::parse("127.0.0.1:9").value()}}.invitationOf(person));
}

struct Costs {
    double addMs = 0;
    double logMs = 0;
    std::uint32_t concealed = 0;
    double resumeMs = 0;
    double megabytes = 0;
};

void fillProfile(const ScratchFolder& folder, int contacts) {
    std::string cards;
    for (int number = 0; number < contacts; ++number)
        cards += writeVCard("Friend " + std::to_string(number), newInvitation());
    writeFile(folder / "cards.vcf", cards);
    if (Process(SOTTO_CLI,
                {"--profile", folder / "profile", "contacts", "import", folder / "cards.vcf"})
            .wait(10min) != 0)
        throw std::runtime_error("the import failed");
}

double megabytesOfNode(const ScratchFolder& folder) {
    Process phone(SOTTO_CLI,
                  {"--profile", folder / "profile", "--listen", "127.0.0.1:0", "answer", "--echo"});
    if (!phone.waitForOut("ready")) throw std::runtime_error("the node did not start");
    std::this_thread::sleep_for(2s);
    return load::privateKilobytesOf(phone.id()) / 1000;
}

/// Until the other end's speaker has sound again.
double resumeMs(Node& holder, CallId call, Node& other) {
    holder.hold(call);
    std::this_thread::sleep_for(1500ms);
    other.takeLevels();
    const TimePoint began = load::now();
    holder.resume(call);
    while (other.takeLevels().speaker == 0 && load::now() < began + 5s)
        std::this_thread::sleep_for(1ms);
    return toMs(load::now() - began);
}

Costs measure(int contacts) {
    const ScratchFolder folder;
    fillProfile(folder, contacts - kChanges);
    Costs costs{.megabytes = megabytesOfNode(folder)};
    Watched own({.profile = folder / "profile", .sound = {.inputFile = SOTTO_SPEECH}});
    Watched other({.autoAnswer = true, .sound = {.silent = true}});
    Watched caller({.sound = {.silent = true}});

    std::vector<double> logs;
    for (int each = 0; each < kChanges; ++each) {
        const CallId call = own.node->call(newInvitation()).value();
        std::this_thread::sleep_for(50ms);
        const TimePoint began = load::now();
        logs.push_back(toMs(own.timeOf<PhonebookChanged>([&] { own.node->hangUp(call); }) - began));
    }

    const CallId call = own.node->call(other.node->link()).value();
    std::this_thread::sleep_for(3s);
    const auto concealed = [&] {
        return own.node->snapshot().value().incoming.packets.value().concealed +
               other.node->snapshot().value().incoming.packets.value().concealed;
    };
    const std::uint32_t before = concealed();
    std::vector<double> adds;
    for (int each = 0; each < kChanges; ++each) {
        const std::string invitation = newInvitation();
        const TimePoint began = load::now();
        adds.push_back(toMs(own.timeOf<PhonebookChanged>([&] {
            own.node->phonebook().addContact("New " + std::to_string(each), invitation).value();
        }) - began));
        // The line is busy, so this is logged as a missed call.
        if (each % 8 == 0)
            caller.timeOf<CallEnded>([&] { caller.node->call(own.node->link()).value(); });
        std::this_thread::sleep_for(100ms);
    }
    std::this_thread::sleep_for(300ms);
    costs.concealed = concealed() - before;

    std::vector<double> resumes(5);
    for (double& each : resumes) each = resumeMs(*own.node, call, *other.node);
    costs.resumeMs = std::ranges::max(resumes);
    costs.addMs = load::median(adds);
    costs.logMs = load::median(logs);
    return costs;
}

}  // namespace

int benchProfile() {
    std::puts("contacts  add ms  log a call ms  frames lost  node MB  worst resume ms");
    std::vector<Costs> all;
    for (const int contacts : {100, 100'000}) {
        const Costs& costs = all.emplace_back(measure(contacts));
        std::printf("%8d %7.2f %14.2f %12u %8.0f %16.0f\n", contacts, costs.addMs, costs.logMs,
                    costs.concealed, costs.megabytes, costs.resumeMs);
    }
    const Costs& many = all.back();
    const double growth = std::max(many.addMs / all.front().addMs, many.logMs / all.front().logMs);
    std::printf(
        "a change takes %.2f times as long at 100,000 (targets: 2, no frame, 150 MB, 100 ms)\n",
        growth);
    return growth <= 2 && many.concealed == 0 && many.megabytes < 150 && many.resumeMs <= 100 ? 0
                                                                                              : 1;
}

}  // namespace sotto
