#pragma once

#include "crypto/cookie.h"
#include "link/session.h"

namespace sotto {

/// Our first message to a peer, until it is answered.
class LinkInitiation {
public:
    /// Null if `peer` is no usable key.
    static std::unique_ptr<LinkInitiation> start(LinkContext& context, const PeerKey& peer);
    LinkInitiation(SessionIndex index, NoiseInitiator noise, Bytes datagram)
        : index_(std::move(index)), noise_(std::move(noise)), datagram_(std::move(datagram)) {}

    [[nodiscard]] std::uint32_t index() const { return index_.value(); }
    /// But for its cookie field, the same for every try and address, so that an answer to any of
    /// them will do.
    [[nodiscard]] Packet packet(const std::optional<Cookie>& cookie) const;
    /// Nothing unless this is `peer`'s cookie reply to this very message.
    [[nodiscard]] std::optional<Cookie> readCookie(const PeerKey& peer, ByteView reply) const;
    /// Null for a bad response, which changes nothing. After a good one, discard this object.
    std::unique_ptr<LinkSession> finish(TimePoint now, const LinkContext& context,
                                        ByteView response);

private:
    SessionIndex index_;
    NoiseInitiator noise_;
    Bytes datagram_;  ///< up to and including the proof
};

/// Answers first messages. Any may be a replay, so the sessions wait here, in a bounded table and
/// apart from every link, until their first authentic packet.
class LinkResponder {
public:
    static constexpr std::size_t kMaxPending = 1024;

    struct Pending {
        Hash initiation;
        /// The response went here alone, so whoever uses the session has heard us here.
        Address address;
        Bytes response;
        std::unique_ptr<LinkSession> session;
    };

    explicit LinkResponder(LinkContext& context) : context_(context) {}

    /// False if the message was bad, in which case nothing is sent.
    bool answer(TimePoint now, const Address& from, ByteView initiation);
    Pending* find(std::uint32_t index);
    Pending take(std::uint32_t index);
    void advance(TimePoint now);

private:
    std::optional<Pending> accept(TimePoint now, ByteView message);

    LinkContext& context_;
    std::map<std::uint32_t, Pending> pending_;
};

}  // namespace sotto
