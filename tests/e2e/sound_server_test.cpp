#include <gtest/gtest.h>
#include <sndfile.h>

#include <csignal>
#include <thread>

#include "e2e/cli.h"
#include "e2e/speech.h"
#ifdef SOTTO_DESKTOP
#include "e2e/screen.h"
#endif

namespace sotto {
namespace {

/// A PulseAudio server of our own, with a loudspeaker, a headset and a microphone, all null sinks.
class SoundServer : public testing::Test {
protected:
    void SetUp() override {
        if (Process("/usr/bin/env", {"pulseaudio", "--version"}).wait() != 0)
            GTEST_SKIP() << "skipped: no PulseAudio";

        server.emplace("/usr/bin/env",
                       Arguments{"pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no",
                                 "--exit-idle-time=-1", "--realtime=no", "--high-priority=no", "-L",
                                 "module-native-protocol-unix auth-anonymous=1 socket=" + socket},
                       Arguments{"DBUS_SESSION_BUS_ADDRESS=disabled:"});
        ASSERT_TRUE(eventually([&] { return pactl({"info"}).has_value(); })) << server->err();
        addSink("Loudspeaker");
        ASSERT_TRUE(pactl({"load-module", "module-remap-source", "master=Loudspeaker.monitor",
                           "source_properties=device.description=Microphone"}));
    }

    template <typename Condition>
    static bool eventually(Condition condition) {
        const auto end = std::chrono::steady_clock::now() + kPatience;
        while (!condition()) {
            if (std::chrono::steady_clock::now() > end) return false;
            std::this_thread::sleep_for(50ms);
        }
        return true;
    }

    [[nodiscard]] std::optional<std::string> pactl(const Arguments& arguments) const {
        Process process("/usr/bin/env", Cli::joined({"pactl"}, arguments), environment);
        return process.wait() == 0 ? std::optional(process.out()) : std::nullopt;
    }
    /// Returns its module's number.
    std::string addSink(const std::string& name) {
        return linesOf(pactl({"load-module", "module-null-sink", "norewinds=1", "sink_name=" + name,
                              "sink_properties=device.description=" + name})
                           .value())
            .at(0);
    }
    [[nodiscard]] std::unique_ptr<Process> listenTo(const std::string& sink) const {
        return std::make_unique<Process>(
            "/usr/bin/env",
            Arguments{"parec", "--raw", "--format=s16le", "--rate=8000", "--channels=1",
                      "--latency-msec=20", "--device=" + sink + ".monitor"},
            environment);
    }
    /// The number of the source that the program records from; empty if there is none.
    [[nodiscard]] std::string sourceOf(const Process& program) const {
        const std::string all = pactl({"list", "source-outputs"}).value_or("");
        const auto owner = all.find("process.id = \"" + std::to_string(program.id()) + '"');
        if (owner == std::string::npos) return "";
        return linesOf(all.substr(all.rfind("\tSource: ", owner))).at(0);
    }
    /// Counts the samples that are not near silence.
    static double secondsHeard(const Process& recorder) { return secondsIn(recorder.out()); }
    static double secondsIn(const std::string& bytes) {
        int loud = 0;
        for (std::size_t high = 1; high < bytes.size(); high += 2)
            loud += bytes[high] != '\0' && bytes[high] != '\xff';
        return loud / 8000.0;
    }

    [[nodiscard]] std::string writeTalk() const {
        Sound talk = speech(4, 16000);
        const std::vector<float> once = talk.samples;
        for (int i = 0; i < 20; ++i)
            talk.samples.insert(talk.samples.end(), once.begin(), once.end());
        writeSound(folder / "talk.wav", talk, 1, SF_FORMAT_WAV | SF_FORMAT_PCM_16);
        return folder / "talk.wav";
    }

