#pragma once

#include "cli.h"
#include "support/loopback_port.h"

namespace sotto {

/// A profile, and the port that its links name.
struct User {
    [[nodiscard]] Arguments with(const Arguments& arguments) const {
        return Cli::joined({"--profile", folder / "profile"}, arguments);
    }
    /// Returns what it printed.
    std::string run(const Arguments& arguments) const {
        Cli cli(with(arguments), listen);
        EXPECT_EQ(cli.wait(), 0) << arguments.at(0) << ": " << cli.err();
        return cli.out();
    }
    [[nodiscard]] std::string link() const { return run({"address"}); }

    ScratchFolder folder;
    std::string listen = LoopbackPort().address();
};

}  // namespace sotto
