#include <gtest/gtest.h>
#include <sndfile.h>

#include <algorithm>
#include <csignal>
#include <list>
#include <thread>

#include "e2e/console.h"
#include "e2e/speech.h"

namespace sotto {
namespace {

/// PipeWire, WirePlumber and pipewire-pulse of our own, with null devices alone.
///
/// The headset is the default, and its microphone is silent. The webcam's hears a steady tone, so
/// the callee hears something only if the call takes its sound from there.
class PipeWire : public testing::Test {
protected:
    void SetUp() override {
        for (const char* program : {"pipewire", "pipewire-pulse", "wireplumber"}) {
            if (Process("/usr/bin/env", {program, "--version"}).wait() != 0)
                GTEST_SKIP() << "skipped: no " << program;
        }
        configure();
        start({"dbus-daemon", "--session", "--nofork", "--address=" + bus});
        daemon = &start({"pipewire"});
        ASSERT_TRUE(eventually([&] { return run({"pw-cli", "info", "0"}).has_value(); }));
        start({"wireplumber"});
        pulseServer = &start({"pipewire-pulse"});
        ASSERT_TRUE(eventually([&] { return run({"pactl", "info"}).has_value(); }));

        plug("TV", "Audio/Sink");
        plug("Webcam", "Audio/Source/Virtual");
        plugHeadset();
        // WirePlumber 0.5 falls back on the earlier choice. With none it finds Sotto no microphone.
        makeDefaults("TV", "Webcam");
        makeDefaults("Headset", "Boom");
        sound("Webcam");
    }

