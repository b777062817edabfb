#pragma once

#include "e2e/cli.h"

namespace sotto {

/// A shell script in `folder`, in which `cli` runs sotto-cli with the profile "p" on loopback.
class Script : public Process {
public:
    Script(const ScratchFolder& folder, const std::string& script)
        : Process(
              "sh",
              {"-c",
               R"(cd "$1"; umask 022; cli() { "$0" --profile p --listen 127.0.0.1:0 "$@"; }; )" +
                   script,
               SOTTO_CLI, folder.path()}) {}
};

/// What a script that must succeed has printed.
inline std::string outputOf(const ScratchFolder& folder, const std::string& script) {
    Script shell(folder, script);
    EXPECT_EQ(shell.wait(), 0) << script << '\n' << shell.err();
    return shell.out();
}

/// The link of a profile that has just been made.
inline std::string freshLink() {
    Cli address({"address"}, "127.0.0.1:9");
    EXPECT_EQ(address.wait(), 0) << address.err();
    return linesOf(address.out()).at(0);
}

inline bool isPrivate(const std::filesystem::path& file) {
    using std::filesystem::perms;
    return (std::filesystem::status(file).permissions() & perms::all) ==
           (perms::owner_read | perms::owner_write);
}

}  // namespace sotto
