#pragma once

#include "api/reach.h"
#include "base/time.h"
#include "net/transport/address.h"

namespace sotto {

/// What the computer itself knows of where it is.
struct LocalNetwork {
    std::vector<Address> addresses{};         ///< with the node's port
    std::optional<Address> gateway{};         ///< of the IPv4 default route; its port means nothing
    std::optional<Address> towardsGateway{};  ///< our address on the gateway's network
    /// Public addresses of interfaces that the default route bypasses. Nobody may learn of them.
    std::vector<Address> withheld{};
    /// IPv6 would leave by such an interface, so nothing may be sent to a public IPv6 address.
    bool avoidsPublicV6 = false;
    /// Those of the addresses that the system will soon give up, as it does for privacy in IPv6.
    std::vector<Address> temporary{};
    /// Those on the default route's interface that the system does not send from unless told to.
    std::vector<Address> secondary{};
    bool isUnplugged = false;  ///< the computer is on no network at all

    bool operator==(const LocalNetwork&) const = default;
};

struct Candidate {
    Address address;
    AddressSource source = AddressSource::Interface;

    bool operator==(const Candidate&) const = default;
};

/// What those who see our packets say about the routers in front of us.
enum class NatBehaviour : std::uint8_t { Unknown, None, OnePort, PortForEachPeer };

/// The addresses at which this node may be reached, gathered from all who have a view.
class OwnAddresses {
public:
    static constexpr std::size_t kMaxCandidates = 8;
    static constexpr std::size_t kMaxObservations = 32;

    explicit OwnAddresses(std::vector<Address> given) : given_(std::move(given)) {}

    /// Forgets what others saw, which was of another network.
    void setLocal(LocalNetwork local);
    [[nodiscard]] const LocalNetwork& local() const { return local_; }
    void setMapped(const std::optional<Candidate>& mapped) { mapped_ = mapped; }

    /// A rendezvous node is a stranger, and is believed only when a second one agrees.
    void saw(const Address& observer, const Candidate& seen);
    /// Whether someone we believe has seen us move since the last call.
    bool takeMoved() { return std::exchange(moved_, false); }

    /// The best first. The first four hold a local address, since contacts store no more.
    [[nodiscard]] std::vector<Candidate> candidates() const;
    [[nodiscard]] std::vector<Address> addresses() const;
    /// The public addresses that should take a stranger's first packet.
    [[nodiscard]] std::vector<Address> open() const;
    [[nodiscard]] NatBehaviour natBehaviour() const;
    [[nodiscard]] const std::optional<Candidate>& mapped() const { return mapped_; }
    /// Our IPv4 address on the internet.
    [[nodiscard]] std::optional<Address> publicV4() const;

private:
    struct Observation {
        Address observer;
        Candidate seen;
    };

    [[nodiscard]] bool isBelieved(const Observation& observation) const;

    const std::vector<Address> given_;
    LocalNetwork local_;
    std::optional<Candidate> mapped_;
    std::vector<Observation> observations_;  ///< the latest first
    bool moved_ = false;
};

}  // namespace sotto
