#include "crypto/secret.h"

#include <sodium.h>

namespace sotto {

void wipe(MutableBytes bytes) {
    sodium_memzero(bytes.data(), bytes.size());
}

bool equalInConstantTime(ByteView a, ByteView b) {
    return a.size() == b.size() && sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

}  // namespace sotto
