#include "call/check_words.h"

#include <utility>

#include "identity/contacts/spoken_words.h"

namespace sotto {
namespace {

constexpr std::size_t kCheckWords = 3;

std::string wordsFrom(const Channel& channel, const Hash& callers, const Hash& callees) {
    const HandshakeHash tunnel = channel.handshakeHash().value_or(HandshakeHash());
    const Hash mixed =
        hash({asBytes("Sotto check words"), tunnel.bytes, callers.bytes, callees.bytes});
    return spoken::wordsOf(ByteView(mixed.bytes).first(2 * kCheckWords));
}

}  // namespace

Hash CheckWords::commitmentTo(const Hash& share) {
    return hash({asBytes("Sotto check share"), share.bytes});
}

std::string CheckWords::asCaller(const Channel& channel, const Hash& theirs) const {
    return wordsFrom(channel, share_, theirs);
}

std::optional<std::string> CheckWords::asCallee(const Channel& channel, const Hash& theirs) {
    if (std::exchange(expected_, std::nullopt) != commitmentTo(theirs)) return std::nullopt;
    return wordsFrom(channel, theirs, share_);
}

}  // namespace sotto
