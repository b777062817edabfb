#include "identity/contacts/safety.h"

#include "base/base32.h"
#include "base/wire.h"
#include "identity/contacts/pasted_text.h"

namespace sotto {
namespace {

constexpr std::size_t kSeedAndInvitation = ZoneSecret::kSeedBytes + 4;
constexpr std::size_t kCodeBytes = kSeedAndInvitation + 4;

std::string inGroups(std::string text, std::size_t size) {
    for (std::size_t at = size; at < text.size(); at += size + 1) text.insert(at, 1, ' ');
    return text;
}

/// Thirty digits from the key alone, so that a forger must match all of them.
std::string digitsOf(const ZoneKey& zone) {
    const Hash hashed = hash({asBytes("Sotto safety number"), zone.bytes});
    Reader in(hashed.bytes);
    std::string digits;
    while (digits.size() < 30) {
        const std::uint64_t high = in.u8();
        digits += std::to_string(100'000 + (high << 32U | in.u32()) % 100'000).substr(1);
    }
    return digits;
}

std::string withoutSpaces(std::string_view text) {
    std::string tidy = tidyPastedText(text);
    std::erase(tidy, ' ');
    return tidy;
}

std::uint32_t checksumOf(ByteView code) {
    return Reader(hash({asBytes("Sotto recovery"), code.first(kSeedAndInvitation)}).bytes).u32();
}

}  // namespace

std::string fingerprintOf(const ZoneKey& zone) {
    return inGroups(base32::encode(ByteView(zone.bytes).first(10)), 4);
}

std::string safetyNumberOf(const ZoneKey& one, const ZoneKey& other) {
    return inGroups(digitsOf(std::min(one, other)) + digitsOf(std::max(one, other)), 5);
}

bool looksLikeSafetyCode(std::string_view text) {
    const std::string code = withoutSpaces(text);
    if (code.size() == 60) return code.find_first_not_of("0123456789") == std::string::npos;
    return code.size() == 16 && base32::decode(code) &&
           tidyPastedText(text).find(inGroups(code, 4)) != std::string::npos;
}

std::string recoveryCodeOf(const Identity& identity) {
    if (identity.zoneSecret() == nullptr) return {};
    Secret<kCodeBytes> code;
    Writer out(code.bytes);
    out.bytes(identity.zoneSecret()->seed());
    out.u32(identity.invitation);
    out.u32(checksumOf(code.bytes));
    return inGroups(base32::encode(code.bytes), 4);
}

Result<Identity> readRecoveryCode(std::string_view text) {
    const std::string digits = withoutSpaces(text);
    if (digits.size() != base32::encodedSize(kCodeBytes)) {
        return failure(Code::RecoveryCodeLength, std::to_string(digits.size()));
    }
    const auto code = base32::decode(digits);
    if (!code || Reader(ByteView(*code).last(4)).u32() != checksumOf(*code)) {
        return failure(Code::RecoveryCodeMistyped);
    }
    Reader in(*code);
    const ZoneSecret secret = ZoneSecret::fromSeed(in.bytes(ZoneSecret::kSeedBytes));
    return Identity{secret, in.u32()};
}

}  // namespace sotto
