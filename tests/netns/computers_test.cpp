// One person's two computers and a contact, each in a home of its own, with no relay.
#include <fcntl.h>
#include <sndfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cmath>
#include <iostream>
#include <thread>

#include "e2e/speech.h"
#include "swarm_homes.h"

namespace sotto {
namespace {

class SeveralComputers : public SwarmHomes {
protected:
    /// The interactive phone, which says a steady tone.
    struct Keyboard {
        Keyboard(const Resident& who, const ScratchFolder& folder)
            : pipe(who.profile.string() + ".keys"),
              keys((mkfifo(pipe.c_str(), 0600), open(pipe.c_str(), O_RDWR | O_CLOEXEC))),
              program(*who.computer,
                      {"sh", "-c", R"(exec "$@" <"$0")", pipe, SOTTO_CLI, "phone", "--profile",
                       who.profile, "--in", folder / "tone.wav", "--raw-audio", "--rendezvous",
                       "--rendezvous-hosts", folder / "hosts.txt"}) {}
        Keyboard(const Keyboard&) = delete;
        ~Keyboard() { close(keys); }

        void type(const std::string& line) const {
            EXPECT_GT(write(keys, (line + '\n').data(), line.size() + 1), 0);
        }
        testing::AssertionResult shows(const std::string& text) {
            return testing::AssertionResult(program.waitForOut(text))
                   << program.out() << program.err();
        }

        std::string pipe;
        int keys;
        Program program;
    };

    void SetUp() override {
        SwarmHomes::SetUp();
        if (IsSkipped()) return;
        Sound tone{std::vector<float>(std::size_t{60} * 16'000), 16'000};
        for (std::size_t i = 0; i < tone.samples.size(); ++i)
            tone.samples[i] = 0.3F * std::sin(static_cast<float>(i % 40) * 0.15708F);
        writeSound(folder / "tone.wav", tone, 1, SF_FORMAT_WAV | SF_FORMAT_PCM_16);

        desktop = resident("desktop");
        laptop = resident("laptop");
        ben = resident("ben");
        run(desktop, {"contacts", "add", "Ben", invitationOf(ben)});
        run(ben, {"contacts", "add", "Ada", invitationOf(desktop)});
        const auto began = std::chrono::steady_clock::now();
        const auto adding = start(desktop, {"computers", "add", "--yes", "--name", "Desktop"});
        ASSERT_TRUE(adding->waitForOut("\n")) << adding->err();
        ASSERT_EQ(run(laptop, {"computers", "join", linesOf(adding->out()).at(0), "--name",
                               "Laptop", "--yes"}),
                  "");
        ASSERT_EQ(adding->wait(), 0) << adding->err();
        std::cout << "linked and in step after " << (std::chrono::steady_clock::now() - began) / 1ms
                  << " ms\n";
        ASSERT_NE(run(laptop, {"contacts"}).find("Ben"), std::string::npos);
    }

    /// Between the first sound and the last.
    static Duration longestSilenceIn(const Sound& sound) {
        std::size_t longest = 0;
        std::optional<std::size_t> last;
        for (std::size_t i = 0; i < sound.samples.size(); ++i) {
            if (std::abs(sound.samples[i]) > 0.1F)
                longest = std::max(longest, i - std::exchange(last, i).value_or(i));
        }
        return fromSeconds(static_cast<double>(longest) / sound.rate);
    }

    Resident desktop{};
    Resident laptop{};
    Resident ben{};
};

TEST_F(SeveralComputers, BothRingACallMovesAndTheSecondIsReachedAlone) {
    std::optional<Keyboard> first(std::in_place, desktop, folder);
    Keyboard second(laptop, folder);
    const auto calling = start(ben, {"call", "Ada", "--out", folder / "heard.wav"});
    ASSERT_TRUE(first->shows("Ben: ringing here"));
    ASSERT_TRUE(second.shows("Ben: ringing here"));
    first->type("/accept");
    ASSERT_TRUE(second.shows("taken on another of your computers"));
    ASSERT_TRUE(second.shows("Desktop is in a call with Ben"));
    std::this_thread::sleep_for(1s);
    second.type("/move");
    ASSERT_TRUE(first->shows("has moved to another"));
    ASSERT_TRUE(second.shows("Ben: connected"));
    std::this_thread::sleep_for(1s);
    second.type("/cancel");
    ASSERT_EQ(calling->wait(), 0) << calling->err();
    const Sound heard = readSound(folder / "heard.wav");
    std::cout << "the gap was " << longestSilenceIn(heard) / 1ms << " ms in " << heard.seconds()
              << " s\n";
    EXPECT_GT(heard.seconds(), 2);
    EXPECT_LT(longestSilenceIn(heard), 1s);
    EXPECT_EQ(run(laptop, {"contacts", "history"}).find("issed"), std::string::npos);

    first.reset();
    const auto again = start(ben, {"call", "Ada", "--seconds", "0.2", "--out", "heard.wav"});
    ASSERT_TRUE(second.shows("Call 3 with Ben: ringing here"));
    second.type("/accept");
    EXPECT_EQ(again->wait(), 0) << again->err();
}

TEST_F(SeveralComputers, ARemovedOneIsRefusedByAContactWhoIsOnAndByOneWhoWasAway) {
    const Resident cleo = resident("cleo");
    run(laptop, {"contacts", "add", "Cleo", invitationOf(cleo)});
    run(cleo, {"contacts", "add", "Ada", invitationOf(laptop)});
    const auto bens = start(ben, {"answer", "--echo"});
    ASSERT_EQ(call(laptop, "Ben"), "connected\n");
    // Each try starts from this copy, which has never heard of the removal.
    const auto stolen = [&](const char* name) {
        std::filesystem::copy(laptop.profile, folder / name);
        return Resident{laptop.computer, folder / name};
    };
    const std::array thieves{stolen("one"), stolen("other")};

    ASSERT_EQ(run(desktop, {"computers", "remove", "laptop", "--yes"}), "");
    const auto published = std::chrono::steady_clock::now();
    const auto cleos = start(cleo, {"answer", "--echo"});
    EXPECT_TRUE(call(thieves[0], "Cleo").starts_with("failed"));
    EXPECT_EQ(cleos->err().find("A call from"), std::string::npos);

    while (call(thieves[1], "Ben") == "connected\n")
        ASSERT_LT(std::chrono::steady_clock::now() - published, 60s);
    std::cout << "refused " << (std::chrono::steady_clock::now() - published) / 1ms
              << " ms after the removal\n";
    EXPECT_NE(call(thieves[1], "Ben").find("no longer one of yours"), std::string::npos);
    EXPECT_EQ(call(desktop, "Ben"), "connected\n");
}

}  // namespace
}  // namespace sotto
