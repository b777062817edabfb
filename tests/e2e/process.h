#pragma once

#include <sys/types.h>

#include <optional>
#include <vector>

#include "base/time.h"
#include "support/scratch_folder.h"

namespace sotto {

using Arguments = std::vector<std::string>;

/// Long enough for a loaded machine. Only a failing test waits this long.
inline constexpr Duration kPatience = 30s;

/// A running program with a home, a working folder and output files of its own, and no way to
/// reach a sound card. Killed if it outlives this object.
class Process {
public:
    /// `environment` holds NAME=VALUE settings beyond those.
    Process(const std::string& program, const Arguments& arguments,
            const Arguments& environment = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// The exit status; 128 plus the signal that killed it; or -1 if it still runs after `limit`.
    int wait(Duration limit = kPatience);
    void signal(int number) const;
    [[nodiscard]] pid_t id() const { return id_; }

    /// False if `text` has not appeared by the time the program ends or patience runs out.
    [[nodiscard]] bool waitForOut(std::string_view text) { return waitFor("stdout", text); }
    [[nodiscard]] bool waitForErr(std::string_view text) { return waitFor("stderr", text); }
    [[nodiscard]] std::string out() const { return readFile(home_ / "stdout"); }
    [[nodiscard]] std::string err() const { return readFile(home_ / "stderr"); }
    [[nodiscard]] const ScratchFolder& home() const { return home_; }

private:
    bool hasEnded();
    bool waitFor(const char* stream, std::string_view text);

    ScratchFolder home_;
    pid_t id_ = 0;
    std::optional<int> status_;
};

std::vector<std::string> linesOf(const std::string& text);

}  // namespace sotto
