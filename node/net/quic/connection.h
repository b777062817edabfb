#pragma once

#include <map>

#include "net/quic/endpoint.h"
#include "net/quic/streams.h"
#include "net/quic/tls.h"
#include "net/transport/connection_slots.h"
#include "net/transport/stream_framing.h"

namespace sotto {

class QuicConnection;

/// What the connections of one endpoint share.
struct QuicContext {
    static constexpr std::size_t kIdBytes = 8;

    struct IdOrder {
        using is_transparent = void;  // NOLINT(readability-identifier-naming)
        bool operator()(ByteView a, ByteView b) const {
            return std::ranges::lexicographical_compare(a, b);
        }
    };

    ngtcp2_cid newId();

    Random& random;
    QuicEndpoint::Handlers handlers;
    QuicTls tls{};
    std::map<Bytes, QuicConnection*, IdOrder> byId{};
    /// Delivered once ngtcp2 has returned, since it cannot be entered twice.
    std::vector<Packet> arrived{};
};

class QuicConnection {
public:
    /// Dials.
    QuicConnection(TimePoint now, QuicContext& context, const Address& to);
    /// Accepts. `original` is the id in a Retry's token, if the packet has one.
    QuicConnection(TimePoint now, QuicContext& context, const Address& from,
                   const ngtcp2_pkt_hd& initial, const ngtcp2_cid* original);
    QuicConnection(const QuicConnection&) = delete;
    QuicConnection& operator=(const QuicConnection&) = delete;
    ~QuicConnection() { release(); }

    bool send(TimePoint now, const Packet& datagram);
    /// flush() must follow.
    void receive(TimePoint now, const Address& from, ByteView packet);
    void flush(TimePoint now);
    void advance(TimePoint now);
    void close(TimePoint now);

    [[nodiscard]] TimePoint nextDeadline() const { return deadline_; }
    /// It is then of no use, but should be kept until its deadline, which spaces out new dials.
    [[nodiscard]] bool isOver() const { return connection_ == nullptr; }
    [[nodiscard]] const ConnectionSlot& slot() const { return slot_; }

private:
    static ngtcp2_callbacks callbacks();
    /// ngtcp2 aborts if its time goes back, and a packet may have arrived before the last call.
    ngtcp2_tstamp stampAt(TimePoint now);
    ngtcp2_settings settings(TimePoint now);
    void start(TimePoint now, const ngtcp2_cid& own);
    void addId(const ngtcp2_cid& id);
    bool readStream(std::int64_t stream, ByteView bytes);

    /// Each returns the size of the packet, 0 for none, or ngtcp2's error.
    ngtcp2_ssize write(TimePoint now, ngtcp2_path& path, MutableBytes packet);
    ngtcp2_ssize writeDatagram(TimePoint now, ngtcp2_path& path, MutableBytes packet,
                               const Packet& datagram);
    /// The next to be sent, if it may leave and can fit a packet.
    const Packet* due(TimePoint now);
    void transmit(const ngtcp2_path& path, ByteView packet);
    void end(TimePoint now);
    void release();

    QuicContext& context_;
    ConnectionSlot slot_;
    const std::size_t packetBytes_;
    ngtcp2_crypto_conn_ref reference_{};
    TlsOwned<gnutls_session_t> session_{nullptr, gnutls_deinit};
    ngtcp2_conn* connection_ = nullptr;
    std::vector<Bytes> ids_;
    FrameQueue queue_;
    QuicStreams streams_;
    std::map<std::int64_t, FrameReader> readers_;
    TimePoint deadline_ = kNever;
    TimePoint answerBy_ = kNever;  ///< or the peer counts as gone
    TimePoint talksUntil_{};
    TimePoint latest_{};
};

}  // namespace sotto
