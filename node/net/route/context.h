#pragma once

#include "crypto/dh.h"
#include "net/dht/mesh.h"
#include "net/route/connections.h"
#include "net/route/helper.h"
#include "net/route/path.h"
#include "net/route/path_cache.h"

namespace sotto {

/// What all the destinations of one node share.
struct RouteContext {
    void wakeBy(TimePoint time) { deadline = std::min(deadline, time); }

    const DhKeyPair staticKey;
    Random& random;
    LinkLayer& links;
    Mesh& mesh;
    Hops& hops;
    Connections& connections;
    RouteCounters& counters;
    PathCache pathCache{};
    PathUser* user = nullptr;
    RouteHelper* helper = nullptr;
    /// No later than any timer. It may be earlier, so that packets need not move it.
    TimePoint deadline = kNever;
};

}  // namespace sotto
