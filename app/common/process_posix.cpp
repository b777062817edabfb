#include <poll.h>
#include <pthread.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>

#include "common/process.h"
#include "common/terminal_text.h"

namespace sotto {
namespace {

bool waitFor(int stream, short event, const std::function<bool()>& givesUp) {
    constexpr int kLookEveryMs = 100;
    pollfd wanted{stream, event, 0};
    while (!givesUp()) {
        if (poll(&wanted, 1, kLookEveryMs) > 0) return true;
    }
    return false;
}

bool mayRetry() {
    return errno == EINTR || errno == EAGAIN;
}

}  // namespace

std::vector<std::string> prepareProcess(int argc, char** argv) {
    // A reader that goes away must not end a call before its files are finished.
    std::signal(SIGPIPE, SIG_IGN);
    // This also covers the files that libraries write for us, such as the settings.
    umask(S_IRWXG | S_IRWXO);
    // Keys pass through stacks and registers, and speech through the heap.
    rlimit dumps{};
    // NOLINTNEXTLINE(concurrency-mt-unsafe): there is no other thread yet
    if (std::getenv("SOTTO_CORE_DUMPS") == nullptr && getrlimit(RLIMIT_CORE, &dumps) == 0) {
        dumps.rlim_cur = 0;
        setrlimit(RLIMIT_CORE, &dumps);
    }
    if (rlimit locked{}; getrlimit(RLIMIT_MEMLOCK, &locked) == 0) {
        locked.rlim_cur = locked.rlim_max;
        setrlimit(RLIMIT_MEMLOCK, &locked);
    }
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

int terminalRows() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 ? size.ws_row : 24;
}

bool stdinIsTerminal() {
    return isatty(STDIN_FILENO) != 0;
}

bool stderrIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::optional<std::size_t> readStandardInput(std::span<std::uint8_t> buffer,
                                             const std::function<bool()>& givesUp) {
    while (waitFor(STDIN_FILENO, POLLIN, givesUp)) {
        const ssize_t size = read(STDIN_FILENO, buffer.data(), buffer.size());
        if (size >= 0) return static_cast<std::size_t>(size);
        if (!mayRetry()) break;
    }
    return std::nullopt;
}

bool writeStandardOutput(std::span<const std::uint8_t> bytes,
                         const std::function<bool()>& givesUp) {
    // A pipe that has room promises only this much without blocking.
    struct stat about {};
    const bool neverStalls = fstat(STDOUT_FILENO, &about) == 0 && !S_ISFIFO(about.st_mode) &&
                             !S_ISSOCK(about.st_mode) && isatty(STDOUT_FILENO) == 0;
    const std::size_t most = neverStalls ? bytes.size() : PIPE_BUF;
    while (!bytes.empty()) {
        if (!waitFor(STDOUT_FILENO, POLLOUT, givesUp)) return false;
        const ssize_t size = write(STDOUT_FILENO, bytes.data(), std::min(bytes.size(), most));
        if (size < 0 && !mayRetry()) return false;
        if (size > 0) bytes = bytes.subspan(static_cast<std::size_t>(size));
    }
    return true;
}

std::optional<std::string> readSecret(const char* prompt, const std::function<bool()>& givesUp) {
    termios before{};
    if (tcgetattr(STDIN_FILENO, &before) != 0) return std::nullopt;
    termios unseen = before;
    unseen.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    tcsetattr(STDIN_FILENO, TCSANOW, &unseen);
    std::fputs(prompt, stderr);
    std::string line;
    std::uint8_t byte = 0;
    while (readStandardInput({&byte, 1}, givesUp) == 1U && byte != '\n')
        line += static_cast<char>(byte);
    tcsetattr(STDIN_FILENO, TCSANOW, &before);
    std::fputc('\n', stderr);
    return byte == '\n' ? std::optional(fromTerminal(line).value_or(line)) : std::nullopt;
}

StopSignals::StopSignals(std::function<void()> onStop) : onStop_(std::move(onStop)) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    // A closed terminal hangs up too, except under nohup.
    struct sigaction hangUp {};
    sigaction(SIGHUP, nullptr, &hangUp);
    if (hangUp.sa_handler != SIG_IGN) sigaddset(&signals, SIGHUP);

    // Later threads inherit the mask. It is never lifted, so a second signal cannot cut the
    // finishing of files short.
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    waiter_ = std::thread([this, signals] {
        int received = 0;
        sigwait(&signals, &received);
        onStop_();
    });
}

StopSignals::~StopSignals() {
    pthread_kill(waiter_.native_handle(), SIGINT);
    waiter_.join();
}

}  // namespace sotto
