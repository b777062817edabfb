// Opening a Phonebook, its passphrase, and its backups.

#include "contacts/identity_edits.h"
#include "contacts/safety.h"
#include "contacts/text_file.h"
#include "phonebook.h"
#include "store/backup.h"
#include "store/files.h"
#include "store/profile.h"

namespace sotto {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxTextFile = 65536;

Result<Backup> readBackup(const fs::path& file, std::string_view passphrase) {
    SystemRandom random;
    return readWholeFile(file, Backup::kMaxBytes).and_then([&](const std::string& bytes) {
        return Backup::read(bytes, passphrase, random);
    });
}

Result<Book> recoveredBook(std::string_view code) {
    return readRecoveryCode(code).map([](const Identity& identity) {
        SystemRandom random;
        Book book = Book::generate(random);
        book.identities = {{identity.zone(), identity}};
        book.current = identity.zone();
        return book;
    });
}

Result<> restoreInto(Profile& profile, const Book& other) {
    return profile.change([&](Book& book) { return edits::restoreFrom(book, other); });
}

Result<std::shared_ptr<Profile>> makeFrom(const fs::path& folder, Book book,
                                          std::string_view passphrase) {
    for (auto& [zone, identity] : book.identities) identity.takeOver();
    // Another program may make the profile first, and then it is added to.
    return Profile::open(folder, passphrase, &book).and_then([&](const auto& profile) {
        return restoreInto(*profile, book).map([&] { return profile; });
    });
}

}  // namespace

Result<Phonebook::State> Phonebook::stateOf(const fs::path& folder) {
    return Profile::stateOf(folder).map(
        [](Profile::State state) { return static_cast<State>(state); });
}

Result<Phonebook> Phonebook::open(const fs::path& folder, std::string_view passphrase) {
    if (folder.empty()) {
        SystemRandom random;
        Book book = Book::generate(random);
        book.port = 0;
        return Phonebook(std::make_shared<Profile>(book));
    }
    return Profile::open(folder, passphrase).map([](const auto& profile) {
        return Phonebook(profile);
    });
}

Result<> Phonebook::refresh() {
    return profile_->refresh();
}

bool Phonebook::hasPassphrase() const {
    return profile_->hasPassphrase();
}

bool Phonebook::opensWith(std::string_view passphrase) const {
    return profile_->opensWith(passphrase);
}

Result<> Phonebook::setPassphrase(std::string_view passphrase) {
    return profile_->setPassphrase(passphrase);
}

Result<std::string> Phonebook::readText(const fs::path& file) {
    return readWholeFile(file, kMaxTextFile).map(withoutWideEncoding).map(asUtf8);
}

Result<std::string> Phonebook::readPassphrase(const fs::path& file) {
    auto read = readText(file);
    if (!read) return read;
    const std::string& text = *read;
    const std::size_t begin = text.find_first_not_of("\r\n");
    if (begin == std::string::npos)
        return failure("The file %1 holds no passphrase.", file.string());
    return text.substr(begin, text.find_first_of("\r\n", begin) - begin);
}

Result<> Phonebook::backUp(const fs::path& file, std::string_view passphrase) const {
    std::error_code error;
    if (fs::is_regular_file(file, error) && fs::file_size(file, error) > 0) {
        if (!checkBackup(file)) {
            return failure("The file %1 exists and is no backup, so it was not replaced.",
                           file.string());
        }
        const auto earlier = readBackup(file, passphrase);
        if (!earlier || !profile_->book()->identities.contains(earlier->book.current)) {
            return failure(
                "The backup %1 has another passphrase or identity, so it was not replaced; choose "
                "another name.",
                file.string());
        }
    }
    SystemRandom random;
    return Backup{*profile_->book(), hasPassphrase()}
        .write(passphrase, random)
        .and_then([&](const std::string& bytes) { return writeWholeFile(file, bytes); });
}

Result<> Phonebook::checkBackup(const fs::path& file) {
    return readWholeFile(file, Backup::kMaxBytes).and_then(Backup::check);
}

Result<> Phonebook::restore(const fs::path& file, std::string_view passphrase) {
    return readBackup(file, passphrase).and_then([&](const Backup& backup) {
        return restoreInto(*profile_, backup.book);
    });
}

Result<> Phonebook::recover(std::string_view code) {
    return recoveredBook(code).and_then(
        [&](const Book& book) { return restoreInto(*profile_, book); });
}

Result<Phonebook> Phonebook::restoreNew(const fs::path& folder, const fs::path& file,
                                        std::string_view passphrase,
                                        std::string_view newPassphrase) {
    return readBackup(file, passphrase)
        .and_then([&](const Backup& backup) {
            const bool keepsIt = newPassphrase.empty() && backup.hadPassphrase;
            return makeFrom(folder, backup.book, keepsIt ? passphrase : newPassphrase);
        })
        .map([](const auto& profile) { return Phonebook(profile); });
}

Result<Phonebook> Phonebook::recoverNew(const fs::path& folder, std::string_view code,
                                        std::string_view passphrase) {
    return recoveredBook(code)
        .and_then([&](const Book& book) { return makeFrom(folder, book, passphrase); })
        .map([](const auto& profile) { return Phonebook(profile); });
}

}  // namespace sotto
