#pragma once

#include "net/nat/context.h"
#include "net/nat/stun.h"

namespace sotto {

/// Asks the user's STUN servers for our address, and goes on asking so that the mapping lasts.
class StunClient {
public:
    static constexpr std::size_t kMaxServers = 8;

    explicit StunClient(ReachContext& context) : context_(context) {}

    void setServers(TimePoint now, std::span<const Address> servers);
    void refresh(TimePoint now);
    /// False unless it answers a question of ours.
    bool receive(TimePoint now, const Address& from, ByteView datagram);

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    struct Server {
        Address address;
        TimePoint dueAt;
        unsigned tries = 0;
        stun::TransactionId transaction{};
    };

    ReachContext& context_;
    std::vector<Server> servers_;
};

}  // namespace sotto
