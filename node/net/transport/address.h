#pragma once

#include "base/bytes.h"
#include "base/result.h"

namespace sotto {

enum class Carrier : std::uint8_t { Udp, Tcp, Quic };
/// The best first.
inline constexpr std::array kCarriers{Carrier::Udp, Carrier::Quic, Carrier::Tcp};

constexpr std::string_view nameOf(Carrier carrier) {
    constexpr std::array kNames{"udp", "tcp", "quic"};
    return kNames[static_cast<std::size_t>(carrier)];
}
/// On the wire, carriers are numbered from 1.
constexpr std::optional<Carrier> carrierNumbered(std::uint32_t number) {
    if (number == 0 || number > kCarriers.size()) return std::nullopt;
    return static_cast<Carrier>(number - 1);
}

/// An IPv4 or IPv6 address and a port, on UDP unless over() says otherwise. An IPv4-mapped IPv6
/// address is always held as IPv4, so that one endpoint has one value whichever socket saw it.
class Address {
public:
    /// 0.0.0.0:0
    Address() = default;

    /// "1.2.3.4:5" or "[::1]:5". Port 0 is allowed, since a listener may ask for any port.
    static Result<Address> parse(std::string_view text);
    /// Nothing unless `ip` has 4 or 16 bytes, in network order.
    static std::optional<Address> fromIp(ByteView ip, std::uint16_t port);

    /// The far end of a circuit. It lies in 100::/16, which is reserved, and is never sent to.
    static Address ofCircuit(std::uint32_t site, std::uint64_t circuit);
    [[nodiscard]] bool isCircuit() const { return v6_ && ip_[0] == 1 && ip_[1] == 0; }

    /// The IP address and then the port, as 6 or 18 bytes.
    [[nodiscard]] std::string packed() const;
    static std::optional<Address> unpack(ByteView bytes);

    /// The form that parse() reads; IPv6 as RFC 5952 writes it.
    [[nodiscard]] std::string toString() const;

    /// 4 or 16 bytes in network order. The view lives as long as this address.
    [[nodiscard]] ByteView ip() const { return ByteView(ip_).first(v6_ ? 16 : 4); }
    [[nodiscard]] std::uint16_t port() const { return port_; }
    [[nodiscard]] Address withPort(std::uint16_t port) const;

    /// What one party is likely to hold whole: the IPv4 address or the IPv6 /48, with no port.
    [[nodiscard]] Address site() const;
    /// What one network is likely to hold: a public /16 or /32, or a private /24 or /64.
    [[nodiscard]] Address subnet() const;

    /// Where the same peer listens for QUIC, if it says so; else 0. over() drops it.
    [[nodiscard]] std::uint16_t quicPort() const { return quicPort_; }
    [[nodiscard]] Address withQuicPort(std::uint16_t port) const;

    [[nodiscard]] Carrier carrier() const { return carrier_; }
    [[nodiscard]] Address over(Carrier carrier) const;
    /// The far end of a connection that came to us. Nothing listens there, so it is never
    /// dialled: what is sent to it once the connection has closed is dropped.
    [[nodiscard]] Address asAccepted(Carrier carrier = Carrier::Tcp) const;
    [[nodiscard]] bool isAccepted() const { return accepted_; }

    [[nodiscard]] bool isV6() const { return v6_; }
    [[nodiscard]] bool isLoopback() const;
    /// Whether the internet could route to it: not private, link-local, shared or multicast.
    [[nodiscard]] bool isPublic() const;
    [[nodiscard]] bool hasSameIp(const Address& other) const {
        return v6_ == other.v6_ && ip_ == other.ip_;
    }
    /// 0.0.0.0 or ::, whatever the port.
    [[nodiscard]] bool isUnspecified() const;

    /// What IP and the carrier add to a datagram to or from here.
    [[nodiscard]] std::size_t headerBytes() const {
        constexpr std::array kBytes{8U, 34U, 38U};
        return (v6_ ? 40U : 20U) + kBytes[static_cast<std::size_t>(carrier_)];
    }

    auto operator<=>(const Address&) const = default;

private:
    bool v6_ = false;
    std::array<std::uint8_t, 16> ip_{};
    std::uint16_t port_ = 0;
    std::uint16_t quicPort_ = 0;
    Carrier carrier_ = Carrier::Udp;
    bool accepted_ = false;
};

}  // namespace sotto
