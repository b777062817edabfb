#pragma once

#include "crypto/noise.h"
#include "net/tunnel/context.h"

namespace sotto {

/// The first byte of a tunnel packet.
inline constexpr std::uint8_t kTunnelInitiation = 0x01;
/// Followed by the initiator's slot.
inline constexpr std::uint8_t kTunnelResponse = 0x02;
/// With the receiver's slot in the next three bits, and the epoch in the low four.
inline constexpr std::uint8_t kTunnelSealed = 0x80;

struct TunnelKeys {
    NoiseKeys noise;
    std::uint8_t remoteSlot = 0;
    /// The tunnel that we asked about, if the responder no longer has it.
    std::optional<HandshakeHash> forgotten{};
    bool isHybrid = false;  ///< both ends have X-Wing
};

/// Our first message, until it is answered.
class TunnelInitiation {
public:
    /// Nothing if `peer` is no usable key. Also asks whether the peer still has `doubted`.
    static std::optional<TunnelInitiation> start(const TunnelContext& context, const PeerKey& peer,
                                                 std::uint8_t slot,
                                                 const std::optional<HandshakeHash>& doubted = {});

    [[nodiscard]] Packet packet() const;
    [[nodiscard]] std::optional<TunnelKeys> finish(const TunnelContext& context,
                                                   ByteView response) const;

private:
    TunnelInitiation(NoiseInitiator noise, const std::optional<HandshakeHash>& doubted)
        : noise_(std::move(noise)), doubted_(doubted) {}

    NoiseInitiator noise_;
    std::optional<HandshakeHash> doubted_;
};

/// A first message that `peer` made, though perhaps long ago.
class TunnelRequest {
public:
    struct Accepted {
        TunnelKeys keys;
        Bytes response;
    };

    static std::optional<TunnelRequest> read(const TunnelContext& context, const PeerKey& peer,
                                             ByteView initiation);

    /// The tunnel that the initiator asks about.
    [[nodiscard]] const std::optional<HandshakeHash>& doubted() const { return doubted_; }
    [[nodiscard]] std::optional<Accepted> accept(Random& random, std::uint8_t slot,
                                                 bool forgotten) const;

private:
    TunnelRequest(NoiseResponder noise, std::uint8_t remoteSlot,
                  const std::optional<HandshakeHash>& doubted, bool isHybrid)
        : noise_(std::move(noise)),
          remoteSlot_(remoteSlot),
          doubted_(doubted),
          isHybrid_(isHybrid) {}

    NoiseResponder noise_;
    std::uint8_t remoteSlot_;
    std::optional<HandshakeHash> doubted_;
    bool isHybrid_;
};

}  // namespace sotto
