#include "store/migrations.h"

#include <gtest/gtest.h>

#include <future>

#include "support/scratch_folder.h"

namespace sotto {
namespace {

constexpr std::array kSteps{
    "CREATE TABLE notes (size INTEGER); INSERT INTO notes VALUES (1)",
    "UPDATE notes SET size = size * 10",
    "UPDATE notes SET size = size + 2",
};

class Migration : public testing::Test {
protected:
    Migration() { writeFile(file(), ""); }
    [[nodiscard]] std::filesystem::path file() const { return folder_ / "test.db"; }
    [[nodiscard]] Result<> run(Migrations steps) const {
        Database database = Database::open(file()).value();
        return migrate(database, steps);
    }
    [[nodiscard]] std::int64_t ask(const char* sql) const {
        return Database::open(file()).value().integer(sql).value();
    }

private:
    ScratchFolder folder_;
};

TEST_F(Migration, RunsOnlyTheMissingStepsInOrder) {
    ASSERT_TRUE(run(Migrations(kSteps).first(1)));
    ASSERT_TRUE(run(kSteps));
    EXPECT_EQ(ask("SELECT size FROM notes"), 12);
    EXPECT_EQ(ask("PRAGMA user_version"), 3);
}

TEST_F(Migration, DoesNotWriteWhenUpToDate) {
    ASSERT_TRUE(run(kSteps));
    const std::string before = readFile(file());
    ASSERT_TRUE(run(kSteps));
    EXPECT_EQ(readFile(file()), before);
}

TEST_F(Migration, AFailedStepUndoesThoseBeforeIt) {
    ASSERT_TRUE(run(Migrations(kSteps).first(1)));
    EXPECT_FALSE(run(std::array{kSteps[0], kSteps[1], "DROP TABLE absent"}));
    EXPECT_EQ(ask("SELECT size FROM notes"), 1);
    EXPECT_EQ(ask("PRAGMA user_version"), 1);
}

TEST_F(Migration, RivalsRunEachStepOnce) {
    std::array<std::future<Result<>>, 6> rivals;
    for (auto& rival : rivals) rival = std::async(std::launch::async, [&] { return run(kSteps); });
    for (auto& rival : rivals) EXPECT_TRUE(rival.get());
    EXPECT_EQ(ask("SELECT size FROM notes"), 12);
}

TEST_F(Migration, AFullDiskIsNamedAndChangesNothing) {
    ASSERT_TRUE(run(Migrations(kSteps).first(1)));
    Database database = Database::open(file()).value();
    ASSERT_TRUE(database.execute("PRAGMA max_page_count = 2"));

    const auto result = migrate(database, std::array{kSteps[0], kSteps[1], "CREATE TABLE t (c)"});
    ASSERT_FALSE(result);
    EXPECT_NE(result.error().text().find("disk is full"), std::string::npos);
    EXPECT_EQ(ask("SELECT size FROM notes"), 1);
}

}  // namespace
}  // namespace sotto
