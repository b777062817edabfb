#include "net/quic/connection.h"

#include <utility>

#include "net/quic/library.h"

namespace sotto {
namespace {

/// With IP and UDP headers, the 1280 bytes that every path carries.
constexpr std::size_t kPacketBytesV4 = 1252;
constexpr std::size_t kPacketBytesV6 = 1232;
/// Around a DATAGRAM, besides the connection id: flags, number, frame header and tag.
constexpr std::size_t kDatagramWrapping = 1 + 4 + 3 + 16;
/// What the peer can make us hold, by leaving a gap.
constexpr std::uint64_t kCredit = std::uint64_t{1} << 20U;

constexpr Duration kFirstRoundTrip = 100ms;
constexpr Duration kUnansweredLimit = 5s;
/// By then QUIC's back-off is so long that a new connection is quicker.
constexpr Duration kSilenceLimit = 3s;
/// Longer than a link lasts unused.
constexpr Duration kIdleLimit = 70s;
constexpr Duration kRedialPause = 100ms;

/// A loss cuts the congestion window to 70 %, and voice may not exceed it. So for kTalkLingers
/// after voice, bulk keeps to less than that.
constexpr double kBulkShare = 0.6;
constexpr Duration kTalkLingers = 1s;

QuicConnection& ownerOf(void* user) {
    return *static_cast<QuicConnection*>(user);
}

ngtcp2_transport_params parameters() {
    ngtcp2_transport_params ours;
    ngtcp2_transport_params_default(&ours);
    ours.initial_max_streams_uni = QuicStreams::kMost;
    ours.initial_max_data = ours.initial_max_stream_data_uni = kCredit;
    ours.max_idle_timeout = quic::lengthOf(kIdleLimit);
    ours.max_udp_payload_size = ours.max_datagram_frame_size = QuicEndpoint::kMaxPacketBytes;
    return ours;
}

}  // namespace

ngtcp2_cid QuicContext::newId() {
    ngtcp2_cid id{kIdBytes, {}};
    random.fill(MutableBytes(id.data).first(kIdBytes));
    return id;
}

ngtcp2_callbacks QuicConnection::callbacks() {
    ngtcp2_callbacks on{};
    on.client_initial = ngtcp2_crypto_client_initial_cb;
    on.recv_client_initial = ngtcp2_crypto_recv_client_initial_cb;
    on.recv_crypto_data = ngtcp2_crypto_recv_crypto_data_cb;
    on.recv_retry = ngtcp2_crypto_recv_retry_cb;
    on.encrypt = ngtcp2_crypto_encrypt_cb;
    on.decrypt = ngtcp2_crypto_decrypt_cb;
    on.hp_mask = ngtcp2_crypto_hp_mask_cb;
    on.update_key = ngtcp2_crypto_update_key_cb;
    on.delete_crypto_aead_ctx = ngtcp2_crypto_delete_crypto_aead_ctx_cb;
    on.delete_crypto_cipher_ctx = ngtcp2_crypto_delete_crypto_cipher_ctx_cb;
    on.get_path_challenge_data = ngtcp2_crypto_get_path_challenge_data_cb;
    on.version_negotiation = ngtcp2_crypto_version_negotiation_cb;
    on.rand = [](std::uint8_t* bytes, std::size_t size, const ngtcp2_rand_ctx* source) {
        static_cast<Random*>(source->native_handle)->fill({bytes, size});
    };
    on.get_new_connection_id = [](ngtcp2_conn*, ngtcp2_cid* id, std::uint8_t* token, std::size_t,
                                  void* user) {
        QuicConnection& self = ownerOf(user);
        self.context_.random.fill({token, NGTCP2_STATELESS_RESET_TOKENLEN});
        self.addId(*id = self.context_.newId());
        return 0;
    };
    on.remove_connection_id = [](ngtcp2_conn*, const ngtcp2_cid* id, void* user) {
        const Bytes gone(quic::bytesOf(*id).begin(), quic::bytesOf(*id).end());
        if (std::erase(ownerOf(user).ids_, gone) != 0) ownerOf(user).context_.byId.erase(gone);
        return 0;
    };
    on.recv_datagram = [](ngtcp2_conn*, std::uint32_t, const std::uint8_t* bytes, std::size_t size,
                          void* user) {
        if (size > kMaxDatagramBytes) return NGTCP2_ERR_CALLBACK_FAILURE;
        ownerOf(user).context_.arrived.emplace_back(ByteView(bytes, size));
        return 0;
    };
    on.recv_stream_data = [](ngtcp2_conn*, std::uint32_t, std::int64_t stream, std::uint64_t,
                             const std::uint8_t* bytes, std::size_t size, void* user, void*) {
        return ownerOf(user).readStream(stream, {bytes, size}) ? 0 : NGTCP2_ERR_CALLBACK_FAILURE;
    };
    on.acked_stream_data_offset = [](ngtcp2_conn*, std::int64_t stream, std::uint64_t,
                                     std::uint64_t count, void* user, void*) {
        ownerOf(user).streams_.acknowledged(stream, count);
        return 0;
    };
    // Without this, ngtcp2 would let the peer replace a stream that it has reset.
    on.stream_open = [](ngtcp2_conn*, std::int64_t, void*) { return 0; };
    return on;
}

ngtcp2_tstamp QuicConnection::stampAt(TimePoint now) {
    latest_ = std::max(latest_, now);
    return quic::stampOf(latest_);
}

ngtcp2_settings QuicConnection::settings(TimePoint now) {
    ngtcp2_settings ours;
    ngtcp2_settings_default(&ours);
    ours.initial_ts = stampAt(now);
    ours.initial_rtt = quic::lengthOf(kFirstRoundTrip);
    ours.rand_ctx.native_handle = &context_.random;
    // CUBIC never regains its window on a lossy link while bulk keeps to kBulkShare of it.
    ours.cc_algo = quic::kBbr2;
    ours.max_tx_udp_payload_size = packetBytes_;
    ours.no_tx_udp_payload_size_shaping = ours.no_pmtud = 1;
    return ours;
}

QuicConnection::QuicConnection(TimePoint now, QuicContext& context, const Address& to)
    : context_(context),
      slot_{to, false, now},
      packetBytes_(to.isV6() ? kPacketBytesV6 : kPacketBytesV4) {
    const ngtcp2_cid own = context.newId();
    const ngtcp2_cid theirs = context.newId();
    const ngtcp2_callbacks on = callbacks();
    const ngtcp2_settings local = settings(now);
    const ngtcp2_transport_params told = parameters();
    const quic::Path route(to);
    if (ngtcp2_conn_client_new(&connection_, &theirs, &own, &route.path, NGTCP2_PROTO_VER_V1, &on,
                               &local, &told, nullptr, this) != 0)
        connection_ = nullptr;
    start(now, own);
}

QuicConnection::QuicConnection(TimePoint now, QuicContext& context, const Address& from,
                               const ngtcp2_pkt_hd& initial, const ngtcp2_cid* original)
    : context_(context),
      slot_{from, false, now},
      packetBytes_(from.isV6() ? kPacketBytesV6 : kPacketBytesV4) {
    const ngtcp2_cid own = context.newId();
    const ngtcp2_callbacks on = callbacks();
    ngtcp2_settings local = settings(now);
    ngtcp2_transport_params told = parameters();
    quic::setOriginalId(told, original != nullptr ? *original : initial.dcid);
    if (original != nullptr) {
        quic::takeToken(local, initial);
        told.retry_scid = initial.dcid;
        told.retry_scid_present = 1;
    }
    const quic::Path route(from);
    if (ngtcp2_conn_server_new(&connection_, &initial.scid, &own, &route.path, initial.version, &on,
                               &local, &told, nullptr, this) != 0)
        connection_ = nullptr;
    addId(initial.dcid);
    start(now, own);
}

void QuicConnection::start(TimePoint now, const ngtcp2_cid& own) {
    reference_ = {[](ngtcp2_crypto_conn_ref* self) { return ownerOf(self->user_data).connection_; },
                  this};
    session_ = context_.tls.startSession(slot_.address.isAccepted(), reference_);
    if (isOver() || !session_) return end(now);
    ngtcp2_conn_set_tls_native_handle(connection_, session_.get());
    addId(own);
}

void QuicConnection::addId(const ngtcp2_cid& id) {
    Bytes bytes(quic::bytesOf(id).begin(), quic::bytesOf(id).end());
    if (context_.byId.emplace(bytes, this).second) ids_.push_back(std::move(bytes));
}

void QuicConnection::receive(TimePoint now, const Address& from, ByteView packet) {
    const quic::Path route(from);
    const int status = ngtcp2_conn_read_pkt(connection_, &route.path, nullptr, packet.data(),
                                            packet.size(), stampAt(now));
    if (status == NGTCP2_ERR_DRAINING || status == NGTCP2_ERR_DROP_CONN ||
        status == NGTCP2_ERR_RETRY)
        return end(now);
    if (status != 0) return close(now);
    answerBy_ = kNever;
    if (context_.arrived.empty()) return;
    slot_.isAnswered = slot_.isAnswered || !slot_.address.isAccepted();
    if (slot_.isAnswered) slot_.activeAt = now;
}

bool QuicConnection::readStream(std::int64_t stream, ByteView bytes) {
    if (readers_.size() == QuicStreams::kMost && !readers_.contains(stream)) return false;
    ngtcp2_conn_extend_max_offset(connection_, bytes.size());
    return ngtcp2_conn_extend_max_stream_offset(connection_, stream, bytes.size()) == 0 &&
           readers_[stream].read(bytes, [&](Packet& whole) { context_.arrived.push_back(whole); });
}

bool QuicConnection::send(TimePoint now, const Packet& datagram) {
    if (isOver() || !queue_.push(datagram)) return false;
    if (datagram.messageClass == MessageClass::Voice) talksUntil_ = now + kTalkLingers;
    slot_.isAnswered = slot_.isAnswered || slot_.address.isAccepted();
    if (slot_.isAnswered) slot_.activeAt = now;
    answerBy_ = std::min(answerBy_, now + kSilenceLimit);
    flush(now);
    return true;
}

const Packet* QuicConnection::due(TimePoint now) {
    if (ngtcp2_conn_get_handshake_completed(connection_) == 0) return nullptr;
    const std::size_t wrapping = kDatagramWrapping + ngtcp2_conn_get_dcid(connection_)->datalen;
    const Packet* next = queue_.front(now);
    for (; next != nullptr && next->size() + wrapping > packetBytes_; next = queue_.front(now))
        queue_.pop();
    if (next == nullptr || next->messageClass != MessageClass::Bulk) return next;
    const auto window = quic::windowOf(connection_);
    const double share = now < talksUntil_ ? kBulkShare : 1;
    return static_cast<double>(window.bytes_in_flight) < share * static_cast<double>(window.cwnd)
               ? next
               : nullptr;
}

ngtcp2_ssize QuicConnection::writeDatagram(TimePoint now, ngtcp2_path& path, MutableBytes packet,
                                           const Packet& datagram) {
    // The vector has no const form; it is only read.
    const ngtcp2_vec content{const_cast<std::uint8_t*>(datagram.bytes().data()), datagram.size()};
    int taken = 0;
    const ngtcp2_ssize size =
        ngtcp2_conn_writev_datagram(connection_, &path, nullptr, packet.data(), packet.size(),
                                    &taken, 0, 0, &content, 1, stampAt(now));
    if (taken != 0) queue_.pop();
    return size;
}

ngtcp2_ssize QuicConnection::write(TimePoint now, ngtcp2_path& path, MutableBytes packet) {
    if (const Packet* next = due(now)) {
        if (next->flow == 0) return writeDatagram(now, path, packet, *next);
        if (streams_.rest().bytes.empty()) {
            // The ends repair what a datagram loses, so that will do when no stream can be had.
            if (!streams_.begin(connection_, *next)) return writeDatagram(now, path, packet, *next);
            queue_.pop();
        }
    }
    const auto [stream, bytes] = streams_.rest();
    ngtcp2_ssize taken = -1;
    const ngtcp2_ssize size =
        ngtcp2_conn_write_stream(connection_, &path, nullptr, packet.data(), packet.size(), &taken,
                                 0, stream, bytes.data(), bytes.size(), stampAt(now));
    if (size >= 0 && taken > 0) streams_.written(static_cast<std::size_t>(taken));
    return size;
}

// ngtcp2's pacer is never started. It would hold up voice, and the hop's window paces bulk.
void QuicConnection::flush(TimePoint now) {
    if (isOver()) return;
    std::array<std::uint8_t, kPacketBytesV4> packet;  // NOLINT(*-member-init)
    quic::Path route(slot_.address);
    while (const ngtcp2_ssize size =
               write(now, route.path, MutableBytes(packet).first(packetBytes_))) {
        if (size < 0) return close(now);
        transmit(route.path, ByteView(packet).first(static_cast<std::size_t>(size)));
    }
    const ngtcp2_tstamp expiry = ngtcp2_conn_get_expiry(connection_);
    deadline_ = std::min(answerBy_, slot_.isAnswered ? kNever : slot_.activeAt + kUnansweredLimit);
    if (expiry < quic::stampOf(deadline_))
        deadline_ = std::max(TimePoint(static_cast<std::int64_t>(expiry) * 1ns), now + 100us);
}

void QuicConnection::transmit(const ngtcp2_path& path, ByteView packet) {
    using Side = QuicEndpoint::Side;
    context_.handlers.transmit(slot_.address.isAccepted() ? Side::Listener : Side::Dialler,
                               fromSystem(path.remote.addr), packet);
}

void QuicConnection::advance(TimePoint now) {
    if (now >= answerBy_ || (!slot_.isAnswered && now >= slot_.activeAt + kUnansweredLimit))
        return close(now);
    if (ngtcp2_conn_handle_expiry(connection_, stampAt(now)) != 0) return end(now);
    flush(now);
}

void QuicConnection::close(TimePoint now) {
    if (isOver()) return;
    std::array<std::uint8_t, kPacketBytesV6> packet{};
    quic::Path route(slot_.address);
    const quic::CloseError noError{};
    const ngtcp2_ssize size = ngtcp2_conn_write_connection_close(
        connection_, &route.path, nullptr, packet.data(), packet.size(), &noError, stampAt(now));
    if (size > 0) transmit(route.path, ByteView(packet).first(static_cast<std::size_t>(size)));
    end(now);
}

void QuicConnection::end(TimePoint now) {
    release();
    deadline_ = now + kRedialPause;
}

void QuicConnection::release() {
    ngtcp2_conn_del(std::exchange(connection_, nullptr));
    for (const Bytes& id : std::exchange(ids_, {})) context_.byId.erase(id);
}

}  // namespace sotto
