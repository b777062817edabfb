#pragma once

#include "crypto/dh.h"
#include "dht/mesh.h"
#include "route/connections.h"
#include "route/helper.h"
#include "route/path.h"
#include "route/path_book.h"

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
    PathBook book{};
    PathUser* user = nullptr;
    RouteHelper* helper = nullptr;
    /// No later than any timer. It may be earlier, so that packets need not move it.
    TimePoint deadline = kNever;
};

}  // namespace sotto
