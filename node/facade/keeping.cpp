// Opening a Phonebook, its privacy settings and its passphrase.

#include "contacts/text_file.h"
#include "phonebook.h"

#include "store/files.h"
#include "store/profile.h"

namespace sotto {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxTextFile = 65536;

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

bool Phonebook::offersLastGoodCopy(const Message& failure) {
    return Profile::offersLastGoodCopy(failure);
}

Result<fs::path> Phonebook::useLastGoodCopy(const fs::path& folder, std::string_view passphrase) {
    return Profile::useLastGoodCopy(folder, passphrase);
}

Result<> Phonebook::refresh() {
    return profile_->refresh();
}

Privacy Phonebook::privacy() const {
    return profile_->book()->privacy;
}

Result<> Phonebook::setPrivacy(const Privacy& privacy) {
    if (privacy.hops < 1 || privacy.hops > Privacy::kMaxHops)
        return failure("A circuit has from 1 to 3 hops.");
    if (privacy.relays.size() > Privacy::kMaxRelays)
        return failure("You can have at most 32 relays.");
    return profile_->change([&](Book& book) {
        book.privacy = privacy;
        return Result<>();
    });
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

}  // namespace sotto
