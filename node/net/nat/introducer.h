#pragma once

#include <map>

#include "base/quota.h"
#include "net/nat/context.h"

namespace sotto {
namespace pb {
class Introduction;
class ReachHello;
class ReachMessage;
}  // namespace pb

class IntroducerUser {
public:
    virtual ~IntroducerUser() = default;
    [[nodiscard]] virtual bool isContact(const PeerKey& peer) const = 0;
    /// Whether we forward for our contacts at present.
    [[nodiscard]] virtual bool servesContacts(TimePoint now) const = 0;
    /// `forwards`: the neighbour would also relay between us.
    virtual void onIntroduction(TimePoint now, const PeerKey& neighbour, bool forwards,
                                const PeerKey& sender, ByteView offer) = 0;
    virtual void onProbeSeen(TimePoint now, std::uint32_t probe, const Address& address) = 0;
};

/// The small services that peers with a link do each other: saying where the other is seen,
/// trying whether it is open to strangers, and passing an offer on to a common neighbour.
class Introducer {
public:
    Introducer(ReachContext& context, IntroducerUser& user) : context_(context), user_(user) {}

    void linkUp(TimePoint now, const PeerKey& peer);
    void linkGone(const PeerKey& peer);
    /// Tells the peer what it knows from us, which has changed.
    void update(TimePoint now, const PeerKey& peer) { sayHello(now, peer, false); }
    /// Greets every peer anew and has our open addresses tried again.
    void refresh(TimePoint now);
    /// Has our open addresses tried again, without greeting anyone.
    void verify(TimePoint now);

    void introduce(TimePoint now, const PeerKey& neighbour, const PeerKey& peer, ByteView offer);
    /// Sends a numbered probe from a fresh port. False if that neighbour cannot watch for it.
    bool probe(const PeerKey& neighbour, std::uint32_t number);

    /// A peer outside has reached us from a port that we never sent to.
    [[nodiscard]] bool isVerified() const { return verified_; }
    /// Contacts who offer to relay for us.
    [[nodiscard]] std::vector<PeerKey> helpers() const;

    void receive(TimePoint now, const PeerKey& neighbour, ByteView bytes);
    bool receiveProbe(TimePoint now, const Address& from, ByteView datagram);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const {
        return asks_.empty() ? kNever : asks_.begin()->first;
    }

private:
    using Ticket = FixedBytes<16, struct TicketTag>;
    struct Linked {
        Ticket issued{};
        std::optional<Ticket> held{};
        bool offersRelay = false;
        unsigned asksLeft = 0;
        TimePoint askAt = kNever;
        Quota quota{400};
    };

    void ask(TimePoint now, const PeerKey& peer, Linked& linked);
    void sayHello(TimePoint now, const PeerKey& peer, bool wantsAnswer);
    void receiveHello(TimePoint now, const PeerKey& peer, Linked& linked,
                      const pb::ReachHello& hello);
    void passOn(TimePoint now, const PeerKey& from, const pb::Introduction& introduction);
    void sendProbe(const Ticket& ticket, const Address& to, std::uint32_t number);
    void send(TimePoint now, const PeerKey& peer, const pb::ReachMessage& message);

    ReachContext& context_;
    IntroducerUser& user_;
    std::map<PeerKey, Linked> linked_;
    std::map<Ticket, PeerKey> tickets_;
    std::map<std::uint64_t, PeerKey> marks_;
    bool verified_ = false;
    /// An entry is stale unless its time is the peer's askAt.
    std::multimap<TimePoint, PeerKey> asks_;
};

}  // namespace sotto
