#include "base/token_bucket.h"
#include "net/quic/connection.h"
#include "net/quic/library.h"

namespace sotto {
namespace {

/// Beyond the first, a Retry has to prove the address. Each handshake costs public-key work.
constexpr Rate kUnproven{16, 50ms};
constexpr Rate kProven{64, 10ms};
/// Of one site's connections, so many may wait for the link's handshake.
constexpr std::size_t kUnansweredPerSite = 32;
constexpr Duration kTokenLife = 5s;

class Ngtcp2Endpoint final : public QuicEndpoint {
public:
    Ngtcp2Endpoint(Random& random, Handlers handlers) : context_{random, std::move(handlers)} {
        random.fill(tokenKey_);
    }

    bool send(TimePoint now, const Address& to, const Packet& datagram) override {
        auto found = connections_.find(to);
        if (found == connections_.end()) {
            if (to.isAccepted() || slots(false).size() >= kMaxConnections) return false;
            found = connections_.try_emplace(to, now, context_, to).first;
        }
        const bool sent = found->second.send(now, datagram);
        follow(found->second);
        return sent;
    }

    void receive(TimePoint now, Side side, const Address& from, ByteView packet) override {
        QuicConnection* connection = connectionFor(now, side, from, packet);
        if (connection == nullptr) return;
        connection->receive(now, from, packet);
        for (Packet& datagram : context_.arrived) {
            datagram.times.arrived = now;
            context_.handlers.deliver(connection->slot().address, datagram);
        }
        context_.arrived.clear();
        connection->flush(now);
        follow(*connection);
    }

    void advance(TimePoint now) override {
        if (now < deadline_) return;
        deadline_ = kNever;
        for (auto entry = connections_.begin(); entry != connections_.end();) {
            QuicConnection& connection = entry->second;
            const bool isDue = now >= connection.nextDeadline();
            if (isDue && connection.isOver()) {
                entry = connections_.erase(entry);
                continue;
            }
            if (isDue) connection.advance(now);
            follow(connection);
            ++entry;
        }
    }

    void close(TimePoint now) override {
        for (auto& [address, connection] : connections_) connection.close(now);
        connections_.clear();
    }

    [[nodiscard]] TimePoint nextDeadline() const override { return deadline_; }
    [[nodiscard]] std::size_t connections() const override { return connections_.size(); }
    [[nodiscard]] const QuicCounters& counters() const override { return counters_; }

private:
    void follow(const QuicConnection& connection) {
        deadline_ = std::min(deadline_, connection.nextDeadline());
    }

    [[nodiscard]] std::vector<ConnectionSlot> slots(bool accepted) const {
        std::vector<ConnectionSlot> all;
        for (const auto& [address, connection] : connections_) {
            if (address.isAccepted() == accepted) all.push_back(connection.slot());
        }
        return all;
    }

    QuicConnection* connectionFor(TimePoint now, Side side, const Address& from, ByteView packet) {
        ngtcp2_version_cid ids{};
        const int status = packet.empty()
                               ? NGTCP2_ERR_INVALID_ARGUMENT
                               : ngtcp2_pkt_decode_version_cid(&ids, packet.data(), packet.size(),
                                                               QuicContext::kIdBytes);
        if (status == 0) {
            const auto found = context_.byId.find(ByteView(ids.dcid, ids.dcidlen));
            if (found != context_.byId.end()) return found->second;
        }
        ngtcp2_pkt_hd initial{};
        if (side == Side::Listener && status == 0 &&
            ngtcp2_accept(&initial, packet.data(), packet.size()) == 0 &&
            initial.version == NGTCP2_PROTO_VER_V1) {
            return accept(now, from.asAccepted(Carrier::Quic), initial);
        }
        ++counters_.dropped;
        return nullptr;
    }

    QuicConnection* accept(TimePoint now, const Address& from, const ngtcp2_pkt_hd& initial) {
        const quic::Path route(from);
        const ngtcp2_addr& remote = route.path.remote;
        const ByteView token = quic::tokenOf(initial);
        ngtcp2_cid original{};
        const bool isProven =
            !token.empty() &&
            ngtcp2_crypto_verify_retry_token(&original, token.data(), token.size(),
                                             tokenKey_.data(), tokenKey_.size(), initial.version,
                                             remote.addr, remote.addrlen, &initial.dcid,
                                             quic::lengthOf(kTokenLife), quic::stampOf(now)) == 0;
        // A forged address must not push out anybody.
        if (!isProven && (connections_.size() >= kMaxConnections || connections_.contains(from) ||
                          !unproven_.take(now))) {
            sendRetry(now, from, remote, initial);
            return nullptr;
        }
        if (isProven && !makeRoomFor(now, from)) {
            ++counters_.refused;
            return nullptr;
        }
        QuicConnection& added =
            connections_
                .try_emplace(from, now, context_, from, initial, isProven ? &original : nullptr)
                .first->second;
        follow(added);
        return added.isOver() ? nullptr : &added;
    }

    bool makeRoomFor(TimePoint now, const Address& newcomer) {
        if (now < proven_.nextAt()) return false;
        connections_.erase(newcomer);
        const std::vector<ConnectionSlot> taken = slots(true);
        const auto waits = [&](const ConnectionSlot& slot) {
            return !slot.isAnswered && slot.address.site() == newcomer.site();
        };
        if (std::ranges::count_if(taken, waits) >= std::ptrdiff_t{kUnansweredPerSite}) return false;
        if (taken.size() >= kMaxConnections) {
            const auto yields = whoYields(taken, newcomer);
            if (!yields) return false;
            connections_.erase(*yields);
        }
        return proven_.take(now);
    }

    void sendRetry(TimePoint now, const Address& to, const ngtcp2_addr& remote,
                   const ngtcp2_pkt_hd& initial) {
        const ngtcp2_cid next = context_.newId();
        std::array<std::uint8_t, NGTCP2_CRYPTO_MAX_RETRY_TOKENLEN> token{};
        const ngtcp2_ssize tokenSize = ngtcp2_crypto_generate_retry_token(
            token.data(), tokenKey_.data(), tokenKey_.size(), initial.version, remote.addr,
            remote.addrlen, &next, &initial.dcid, quic::stampOf(now));
        if (tokenSize <= 0) return;
        std::array<std::uint8_t, 256> packet{};
        const ngtcp2_ssize size = ngtcp2_crypto_write_retry(
            packet.data(), packet.size(), initial.version, &initial.scid, &next, &initial.dcid,
            token.data(), static_cast<std::size_t>(tokenSize));
        if (size <= 0) return;
        ++counters_.retries;
        context_.handlers.transmit(Side::Listener, to,
                                   ByteView(packet).first(static_cast<std::size_t>(size)));
    }

    QuicContext context_;
    std::map<Address, QuicConnection> connections_;
    std::array<std::uint8_t, 32> tokenKey_{};
    TokenBucket unproven_{kUnproven};
    TokenBucket proven_{kProven};
    QuicCounters counters_;
    TimePoint deadline_ = kNever;
};

}  // namespace

bool QuicEndpoint::isBuiltIn() {
    return true;
}

std::unique_ptr<QuicEndpoint> QuicEndpoint::make(Random& random, Handlers handlers) {
    return std::make_unique<Ngtcp2Endpoint>(random, std::move(handlers));
}

}  // namespace sotto
