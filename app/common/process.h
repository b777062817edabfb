#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <thread>
#include <vector>

namespace sotto {

/// Readies the standard streams, keeps new files from other users, turns core dumps off, and
/// returns the arguments after the program's name in the locale's encoding, which on Windows is
/// UTF-8.
std::vector<std::string> prepareProcess(int argc, char** argv);

/// Whether a person is likely to be watching the progress.
bool stderrIsTerminal();
/// Whether one could answer a question.
bool stdinIsTerminal();
/// Of that terminal; 24 if it does not tell.
int terminalRows();

// Raw bytes, unbuffered. While either waits it asks `givesUp` now and then, where it can.

/// How many bytes came: 0 at the end, nothing on an error or on giving up.
std::optional<std::size_t> readStandardInput(std::span<std::uint8_t> buffer,
                                             const std::function<bool()>& givesUp);
/// False on an error or on giving up.
bool writeStandardOutput(std::span<const std::uint8_t> bytes, const std::function<bool()>& givesUp);

/// A line from the terminal on standard input, not echoed. Nothing if there is no terminal, or on
/// giving up. It is in UTF-8, unless its bytes do not fit the locale's encoding.
std::optional<std::string> readSecret(const char* prompt, const std::function<bool()>& givesUp);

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
