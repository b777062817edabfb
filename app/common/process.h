#pragma once

#include <functional>
#include <string>
#include <thread>
#include <vector>

namespace sotto {

/// Readies the standard streams, and returns the arguments after the program's name in UTF-8.
std::vector<std::string> prepareProcess(int argc, char** argv);

/// Whether a person is likely to be watching the progress.
bool stderrIsTerminal();

/// While it lives, Ctrl-C and requests to terminate call `onStop` on an ordinary thread instead of
/// ending the process. Make only one, before any other thread starts.
class StopSignals {
public:
    explicit StopSignals(std::function<void()> onStop);
    ~StopSignals();
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;

private:
    std::function<void()> onStop_;
    std::thread waiter_;
};

}  // namespace sotto
