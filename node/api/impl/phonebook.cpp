// Opening a Phonebook, its privacy settings and its passphrase.

#include "phonebook.h"

#include "store/profile.h"

namespace sotto {

namespace fs = std::filesystem;

Result<Phonebook::State> Phonebook::stateOf(const fs::path& folder) {
    return Profile::stateOf(folder).map(
        [](Profile::State state) { return static_cast<State>(state); });
}

Result<Phonebook> Phonebook::open(const fs::path& folder, std::string_view passphrase) {
    if (folder.empty()) {
        SystemRandom random;
        ProfileSnapshot snapshot = ProfileSnapshot::generate(random);
        snapshot.port = 0;
        return Phonebook(std::make_shared<Profile>(snapshot));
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
    return profile_->snapshot()->privacy;
}

Result<> Phonebook::setPrivacy(const Privacy& privacy) {
    if (privacy.hops < 1 || privacy.hops > Privacy::kMaxHops) return failure(Code::HopsOutOfRange);
    if (privacy.relays.size() > Privacy::kMaxRelays) return failure(Code::TooManyRelays);
    return profile_->change([&](ProfileSnapshot& snapshot) {
        snapshot.privacy = privacy;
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

}  // namespace sotto
