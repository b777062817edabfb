#include "audio/checks.h"

#include "crypto/kem.h"
#include "crypto/keys.h"
#include "crypto/locked.h"
#include "node.h"
#include "runtime/platform/platform.h"
#include "runtime/sound/sound_file.h"
#include "runtime/sound/system_sound.h"

namespace sotto {
namespace {

Result<> writeAndRead(const std::filesystem::path& file) {
    std::vector<float> samples(4800, 0.25F);
    return SoundFileWriter::open(file)
        .and_then([&](SoundFileWriter writer) { return writer.write(samples); })
        .and_then([&] { return SoundFileReader::open(file); })
        .map([](const SoundFileReader&) {});
}

Check checkSoundFiles(const std::filesystem::path& folder) {
    const Result<> done = writeAndRead(folder / "sound.wav");
    if (!done) return {"sound-files", Check::State::Broken, done.error().text()};
    return {"sound-files", Check::State::Works, "WAV is written and read"};
}

Check checkCompressedSoundFiles(const std::filesystem::path& folder) {
    if (writeAndRead(folder / "sound.flac") && writeAndRead(folder / "sound.ogg"))
        return {"compressed-sound-files", Check::State::Works, "FLAC and Ogg are written and read"};
    return {"compressed-sound-files", Check::State::Absent, "libsndfile has no FLAC or Ogg"};
}

Check checkProfile(const std::filesystem::path& folder) {
    const auto keys = [&] {
        return Phonebook::open(folder / "profile").map(&Phonebook::recoveryCode);
    };
    const auto made = keys();
    const auto read = made ? keys() : made;
    if (!read) return {"profile", Check::State::Broken, read.error().text()};
    if (*read != *made) return {"profile", Check::State::Broken, "it comes back with other keys"};
    return {"profile", Check::State::Works, "one is made, stored and opened again"};
}

/// Of the keys that have been made so far.
Check checkLockedMemory() {
    if (areKeysLocked()) return {"locked-memory", Check::State::Works, "keys stay out of swap"};
    return {"locked-memory", Check::State::Absent, "the system refuses, so keys may reach swap"};
}

Check checkKem() {
    if (!kem::isBuiltIn())
        return {"post-quantum", Check::State::Absent,
                "this libsodium has no X-Wing, so a quantum computer could open recorded calls"};
    Secret<32> secret;
    Secret<64> coins;
    SystemRandom random;
    random.fill(secret.bytes);
    random.fill(coins.bytes);
    const auto sent = kem::encapsulate(kem::publicKeyOf(secret), coins);
    const auto shared = sent ? kem::decapsulate(sent->ciphertext, secret) : std::nullopt;
    if (!sent || !shared || shared->bytes != sent->shared.bytes)
        return {"post-quantum", Check::State::Broken, "X-Wing gives two secrets"};
    return {"post-quantum", Check::State::Works, "X-Wing is mixed into every tunnel"};
}

Check checkQuic() {
    if (Node::hasQuic()) return {"quic", Check::State::Works, "ngtcp2 is built in"};
    return {"quic", Check::State::Absent, "this build has no ngtcp2, and uses UDP and TCP"};
}

Check checkSoundServer() {
    const auto server = openSoundServer();
    if (!server)
        return {"sound-server", Check::State::Absent, "none runs, or this build has no libpulse"};
    if (const auto trouble = server->trouble())
        return {"sound-server", Check::State::Broken, trouble->text()};
    return {"sound-server", Check::State::Works, "its devices are told apart"};
}

}  // namespace

std::vector<Check> Node::checkParts(const std::filesystem::path& scratch) {
    std::vector<Check> checks{checkCodec(),
                              checkNeuralConcealment(),
                              checkEchoCanceller(),
                              checkSoundFiles(scratch),
                              checkCompressedSoundFiles(scratch),
                              checkProfile(scratch),
                              checkLockedMemory(),
                              checkKem(),
                              checkQuic()};
    if (platform::hasSoundServers()) checks.push_back(checkSoundServer());
    for (Check& lack : platform::lacks()) checks.push_back(std::move(lack));
    return checks;
}

}  // namespace sotto
