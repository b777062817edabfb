#pragma once

#include <functional>
#include <map>
#include <memory>

#include "net/mainline/krpc.h"
#include "net/nat/context.h"

namespace sotto {

/// A read-only client (BEP 43) of the Mainline DHT over IPv4: it asks, and answers nobody.
class Mainline {
public:
    static constexpr std::size_t kMaxEntries = 16;
    static constexpr std::size_t kMaxPending = 256;
    static constexpr Duration kTimeout = 2s;

    /// The answer's fields, which are empty if none came or it was an error.
    using Answered = std::function<void(TimePoint, const bencode::View&)>;

    explicit Mainline(ReachContext& context);

    void setEntries(std::span<const Address> entries);
    [[nodiscard]] const std::vector<Address>& entries() const { return entries_; }
    /// Nodes that have answered us, the nearest first.
    [[nodiscard]] std::vector<krpc::Node> knownNear(const krpc::NodeId& target) const;
    /// Whether a node that others name may be asked.
    [[nodiscard]] bool mayAsk(const Address& address) const;

    /// `answered` is called later, unless `owner` has gone by then. False if there is no room.
    bool ask(TimePoint now, const Address& to, std::string_view query, bencode::Entries arguments,
             std::weak_ptr<void> owner, Answered answered);
    /// False unless it answers a question of ours.
    bool receive(TimePoint now, const Address& from, ByteView datagram);

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    struct Pending {
        Address to;
        TimePoint until;
        std::weak_ptr<void> owner;
        Answered answered;
    };

    void remember(const krpc::Node& node);

    ReachContext& context_;
    krpc::NodeId id_;
    std::vector<Address> entries_;
    /// One for each first byte of an id, so that they spread over the whole space.
    std::map<std::uint8_t, krpc::Node> known_;
    std::map<std::string, Pending> pending_;
};

}  // namespace sotto
