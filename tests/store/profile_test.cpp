#include "store/profile.h"

#include <gtest/gtest.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>
#include <thread>

#include "identity/contacts/contact_edits.h"
#include "support/must.h"
#include "support/scratch_folder.h"

namespace sotto {
namespace {

namespace fs = std::filesystem;

constexpr fs::perms kOwnerReadWrite = fs::perms::owner_read | fs::perms::owner_write;

/// Everything in the profile as one string, or the sentence for why it cannot be opened.
std::string describe(const fs::path& folder, const char* passphrase = "") {
    const auto profile = Profile::open(folder, passphrase);
    if (!profile) return profile.error().text();
    const auto book = (*profile)->snapshot();
    return "ok " + toHex(book->peer.seed()) + toHex(book->me().secret.seed()) +
           toHex(book->me().token().bytes) + std::to_string(book->port);
}

/// Adds the next of a row of numbered contacts.
Result<> addNext(Profile& profile) {
    return profile.change([](ProfileSnapshot& book) {
        ContactUri link;
        const std::string name = "friend " + std::to_string(book.me().contacts.size());
        link.zone = ZoneKey{hash(asBytes(name)).bytes};
        return edits::addContact(book.me(), name, link).map([](edits::Added) {});
    });
}

std::size_t countIn(const fs::path& folder) {
    return Profile::open(folder).value()->snapshot()->me().contacts.size();
}

pid_t inChildProcess(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    return child;
}

class ProfileFile : public testing::Test {
protected:
    void make() const { ASSERT_TRUE(describe(folder).starts_with("ok")); }
    void edit(const std::string& sql) const {
        ASSERT_TRUE(Database::open(file).value().execute(sql));
    }
    void expectRefusedUntouched(const std::string& words) const {
        const std::string before = readFile(file);
        const auto files = std::distance(fs::directory_iterator(folder), {});
        const std::string sentence = describe(folder);
        EXPECT_NE(sentence.find(words), std::string::npos) << sentence;
        EXPECT_NE(sentence.find(file.string()), std::string::npos) << sentence;
        EXPECT_EQ(readFile(file), before);
        EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), files);
    }

    ScratchFolder scratch;
    fs::path folder = scratch / "new parent" / "Zoë's?";
    fs::path file = folder / Profile::kFileName;
};

TEST_F(ProfileFile, KeepsItsKeys) {
    make();
    const std::string first = describe(folder);
    EXPECT_EQ(describe(folder / ""), first);
    EXPECT_NE(describe(scratch / "other"), first);
}

TEST_F(ProfileFile, IsPrivateWhateverTheUmask) {
    const mode_t before = umask(0);
    make();
    Database database = Database::open(file).value();
    EXPECT_TRUE(database.transaction([&] {
        auto changed = database.execute("UPDATE vault SET items = 1");
        EXPECT_EQ(fs::status(file.string() + "-journal").permissions(), kOwnerReadWrite);
        return changed;
    }));
    umask(before);
    EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);
    EXPECT_EQ(fs::status(file).permissions(), kOwnerReadWrite);
}

TEST_F(ProfileFile, ACopyOpenToAllIsMadePrivate) {
    make();
    fs::permissions(file, fs::perms::group_read | fs::perms::others_read, fs::perm_options::add);
    make();
    EXPECT_EQ(fs::status(file).permissions(), kOwnerReadWrite);
}

TEST_F(ProfileFile, ProcessesThatMakeItAtOnceAgree) {
    std::vector<pid_t> children(8);
    for (std::size_t i = 0; i < children.size(); ++i) {
        children[i] =
            inChildProcess([&] { writeFile(scratch / std::to_string(i), describe(folder)); });
    }
    for (const pid_t child : children) waitpid(child, nullptr, 0);

    make();
    for (std::size_t i = 0; i < children.size(); ++i) {
        EXPECT_EQ(readFile(scratch / std::to_string(i)), describe(folder));
    }
    EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 2);  // with the last good copy
}

TEST_F(ProfileFile, OpensAfterAKillAtAnyMomentOfItsMaking) {
    for (int i = 0; i < 40; ++i) {
        const fs::path victim = scratch / std::to_string(i);
        const pid_t child = inChildProcess([&] { describe(victim); });
        ASSERT_GT(child, 0);
        std::this_thread::sleep_for(i * 250us);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        ASSERT_EQ(describe(victim).substr(0, 2), "ok");
    }
}

