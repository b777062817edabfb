#include "lab/shaper.h"

namespace sotto::lab {

Result<> Shaper::prepare() {
    return failure("A topology on real sockets needs Linux; use --simulate.");
}

Result<std::unique_ptr<Shaper>> Shaper::start(std::size_t /*hosts*/, const Wires& /*wires*/,
                                              std::uint64_t /*seed*/) {
    return failure(prepare().error());
}

}  // namespace sotto::lab
