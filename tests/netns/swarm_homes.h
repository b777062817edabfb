#pragma once

#include "netns/internet.h"

namespace sotto {

/// Homes around a swarm of libtorrent nodes, with no relay.
class SwarmHomes : public Internet {
protected:
    struct Resident {
        const Host* computer;
        std::filesystem::path profile;
    };

    void SetUp() override {
        Internet::SetUp();
        if (IsSkipped()) return;
        Arguments command{"/usr/bin/python3", SOTTO_SWARM};
        while (command.size() < 2 + 24) command.push_back(server());
        swarm.emplace(servers(), command);
        writeFile(folder / "hosts.txt", command.at(2) + "\n" + command.at(3) + "\n");
        writeFile(folder / "passphrase", "a long passphrase");
        ASSERT_TRUE(swarm->waitForOut("ready\n")) << swarm->err();
    }

    Resident resident(const std::string& name) {
        return {&home(Nat::KeepsPorts).computer, folder / name};
    }
    std::unique_ptr<Sotto> start(const Resident& who, Arguments command) const {
        command.insert(command.end(), {"--rendezvous", "--rendezvous-hosts", folder / "hosts.txt"});
        return std::make_unique<Sotto>(*who.computer, command, who.profile);
    }
    /// Returns what it prints, or why it has failed.
    std::string run(const Resident& who, const Arguments& command) const {
        const auto program = start(who, command);
        return program->wait(60s) == 0 ? program->out() : "failed: " + program->err();
    }
    std::string call(const Resident& who, const std::string& target) const {
        return run(who, {"call", target, "--seconds", "0.2", "--out", "heard.wav"});
    }
    static std::string invitationOf(const Resident& who) {
        Sotto printed(*who.computer, {"address"}, who.profile);
        EXPECT_EQ(printed.wait(), 0) << printed.err();
        return linesOf(printed.out()).at(0);
    }
    [[nodiscard]] bool isPublished(const Resident& who) const {
        return soon([&] {
            return run(who, {"records", "list"}).find("this computer") == std::string::npos;
        });
    }

    ScratchFolder folder;
    std::optional<Program> swarm;
};

}  // namespace sotto