TEST_F(ProfileFile, EmptyIsRefused) {
    make();
    writeFile(file, "");
    expectRefusedUntouched("is empty");
}

TEST_F(ProfileFile, TextIsRefused) {
    make();
    writeFile(file, std::string(5000, 'x'));
    expectRefusedUntouched("not a Sotto profile");
}

TEST_F(ProfileFile, AnotherProgramsDatabaseIsRefusedEvenWithNoTables) {
    make();
    writeFile(file, "");
    edit("VACUUM");
    expectRefusedUntouched("not a Sotto profile");
}

TEST_F(ProfileFile, TruncatedIsRefused) {
    make();
    for (const std::size_t size : {fs::file_size(file) - 100, 8192UL, 5000UL, 200UL}) {
        fs::resize_file(file, size);
        expectRefusedUntouched("is damaged");
    }
}

TEST_F(ProfileFile, ADamagedSeedDoesNotBecomeSomebodyElse) {
    make();
    edit("UPDATE items SET sealed = randomblob(length(sealed))");
    expectRefusedUntouched("is damaged");
}

TEST_F(ProfileFile, MissingKeysAreNotMadeAnew) {
    make();
    edit("DELETE FROM items");
    expectRefusedUntouched("is damaged");
}

TEST_F(ProfileFile, NewerIsRefused) {
    make();
    edit("PRAGMA user_version = 1000; DROP TABLE items");
    expectRefusedUntouched("newer version");
}

TEST_F(ProfileFile, AFileInPlaceOfTheFolderIsNamed) {
    writeFile(scratch / "file", "text");
    const std::string sentence = describe(scratch / "file");
    EXPECT_TRUE(sentence.starts_with("A profile cannot be made in")) << sentence;
}

TEST_F(ProfileFile, AMissingRowIsNoticed) {
    must(addNext(*Profile::open(folder).value()));
    const std::string whole = readFile(file);
    for (const char* row : {"0", "1", "2"}) {
        writeFile(file, whole);
        edit("DELETE FROM items WHERE name = (SELECT name FROM items LIMIT 1 OFFSET " +
             std::string(row) + ")");
        expectRefusedUntouched("is damaged");
    }
}

TEST_F(ProfileFile, APassphraseLeavesNothingReadable) {
    const auto profile = Profile::open(folder).value();
    must(addNext(*profile));
    const std::string open = describe(folder);
    std::string openKey;
    must(Database::open(file).value().query(
        "SELECT substr(slot, 2, 32) FROM vault", {},
        [&](const Database::Row& row) { openKey = asText(row.bytes(0)); }));
    const auto other = Profile::open(folder).value();

    must(profile->setPassphrase("se\u0301same"));
    must(addNext(*profile));
    const auto book = profile->snapshot();
    for (const std::string_view secret :
         {std::string_view(openKey), asText(book->peer.seed()), asText(book->current.bytes),
          asText(book->me().secret.seed()), std::string_view("friend")}) {
        EXPECT_EQ(readFile(file).find(secret), std::string::npos);
    }
    expectRefusedUntouched("needs its passphrase");
    EXPECT_EQ(describe(folder, "sesame"), "That is not this profile's passphrase.");
    EXPECT_EQ(describe(folder, "sésame"), open);
    EXPECT_FALSE(addNext(*other));

    must(profile->setPassphrase(""));
    EXPECT_EQ(countIn(folder), 2U);
}

TEST_F(ProfileFile, DamageIsNeverCalledAWrongPassphrase) {
    const std::string intact = describe(folder, "sesame");
    const std::string whole = readFile(file);
    int refused = 0;
    for (std::size_t at = 0; at < whole.size(); at += 11) {
        if (whole[at] == 0 || whole.substr(at, 2).find_first_not_of(
                                  "ABCDEFGHIJKLMNOPQRSTUVWXYZ ") == std::string::npos)
            continue;
        std::string damaged = whole;
        damaged[at] ^= 0x10;
        writeFile(file, damaged);
        const std::string sentence = describe(folder, "sesame");
        EXPECT_EQ(sentence.find("passphrase"), std::string::npos) << at;
        EXPECT_TRUE(sentence == intact || !sentence.starts_with("ok")) << at;
        EXPECT_EQ(readFile(file), damaged);
        if (sentence != intact) ++refused;
    }
    EXPECT_GT(refused, 20);
}

