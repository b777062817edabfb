#include "net/mainline/mainline.h"

namespace sotto {

Mainline::Mainline(ReachContext& context) : context_(context) {}

void Mainline::setEntries(std::span<const Address> entries) {
    entries_.clear();
    for (const Address& entry : entries) {
        if (!entry.isV6() && entries_.size() < kMaxEntries) entries_.push_back(entry);
    }
}

std::vector<krpc::Node> Mainline::knownNear(const krpc::NodeId& target) const {
    std::vector<krpc::Node> nodes;
    nodes.reserve(known_.size());
    for (const auto& [prefix, node] : known_) nodes.push_back(node);
    std::ranges::sort(nodes, [&](const krpc::Node& one, const krpc::Node& other) {
        return krpc::isCloser(target, one.id, other.id);
    });
    return nodes;
}

bool Mainline::mayAsk(const Address& address) const {
    if (address.port() == 0 || address.isUnspecified()) return false;
    // A stranger's private address would mean some device of ours, unless the swarm is private too.
    return address.isPublic() || std::ranges::any_of(entries_, [&](const Address& entry) {
               return !entry.isPublic() && entry.isLoopback() == address.isLoopback();
           });
}

bool Mainline::ask(TimePoint now, const Address& to, std::string_view query,
                   bencode::Entries arguments, std::weak_ptr<void> owner, Answered answered) {
    if (pending_.size() >= kMaxPending) return false;
    const auto outside = context_.own.publicV4();
    if (id_ == krpc::NodeId() || (outside && !krpc::mayHaveId({id_, *outside})))
        id_ = krpc::idFor(outside.value_or(Address()), context_.random);

    std::array<std::uint8_t, 4> transaction{};
    context_.random.fill(transaction);
    arguments["id"] = bencode::string(id_.bytes);
    const std::string datagram = bencode::dictionary({{"a", bencode::dictionary(arguments)},
                                                      {"q", bencode::string(query)},
                                                      {"ro", bencode::integer(1)},
                                                      {"t", bencode::string(transaction)},
                                                      {"y", bencode::string("q")}});
    if (datagram.size() > kMaxDatagramBytes) return false;
    const auto added =
        pending_.try_emplace(std::string(asText(transaction)),
                             Pending{to, now + kTimeout, std::move(owner), std::move(answered)});
    if (!added.second) return false;
    ++context_.counters.rendezvousQueries;
    context_.send(now, to, Packet(asBytes(datagram)));
    return true;
}

bool Mainline::receive(TimePoint now, const Address& from, ByteView datagram) {
    const auto message = bencode::View::parse(datagram);
    const auto found = pending_.find(std::string(asText(message["t"].string())));
    if (found == pending_.end() || found->second.to != from || asText(message["y"].string()) == "q")
        return false;
    const Pending pending = std::move(pending_.extract(found).mapped());
    ++context_.counters.rendezvousAnswers;

    const bencode::View fields = message["r"];
    const auto id = krpc::NodeId::from(fields["id"].string());
    // Entry hosts tend to store nothing.
    if (id && fields["token"]) remember({*id, from});
    if (const auto seen = Address::unpack(message["ip"].string()))
        context_.own.saw(from, {*seen, AddressSource::Rendezvous});
    if (const auto owner = pending.owner.lock())
        pending.answered(now, id ? fields : bencode::View());
    return true;
}

void Mainline::remember(const krpc::Node& node) {
    if (!krpc::mayHaveId(node)) return;
    std::erase_if(known_, [&](const auto& each) { return each.second.address == node.address; });
    known_.insert_or_assign(node.id.bytes.front(), node);
}

void Mainline::advance(TimePoint now) {
    std::vector<Pending> lapsed;
    for (auto entry = pending_.begin(); entry != pending_.end();) {
        const auto next = std::next(entry);
        if (now >= entry->second.until)
            lapsed.push_back(std::move(pending_.extract(entry).mapped()));
        entry = next;
    }
    for (const Pending& pending : lapsed) {
        std::erase_if(known_, [&](const auto& each) { return each.second.address == pending.to; });
        if (const auto owner = pending.owner.lock()) pending.answered(now, {});
    }
}

TimePoint Mainline::nextDeadline() const {
    TimePoint next = kNever;
    for (const auto& [transaction, pending] : pending_) next = std::min(next, pending.until);
    return next;
}

}  // namespace sotto
