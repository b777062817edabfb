#pragma once

#include "phonebook.h"

#include <gtest/gtest.h>

#include "identity/contacts/profile_snapshot.h"
#include "identity/contacts/safety.h"
#include "identity/contacts/vcard.h"
#include "identity/names/zone_id.h"
#include "node.h"
#include "support/must.h"
#include "support/scratch_folder.h"

namespace sotto {

template <typename T>
testing::AssertionResult failsWith(const Result<T>& result, const std::string& words) {
    const std::string sentence = result ? "it worked" : result.error().text();
    return testing::AssertionResult(sentence.find(words) != std::string::npos) << sentence;
}

struct Keeping : testing::Test {
    ContactUri somebody(const std::string& name = "") {
        ContactUri link =
            ProfileSnapshot::generate(random).link({Address::parse("192.0.2.1:7000").value()});
        link.name = name;
        return link;
    }
    static std::string linkOf(const Phonebook& owner) {
        NodeOptions options;
        options.phonebook = owner;
        options.listen = "192.0.2.9:7000";
        return Node::address(options, false).value();
    }
    static std::string everything(const Phonebook& owner) {
        std::string text = owner.recoveryCode();
        for (const ContactEntry& each : owner.contacts()) {
            text += each.name + owner.linkOf(each.id).value() + (each.verified ? "v" : "") +
                    (each.isPublic ? "p" : "");
        }
        for (const RecordEntry& each : owner.records()) {
            if (each.record.type != "PHONE")
                text += each.record.label + each.record.value + each.record.expiry;
        }
        for (const IdentityEntry& each : owner.identities()) text += each.name + each.id;
        for (const Person& each : owner.blocked()) text += each.id;
        return text;
    }
    void fill() {
        must(book.renameIdentity("", "Ada"));
        must(book.createIdentity("Work"));
        must(book.addContact("Mum", formatLink(somebody())));
        must(book.setVerified("mum", true));
        must(book.setPublic("mum", true));
        must(book.setBlocked(formatLink(somebody()), true));
        must(book.addRecord({"motto", "TXT", "festina lente", "never"}));
    }

    SystemRandom random;
    ScratchFolder folder;
    Phonebook book = Phonebook::open(folder / "profile").value();
};

}  // namespace sotto