    ScratchFolder folder;
    const std::string socket = folder / "socket";
    const Arguments environment{"PULSE_SERVER=unix:" + socket};
    std::optional<Process> server;
};

TEST_F(SoundServer, ItsDevicesAreListedByName) {
    addSink("Headset");
    Process devices(SOTTO_CLI, {"devices"}, environment);
    ASSERT_EQ(devices.wait(), 0);
    for (const char* name : {"Loudspeaker", "Headset", "Microphone"}) {
        EXPECT_NE(devices.out().find(name), std::string::npos) << devices.out();
    }
}

TEST_F(SoundServer, TheSelfTestTriesItsDevicesAndFailsIfItStalls) {
    Process reached(SOTTO_CLI, {"self-test"}, environment);
    EXPECT_EQ(reached.wait(), 0) << reached.err();
    EXPECT_NE(reached.out().find("\nok      devices"), std::string::npos) << reached.out();
    server->signal(SIGSTOP);
    Process cutOff(SOTTO_CLI, {"self-test"}, environment);
    EXPECT_EQ(cutOff.wait(), 1);
    EXPECT_NE(cutOff.err().find("does not answer"), std::string::npos) << cutOff.err();
}

// The server is the sound card here, behind ALSA's plugin, and Sotto finds none itself.
TEST_F(SoundServer, BareAlsaPlaysAndRecordsAndSurvivesItsCardWithoutPrinting) {
    writeFile(folder / "alsa.conf",
              "pcm.plug { @args [ SLAVE ] @args.SLAVE.type string type plug slave.pcm $SLAVE }\n"
              "pcm.default { type pulse server \"unix:" +
                  socket + "\" }\n");
    // With shared memory, the plugin itself can deadlock when its server dies.
    writeFile(folder / "client.conf", "enable-shm = no\n");
    const Callee callee({"--in", writeTalk(), "--out", "heard.wav", "--raw-audio"});
    const auto room = listenTo("Loudspeaker");
    Process caller(SOTTO_CLI, {"--listen", kAnyPortV4, "call", callee.link(), "--raw-audio"},
                   {"ALSA_CONFIG_PATH=" + (folder / "alsa.conf").string(),
                    "PULSE_CLIENTCONFIG=" + (folder / "client.conf").string()});
    ASSERT_TRUE(caller.waitForErr("Microphone: default. Speaker: default.")) << caller.err();
    EXPECT_TRUE(eventually([&] { return secondsHeard(*room) > 1; })) << caller.err();
    EXPECT_TRUE(eventually([&] { return secondsIn(readFile(callee.home() / "heard.wav")) > 2; }));

    server->signal(SIGKILL);
    EXPECT_TRUE(caller.waitForErr("The speaker \"default\" has gone")) << caller.err();
    caller.signal(SIGTERM);
    EXPECT_EQ(caller.wait(), 0);
    for (const std::string& line : linesOf(caller.err())) EXPECT_TRUE(line.ends_with('.')) << line;
}

TEST_F(SoundServer, ASinkRemovedInMidCallIsNotReplacedAndIsTakenUpWhenItReturns) {
    const Callee callee({"--in", writeTalk(), "--raw-audio"});

    const std::string headset = addSink("Headset");
    ASSERT_TRUE(pactl({"set-default-sink", "Headset"}));
    const auto room = listenTo("Loudspeaker");
    auto ear = listenTo("Headset");
    Process caller(SOTTO_CLI, {"--listen", kAnyPortV4, "call", callee.link(), "--raw-audio"},
                   environment);
    ASSERT_TRUE(caller.waitForOut("connected\n")) << caller.err();
    ASSERT_TRUE(eventually([&] { return secondsHeard(*ear) > 0.3; })) << caller.err();

    ASSERT_TRUE(pactl({"unload-module", headset}));
    ASSERT_TRUE(caller.waitForErr("\"Headset\" has gone")) << caller.err();
    std::this_thread::sleep_for(1500ms);
    addSink("Headset");
    ear = listenTo("Headset");
    EXPECT_TRUE(caller.waitForErr("\"Headset\" is working")) << caller.err();
    EXPECT_TRUE(eventually([&] { return secondsHeard(*ear) > 0.3; }));

    // The server moves what it already holds, one buffer at most, before anyone can object.
    EXPECT_GT(room->out().size(), 16000U);
    EXPECT_LT(secondsHeard(*room), 0.1);
    caller.signal(SIGTERM);
    EXPECT_EQ(caller.wait(), 0);
}

TEST_F(SoundServer, ACallStaysOnItsChosenDevicesWhenOthersBecomeTheDefaults) {
    const Callee callee({"--in", writeTalk(), "--raw-audio"});
    addSink("Headset");
    ASSERT_TRUE(pactl({"set-default-sink", "Headset"}));
    const auto room = listenTo("Loudspeaker");
    const auto ear = listenTo("Headset");
    Process caller(SOTTO_CLI,
                   {"--listen", kAnyPortV4, "call", callee.link(), "--raw-audio", "--output-device",
                    "Headset", "--input-device", "Microphone"},
                   environment);
    ASSERT_TRUE(eventually([&] { return secondsHeard(*ear) > 0.3; })) << caller.err();
    const std::string microphone = sourceOf(caller);
    ASSERT_NE(microphone, "");
    ASSERT_TRUE(pactl({"set-default-sink", "Loudspeaker"}));
    ASSERT_TRUE(pactl({"set-default-source", "Loudspeaker.monitor"}));
    const double before = secondsHeard(*ear);
    EXPECT_TRUE(eventually([&] { return secondsHeard(*ear) > before + 0.5; }));
    // The server moves what it already holds, one buffer at most, before anyone can object.
    EXPECT_LT(secondsHeard(*room), 0.1);
    EXPECT_EQ(sourceOf(caller), microphone);
}

TEST_F(SoundServer, WithNoChoiceACallFollowsTheDefault) {
    const Callee callee({"--in", writeTalk(), "--raw-audio"});
    Process caller(SOTTO_CLI, {"--listen", kAnyPortV4, "call", callee.link(), "--raw-audio"},
                   environment);
    ASSERT_TRUE(caller.waitForOut("connected")) << caller.err();
    addSink("Headset");
    const auto ear = listenTo("Headset");
    ASSERT_TRUE(pactl({"set-default-sink", "Headset"}));
    EXPECT_TRUE(caller.waitForErr("Speaker: Headset.")) << caller.err();
    EXPECT_TRUE(eventually([&] { return secondsHeard(*ear) > 0.3; }));
}

TEST_F(SoundServer, AUserWithoutRightsAsksRealtimeKitForPriority) {
    const std::string bus = "unix:path=" + (folder / "bus").string();
    Process daemon("/usr/bin/env",
                   {"dbus-daemon", "--session", "--print-address", "--address=" + bus});
    if (!daemon.waitForOut("unix:")) GTEST_SKIP() << "skipped: no dbus-daemon";
    Process monitor("/usr/bin/env", {"dbus-monitor", "--address", bus});
    ASSERT_TRUE(monitor.waitForOut("NameLost"));
    const Callee callee({"--echo"});
    const Process caller("/usr/bin/env",
                         {"prlimit", "--rtprio=0", "unshare", "--user", "--map-current-user",
                          SOTTO_CLI, "--listen", kAnyPortV4, "call", callee.link()},
                         Cli::joined({"DBUS_SYSTEM_BUS_ADDRESS=" + bus}, environment));
    EXPECT_TRUE(monitor.waitForOut("member=MakeThreadRealtime")) << caller.err();
}

#ifdef SOTTO_DESKTOP
TEST_F(SoundServer, AHiddenWindowRingsOnItsRingerAndOpensTheMicrophoneOnlyForTheCall) {
    addSink("Headset");
    ASSERT_TRUE(pactl({"set-default-sink", "Headset"}));
    const NamedProfile adas("Ada");
    writeFile(adas.folder / "settings.ini",
              "[network]\nasked=true\n[sound]\nspeaker=Headset\nringer=Loudspeaker\n");
    const Process ada(SOTTO_DESKTOP, adas.with({"--hidden"}),
                      Cli::joined({"QT_QPA_PLATFORM=offscreen"}, environment));
    ASSERT_TRUE(adas.isRunning()) << ada.err();
    const auto streams = [&](const char* kind) {
        const std::string all = pactl({"list", kind}).value_or("");
        return all.find("process.id = \"" + std::to_string(ada.id()) + '"') != std::string::npos;
    };
    EXPECT_FALSE(streams("source-outputs") || streams("sink-inputs"));

    const auto room = listenTo("Loudspeaker");
    const auto ear = listenTo("Headset");
    Cli caller({"call", adas.link(), "--out", "heard.wav"});
    ASSERT_TRUE(eventually([&] { return secondsHeard(*room) > 0.5; }));
    EXPECT_EQ(secondsHeard(*ear), 0);
    EXPECT_FALSE(streams("source-outputs"));

    ASSERT_EQ(adas.launch({"--do", "answer"}), 0);
    ASSERT_TRUE(caller.waitForOut("connected"));
    EXPECT_TRUE(streams("source-outputs"));
    EXPECT_EQ(secondsHeard(*ear), 0);
    caller.signal(SIGTERM);
    EXPECT_TRUE(eventually([&] { return secondsHeard(*ear) > 0.2; }));  // the cue for the end
    EXPECT_TRUE(eventually([&] { return !streams("source-outputs") && !streams("sink-inputs"); }));
}
#endif

}  // namespace
}  // namespace sotto
