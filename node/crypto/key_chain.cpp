#include "crypto/key_chain.h"

#include "crypto/symmetric.h"

namespace sotto {

SymmetricKey KeyChain::take() {
    if (position_++ % kRunLength == 0) inner_ = turnChain(outer_);
    return turnChain(inner_);
}

void KeyChain::skipTo(std::uint32_t counter) {
    while (position_ / kRunLength < counter / kRunLength) {
        if (position_ % kRunLength == 0) turnChain(outer_);
        position_ += kRunLength - position_ % kRunLength;
    }
    while (position_ < counter) take();
}

}  // namespace sotto
