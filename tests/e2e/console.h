#pragma once

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "e2e/cli.h"

namespace sotto {

/// The interactive phone, reading from a pipe.
class Console {
public:
    explicit Console(const Arguments& arguments, const Arguments& environment = {})
        : keys_((mkfifo(pipe_.c_str(), 0600), open(pipe_.c_str(), O_RDWR | O_CLOEXEC))),
          process("sh",
                  Cli::joined(Cli::joined({"-c", R"(exec env "$@" <"$0")", pipe_}, environment),
                              Cli::joined({SOTTO_CLI}, arguments))) {}
    Console(const Console&) = delete;
    ~Console() { close(keys_); }

    testing::AssertionResult shows(const std::string& text) {
        return testing::AssertionResult(process.waitForOut(text)) << process.out() << process.err();
    }
    Console& type(const std::string& line) {
        EXPECT_GT(write(keys_, (line + '\n').data(), line.size() + 1), 0);
        return *this;
    }

private:
    ScratchFolder folder_;
    std::filesystem::path pipe_ = folder_ / "keys";
    int keys_;

public:
    Process process;
};

}  // namespace sotto
