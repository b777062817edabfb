#include "store/backup.h"

#include "base/proto_packet.h"
#include "base/wire.h"
#include "sotto_store.pb.h"
#include "store/items.h"
#include "store/vault.h"

namespace sotto {
namespace {

constexpr std::string_view kMagic = "Sotto backup\n";
/// The first has the same layout, and no privacy settings, removals or withdrawals in its items.
constexpr std::uint8_t kVersion = 2;

tl::unexpected<Message> damaged() {
    return failure(Code::BackupDamaged);
}

}  // namespace

Result<std::string> Backup::write(std::string_view passphrase, Random& random) const {
    if (passphrase.empty()) return failure(Code::BackupNeedsPassphrase);
    stored::Backup content;
    content.set_had_passphrase(hadPassphrase);
    visitChanges(nullptr, saved.snapshot, [&](const stored::Item& item, bool /*removed*/) {
        // Whoever stole the backup could read later notes with these.
        if (item.has_conversation() || item.has_deposit()) return;
        stored::Item& copy = *content.add_items() = item;
        if (copy.has_device()) wipeSeed(copy);
    });
    const Vault vault = Vault::generate(random);
    std::string plain = content.SerializeAsString();
    const Bytes sealed = vault.seal({}, asBytes(plain), random);
    wipe(plain);
    std::ranges::for_each(*content.mutable_items(), wipeSeed);
    return vault.slot(passphrase, random).map([&](const Bytes& slot) {
        std::string file(kMagic);
        file += {static_cast<char>(kVersion), static_cast<char>(slot.size())};
        file += asText(slot);
        file += asText(sealed);
        return file += asText(hash(asBytes(file)).bytes);
    });
}

Result<> Backup::check(std::string_view file) {
    if (file.empty()) return failure(Code::BackupEmpty);
    if (!file.starts_with(kMagic.substr(0, file.size()))) return failure(Code::NotABackup);
    const ByteView bytes = asBytes(file);
    if (bytes.size() < kMagic.size() + 2 + Hash::kSize ||
        Hash::from(bytes.last(Hash::kSize)) != hash(bytes.first(bytes.size() - Hash::kSize))) {
        return damaged();
    }
    if (bytes[kMagic.size()] > kVersion) {
        return failure(Code::BackupTooNew);
    }
    return {};
}

Result<Backup> Backup::read(std::string_view file, std::string_view passphrase, Random& random) {
    if (const auto sound = check(file); !sound) return failure(sound.error());
    file.remove_suffix(Hash::kSize);
    Reader in(asBytes(file.substr(kMagic.size() + 1)));
    const auto vault = Vault::open(in.bytes(in.u8()), passphrase);
    if (!vault && vault.error() == Vault::Fault::NoMemory) {
        return failure(Code::NoMemoryForPassphrase);
    }
    if (!vault && vault.error() != Vault::Fault::Damaged) {
        return failure(Code::WrongBackupPassphrase);
    }
    auto plain = vault ? vault->unseal({}, in.rest()) : std::nullopt;
    if (!plain) return damaged();
    stored::Backup content;
    const bool parses = parseInto(content, *plain);
    wipe(*plain);
    ProfileSnapshot snapshot{PeerSecret::generate(random)};
    bool isSound = parses;
    for (stored::Item& item : *content.mutable_items()) {
        isSound = isSound && applyItem(item, snapshot);
        wipeSeed(item);
    }
    if (!isSound || !isWhole(snapshot)) return damaged();
    snapshot.relayUsage = {};
    return Backup{{std::move(snapshot), file[kMagic.size()] > 1}, content.had_passphrase()};
}

}  // namespace sotto
