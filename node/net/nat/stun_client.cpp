#include "net/nat/stun_client.h"

namespace sotto {
namespace {

constexpr Duration kFirstStunRetry = 500ms;
constexpr unsigned kQuickStunTries = 4;

}  // namespace

void StunClient::setServers(TimePoint now, std::span<const Address> servers) {
    servers_.clear();
    for (const Address& address : servers.first(std::min(servers.size(), kMaxServers))) {
        servers_.push_back({address, now});
    }
}

void StunClient::refresh(TimePoint now) {
    for (Server& server : servers_) server = {server.address, now};
}

bool StunClient::receive(TimePoint now, const Address& from, ByteView datagram) {
    const auto server = std::ranges::find(servers_, from, &Server::address);
    if (server == servers_.end() || server->tries == 0) return false;
    const auto answer = stun::parse(datagram);
    if (!answer || answer->transaction != server->transaction ||
        answer->type != stun::kBindingSuccess || !answer->mapped) {
        return false;
    }
    *server = {from, now + kMappingRefresh};
    context_.own.saw(from, {*answer->mapped, AddressSource::Stun});
    // One server of each family keeps the mapping; the others only stand by.
    for (Server& other : servers_) {
        if (&other != &*server && other.address.isV6() == from.isV6())
            other.dueAt = now + kMappingRefresh + 2 * kFirstStunRetry;
    }
    return true;
}

void StunClient::advance(TimePoint now) {
    for (Server& server : servers_) {
        if (now < server.dueAt) continue;
        if (server.tries++ == 0) context_.random.fill(server.transaction.bytes);
        context_.send(now, server.address, stun::bindingRequest(server.transaction));
        server.dueAt =
            now + (server.tries < kQuickStunTries ? kFirstStunRetry * (1 << (server.tries - 1))
                                                  : kMappingRefresh);
    }
}

TimePoint StunClient::nextDeadline() const {
    TimePoint next = kNever;
    for (const Server& server : servers_) next = std::min(next, server.dueAt);
    return next;
}

}  // namespace sotto
