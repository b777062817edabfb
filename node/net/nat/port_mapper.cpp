#include "net/nat/port_mapper.h"

#include "base/wire.h"

namespace sotto {
namespace {

constexpr std::uint8_t kPcpVersion = 2;
constexpr std::uint8_t kNatPmpVersion = 0;
constexpr std::uint8_t kAnswerBit = 0x80;
constexpr std::uint8_t kPcpMap = 1;
constexpr std::uint8_t kPmpAddress = 0;
constexpr std::uint8_t kPmpMapUdp = 1;
constexpr std::uint8_t kPmpMapTcp = 2;
constexpr std::uint8_t kIpUdp = 17;
constexpr std::uint8_t kIpTcp = 6;
constexpr std::uint16_t kUnsupportedVersion = 1;

constexpr Duration kFirstMapRetry = 250ms;
/// With each protocol.
constexpr unsigned kMapTries = 2;
constexpr unsigned kRenewalTries = 5;
constexpr Duration kShortestRenewal = 4s;

void writeAsV6(Writer& out, const Address& v4) {
    out.u64(0);
    out.u32(0xFFFF);
    out.bytes(v4.ip());
}

}  // namespace

void PortMapper::start(TimePoint now) {
    stop(now);
    const LocalNetwork& local = context_.own.local();
    if (!local.gateway || !local.towardsGateway || local.towardsGateway->isPublic()) return;
    gateway_ = local.gateway->withPort(kServerPort);
    inside_ = *local.towardsGateway;
    // The same after a crash, or the gateway would keep the old mapping from us until it lapses.
    nonce_ = hash({asBytes("Sotto PCP"), asBytes(inside_.packed())}, context_.secret.seed());
    dueAt_ = now;
}

void PortMapper::stop(TimePoint now) {
    if (mapped_ &&
        gateway_ == context_.own.local().gateway.value_or(Address()).withPort(kServerPort)) {
        for (const Carrier carrier : {Carrier::Udp, Carrier::Tcp}) ask(now, carrier, {});
    }
    gateway_ = outsideIp_ = mapped_ = std::nullopt;
    context_.own.setMapped(std::nullopt);
    protocol_ = AddressSource::Pcp;
    wantsUpnp_ = false;
    tries_ = 0;
    dueAt_ = kNever;
}

void PortMapper::setUpnpMapping(const std::optional<Address>& mapped) {
    if (!wantsUpnp_) return;
    context_.own.setMapped(mapped ? std::optional(Candidate{*mapped, AddressSource::Upnp})
                                  : std::nullopt);
    if (mapped) dueAt_ = kNever;
}

void PortMapper::ask(TimePoint now, Carrier carrier, Duration lifetime) {
    if (!gateway_ || !context_.sender.carries(carrier)) return;
    const auto seconds = static_cast<std::uint32_t>(lifetime / 1s);
    const std::uint16_t goal = seconds == 0 ? 0 : mapped_.value_or(inside_).port();
    Packet packet;
    Writer out(packet.tail());
    if (protocol_ == AddressSource::Pcp) {
        out.u8(kPcpVersion);
        out.u8(kPcpMap);
        out.u16(0);
        out.u32(seconds);
        writeAsV6(out, inside_);
        out.bytes(nonce());
        out.u8(carrier == Carrier::Udp ? kIpUdp : kIpTcp);
        out.u24(0);
        out.u16(inside_.port());
        out.u16(goal);
        writeAsV6(out, Address());
    } else {
        out.u8(kNatPmpVersion);
        out.u8(carrier == Carrier::Udp ? kPmpMapUdp : kPmpMapTcp);
        out.u16(0);
        out.u16(inside_.port());
        out.u16(goal);
        out.u32(seconds);
    }
    packet.extend(out.size());
    context_.send(now, *gateway_, packet);
}

void PortMapper::advance(TimePoint now) {
    if (now < dueAt_ || !gateway_) return;
    if (tries_ == (mapped_ ? kRenewalTries : kMapTries)) return fail(now);
    if (protocol_ == AddressSource::NatPmp) {
        const std::array<std::uint8_t, 2> question{kNatPmpVersion, kPmpAddress};
        context_.send(now, *gateway_, Packet(question));
    }
    ask(now, Carrier::Udp, kLifetime);
    dueAt_ = now + kFirstMapRetry * (1 << tries_++);
}

void PortMapper::fail(TimePoint now) {
    if (std::exchange(mapped_, std::nullopt)) context_.own.setMapped(std::nullopt);
    tries_ = 0;
    const bool isLast = protocol_ == AddressSource::NatPmp;
    protocol_ = isLast ? AddressSource::Pcp : AddressSource::NatPmp;
    wantsUpnp_ = wantsUpnp_ || isLast;
    dueAt_ = isLast ? now + kRenewal : now;
}

bool PortMapper::receive(TimePoint now, const Address& from, ByteView datagram) {
    if (from != gateway_ || datagram.size() < 4 || (datagram[1] & kAnswerBit) == 0) return false;
    if (protocol_ == AddressSource::NatPmp)
        return datagram[0] == kNatPmpVersion && receiveNatPmp(now, datagram);
    if (datagram[3] != kUnsupportedVersion) return receivePcp(now, datagram);
    if (tries_ > 0) fail(now);
    return true;
}

bool PortMapper::receivePcp(TimePoint now, ByteView datagram) {
    Reader in(datagram);
    const bool isMap = in.u8() == kPcpVersion && in.u8() == (kAnswerBit | kPcpMap);
    const bool succeeded = (in.u16() & 0xFFU) == 0;
    const Duration lifetime = in.u32() * 1s;
    in.bytes(16);
    const bool isOurs = std::ranges::equal(in.bytes(nonce().size()), nonce());
    const bool isUdp = in.u32() >> 24U == kIpUdp;
    const bool isOurPort = in.u16() == inside_.port();
    const std::uint16_t port = in.u16();
    const auto mapped = Address::fromIp(in.bytes(16), port);
    if (!mapped || !isMap || !isOurs || !isOurPort) return false;
    if (!isUdp || tries_ == 0) return true;
    if (!succeeded) fail(now);
    if (succeeded && lifetime > 0s) granted(now, *mapped, lifetime);
    return true;
}

bool PortMapper::receiveNatPmp(TimePoint now, ByteView datagram) {
    Reader in(datagram.subspan(1));
    const unsigned operation = in.u8() ^ kAnswerBit;
    const bool succeeded = in.u16() == 0;
    in.u32();
    if (operation == kPmpAddress) {
        if (succeeded) outsideIp_ = Address::fromIp(in.bytes(4), 0);
        return in.ok();
    }
    const bool isOurPort = in.u16() == inside_.port();
    const std::uint16_t port = in.u16();
    const Duration lifetime = in.u32() * 1s;
    if (!in.ok() || !isOurPort) return false;
    if (operation != kPmpMapUdp || tries_ == 0) return true;
    if (!succeeded) fail(now);
    if (succeeded && outsideIp_ && lifetime > 0s)
        granted(now, outsideIp_->withPort(port), lifetime);
    return true;
}

void PortMapper::granted(TimePoint now, const Address& mapped, Duration lifetime) {
    mapped_ = mapped;
    context_.own.setMapped(Candidate{mapped, protocol_});
    wantsUpnp_ = false;
    tries_ = 0;
    dueAt_ = now + std::clamp(lifetime / 2, kShortestRenewal, kRenewal);
    // Peers expect both carriers on one port. If TCP cannot have it, UDP still does.
    ask(now, Carrier::Tcp, kLifetime);
}

}  // namespace sotto
