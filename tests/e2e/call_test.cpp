#include <gtest/gtest.h>
#include <sndfile.h>

#include <algorithm>
#include <csignal>

#include "e2e/cli.h"
#include "e2e/speech.h"
#include "support/loopback_port.h"

namespace sotto {
namespace {

constexpr int kPlainWav = SF_FORMAT_WAV | SF_FORMAT_PCM_16;

TEST(SpeechComparison, RefusesOtherSound) {
    const Sound said = speech(2.5, 48000);
    Sound backwards = said;
    std::reverse(backwards.samples.begin(), backwards.samples.end());
    EXPECT_EQ(shareHeard(said, said), 1);
    EXPECT_LT(shareHeard(said, backwards), 0.35);
    EXPECT_LT(shareHeard(said, {said.samples, 44100}), 0.35);
    EXPECT_EQ(shareHeard(said, {std::vector<float>(said.samples.size()), said.rate}), 0);
}

struct Recording {
    const char* name;
    const char* listen;
    int rate;
    int channels;
    int format;

    friend void PrintTo(const Recording& recording, std::ostream* out) { *out << recording.name; }
};

class SpeechFile : public testing::TestWithParam<Recording> {};

TEST_P(SpeechFile, ArrivesIntact) {
    const Recording& recording = GetParam();
    if (recording.listen == std::string(kAnyPortV6) && !hasIpv6Loopback()) {
        GTEST_SKIP() << "this system has no IPv6";
    }
    const ScratchFolder folder;
    const Sound said = speech(2.5, recording.rate);
    writeSound(folder / "what I said", said, recording.channels, recording.format);

    Callee callee({"--once", "--raw-audio", "--out", "heard.wav"}, recording.listen);
    Cli caller({"call", callee.link(), "--raw-audio", "--in", folder / "what I said"},
               recording.listen);
    ASSERT_EQ(caller.wait(), 0) << caller.err();
    ASSERT_EQ(callee.wait(), 0) << callee.err();
    EXPECT_EQ(caller.out(), "connected\n");
    EXPECT_EQ(callee.out(), "ready\n");
    EXPECT_GE(shareHeard(said, readSound(callee.home() / "heard.wav")), kIntact);
}

INSTANTIATE_TEST_SUITE_P(
    Cli, SpeechFile,
    testing::Values(Recording{"Plain", kAnyPortV4, 48000, 1, kPlainWav},
                    Recording{"OverIpv6", kAnyPortV6, 48000, 1, kPlainWav},
                    Recording{"Telephone", kAnyPortV4, 8000, 1, SF_FORMAT_WAV | SF_FORMAT_ULAW},
                    Recording{"StereoFlac", kAnyPortV4, 44100, 2,
                              SF_FORMAT_FLAC | SF_FORMAT_PCM_24},
                    Recording{"Studio", kAnyPortV4, 96000, 6, SF_FORMAT_WAVEX | SF_FORMAT_FLOAT}));

TEST(Cli, EchoSaysItBack) {
    const ScratchFolder folder;
    const Sound said = speech(2.5, 48000);
    writeSound(folder / "said.wav", said, 1, kPlainWav);

    const Callee callee({"--echo", "--raw-audio"});
    Cli caller(
        {"call", callee.link(), "--raw-audio", "--in", folder / "said.wav", "--out", "back.wav"});
    ASSERT_EQ(caller.wait(), 0) << caller.err();
    EXPECT_GE(shareHeard(said, readSound(caller.home() / "back.wav")), kIntact * kIntact);
}

TEST(Cli, TheLinkFromAddressRingsALaterAnswerAgainAndAgain) {
    const ScratchFolder profile;
    const std::string listen = LoopbackPort().address();
    Cli address({"address", "--profile", profile.path()}, listen);
    ASSERT_EQ(address.wait(), 0) << address.err();
    ASSERT_EQ(linesOf(address.out()).size(), 1U);

    const Callee callee({"--echo", "--profile", profile.path()}, listen);
    EXPECT_EQ(address.out(), callee.link() + "\n");
    std::string message = "Ring me on <" + callee.link() + ">, any time.";
    message.insert(72, "\r\n> ");
    for (const std::string& target : {address.out(), message}) {
        Cli caller({"call", target, "--seconds", "0.2", "--out", "heard.wav"});
        ASSERT_EQ(caller.wait(), 0) << caller.err();
        EXPECT_EQ(caller.out(), "connected\n");
    }
}

TEST(Cli, ASecondCallerIsToldBusyAndDisturbsNothing) {
    Callee callee({"--echo", "--once", "--report", "report.json"});
    Cli first({"call", callee.link(), "--out", "heard.wav"});
    ASSERT_TRUE(first.waitForOut("connected\n")) << first.err();

    Cli second({"call", callee.link(), "--out", "heard.wav", "--report", "report.json"});
    EXPECT_EQ(second.wait(), 1);
    EXPECT_EQ(second.out(), "");
    EXPECT_NE(readFile(second.home() / "report.json").find("\"busy\""), std::string::npos);

    EXPECT_EQ(first.wait(200ms), -1);
    first.signal(SIGINT);
    EXPECT_EQ(callee.wait(), 0);
    EXPECT_NE(readFile(callee.home() / "report.json").find("\"completed\""), std::string::npos);
}

TEST(Cli, ASignalAtEitherEndHangsUpAndFinishesFiles) {
    const Arguments files{"--out", "heard.wav", "--report", "report.json"};
    for (const int signal : {SIGINT, SIGTERM}) {
        Callee callee(Cli::joined({"--once"}, files));
        Cli caller(Cli::joined({"call", callee.link()}, files));
        ASSERT_TRUE(caller.waitForOut("connected\n")) << caller.err();
        ASSERT_EQ(caller.wait(500ms), -1);

        Cli& stopped = signal == SIGINT ? caller : callee;
        stopped.signal(signal);
        stopped.signal(signal);
        for (Cli* end : std::initializer_list<Cli*>{&caller, &callee}) {
            ASSERT_EQ(end->wait(), 0) << end->err();
            EXPECT_GT(readSound(end->home() / "heard.wav").seconds(), 0.1);
            EXPECT_NE(readFile(end->home() / "report.json").find("completed"), std::string::npos);
        }
    }
}

TEST(Cli, ASignalEndsAnIdleAnswer) {
    Callee callee({"--echo"});
    callee.signal(SIGTERM);
    EXPECT_EQ(callee.wait(), 0);
}

TEST(Cli, DemoWritesWhatWasHeardAndShowsEveryStage) {
    Process demo(SOTTO_CLI, {"demo"});
    ASSERT_EQ(demo.wait(15s), 0) << demo.err();
    for (const char* row :
         {"capture", "processing", "framing", "encode", "tunnel_seal", "link_seal", "send_queue",
          "network", "link_open", "tunnel_open", "jitter_buffer", "decode", "playback"}) {
        EXPECT_NE(demo.out().find("\n" + std::string(row) + " "), std::string::npos) << row;
    }
    EXPECT_GE(shareHeard(readSound(SOTTO_SPEECH), readSound(demo.home() / "sotto-demo.wav")),
              kIntact);
    // It leaves nothing else behind, not even a profile.
    for (const auto& entry : std::filesystem::directory_iterator(demo.home().path())) {
        EXPECT_FALSE(entry.is_directory()) << entry.path();
    }
}

}  // namespace
}  // namespace sotto
