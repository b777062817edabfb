// What sotto-cli does to files that exist, and with files that it cannot finish or hold.

#include <sndfile.h>

#include <algorithm>
#include <csignal>
#include <thread>

#include "e2e/shell.h"
#include "e2e/speech.h"
#include "support/loopback_port.h"

namespace sotto {
namespace {

namespace fs = std::filesystem;

struct Files : testing::Test {
    void expectRefusal(const std::string& script, const std::string& words) const {
        Script shell(folder, script);
        SCOPED_TRACE(script);
        expectOneSentence(shell, 1, words);
    }
    void expectUntouchedBy(const std::string& command, const std::string& name) const {
        const std::string before = readFile(folder / name);
        ASSERT_FALSE(before.empty()) << name;
        expectRefusal("cli " + command + ' ' + name, "not replaced");
        EXPECT_TRUE(readFile(folder / name) == before) << command << ' ' << name;
    }
    void makeProfileAndBackup() const {
        outputOf(folder,
                 "cli identity rename Ada && echo pass >pw && "
                 "cli backup backup --backup-passphrase-file pw");
    }

    ScratchFolder folder;
};

TEST_F(Files, AnExportReplacesOnlyAnExportOfTheSameContacts) {
    const std::string link = freshLink();
    outputOf(folder, "cli contacts add Ben " + link + " && cli contacts add Cy " + freshLink() +
                         " && cli contacts export mine.vcf");
    EXPECT_TRUE(isPrivate(folder / "mine.vcf"));
    const std::string mine = readFile(folder / "mine.vcf");
    const std::string card = "BEGIN:VCARD\r\nVERSION:3.0\r\nFN:Di\r\nTEL:1\r\nEND:VCARD\r\n";
    writeFile(folder / "book.vcf", card);
    writeFile(folder / "grown.vcf", mine + card);
    writeFile(folder / "edited.vcf", std::string(mine).insert(mine.find("END:"), "TEL:2\r\n"));
    outputOf(folder, "\"$0\" --profile q contacts add Ben " + link +
                         " && \"$0\" --profile q contacts export theirs.vcf");
    for (const char* name : {"book.vcf", "grown.vcf", "edited.vcf", "theirs.vcf", "p/profile.db"})
        expectUntouchedBy("contacts export", name);

    // The same identity, from its recovery code, has none of the contacts.
    outputOf(folder, "cli identity recovery-code >code && \"$0\" --profile r restore --code code");
    expectRefusal("\"$0\" --profile r contacts export mine.vcf", "not replaced");

    outputOf(folder,
             "cli contacts remove Cy && cli contacts rename Ben Benno && "
             "cli contacts export mine.vcf && cli contacts export /dev/null && "
             ": >empty && cli contacts export empty");
    const std::string again = readFile(folder / "mine.vcf");
    EXPECT_NE(again.find("FN:Benno"), std::string::npos);
    EXPECT_EQ(again.find("FN:Cy"), std::string::npos);
    EXPECT_EQ(readFile(folder / "empty"), again);
    EXPECT_EQ(outputOf(folder, "echo first; cli contacts export /dev/stdout"), "first\n" + again);

    // Cards with no mark of their origin lose nothing if the export has them all.
    const std::size_t mark = again.find("X-SOTTO");
    writeFile(folder / "unmarked.vcf", std::string(again).erase(mark, again.find("END:") - mark));
    outputOf(folder, "cli contacts export unmarked.vcf");
}

TEST_F(Files, NeitherARecordingNorAReportReplacesAnotherKindOfFile) {
    makeProfileAndBackup();
    writeSound(folder / "music.wav", speech(0.5, 44100), 2, SF_FORMAT_WAV | SF_FORMAT_PCM_16);
    writeFile(folder / "package.json", R"({"outcome": "good"})");
    const Callee callee({"--echo"});
    const std::string call = "call " + callee.link() + " --seconds 0.1 ";
    for (const char* name : {"backup", "p/profile.db", "music.wav", "package.json"}) {
        for (const std::string& command : {call + "--out", call + "--out /dev/null --report",
                                           std::string("demo --out"), std::string("demo --report")})
            expectUntouchedBy(command, name);
    }
}

TEST_F(Files, AnEarlierRecordingIsKeptUnderANumberedName) {
    const Callee callee({"--echo"});
    for (const std::string ending : {".wav", ".flac", ".ogg", ".aiff"}) {
        SCOPED_TRACE(ending);
        const std::string name = "heard" + ending;
        const std::string call =
            "cli call " + callee.link() + " --seconds 0.2 --report r.json --out " + name + " 2>&1";
        // A file with no sound in it is not worth keeping.
        {
            Callee unrung({"--out", folder / name});
            unrung.signal(SIGTERM);
            ASSERT_EQ(unrung.wait(), 0);
        }
        EXPECT_EQ(outputOf(folder, call).find("kept as"), std::string::npos);
        for (const std::string number : {"1", "2"}) {
            const std::string earlier = readFile(folder / name);
            const std::string kept = "heard." + number + ending;
            EXPECT_NE(outputOf(folder, call).find("is kept as " + kept), std::string::npos);
            EXPECT_TRUE(readFile(folder / kept) == earlier);
            EXPECT_GT(readSound(folder / name).seconds(), 0.1);
        }
        EXPECT_TRUE(isPrivate(folder / name));
    }
    EXPECT_TRUE(isPrivate(folder / "r.json"));
}

TEST_F(Files, DevicesAndEmptyFilesTakeRecordingsAndReports) {
    const Callee callee({"--echo"});
    const std::string call = "cli call " + callee.link() + " --seconds 0.2 ";
    EXPECT_TRUE(outputOf(folder, call + "--out /dev/null --report /dev/stdout")
                    .starts_with("connected\n{\n  \"outcome\""));
    outputOf(folder, ": >a; : >b; " + call + "--out a --report b");
    EXPECT_GT(readSound(folder / "a").seconds(), 0.1);
    EXPECT_TRUE(isPrivate(folder / "a"));
    EXPECT_NE(readFile(folder / "b").find("completed"), std::string::npos);
}

TEST_F(Files, ARecordingSurvivesAKill) {
    const Callee callee({"--echo"});
    std::vector<std::unique_ptr<Callee>> speakers;
    std::vector<std::unique_ptr<Cli>> callers;
    const Arguments names{"heard.wav", "heard.aiff", "heard.flac", "heard.ogg"};
    for (const std::string& name : names) {
        speakers.push_back(
            std::make_unique<Callee>(Arguments{"--in", SOTTO_SPEECH, "--raw-audio"}));
        callers.push_back(std::make_unique<Cli>(
            Arguments{"call", speakers.back()->link(), "--out", folder / name}));
        ASSERT_TRUE(callers.back()->waitForOut("connected"));
    }
    std::this_thread::sleep_for(3s);
    for (std::size_t i = 0; i < names.size(); ++i) {
        SCOPED_TRACE(names[i]);
        callers[i]->signal(SIGKILL);
        ASSERT_EQ(callers[i]->wait(), 128 + SIGKILL);
        SF_INFO info{};
        const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(
            sf_open((folder / names[i]).c_str(), SFM_READ, &info), sf_close);
        ASSERT_TRUE(file) << sf_strerror(nullptr);
        std::vector<float> second(48000);
        EXPECT_EQ(sf_read_float(file.get(), second.data(), 48000), 48000);
    }
    // libsndfile makes up for a header that states no length, but other readers believe it.
    const std::string wav = readFile(folder / "heard.wav");
    ASSERT_GT(wav.size(), 96000U);
    std::size_t stated = 0;
    for (std::size_t at = 43; at >= 40; --at)
        stated = stated << 8U | static_cast<std::uint8_t>(wav[at]);
    EXPECT_GE(stated + 44 + 960, wav.size());

    for (const std::string& name : names) {
        const std::string again = "cli call " + callee.link() + " --seconds 0.1 --out " + name;
        EXPECT_NE(outputOf(folder, again + " 2>&1").find("is kept as"), std::string::npos);
    }
}

TEST_F(Files, AFormatThatCannotSeekIsPlayedToEveryCaller) {
    writeSound(folder / "gsm.wav", speech(1, 8000), 1, SF_FORMAT_WAV | SF_FORMAT_GSM610);
    const Callee callee({"--in", folder / "gsm.wav", "--raw-audio"});
    for (const std::string name : {"first.wav", "second.wav"}) {
        outputOf(folder, "cli call " + callee.link() + " --seconds 1.5 --out " + name);
        EXPECT_GT(std::ranges::max(readSound(folder / name).samples), 0.05F) << name;
    }
}

TEST_F(Files, APipeThatIsStoppedFailsAtBothEnds) {
    for (const bool stopsReceiver : {true, false}) {
        const std::string listen = LoopbackPort().address();
        const Arguments profile{"--profile", folder / "receiver"};
        Cli address(Cli::joined(profile, {"address", "--peer-only"}), listen);
        ASSERT_EQ(address.wait(), 0);
        Cli receiver(Cli::joined(profile, {"pipe", "--open", "x"}), listen);
        ASSERT_TRUE(receiver.waitForErr("ready\n"));
        Script sender(folder, R"(exec "$0" --listen 127.0.0.1:0 pipe )" +
                                  linesOf(address.out()).at(0) + " x </dev/urandom");
        ASSERT_TRUE(receiver.waitForOut("a"));
        Process& stopped = stopsReceiver ? static_cast<Process&>(receiver) : sender;
        stopped.signal(SIGTERM);
        EXPECT_EQ(receiver.wait(), 1);
        EXPECT_EQ(sender.wait(), 1);
        EXPECT_NE(stopped.err().find("was stopped before"), std::string::npos) << stopped.err();
    }
}

TEST_F(Files, ALimitOrALackOfMemoryIsNamed) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    GTEST_SKIP() << "skipped: a sanitizer cannot start with limited address space";
#endif
    for (const auto& [name, megabytes] : {std::pair("huge", 2000U), {"large", 500U}}) {
        writeFile(folder / name, "");
        fs::resize_file(folder / name, std::uintmax_t{megabytes} << 20U);
    }
    for (const std::string file : {"huge", "/dev/zero"}) {
        expectRefusal("ulimit -v 1000000; cli contacts import " + file, "more than 536870912");
        expectRefusal("ulimit -v 1000000; cli restore " + file, "more than 1073741824");
    }
    expectRefusal("ulimit -v 1000000; head -c 600M huge | cli contacts import /dev/stdin",
                  "more than 536870912");
    expectRefusal("ulimit -v 500000; cli restore large", "too little free memory");
    expectRefusal("ulimit -v 1000000; cli contacts import large", "too little free memory");
}

}  // namespace
}  // namespace sotto
