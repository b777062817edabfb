#pragma once

#include <ngtcp2/ngtcp2.h>

#include <deque>

#include "base/packet.h"

namespace sotto {

/// The streams on which one QUIC connection sends: one for each flow and class, so that a loss
/// holds up no other. None is ever closed; one that has fallen idle passes to a new flow.
class QuicStreams {
public:
    static constexpr std::size_t kMost = 128;
    /// Sent and not acknowledged, whatever credit the peer gives.
    static constexpr std::uint64_t kMostHeldBytes = 1U << 20U;

    /// What has been begun and is still to be written.
    struct Rest {
        std::int64_t stream = -1;
        ByteView bytes{};
    };

    /// Only while there is no rest. False if there is no stream, room or credit for it.
    bool begin(ngtcp2_conn* connection, const Packet& datagram);
    [[nodiscard]] const Rest& rest() const { return rest_; }
    void written(std::size_t count);
    void acknowledged(std::int64_t stream, std::uint64_t count);

private:
    struct Stream {
        std::int64_t id = 0;
        std::pair<std::uint16_t, MessageClass> flow{};
        std::deque<Bytes> frames{};      ///< ngtcp2 reads them again, until they are acknowledged
        std::uint64_t acknowledged = 0;  ///< of the first
    };

    Stream* streamFor(ngtcp2_conn* connection, const Packet& datagram);

    std::deque<Stream> streams_;
    std::uint64_t heldBytes_ = 0;
    Rest rest_;
};

}  // namespace sotto
