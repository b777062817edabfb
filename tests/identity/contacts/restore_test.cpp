#include "keeping.h"

namespace sotto {
namespace {

using Names = std::vector<std::string>;

/// Ada has saved a backup with Mum, Ex and Pest.
struct Restoring : Keeping {
    Restoring() {
        fill();
        must(book.addContact("Ex", ex));
        must(book.addContact("Pest", formatLink(somebody())));
        must(book.backUp(backup, "pass"));
    }

    std::filesystem::path backup = folder / "backup";
    std::string ex = formatLink(somebody());
    RestoreReport report;
};

TEST_F(Restoring, LaterRemovalsBlocksAndWithdrawalsStand) {
    must(book.removeContact("Ex"));
    must(book.setBlocked("Pest", true));
    must(book.withdrawInvitation());
    const std::string before = everything(book);
    must(Phonebook::open(folder / "profile").value().restore(backup, "pass", &report));
    must(book.refresh());
    EXPECT_EQ(everything(book), before);
    EXPECT_EQ(report.keptOut, Names{"Ex"});
    EXPECT_TRUE(report.admitted.empty() && !report.bringsInvitation);
}

TEST_F(Restoring, ALaterBackupBringsThemToADeviceThatHadAnEarlierOne) {
    Phonebook laptop = Phonebook::restoreNew(folder / "laptop", backup, "pass").value();
    must(book.removeContact("Ex"));
    must(book.setBlocked("Pest", true));
    must(book.withdrawInvitation());
    must(book.backUp(folder / "later", "pass"));
    for (const char* name : {"later", "backup"}) {
        must(laptop.restore(folder / name, "pass"));
        EXPECT_EQ(everything(laptop), everything(book)) << name;
    }
}

TEST_F(Restoring, SomebodyWhoWasAddedAgainStays) {
    must(book.removeContact("Ex"));
    must(book.backUp(folder / "without", "pass"));
    must(book.addContact("Ex", ex));
    must(book.restore(folder / "without", "pass"));
    EXPECT_TRUE(book.contact("Ex"));
}

TEST_F(Restoring, ANewDeviceIsToldWhomTheBackupLetsIn) {
    must(book.setBlocked("Pest", true));
    must(book.backUp(backup, "pass"));
    must(Phonebook::restoreNew(folder / "new", backup, "pass", {}, &report));
    EXPECT_EQ(report.admitted, (Names{"Ex", "Mum"}));
    EXPECT_TRUE(report.bringsInvitation && report.bringsPrivacy);
}

TEST_F(Restoring, AnIdentityThatHidStillHides) {
    const Privacy hidden{.hidesAddress = true, .hops = 2};
    must(book.setPrivacy(hidden));
    must(book.backUp(backup, "pass"));
    EXPECT_EQ(Phonebook::restoreNew(folder / "new", backup, "pass")->privacy(), hidden);
    Phonebook other = Phonebook::open(folder / "other").value();
    must(other.restore(backup, "pass"));
    EXPECT_EQ(other.privacy(), hidden);
}

TEST_F(Restoring, ABackupIsReplacedOnlyByOneThatLosesNothing) {
    const std::string full = readFile(backup);
    Phonebook recovered = Phonebook::recoverNew(folder / "new", book.recoveryCode(), "").value();
    EXPECT_TRUE(failsWith(recovered.backUp(backup, "pass"), "holds what this profile lacks"));
    EXPECT_EQ(readFile(backup), full);
    must(recovered.restore(backup, "pass"));
    std::filesystem::copy(backup, folder / "copy");
    EXPECT_TRUE(recovered.backUp(folder / "copy", "pass"));

    must(book.removeContact("Ex"));
    must(book.removeRecords("motto", "", ""));
    must(book.removeIdentity("work"));
    must(book.setBlocked(book.blocked().at(0).id, false));
    EXPECT_TRUE(book.backUp(backup, "pass"));
}

TEST_F(Restoring, AnOlderCopyOfTheProfileDoesNotReplaceALaterBackup) {
    std::filesystem::copy(folder / "profile", folder / "stale");
    must(book.setBlocked("Pest", true));
    must(book.backUp(backup, "pass"));
    EXPECT_TRUE(failsWith(Phonebook::open(folder / "stale")->backUp(backup, "pass"),
                          "holds what this profile lacks"));
}

TEST_F(Restoring, ANewDeviceReplacesTheBackupThatItCameFrom) {
    Phonebook laptop = Phonebook::restoreNew(folder / "laptop", backup, "pass").value();
    must(laptop.setBlocked(laptop.blocked().at(0).id, false));
    EXPECT_TRUE(laptop.backUp(backup, "pass"));
}

TEST_F(Restoring, ARemovedIdentityStaysRemoved) {
    must(book.removeIdentity("work"));
    const std::size_t left = book.identities().size();
    must(book.restore(backup, "pass", &report));
    EXPECT_EQ(book.identities().size(), left);
    EXPECT_EQ(report.keptOut.size(), 1U);
}

TEST_F(Restoring, ItAddsProtectionAndNeverTakesAnyAway) {
    must(book.setPrivacy({.hidesAddress = true, .strangersRing = true}));
    must(book.backUp(backup, "pass"));
    Phonebook recovered = Phonebook::recoverNew(folder / "new", book.recoveryCode(), "").value();
    must(recovered.addContact("Ex", ex));
    must(recovered.restore(backup, "pass"));
    EXPECT_TRUE(recovered.privacy().hidesAddress);
    EXPECT_FALSE(recovered.privacy().strangersRing);
}

}  // namespace
}  // namespace sotto
