#include "store/profile.h"

#include <gtest/gtest.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>
#include <thread>

#include "base/time.h"
#include "support/scratch_folder.h"

namespace sotto {
namespace {

namespace fs = std::filesystem;

constexpr fs::perms kOwnerReadWrite = fs::perms::owner_read | fs::perms::owner_write;

/// Everything in the profile as one string, or the sentence for why it cannot be opened.
std::string describe(const fs::path& folder) {
    SystemRandom random;
    const auto profile = Profile::open(folder, random);
    if (!profile) return profile.error().text();
    const Credentials& all = profile->credentials();
    return "ok " + toHex(all.peer.seed()) + toHex(all.zone.seed()) + toHex(all.line.bytes) +
           toHex(all.token.bytes) + std::to_string(all.port);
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
        const std::string sentence = describe(folder);
        EXPECT_NE(sentence.find(words), std::string::npos) << sentence;
        EXPECT_NE(sentence.find(file.string()), std::string::npos) << sentence;
        EXPECT_EQ(readFile(file), before);
        EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
    }

    ScratchFolder scratch;
    fs::path folder = scratch / "new parent" / "Zoë's?";
    fs::path file = folder / Profile::kFileName;
};

TEST_F(ProfileFile, KeepsItsCredentials) {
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
        auto changed = database.execute("UPDATE device SET port = 1");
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
    EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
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
    edit("UPDATE identities SET zone_seed = randomblob(32)");
    expectRefusedUntouched("is damaged");
}

TEST_F(ProfileFile, MissingKeysAreNotMadeAnew) {
    make();
    edit("DELETE FROM device");
    expectRefusedUntouched("is damaged");
}

TEST_F(ProfileFile, NewerIsRefused) {
    make();
    edit("PRAGMA user_version = 1000; DROP TABLE device");
    expectRefusedUntouched("newer version");
}

TEST_F(ProfileFile, AFileInPlaceOfTheFolderIsNamed) {
    writeFile(scratch / "file", "text");
    const std::string sentence = describe(scratch / "file");
    EXPECT_TRUE(sentence.starts_with("A profile cannot be made in")) << sentence;
}

TEST(Credentials, PortsAreSpreadOverTheirRange) {
    SystemRandom random;
    std::set<std::uint16_t> ports;
    for (int i = 0; i < 200; ++i) ports.insert(Credentials::generate(random).port);
    EXPECT_GT(ports.size(), 150U);
    EXPECT_GE(*ports.begin(), Credentials::kFirstPort);
    EXPECT_LE(*ports.rbegin(), Credentials::kLastPort);
}

}  // namespace
}  // namespace sotto
