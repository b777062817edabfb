#include <pthread.h>
#include <unistd.h>

#include <csignal>

#include "common/process.h"

namespace sotto {

std::vector<std::string> prepareProcess(int argc, char** argv) {
    // A reader that goes away must not end a call before its files are finished.
    std::signal(SIGPIPE, SIG_IGN);
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

bool stderrIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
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
