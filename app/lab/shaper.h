#pragma once

#include <functional>
#include <map>
#include <memory>

#include "base/result.h"
#include "sim/shaping/wire.h"

namespace sotto::lab {

/// Hosts in network namespaces of their own, which reach nothing but each other, and that only
/// through this: it passes their IP packets on as each wire's conditions say. The namespaces have
/// no names, so the system removes them with the program, however that ends.
class Shaper {
public:
    using Wires = std::map<std::pair<std::size_t, std::size_t>, Conditions>;

    /// Gives a user who is not root the right to make namespaces. Before any thread starts.
    static Result<> prepare();
    static Result<std::unique_ptr<Shaper>> start(std::size_t hosts, const Wires& wires,
                                                 std::uint64_t seed);
    virtual ~Shaper() = default;

    /// Each in a subnet of its own, as the relays of a circuit must be.
    static std::string addressOf(std::size_t host) {
        return "10.77." + std::to_string(host) + ".1";
    }
    /// Runs `job` on that host, and waits for it. The threads and sockets that it makes stay there.
    virtual Result<> on(std::size_t host, const std::function<Result<>()>& job) = 0;
};

}  // namespace sotto::lab
