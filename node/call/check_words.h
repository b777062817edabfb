#pragma once

#include "base/random.h"
#include "crypto/symmetric.h"
#include "net/tunnel/channel.h"

namespace sotto {

/// Gives both ends of a tunnel the same few words, as ZRTP's short authentication string does.
///
/// The caller commits to a random share in its ring, the callee shows its own in its pick-up, and
/// only then does the caller show its. So somebody in between has one chance in 2^30.
class CheckWords {
public:
    explicit CheckWords(Random& random) { random.fill(share_.bytes); }

    [[nodiscard]] const Hash& share() const { return share_; }
    [[nodiscard]] Hash commitment() const { return commitmentTo(share_); }
    /// For the callee.
    void expect(const std::optional<Hash>& commitment) { expected_ = commitment; }

    /// These return the words. The callee gets none unless the share is the one committed to.
    [[nodiscard]] std::string asCaller(const Channel& channel, const Hash& theirs) const;
    std::optional<std::string> asCallee(const Channel& channel, const Hash& theirs);

private:
    static Hash commitmentTo(const Hash& share);

    Hash share_;
    std::optional<Hash> expected_;
};

}  // namespace sotto
