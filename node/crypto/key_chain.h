#pragma once

#include "crypto/secret.h"

namespace sotto {

/// The message keys of one direction in one epoch; each is forgotten as it is taken.
///
/// An outer chain seeds an inner one for each run of 256 messages. So reaching a far counter
/// costs a step per run, not per message, and a forged counter cannot buy much work.
class KeyChain {
public:
    static constexpr std::uint32_t kRunLength = 256;

    explicit KeyChain(const SymmetricKey& seed) : outer_(seed) {}

    /// The counter of the key that take() returns next.
    [[nodiscard]] std::uint32_t position() const { return position_; }
    SymmetricKey take();
    /// Forgets the keys before `counter`.
    void skipTo(std::uint32_t counter);

private:
    SymmetricKey outer_;
    SymmetricKey inner_;
    std::uint32_t position_ = 0;
};

}  // namespace sotto
