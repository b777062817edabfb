#include "net/tunnel/handshake.h"

#include "sotto_tunnel.pb.h"

namespace sotto {
namespace {

constexpr std::uint8_t kVersion = 1;
constexpr std::array<std::uint8_t, 3> kInitiationHeader{kTunnelInitiation, kVersion, kCipherSuite};
constexpr std::size_t kResponseHeaderBytes = 2;

std::string prologue() {
    return "Sotto tunnel" + std::string(asText(kInitiationHeader));
}

pb::TunnelHello makeHello(std::uint8_t slot, bool hasKem) {
    pb::TunnelHello hello;
    hello.set_has_kem(hasKem);
    hello.set_slot(slot);
    hello.set_suites(std::string(asText(kCipherSuites)));
    return hello;
}

bool parseHello(ByteView payload, pb::TunnelHello& hello) {
    return hello.ParseFromArray(payload.data(), static_cast<int>(payload.size())) &&
           hello.slot() < kTunnelSlots &&
           isBestCommonSuite(kCipherSuite, kCipherSuites, asBytes(hello.suites()));
}

}  // namespace

std::optional<TunnelInitiation> TunnelInitiation::start(
    const TunnelContext& context, const PeerKey& peer, std::uint8_t slot,
    const std::optional<HandshakeHash>& doubted) {
    const auto responder = toDhPublic(peer);
    if (!responder) return std::nullopt;
    pb::TunnelHello hello = makeHello(slot, context.hasKem);
    hello.set_peer_key(std::string(asText(context.self.bytes)));
    if (doubted) hello.set_doubted(std::string(asText(doubted->bytes)));
    auto noise = NoiseInitiator::start(asBytes(prologue()), context.staticKey,
                                       DhKeyPair::generate(context.random), *responder,
                                       asBytes(hello.SerializeAsString()));
    if (!noise) return std::nullopt;
    return TunnelInitiation(std::move(*noise), doubted);
}

Packet TunnelInitiation::packet() const {
    Packet packet(kInitiationHeader);
    packet.append(noise_.message());
    return packet;
}

std::optional<TunnelKeys> TunnelInitiation::finish(const TunnelContext& context,
                                                   ByteView response) const {
    if (response.size() < kResponseHeaderBytes) return std::nullopt;
    const auto finished = noise_.finish(context.staticKey, response.subspan(kResponseHeaderBytes));
    pb::TunnelHello hello;
    if (!finished || !parseHello(finished->payload, hello)) return std::nullopt;
    return TunnelKeys{finished->keys, static_cast<std::uint8_t>(hello.slot()),
                      hello.forgotten() ? doubted_ : std::nullopt,
                      context.hasKem && hello.has_kem()};
}

std::optional<TunnelRequest> TunnelRequest::read(const TunnelContext& context, const PeerKey& peer,
                                                 ByteView initiation) {
    Reader reader(initiation);
    if (!std::ranges::equal(reader.bytes(kInitiationHeader.size()), kInitiationHeader)) {
        return std::nullopt;
    }
    auto noise = NoiseResponder::read(asBytes(prologue()), context.staticKey, reader.rest());
    pb::TunnelHello hello;
    if (!noise || !parseHello(noise->payload(), hello) ||
        PeerKey::from(asBytes(hello.peer_key())) != peer ||
        toDhPublic(peer) != noise->initiator()) {
        return std::nullopt;
    }
    return TunnelRequest(std::move(*noise), static_cast<std::uint8_t>(hello.slot()),
                         HandshakeHash::from(asBytes(hello.doubted())),
                         context.hasKem && hello.has_kem());
}

std::optional<TunnelRequest::Accepted> TunnelRequest::accept(Random& random, std::uint8_t slot,
                                                             bool forgotten) const {
    pb::TunnelHello hello = makeHello(slot, isHybrid_);
    hello.set_forgotten(forgotten);
    const auto finished =
        noise_.answer(DhKeyPair::generate(random), asBytes(hello.SerializeAsString()));
    if (!finished) return std::nullopt;
    Bytes response(kResponseHeaderBytes + finished->message.size());
    Writer writer(response);
    writer.u8(kTunnelResponse);
    writer.u8(remoteSlot_);
    writer.bytes(finished->message);
    return Accepted{{finished->keys, remoteSlot_, {}, isHybrid_}, std::move(response)};
}

}  // namespace sotto
