// The last good copy, and what earlier copies of a profile can open.

#include <gtest/gtest.h>

#include "identity/contacts/contact_edits.h"
#include "store/last_good_copy.h"
#include "store/profile.h"
#include "support/must.h"
#include "support/scratch_folder.h"

namespace sotto {
namespace {

struct Copies : testing::Test {
    Copies() { addFriend("Ann"); }

    void addFriend(const std::string& name) {
        must(profile->change([&](ProfileSnapshot& book) {
            return edits::addContact(book.me(), name, {ZoneKey{hash(asBytes(name)).bytes}})
                .map([](auto) {});
        }));
    }
    static Vault keyIn(const std::filesystem::path& file, const char* passphrase) {
        Database database = Database::open(file).value();
        return Vault::open(profile_file::readSlot(database).value(), passphrase).value();
    }
    /// How many rows of the files that key opens.
    int rowsOpenTo(const Vault& key) const {
        int rows = 0;
        for (const auto& each : {file, copy}) {
            must(Database::open(each).value().query("SELECT name, sealed FROM items", {},
                                                    [&](const Database::Row& row) {
                                                        if (key.unseal(row.bytes(0), row.bytes(1)))
                                                            ++rows;
                                                    }));
        }
        return rows;
    }
    ProfileSnapshot afterRecovery(const char* passphrase = "") {
        const auto failed = Profile::open(folder.path(), passphrase);
        EXPECT_TRUE(!failed && Profile::offersLastGoodCopy(failed.error()));
        must(Profile::useLastGoodCopy(folder.path(), passphrase));
        return *Profile::open(folder.path(), passphrase).value()->snapshot();
    }

    ScratchFolder folder;
    std::filesystem::path file = folder / Profile::kFileName;
    std::filesystem::path copy = folder / LastGoodCopy::kFileName;
    std::shared_ptr<Profile> profile = Profile::open(folder.path()).value();
};

TEST_F(Copies, AnEarlierKeyOpensNothingAfterAnyChangeOfPassphrase) {
    const char* current = "";
    for (const char* next : {"first", "second", ""}) {
        const Vault earlier = keyIn(file, current);
        ASSERT_GT(rowsOpenTo(earlier), 0);
        must(profile->setPassphrase(current = next));
        addFriend(std::string("After ") + next);
        EXPECT_EQ(rowsOpenTo(earlier), 0) << next;
        EXPECT_TRUE(keyIn(copy, next).nameFor({}) == keyIn(file, next).nameFor({}));
    }
}

TEST_F(Copies, EachKindOfDamageIsMendedAndTheDamagedFileIsKept) {
    const std::string whole = readFile(file);
    for (const std::string& damaged :
         {std::string(), std::string(5000, 'x'), whole.substr(0, 5000)}) {
        writeFile(file, damaged);
        EXPECT_EQ(afterRecovery().me().contacts, profile->snapshot()->me().contacts);
    }
    EXPECT_EQ(readFile(folder / "damaged-3.db"), whole.substr(0, 5000));
    std::filesystem::remove(file);
    EXPECT_EQ(afterRecovery().peer.publicKey(), profile->snapshot()->peer.publicKey());
    EXPECT_FALSE(Profile::useLastGoodCopy(folder.path(), ""));
}

TEST_F(Copies, TheCopyFollowsDeletionsAndThePassphrase) {
    addFriend("Bo");
    must(profile->setPassphrase("sesame"));
    std::string row;
    must(Database::open(copy).value().query(
        "SELECT sealed FROM items ORDER BY length(sealed) DESC LIMIT 1", {},
        [&](const Database::Row& found) { row = asText(found.bytes(0)); }));
    must(profile->change([](ProfileSnapshot& book) {
        for (const char* name : {"ann", "bo"})
            edits::removeContact(book.me(), book.me().contactLabels.at(name));
        return Result<>();
    }));
    EXPECT_EQ(readFile(copy).find(row), std::string::npos);
    must(Database::open(file).value().execute("UPDATE items SET sealed = randomblob(80)"));
    EXPECT_TRUE(afterRecovery("sesame").me().contacts.empty());
}

TEST_F(Copies, ACopyThatIsBehindOrDamagedIsMadeAgain) {
    const std::string behind = readFile(copy);
    addFriend("Bo");
    writeFile(copy, behind);
    addFriend("Cy");
    writeFile(file, "");
    EXPECT_EQ(afterRecovery().me().contacts.size(), 3U);

    writeFile(copy, "damaged");
    must(Profile::open(folder.path()));
    writeFile(file, "");
    EXPECT_EQ(afterRecovery().me().contacts.size(), 3U);
}

TEST_F(Copies, AnotherProgramFollowsEachKindOfChange) {
    const auto other = Profile::open(folder.path()).value();
    const std::vector<std::function<void(Identity&)>> changes{
        [](Identity& me) { must(edits::renameContact(me, me.contactLabels.at("ann"), "Anna")); },
        [](Identity& me) { must(edits::setPublic(me, me.contactLabels.at("anna"), true)); },
        [](Identity& me) {
            edits::removeContact(me, ZoneKey(me.contactLabels.at("anna")));
            must(edits::addContact(me, "Anna", {ZoneKey{hash(asBytes("another")).bytes}}));
        }};
    for (const auto& change : changes) {
        must(profile->change([&](ProfileSnapshot& snapshot) {
            change(snapshot.me());
            return Result<>();
        }));
        must(other->refresh());
        EXPECT_EQ(other->snapshot()->me().contacts, profile->snapshot()->me().contacts);
        EXPECT_EQ(other->snapshot()->me().publicContacts, profile->snapshot()->me().publicContacts);
    }
}

TEST_F(Copies, ADamagedCopyIsNotOffered) {
    writeFile(file, "");
    writeFile(copy, "");
    const Message fault = Profile::open(folder.path()).error();
    EXPECT_FALSE(Profile::offersLastGoodCopy(fault));
    EXPECT_NE(fault.text().find("restore a backup"), std::string::npos);
}

}  // namespace
}  // namespace sotto