TEST_F(ProfileFile, WritersAtOnceLoseNothingAndAReaderSeesIt) {
    const auto reader = Profile::open(folder).value();
    std::vector<std::thread> writers;
    while (writers.size() < 4) {
        writers.emplace_back([&] {
            const auto profile = Profile::open(folder).value();
            for (int each = 0; each < 10; ++each) EXPECT_TRUE(addNext(*profile));
        });
    }
    for (std::thread& writer : writers) writer.join();
    ASSERT_TRUE(reader->refresh());
    EXPECT_EQ(reader->snapshot()->me().contacts.size(), 40U);
}

TEST_F(ProfileFile, AThousandKillsLoseNoConfirmedChange) {
    struct Shared {
        std::atomic<std::uint16_t> confirmed;
        std::atomic<bool> writing;
    };
    auto* shared = new (mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE,
                             MAP_SHARED | MAP_ANONYMOUS, -1, 0)) Shared{};
    const auto first = Profile::open(folder).value()->snapshot();
    // Each change touches two rows, which must stay in step.
    const auto step = [](ProfileSnapshot& book) {
        book.me().name = std::to_string(book.port = static_cast<std::uint16_t>(book.port + 1));
        return Result<>();
    };
    must(Profile::open(folder).value()->change(step));
    shared->confirmed = first->port + 1;
    int cutShort = 0;
    for (int round = 0; round < 1000; ++round) {
        shared->writing = false;
        const pid_t child = inChildProcess([&] {
            const auto profile = Profile::open(folder).value();
            for (shared->writing = true; profile->change(step);)
                shared->confirmed = profile->snapshot()->port;
        });
        ASSERT_GT(child, 0);
        while (!shared->writing && waitpid(child, nullptr, WNOHANG) == 0)
            std::this_thread::sleep_for(50us);
        std::this_thread::sleep_for(round * 4us);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        if (fs::exists(file.string() + "-journal")) ++cutShort;

        const auto book = Profile::open(folder).value()->snapshot();
        ASSERT_EQ(book->current, first->current);
        ASSERT_EQ(book->me().name, std::to_string(book->port));
        ASSERT_LE(static_cast<std::uint16_t>(book->port - shared->confirmed.exchange(book->port)),
                  1);
    }
    EXPECT_GT(cutShort, 100);
    munmap(shared, sizeof(Shared));
}

TEST_F(ProfileFile, AFullDiskIsReportedAndLosesNothing) {
    fs::create_directories(scratch / "disk");
    const pid_t child = inChildProcess([&] {
        const std::string user = "0 " + std::to_string(getuid()) + " 1";
        const std::string group = "0 " + std::to_string(getgid()) + " 1";
        if (unshare(CLONE_NEWUSER | CLONE_NEWNS) != 0) return;
        writeFile("/proc/self/setgroups", "deny");
        writeFile("/proc/self/uid_map", user);
        writeFile("/proc/self/gid_map", group);
        if (mount("none", (scratch / "disk").c_str(), "tmpfs", 0, "size=96k") != 0) return;
        const auto profile = Profile::open(scratch / "disk").value();
        const std::string keys = describe(scratch / "disk");
        std::size_t confirmed = 0;
        Result<> last;
        while ((last = addNext(*profile))) ++confirmed;
        const bool whole = confirmed > 0 && countIn(scratch / "disk") == confirmed &&
                           profile->snapshot()->me().contacts.size() == confirmed &&
                           !profile->setPassphrase("sesame") && describe(scratch / "disk") == keys;
        writeFile(scratch / "verdict", (whole ? "whole: " : "harmed: ") + last.error().text());
    });
    int status = 0;
    waitpid(child, &status, 0);
    ASSERT_EQ(status, 0);
    if (!fs::exists(scratch / "verdict")) GTEST_SKIP() << "skipped: no user namespaces";
    const std::string verdict = readFile(scratch / "verdict");
    EXPECT_TRUE(verdict.starts_with("whole") && verdict.ends_with("the disk is full.")) << verdict;
}

TEST(NewBook, PortsAreSpreadOverTheirRange) {
    SystemRandom random;
    std::set<std::uint16_t> ports;
    for (int i = 0; i < 200; ++i) ports.insert(ProfileSnapshot::generate(random).port);
    EXPECT_GT(ports.size(), 150U);
    EXPECT_GE(*ports.begin(), ProfileSnapshot::kFirstPort);
    EXPECT_LE(*ports.rbegin(), ProfileSnapshot::kLastPort);
}

}  // namespace
}  // namespace sotto
