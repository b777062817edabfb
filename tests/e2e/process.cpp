#include "e2e/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdlib>
#include <thread>

#include "support/no_sound.h"

namespace sotto {
namespace {

using Clock = std::chrono::steady_clock;
constexpr Duration kPollInterval = 10ms;

std::vector<char*> pointersTo(Arguments& strings) {
    std::vector<char*> pointers;
    for (std::string& each : strings) pointers.push_back(each.data());
    pointers.push_back(nullptr);
    return pointers;
}

}  // namespace

Process::Process(const std::string& program, const Arguments& arguments,
                 const Arguments& environment) {
    const std::string home = home_.path().string();
    Arguments settings = environment;  // first, since the first setting of a name counts
    for (const std::string& setting : environmentWithoutSound(home_)) settings.push_back(setting);
    settings.insert(settings.end(), {"HOME=" + home, "TMPDIR=" + home, "XDG_RUNTIME_DIR=" + home,
                                     "LC_ALL=C.UTF-8"});
    if (const char* options = std::getenv("TSAN_OPTIONS"))
        settings.push_back(std::string("TSAN_OPTIONS=") + options);
    Arguments words{program};
    words.insert(words.end(), arguments.begin(), arguments.end());

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addchdir_np(&actions, home.c_str());
    posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, "stdout", O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, 2, "stderr", O_WRONLY | O_CREAT, 0600);
    const int error = posix_spawnp(&id_, program.c_str(), &actions, nullptr,
                                   pointersTo(words).data(), pointersTo(settings).data());
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category(), program);
}

Process::~Process() {
    if (hasEnded()) return;
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
}

bool Process::hasEnded() {
    int status = 0;
    if (!status_ && waitpid(id_, &status, WNOHANG) == id_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return status_.has_value();
}

int Process::wait(Duration limit) {
    const auto deadline = Clock::now() + limit;
    while (!hasEnded() && Clock::now() < deadline) std::this_thread::sleep_for(kPollInterval);
    return status_.value_or(-1);
}

void Process::signal(int number) const {
    if (!status_) kill(id_, number);
}

bool Process::waitFor(const char* stream, std::string_view text) {
    const auto deadline = Clock::now() + kPatience;
    for (;; std::this_thread::sleep_for(kPollInterval)) {
        const bool lastLook = hasEnded() || Clock::now() > deadline;
        if (readFile(home_ / stream).find(text) != std::string::npos) return true;
        if (lastLook) return false;
    }
}

std::vector<std::string> linesOf(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

}  // namespace sotto
