#include "load/machine.h"

#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "runtime/platform/system_clock.h"

namespace sotto::load {

Pinned::Pinned(std::initializer_list<Core> cores) {
    sched_getaffinity(0, sizeof before_, &before_);
    static const std::vector<int> kUsable = [this] {
        std::vector<int> usable;
        for (int core = 0; core < CPU_SETSIZE; ++core) {
            if (CPU_ISSET(core, &before_)) usable.push_back(core);
        }
        return usable;
    }();
    if (kUsable.size() < 2) throw std::runtime_error("this needs two cores");
    cpu_set_t wanted{};
    for (const Core core : cores) CPU_SET(kUsable[core], &wanted);
    sched_setaffinity(0, sizeof wanted, &wanted);
}

Pinned::~Pinned() {
    sched_setaffinity(0, sizeof before_, &before_);
}

Child::Child(std::initializer_list<Core> cores, const std::function<void()>& body) {
    const Pinned pinned(cores);
    std::fflush(stdout);
    id_ = fork();
    if (id_ < 0) throw std::system_error(errno, std::generic_category(), "fork");
    if (id_ > 0) return;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    body();
    _exit(0);
}

Child::~Child() {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

TimePoint now() {
    return SystemClock().now();
}

double privateKilobytesOf(pid_t process) {
    std::ifstream status("/proc/" + std::to_string(process) + "/status");
    std::string word;
    while (status >> word && word != "RssAnon:") {
    }
    double kilobytes = 0;
    status >> kilobytes;
    return kilobytes * 1.024;
}

double quantile(std::vector<double> values, double fraction) {
    if (values.empty()) return 0;
    const auto at =
        values.begin() + static_cast<long>(fraction * static_cast<double>(values.size()));
    std::ranges::nth_element(values, at);
    return *at;
}

}  // namespace sotto::load
