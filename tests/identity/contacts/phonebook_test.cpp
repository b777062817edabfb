#include <regex>

#include "keeping.h"

namespace sotto {
namespace {

TEST_F(Keeping, EachFaultOfAnInvitationHasItsOwnSentenceAndAddsNobody) {
    const ContactUri bob = somebody();
    const std::string link = formatLink(bob);
    std::string typo = link;
    typo[30] = typo[30] == 'a' ? 'b' : 'a';
    ContactUri relay;
    relay.peer = bob.peer;
    EXPECT_TRUE(failsWith(book.addContact("Bob", link.substr(0, 100)), "link is missing"));
    EXPECT_TRUE(failsWith(book.addContact("Bob", typo), "mistyped"));
    EXPECT_TRUE(failsWith(book.addContact("Bob", linkOf(book)), "your own"));
    EXPECT_TRUE(failsWith(book.addContact("Bob", fingerprintOf(*bob.zone)), "fingerprint"));
    EXPECT_TRUE(failsWith(book.addContact("Bob", safetyNumberOf(*bob.zone, {})), "safety number"));
    EXPECT_TRUE(failsWith(book.addContact("Bob", formatLink(relay)), "no person"));
    EXPECT_TRUE(failsWith(book.addContact(" . ", link), "needs a name"));
    EXPECT_TRUE(book.contacts().empty());

    ASSERT_TRUE(book.addContact(
        "Bob", "Hi! \"" + link.substr(0, 70) + "\r\n> \u200B" + link.substr(70) + "\"."));
    EXPECT_EQ(book.linkOf("BOB").value(), link);
    EXPECT_FALSE(book.contacts().at(0).isPublic);
    EXPECT_TRUE(book.records().at(1).record.isPrivate);
}

TEST_F(Keeping, AFreshInvitationRepairsAndANewKeyIsANewPerson) {
    const Phonebook bob = Phonebook::open({}).value();
    must(book.addContact("Bob", linkOf(bob)));
    must(book.setVerified("Bob", true));
    const std::string moved =
        linkOf(Phonebook::recoverNew(folder / "bob", bob.recoveryCode(), "").value());
    EXPECT_EQ(book.addContact("Other", moved).value().change, AddedContact::Change::Repaired);
    EXPECT_EQ(book.linkOf("Bob").value(), moved);
    EXPECT_TRUE(book.contact("Bob").value().verified);

    const std::string impostor = formatLink(somebody("bob"));
    EXPECT_TRUE(book.checkInvitation(impostor).value().imitates);
    EXPECT_TRUE(failsWith(book.addContact("", impostor), "another key"));
    must(book.addContact("Bob?", impostor));
    EXPECT_FALSE(book.contact("Bob?").value().verified);
    EXPECT_FALSE(book.setVerified("nobody", true));
}

TEST_F(Keeping, NeitherAnOldCardNorAForgedOneReplacesAnInvitation) {
    Phonebook bob = Phonebook::open({}).value();
    must(book.addContact("Bob", linkOf(bob)));
    must(book.exportContacts(folder / "old.vcf"));
    must(bob.withdrawInvitation());
    must(book.addContact("Bob", linkOf(bob)));
    EXPECT_EQ(book.importContacts(folder / "old.vcf").value().unchanged, 1U);

    ContactUri forged = parseLink(linkOf(bob)).value();
    forged.peer = somebody().peer;
    forged.issued = forged.issued.value() + 1h;
    EXPECT_EQ(book.effectOf(formatLink(forged)), AddedContact::Change::Unproven);
    EXPECT_EQ(book.addContact("Bob", formatLink(forged)).value().change,
              AddedContact::Change::Unproven);
    writeFile(folder / "forged.vcf",
              "BEGIN:VCARD\nFN:Bob\nIMPP:" + formatLink(forged) + "\nEND:VCARD\n");
    const ImportReport report = book.importContacts(folder / "forged.vcf").value();
    EXPECT_NE(report.skipped.at(0).fault.value().text().find("not signed"), std::string::npos);
    EXPECT_EQ(book.linkOf("Bob").value(), linkOf(bob));
}

TEST_F(Keeping, AnInvitationFromANewAddressIsTriedFirstAndLosesNoOther) {
    NodeOptions bob;
    bob.phonebook = Phonebook::open({}).value();
    for (const char* address : {"192.0.2.1:7000", "192.0.2.2:7000", "192.0.2.1:7000"}) {
        bob.listen = address;
        must(book.addContact("Bob", Node::address(bob, false).value()));
    }
    EXPECT_EQ(parseLink(book.linkOf("Bob").value())->addresses,
              (std::vector{Address::parse("192.0.2.2:7000").value(),
                           Address::parse("192.0.2.1:7000").value()}));
}

TEST_F(Keeping, BothEndsSeeOneSafetyNumber) {
    Phonebook other = Phonebook::open({}).value();
    must(book.addContact("other", linkOf(other)));
    must(book.addContact("third", formatLink(somebody())));
    must(other.addContact("first", linkOf(book)));
    EXPECT_EQ(book.safetyNumber("other").value(), other.safetyNumber("first").value());
    EXPECT_NE(book.safetyNumber("other").value(), book.safetyNumber("third").value());
    EXPECT_EQ(book.safetyNumber("other")->size(), 71U);
}

TEST_F(Keeping, ImportCountsAndNamesWhatItSkips) {
    const auto card = [](const std::string& lines) {
        return "BEGIN:VCARD\nVERSION:4.0\n" + lines + "\nEND:VCARD\n";
    };
    writeFile(folder / "in.vcf",
              card("FN:Ann\nURL:" + formatLink(somebody())) +
                  card("FN:Ann\nNOTE:Ring me:\\n" + formatLink(somebody()) + "\\, any time") +
                  card("IMPP:" + formatLink(somebody("Cy"))) + card("FN:Di\nTEL:1") +
                  card("FN:Ed\nIMPP:" + formatLink(somebody()).substr(0, 90)) +
                  "BEGIN:VCARD\nFN:Flo");
    const ImportReport report = book.importContacts(folder / "in.vcf").value();
    EXPECT_EQ(report.added, (std::vector<std::string>{"Ann", "Ann 2", "Cy"}));
    ASSERT_EQ(report.skipped.size(), 3U);
    EXPECT_EQ(report.skipped[0].name, "Di");
    EXPECT_FALSE(report.skipped[0].fault);
    EXPECT_NE(report.skipped[1].fault.value().text().find("link is missing"), std::string::npos);
    EXPECT_NE(report.skipped[2].fault.value().text().find("ends in the middle"), std::string::npos);
}

TEST_F(Keeping, ExportThenImportChangesNothing) {
    fill();
    must(book.addContact("O'Neil; \\n, 李 <b>", formatLink(somebody("claimed"))));
    must(book.addContact("by id", idOf(*somebody().zone)));
    const std::string before = everything(book);
    EXPECT_EQ(book.exportContacts(folder / "out.vcf").value(), 3U);
    EXPECT_EQ(book.importContacts(folder / "out.vcf").value().unchanged, 3U);
    EXPECT_EQ(everything(book), before);

    Phonebook other = Phonebook::open({}).value();
    must(other.importContacts(folder / "out.vcf"));
    must(other.exportContacts(folder / "again.vcf"));
    // Only the mark of who exported them differs.
    const auto withoutOrigin = [&](const char* name) {
        return std::regex_replace(readFile(folder / name), std::regex("X-SOTTO-ORIGIN:\\w+"), "");
    };
    EXPECT_EQ(withoutOrigin("again.vcf"), withoutOrigin("out.vcf"));

    writeFile(folder / "table.csv", "name,phone\nAda,1\n");
    EXPECT_TRUE(failsWith(book.importContacts(folder / "table.csv"), "not a vCard file"));
}

TEST_F(Keeping, RecordsKeepToTheRulesOfAZone) {
    fill();
    EXPECT_TRUE(failsWith(book.addRecord({"mum", "TXT", "x"}), "belongs to a contact"));
    EXPECT_TRUE(failsWith(book.addRecord({"motto", "EDKEY", "Mum"}), "only record"));
    EXPECT_TRUE(failsWith(book.addRecord({"@", "REDIRECT", "motto.+"}), "@ cannot"));
    EXPECT_TRUE(failsWith(book.addRecord({"old", "TXT", "x", "2001-01-01"}), "passed"));
    EXPECT_TRUE(failsWith(book.addRecord({"big", "TXT", std::string(2040, 'x')}), "2048"));
    EXPECT_TRUE(failsWith(book.addRecord({"p", "PKEY", "x"}), "not supported"));
    EXPECT_TRUE(failsWith(book.addContact("Motto", formatLink(somebody())), "record named"));
    EXPECT_TRUE(book.removeRecords("MOTTO", "txt", ""));
    EXPECT_FALSE(book.removeRecords("motto", "", ""));
}

TEST_F(Keeping, EachIdentityHasItsOwnContactsAndLink) {
    fill();
    const std::string first = linkOf(book);
    must(book.useIdentity("work"));
    EXPECT_TRUE(book.contacts().empty());
    EXPECT_NE(parseLink(linkOf(book))->line, parseLink(first)->line);
    EXPECT_FALSE(book.removeIdentity("work"));
    must(book.useIdentity("ada"));
    must(book.removeIdentity("work"));
    EXPECT_EQ(linkOf(book), first);
    EXPECT_EQ(everything(Phonebook::open(folder / "profile").value()), everything(book));
}

TEST_F(Keeping, ABackupRestoresAllButTheDeviceKey) {
    fill();
    must(book.backUp(folder / "backup", "pass"));
    EXPECT_EQ(readFile(folder / "backup").find("Mum"), std::string::npos);
    EXPECT_TRUE(
        failsWith(Phonebook::restoreNew(folder / "new", folder / "backup", "past"), "passphrase"));
    EXPECT_EQ(Phonebook::stateOf(folder / "new").value(), Phonebook::State::Absent);
    const Phonebook restored =
        Phonebook::restoreNew(folder / "new", folder / "backup", "pass").value();
    EXPECT_EQ(everything(restored), everything(book));
    EXPECT_NE(parseLink(linkOf(restored))->peer, parseLink(linkOf(book))->peer);

    Phonebook recovered = Phonebook::recoverNew(folder / "third", book.recoveryCode(), "").value();
    must(recovered.addContact("Later", formatLink(somebody())));
    must(recovered.restore(folder / "backup", "pass"));
    EXPECT_TRUE(recovered.contact("Mum").value().verified);
    EXPECT_TRUE(recovered.contact("Later"));
}

TEST_F(Keeping, ADamagedBackupIsNeverCalledAWrongPassphrase) {
    must(book.backUp(folder / "backup", "pass"));
    const std::string whole = readFile(folder / "backup");
    for (std::size_t at = 13; at < whole.size(); ++at) {
        std::string damaged = whole;
        damaged[at] ^= 1;
        for (const std::string& bytes : {damaged, whole.substr(0, at)}) {
            writeFile(folder / "bad", bytes);
            ASSERT_TRUE(failsWith(book.restore(folder / "bad", "pass"), "damaged")) << at;
        }
    }
    EXPECT_TRUE(failsWith(book.backUp(folder / "profile" / "profile.db", "pass"), "not replaced"));
}

TEST_F(Keeping, ARecoveryCodeBringsBackIdentityAndInvitation) {
    const auto token = parseLink(linkOf(book))->token;
    must(book.withdrawInvitation());
    const ContactUri link = parseLink(linkOf(book)).value();
    EXPECT_NE(link.token, token);
    std::string code = book.recoveryCode();
    for (char& each : code)
        each = each == ' ' ? '\n' : each == '0' ? 'O' : static_cast<char>(std::toupper(each));
    const ContactUri again =
        parseLink(linkOf(Phonebook::recoverNew(folder / "new", code, "").value())).value();
    EXPECT_EQ(std::tie(again.zone, again.line, again.token),
              std::tie(link.zone, link.line, link.token));

    EXPECT_TRUE(failsWith(book.recover(code.substr(5)), "this has 60"));
    code[7] = code[7] == 'X' ? 'Y' : 'X';
    EXPECT_TRUE(failsWith(book.recover(code), "mistyped"));
}

TEST_F(Keeping, NeitherExportNorBackupReplacesWhatIsNotItsOwn) {
    must(Phonebook::open(folder / "other").value().backUp(folder / "theirs", "pass"));
    EXPECT_TRUE(failsWith(book.exportContacts(folder / "other" / "profile.db"), "not replaced"));
    EXPECT_TRUE(failsWith(book.backUp(folder / "theirs", "pass"), "not replaced"));
    for (int time = 0; time < 2; ++time) EXPECT_TRUE(book.backUp(folder / "ours", "pass"));
    EXPECT_TRUE(Phonebook::restoreNew(folder / "new", folder / "ours", "pass", "own")
                    .value()
                    .hasPassphrase());
    EXPECT_TRUE(Phonebook::open(folder / "new", "own"));
}

}  // namespace
}  // namespace sotto