    void configure() const {
        // These take the place of the stock files that would look for real devices.
        for (const auto& [part, text] :
             {std::pair("bluetooth", ""),
              {"main",
               "load_module('metadata') default_access.enable() device_defaults.enable()"}}) {
            const auto scripts = folder / "wireplumber" / (std::string(part) + ".lua.d");
            std::filesystem::create_directories(scripts);
            writeFile(scripts / "90-enable-all.lua", text);
        }
        // The same for WirePlumber 0.5, which reads no Lua there.
        const auto settings = folder / "wireplumber/wireplumber.conf.d";
        std::filesystem::create_directories(settings);
        writeFile(settings / "90-no-devices.conf",
                  "wireplumber.profiles = { main = { hardware.audio = disabled, "
                  "hardware.bluetooth = disabled, hardware.video-capture = disabled } }\n");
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

    Process& start(const Arguments& command) {
        return running.emplace_back("/usr/bin/env", command, environment);
    }
    [[nodiscard]] std::optional<std::string> run(const Arguments& command) const {
        Process process("/usr/bin/env", command, environment);
        return process.wait() == 0 ? std::optional(process.out()) : std::nullopt;
    }

    void plug(const std::string& name, const std::string& kind) const {
        ASSERT_TRUE(run({"pw-cli", "create-node", "adapter",
                         "factory.name=support.null-audio-sink object.linger=true "
                         "audio.position=[MONO] media.class=" +
                             kind + " node.name=" + name + " node.description=" + name}));
        const char* list = kind == "Audio/Sink" ? "sinks" : "sources";
        ASSERT_TRUE(eventually([&] {
            return run({"pactl", "list", "short", list}).value_or("").find(name) !=
                   std::string::npos;
        }));
    }
    void plugHeadset() const {
        plug("Headset", "Audio/Sink");
        plug("Boom", "Audio/Source/Virtual");
    }
    void makeDefaults(const std::string& sink, const std::string& source) const {
        // While one client is connecting, PipeWire tells the others of no change to the defaults.
        // So the next pactl must not come before a running call has been told.
        const auto set = [&](const char* command, const std::string& device) {
            const bool isSet = run({"pactl", command, device}).has_value();
            if (caller) std::this_thread::sleep_for(300ms);
            return isSet;
        };
        ASSERT_TRUE(eventually([&] {
            return set("set-default-sink", sink) && set("set-default-source", source) &&
                   run({"pactl", "get-default-sink"}) == sink + '\n' &&
                   run({"pactl", "get-default-source"}) == source + '\n';
        }));
    }
    /// Plays the tone into that microphone from now on.
    void sound(const std::string& microphone) {
        const std::string player = "to-" + microphone;
        start({"pw-play", "--target=0", "--properties={node.name=" + player + "}", tone});
        ASSERT_TRUE(eventually([&] {
            return run({"pw-link", player + ":output_MONO", microphone + ":input_MONO"})
                .has_value();
        }));
    }
    const Process& listenTo(const std::string& sink) {
        const Process& recorder = start(
            {"parec", "--raw", "--format=s16le", "--rate=8000", "--channels=1", "--latency-msec=20",
             "--property=node.dont-reconnect=true", "--device=" + sink + ".monitor"});
        EXPECT_TRUE(eventually([&] { return !recorder.out().empty(); }));
        return recorder;
    }
    /// Counts the 16-bit samples that are not near silence, after any file header.
    static int loudSamples(const std::string& bytes, std::size_t from = 0) {
        int loud = 0;
        for (std::size_t high = from + 1; high < bytes.size(); high += 2)
            loud += bytes[high] != '\0' && bytes[high] != '\xff';
        return loud;
    }
    static bool hearsMore(const Process& recorder) {
        const int before = loudSamples(recorder.out());
        return eventually([&] { return loudSamples(recorder.out()) > before + 4000; });
    }

    /// The number of Sotto's stream. `kind` is sink-input or source-output.
    [[nodiscard]] std::string streamOf(const std::string& kind) const {
        const std::string all = run({"pactl", "list", kind + 's'}).value();
        const std::size_t ours = all.find("application.name = \"Sotto\"");
        return ours == std::string::npos ? "none"
                                         : linesOf(all.substr(all.rfind('#', ours) + 1)).at(0);
    }
    /// Moves Sotto's stream as a mixer does.
    void moveInMixer(const std::string& kind, const std::string& device) const {
        const std::string stream = streamOf(kind);
        const auto targets = [&] {
            const std::string metadata = run({"pw-metadata"}).value();
            return std::ranges::count_if(linesOf(metadata), [](const std::string& line) {
                return line.find("'target.object'") != std::string::npos &&
                       line.find("'-1'") == std::string::npos;
            });
        };
        // To a client that has only just come, PipeWire may take any device for the default, and
        // then records no move.
        const auto before = targets();
        ASSERT_TRUE(eventually([&] {
            return run({"pactl", "move-" + kind, stream, device}) && targets() > before;
        }));
    }

    /// The callee sends the tone, and the caller uses the headset.
    void call(const Arguments& devices = {"--output-device", "Headset", "--input-device", "Boom"}) {
        callee.emplace(Arguments{"--in", tone, "--out", "heard.wav", "--raw-audio"});
        caller.emplace(
            SOTTO_CLI,
            Cli::joined({"--listen", kAnyPortV4, "call", callee->link(), "--raw-audio"}, devices),
            environment);
        ASSERT_TRUE(caller->waitForOut("connected\n")) << caller->err();
    }
    /// Ends the call, and counts the loud samples that reached the callee.
    int hangUp() {
        for (Process* each : {&caller.value(), static_cast<Process*>(&callee.value())}) {
            each->signal(SIGTERM);
            EXPECT_EQ(each->wait(), 0) << each->err();
        }
        const std::string heard = readFile(callee->home() / "heard.wav");
        EXPECT_GT(heard.size(), 48000U);
        return loudSamples(heard, heard.find("data") + 8);
    }

    static std::string writeTone(const std::filesystem::path& path) {
        Sound tone{{}, 16000};
        for (int i = 0; i < 120 * tone.rate; ++i)
            tone.samples.push_back(i % 40 < 20 ? 0.3F : -0.3F);
        writeSound(path, tone, 1, SF_FORMAT_WAV | SF_FORMAT_PCM_16);
        return path;
    }

    ScratchFolder folder;
    const std::string tone = writeTone(folder / "tone.wav");
    const std::string bus = "unix:path=" + (folder / "bus").string();
    const Arguments environment{"XDG_RUNTIME_DIR=" + folder.path().string(),
                                "PIPEWIRE_RUNTIME_DIR=" + folder.path().string(),
                                "PULSE_RUNTIME_PATH=" + (folder / "pulse").string(),
                                "XDG_CONFIG_HOME=" + folder.path().string(),
                                "DBUS_SESSION_BUS_ADDRESS=" + bus,
                                "DBUS_SYSTEM_BUS_ADDRESS=" + bus,
                                "PULSE_SERVER=unix:" + (folder / "pulse" / "native").string()};
    std::list<Process> running;
    Process* daemon = nullptr;
    Process* pulseServer = nullptr;
    std::optional<Callee> callee;
    std::optional<Process> caller;
};

TEST_F(PipeWire, ACallStaysOnItsHeadsetWhenOtherDevicesBecomeTheDefaults) {
    const Process& room = listenTo("TV");
    const Process& ear = listenTo("Headset");
    call();
    ASSERT_TRUE(hearsMore(ear));
    makeDefaults("TV", "Webcam");
    std::this_thread::sleep_for(1s);
    EXPECT_TRUE(hearsMore(ear));
    EXPECT_EQ(hangUp(), 0);
    EXPECT_EQ(loudSamples(room.out()), 0);
}

TEST_F(PipeWire, APulledHeadsetIsNotReplacedAndIsTakenUpWhenItReturns) {
    const Process& room = listenTo("TV");
    call();
    ASSERT_TRUE(hearsMore(listenTo("Headset")));
    for (const char* name : {"Headset", "Boom"}) ASSERT_TRUE(run({"pw-cli", "destroy", name}));
    ASSERT_TRUE(caller->waitForErr("\"Headset\" has gone")) << caller->err();
    ASSERT_TRUE(caller->waitForErr("\"Boom\" has gone")) << caller->err();
    std::this_thread::sleep_for(1s);

    plugHeadset();
    EXPECT_TRUE(caller->waitForErr("\"Boom\" is working")) << caller->err();
    EXPECT_TRUE(hearsMore(listenTo("Headset")));
    EXPECT_EQ(hangUp(), 0);
    EXPECT_EQ(loudSamples(room.out()), 0);
}

TEST_F(PipeWire, WithNoChoiceACallFollowsTheDefaults) {
    const Process& room = listenTo("TV");
    call({});
    ASSERT_TRUE(caller->waitForErr("Microphone: Boom. Speaker: Headset.")) << caller->err();
    makeDefaults("TV", "Webcam");
    EXPECT_TRUE(caller->waitForErr("Microphone: Webcam. Speaker: TV.")) << caller->err();
    EXPECT_TRUE(hearsMore(room));
    EXPECT_GT(hangUp(), 0);
    EXPECT_EQ(caller->err().find("has gone"), std::string::npos) << caller->err();
}

TEST_F(PipeWire, StreamsOnTheDefaultsGoOnWhenOtherProgramsOpenTheirs) {
    call({});
    const auto streams = [&] {
        return Arguments{streamOf("sink-input"), streamOf("source-output")};
    };
    ASSERT_TRUE(eventually([&] { return std::ranges::count(streams(), "none") == 0; }));
    const Arguments before = streams();
    for (int i = 0; i < 3; ++i) ASSERT_TRUE(hearsMore(listenTo("Headset")));
    EXPECT_EQ(streams(), before);
}

// On a shared one, PipeWire can hold the microphone's sound back for seconds.
TEST_F(PipeWire, TheMicrophoneHasAClientOfItsOwn) {
    call();
    const auto clientOf = [&](const std::string& kind) {
        EXPECT_TRUE(eventually([&] { return streamOf(kind) != "none"; }));
        const std::string all = run({"pactl", "list", kind + 's'}).value();
        const std::size_t ours = all.find("application.name = \"Sotto\"");
        return linesOf(all.substr(all.rfind("Client: ", ours))).at(0);
    };
    EXPECT_NE(clientOf("source-output"), clientOf("sink-input"));
}

TEST_F(PipeWire, AMoveInTheMixerIsKeptAndShown) {
    const Process& room = listenTo("TV");
    call();
    ASSERT_TRUE(hearsMore(listenTo("Headset")));
    moveInMixer("sink-input", "TV");
    moveInMixer("source-output", "Webcam");
    EXPECT_TRUE(caller->waitForErr("Microphone: Webcam. Speaker: TV.")) << caller->err();
    EXPECT_TRUE(
        eventually([&] { return loudSamples(readFile(callee->home() / "heard.wav")) > 8000; }));
    EXPECT_TRUE(hearsMore(room));
    EXPECT_GT(hangUp(), 4000);
}

TEST_F(PipeWire, ADefaultHeadsetThatIsPulledIsReplacedOnlyOnRequestAndTheOtherEndIsTold) {
    const Process& room = listenTo("TV");
    callee.emplace(Arguments{"--in", tone, "--out", "heard.wav", "--raw-audio"});
    Console phone({"--listen", kAnyPortV4, "phone", "--raw-audio"}, environment);
    ASSERT_TRUE(phone.type("/call " + callee->link()).shows(": connected"));
    ASSERT_TRUE(hearsMore(listenTo("Headset")));
    for (const char* name : {"Headset", "Boom"}) ASSERT_TRUE(run({"pw-cli", "destroy", name}));
    ASSERT_TRUE(phone.shows("Microphone: none. Speaker: none. /default"));
    EXPECT_TRUE(callee->waitForErr("you cannot hear each other")) << callee->err();
    std::this_thread::sleep_for(1s);
    EXPECT_EQ(loudSamples(room.out()), 0);
    const std::string heard = readFile(callee->home() / "heard.wav");
    EXPECT_EQ(loudSamples(heard, heard.find("data") + 8), 0);

    EXPECT_TRUE(phone.type("/default").shows("Microphone: Webcam. Speaker: TV."));
    EXPECT_TRUE(hearsMore(room));
    EXPECT_TRUE(callee->waitForErr("connected again")) << callee->err();
}

TEST_F(PipeWire, TheDefaultStandsInForAChosenDeviceThatIsAbsent) {
    callee.emplace(Arguments{"--in", tone, "--raw-audio"});
    Console phone({"--listen", kAnyPortV4, "phone", "--output-device", "Earbuds"}, environment);
    EXPECT_TRUE(phone.type("/call " + callee->link()).shows("so this call uses \"Headset\""));
    EXPECT_TRUE(hearsMore(listenTo("Headset")));
    plug("Earbuds", "Audio/Sink");
    EXPECT_TRUE(hearsMore(listenTo("Earbuds")));
}

TEST_F(PipeWire, AStalledServerIsNamedAndHoldsNothingUp) {
    const Process& ear = listenTo("Headset");
    call();
    pulseServer->signal(SIGSTOP);
    EXPECT_TRUE(caller->waitForErr("does not answer")) << caller->err();
    Process devices(SOTTO_CLI, {"devices"}, environment);
    expectOneSentence(devices, 1, "sound server");

    pulseServer->signal(SIGCONT);
    EXPECT_TRUE(caller->waitForErr("\"Headset\" is working")) << caller->err();
    EXPECT_TRUE(hearsMore(ear));
    pulseServer->signal(SIGSTOP);
    caller->signal(SIGTERM);
    EXPECT_EQ(caller->wait(), 0);
}

TEST_F(PipeWire, AStalledDaemonIsNamedThoughItsFrontEndAnswers) {
    const Process& ear = listenTo("Headset");
    call();
    daemon->signal(SIGSTOP);
    EXPECT_TRUE(caller->waitForErr("does not answer")) << caller->err();
    daemon->signal(SIGCONT);
    EXPECT_TRUE(caller->waitForErr("\"Headset\" is working")) << caller->err();
    EXPECT_TRUE(hearsMore(ear));
}

TEST_F(PipeWire, ACallsStreamsAreNamedSottoAndHaveThePhoneRole) {
    call();
    ASSERT_TRUE(hearsMore(listenTo("Headset")));
    for (const char* streams : {"sink-inputs", "source-outputs"}) {
        const std::string all = run({"pactl", "list", streams}).value_or("");
        for (const char* property : {"media.role = \"phone\"", "application.name = \"Sotto\""})
            EXPECT_NE(all.find(property), std::string::npos) << all;
    }
}

TEST_F(PipeWire, TheHeadsetsOwnMicrophoneIsHeard) {
    sound("Boom");
    call();
    EXPECT_TRUE(
        eventually([&] { return loudSamples(readFile(callee->home() / "heard.wav")) > 24000; }));
}

}  // namespace
}  // namespace sotto
