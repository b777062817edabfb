#pragma once

#include <optional>

#include "base/bytes.h"
#include "base/random.h"
#include "crypto/noise.h"
#include "crypto/secret.h"

namespace sotto {

/// One end of CPace over ristretto255 with SHA-512, as in draft-irtf-cfrg-cpace. Two who know a
/// short password agree on a key, and anybody else has one guess for each run.
class Cpace {
public:
    using Share = FixedBytes<32, struct CpaceShareTag>;

    struct Inputs {
        ByteView password;
        ByteView channel;  ///< the draft's CI
        ByteView session;  ///< its sid
    };

    static Secret<32> newScalar(Random& random);
    Cpace(NoiseRole role, const Inputs& inputs, const Secret<32>& scalar);

    [[nodiscard]] const Share& share() const { return share_; }
    /// The draft's ISK. Nothing if `theirs` is no point, or is the neutral one.
    [[nodiscard]] std::optional<Secret<64>> finish(const Share& theirs, ByteView initiatorData = {},
                                                   ByteView responderData = {}) const;
    /// Shows that the end which sent `share` has that key.
    [[nodiscard]] Bytes confirmation(const Secret<64>& key, const Share& share) const;

private:
    NoiseRole role_;
    Bytes session_;
    Secret<32> scalar_;
    Share share_;
};

}  // namespace sotto
