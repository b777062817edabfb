#pragma once

#include "net/link/context.h"
#include "net/link/replay_window.h"

namespace sotto {

/// The random 24-bit number by which a peer addresses one handshake, and then its session.
/// Reserved in the context for as long as this lives.
class SessionIndex {
public:
    static constexpr std::uint32_t kLimit = 1U << 24U;

    SessionIndex(LinkContext& context, const PeerKey& peer);
    SessionIndex(SessionIndex&& other) noexcept;
    SessionIndex& operator=(SessionIndex&&) = delete;
    ~SessionIndex();

    [[nodiscard]] std::uint32_t value() const { return value_; }
    [[nodiscard]] Indexed& entry() const { return context_->indices.at(value_); }
    [[nodiscard]] LinkContext& context() const { return *context_; }

private:
    LinkContext* context_;
    std::uint32_t value_ = 0;
};

/// The keys from one handshake, with their counters.
class LinkSession {
public:
    /// What the handshake said of the other end.
    struct Remote {
        std::uint32_t index;
        std::uint64_t instance;
    };
    enum class Opened : std::uint8_t { Newest, Overtaken, Replayed, Forged };

    LinkSession(TimePoint now, NoiseRole role, const NoiseKeys& keys, SessionIndex index,
                Remote remote);

    LinkSession(const LinkSession&) = delete;
    LinkSession& operator=(const LinkSession&) = delete;

    void belongTo(Link& link) { index_.entry().link = &link; }

    /// Adds header and tag; a `later` job defers the sealing. False if the counter is used up.
    bool seal(DatagramType type, Packet& packet, BoxJob* later = nullptr);
    /// False if the packet is not worth opening. Changes nothing, and open() must still follow.
    bool planOpening(const Packet& packet, BoxJob& job) const;
    /// Strips header and tag. A replayed or forged packet changes nothing here.
    Opened open(TimePoint now, Packet& packet);

    [[nodiscard]] std::uint32_t index() const { return index_.value(); }

    [[nodiscard]] std::uint64_t peerInstance() const { return remote_.instance; }
    [[nodiscard]] TimePoint created() const { return created_; }
    /// True once the peer has used it, which proves that the peer has the keys.
    [[nodiscard]] bool isConfirmed() const { return confirmed_; }
    /// When the peer last used it; until then, when it was made.
    [[nodiscard]] TimePoint lastHeard() const { return lastHeard_; }
    [[nodiscard]] double loss() const { return window_.loss(); }
    [[nodiscard]] TimePoint rekeyAt() const;
    [[nodiscard]] TimePoint expiresAt() const;

private:
    struct Keys {
        SymmetricKey send;
        SymmetricKey receive;
    };

    NoiseRole role_;
    Locked<Keys> keys_;
    std::uint64_t serial_;  ///< unlike the index, never used again
    SessionIndex index_;
    Remote remote_;
    TimePoint created_;
    TimePoint lastHeard_;
    bool confirmed_ = false;
    std::uint32_t sent_ = 0;
    ReplayWindow window_;
};

inline bool isAuthentic(LinkSession::Opened opened) {
    return opened == LinkSession::Opened::Newest || opened == LinkSession::Opened::Overtaken;
}

}  // namespace sotto
