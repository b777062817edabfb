#pragma once

#include <map>
#include <tuple>

#include "base/time.h"
#include "net/transport/address.h"
#include "sim/shaping/seeded_random.h"

namespace sotto {

/// A NAT in the terms of RFC 4787. Only what goes out keeps a mapping, and nothing turns back in.
class SimNat {
public:
    /// How much of the far end's address a mapping, or a hole in the filter, is tied to.
    enum class Tie : std::uint8_t { None, Ip, IpAndPort };
    enum class Ports : std::uint8_t { Preserved, InOrder, Random };

    struct Behaviour {
        Tie mapping = Tie::None;
        Tie filtering = Tie::IpAndPort;
        Ports ports = Ports::Random;
        unsigned step = 1;  ///< between ports in order
        Duration timeout = 30s;
    };

    SimNat(const Address& outside, const Behaviour& behaviour, SeededRandom random);

    [[nodiscard]] const Address& outside() const { return outside_; }
    /// As when the provider hands out a new address: every mapping is lost.
    void moveTo(const Address& outside);
    /// Lets anyone in at that port, for good.
    void forward(std::uint16_t port, const Address& inside) { forwarded_[port] = inside; }
    /// Other computers behind it have used up that many ports.
    void skipPorts(unsigned count) { counter_ += count * behaviour_.step; }

    /// The source that a datagram leaves with.
    Address translate(TimePoint now, const Address& from, const Address& to);
    /// Where one that arrives is taken, if anywhere.
    std::optional<Address> admit(TimePoint now, const Address& from, const Address& to);

private:
    using Flow = std::pair<Address, Address>;
    struct Mapping {
        Flow flow;
        TimePoint until{};
        std::map<Address, TimePoint> holes{};
    };

    std::uint16_t choosePort(TimePoint now, std::uint16_t inside);

    Address outside_;
    Behaviour behaviour_;
    SeededRandom random_;
    unsigned counter_;
    std::map<Flow, std::uint16_t> ports_;
    std::map<std::uint16_t, Mapping> mappings_;
    std::map<std::uint16_t, Address> forwarded_;
};

}  // namespace sotto
