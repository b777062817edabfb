#pragma once

#include <deque>

#include "base/fair_table.h"
#include "net/link/gate.h"
#include "net/link/session.h"

namespace sotto {

/// Our first message to a peer, until it is answered.
class LinkInitiation {
public:
    /// Null if `peer` is no usable key.
    static std::unique_ptr<LinkInitiation> start(LinkContext& context, const PeerKey& peer);
    LinkInitiation(SessionIndex index, NoiseInitiator noise, Bytes datagram);
    ~LinkInitiation() { context_.dialled.erase(listed_); }
    LinkInitiation(const LinkInitiation&) = delete;
    LinkInitiation& operator=(const LinkInitiation&) = delete;

    /// The key in LinkContext::dialled that a cookie reply is for.
    static std::uint32_t nameIn(ByteView reply);

    [[nodiscard]] std::uint32_t index() const { return index_.value(); }
    /// Only the cookie field differs between tries and addresses, so an answer to any will do.
    [[nodiscard]] Packet packet(const std::optional<Cookie>& cookie) const;
    /// Nothing unless this is `peer`'s cookie reply to this very message.
    [[nodiscard]] std::optional<Cookie> readCookie(const PeerKey& peer, ByteView reply) const;
    /// Null for a bad response, which changes nothing. After a good one, discard this object.
    std::unique_ptr<LinkSession> finish(TimePoint now, const LinkContext& context,
                                        ByteView response);

private:
    LinkContext& context_;
    SessionIndex index_;
    NoiseInitiator noise_;
    Bytes datagram_;  ///< up to and including the proof
    std::multimap<std::uint32_t, PeerKey>::iterator listed_;
};

/// Answers first messages, at a pace that leaves the loop free for voice. Any may be a replay, so
/// the sessions wait here, in a bounded table and apart from every link, until their first
/// authentic packet.
class LinkResponder {
public:
    static constexpr std::size_t kMaxPending = 1024;
    /// As many handshakes as are answered in one second.
    static constexpr std::size_t kMaxWaiting = 512;

    struct Pending {
        /// The response went here alone, so whoever uses the session has heard us here.
        Address address;
        Bytes response;
        std::unique_ptr<LinkSession> session;
    };

    LinkResponder(const PeerSecret& self, LinkContext& context)
        : context_(context), gate_(self, context.random) {}

    /// False if the message is bad on its face, in which case nothing is sent.
    bool answer(TimePoint now, const Address& from, ByteView initiation);
    Pending take(std::uint32_t index);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    /// An initiation's hash, and its source.
    using Attempt = std::pair<Hash, Address>;
    struct Waiting {
        Attempt attempt;
        Bytes message;
    };

    /// False unless that attempt has been answered before.
    bool repeat(TimePoint now, const Attempt& attempt);
    void demandCookie(TimePoint now, const Address& from, ByteView framed, ByteView message);
    void work(TimePoint now);
    std::optional<Pending> accept(TimePoint now, ByteView message);

    LinkContext& context_;
    HandshakeGate gate_;
    TokenBucket pace_{{4, 2ms}};
    std::deque<Waiting> waiting_;
    FairTable<Attempt, Pending, Address> pending_{kMaxPending};
    TimePoint sweepAt_ = kNever;
};

}  // namespace sotto
