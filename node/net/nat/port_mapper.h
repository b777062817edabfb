#pragma once

#include "net/nat/context.h"

namespace sotto {

/// Has the gateway forward our port, by PCP (RFC 6887) or else NAT-PMP (RFC 6886). UPnP needs
/// sockets of its own, so the runtime does that when asked.
class PortMapper {
public:
    static constexpr std::uint16_t kServerPort = 5351;
    static constexpr Duration kLifetime = 20min;
    /// Well before the lifetime ends, since a router that restarts forgets without a word.
    static constexpr Duration kRenewal = 5min;

    explicit PortMapper(ReachContext& context) : context_(context) {}

    /// Begins anew on the present network, having given up any mapping on the last.
    void start(TimePoint now);
    /// The gateway may have a new address, or have restarted.
    void renew(TimePoint now) {
        if (mapped_ && tries_ == 0) dueAt_ = now;
    }
    /// Asks the gateway to remove the mapping.
    void stop(TimePoint now);

    /// The gateway has had its chance at the two quick protocols.
    [[nodiscard]] bool wantsUpnp() const { return wantsUpnp_; }
    void setUpnpMapping(const std::optional<Address>& mapped);

    /// False unless it is the gateway's answer.
    bool receive(TimePoint now, const Address& from, ByteView datagram);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return dueAt_; }

private:
    void ask(TimePoint now, Carrier carrier, Duration lifetime);
    [[nodiscard]] ByteView nonce() const { return ByteView(nonce_.bytes).first(12); }
    bool receivePcp(TimePoint now, ByteView datagram);
    bool receiveNatPmp(TimePoint now, ByteView datagram);
    void granted(TimePoint now, const Address& mapped, Duration lifetime);
    void fail(TimePoint now);

    ReachContext& context_;
    std::optional<Address> gateway_;
    Address inside_;
    Hash nonce_;
    AddressSource protocol_ = AddressSource::Pcp;
    std::optional<Address> outsideIp_;  ///< NAT-PMP tells it apart from the mapping
    std::optional<Address> mapped_;
    bool wantsUpnp_ = false;
    unsigned tries_ = 0;
    TimePoint dueAt_ = kNever;
};

}  // namespace sotto
