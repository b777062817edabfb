#include "net/quic/endpoint.h"

namespace sotto {

bool QuicEndpoint::isBuiltIn() {
    return false;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the other build keeps them
std::unique_ptr<QuicEndpoint> QuicEndpoint::make(Random& /*random*/, Handlers /*handlers*/) {
    return nullptr;
}

}  // namespace sotto
