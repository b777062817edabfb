#include "identity/names/revocation.h"

#include <sodium.h>

#include <bit>

#include "base/wire.h"
#include "identity/names/record.h"

namespace sotto {
namespace {

constexpr std::size_t kProofs = 32;
constexpr std::size_t kMessageBytes = 372;
constexpr std::uint32_t kRevocationPurpose = 3;
constexpr int kWorstShortfall = 2;
constexpr WallTime kEpoch = 365 * 24h * 11 / 10;

/// What is hashed after a proof, and signed after the purpose.
using Subject = std::array<std::uint8_t, 44>;

Subject subjectOf(std::uint64_t made, const ZoneKey& zone) {
    Subject subject{};
    Writer out(subject);
    out.u64(made);
    out.u32(static_cast<std::uint32_t>(RecordType::Edkey));
    out.bytes(zone.bytes);
    return subject;
}

std::array<std::uint8_t, 52> withPrefix(std::uint64_t prefix, const Subject& subject) {
    std::array<std::uint8_t, 52> bytes{};
    Writer out(bytes);
    out.u64(prefix);
    out.bytes(subject);
    return bytes;
}

std::array<std::uint8_t, 52> statementOf(const Subject& subject) {
    return withPrefix(std::uint64_t{52} << 32U | kRevocationPurpose, subject);
}

int scoreOf(std::uint64_t proof, const Subject& subject) {
    const auto input = withPrefix(proof, subject);
    std::array<std::uint8_t, 64> out{};
    if (crypto_pwhash(out.data(), out.size(), asText(input).data(), input.size(),
                      asBytes("GnsRevocationPow").data(), 3, std::size_t{1} << 20U,
                      crypto_pwhash_ALG_ARGON2ID13) != 0) {
        return 0;
    }
    return std::countl_zero(Reader(out).u64());
}

/// Leaves out the lifetime, which anyone may change.
Hash signedPartOf(ByteView message) {
    return hash({message.first(8), message.subspan(16)});
}

WallTime lifeOf(int totalScore, int difficulty) {
    constexpr int kCount = kProofs;
    return kEpoch / kCount * (totalScore - kCount * (difficulty - 1));
}

}  // namespace

std::optional<Bytes> Revocation::make(const ZoneSecret& secret, WallTime now, int difficulty,
                                      const std::function<bool(double)>& proceed) {
    const auto made = static_cast<std::uint64_t>(now.count());
    const Subject subject = subjectOf(made, secret.publicKey());
    std::vector<std::uint64_t> proofs;
    int total = 0;
    for (std::uint64_t proof = 1; proofs.size() < kProofs; ++proof) {
        if (!proceed(static_cast<double>(proofs.size()) / kProofs)) return std::nullopt;
        const int score = scoreOf(proof, subject);
        if (score < difficulty) continue;
        proofs.push_back(proof);
        total += score;
    }
    Bytes message(kMessageBytes);
    Writer out(message);
    out.u64(made);
    out.u64(static_cast<std::uint64_t>(lifeOf(total, difficulty).count()));
    for (const std::uint64_t proof : proofs) out.u64(proof);
    out.bytes(ByteView(subject).subspan(8));
    out.bytes(secret.sign(statementOf(subject)).bytes);
    return message;
}

std::optional<Revocation> Revocation::check(ByteView message, int difficulty) {
    Reader in(message);
    const std::uint64_t made = in.u64();
    in.u64();  // the lifetime, which is not signed
    Reader proofs(in.bytes(8 * kProofs));
    const auto type = static_cast<RecordType>(in.u32());
    const auto zone = ZoneKey::from(in.bytes(ZoneKey::kSize));
    const auto signature = Signature::from(in.rest());
    if (!zone || !signature || type != RecordType::Edkey ||
        made > static_cast<std::uint64_t>(kForever.count())) {
        return std::nullopt;
    }
    const Subject subject = subjectOf(made, *zone);
    if (!verify(*zone, statementOf(subject), *signature)) return std::nullopt;

    int total = 0;
    for (std::optional<std::uint64_t> last; proofs.remaining() > 0;) {
        const std::uint64_t proof = proofs.u64();
        if (last && proof <= *last) return std::nullopt;
        const int score = scoreOf(proof, subject);
        if (score < difficulty - kWorstShortfall) return std::nullopt;
        total += score;
        last = proof;
    }
    if (total < difficulty * static_cast<int>(kProofs)) return std::nullopt;
    const WallTime time(made);
    return Revocation{*zone, time, time + lifeOf(total, difficulty)};
}

DhtKey revocationKeyOf(const ZoneKey& zone) {
    return hash({asBytes("Sotto revocation"), zone.bytes});
}

std::optional<BlockFacts> RevocationRule::check(ByteView message) {
    if (message.size() != kMessageBytes) return std::nullopt;
    if (const auto* known = verdicts_.find(signedPartOf(message))) return *known;
    return remember(message, Revocation::check(message, difficulty_));
}

bool RevocationRule::knows(ByteView message) {
    return message.size() != kMessageBytes || verdicts_.find(signedPartOf(message)) != nullptr;
}

std::optional<BlockFacts> RevocationRule::remember(ByteView message,
                                                   const std::optional<Revocation>& verdict) {
    std::optional<BlockFacts> facts;
    if (verdict) facts = {revocationKeyOf(verdict->zone), verdict->expiry};
    return verdicts_.put(signedPartOf(message), facts.has_value(), facts);
}

}  // namespace sotto
