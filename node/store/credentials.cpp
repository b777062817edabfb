#include "store/credentials.h"

namespace sotto {

Credentials Credentials::generate(Random& random) {
    Credentials made{PeerSecret::generate(random), ZoneSecret::generate(random), {}, {}, 0};
    random.fill(made.line.bytes);
    random.fill(made.token.bytes);
    made.port = static_cast<std::uint16_t>(kFirstPort + random.below(kLastPort - kFirstPort + 1));
    return made;
}

}  // namespace sotto
