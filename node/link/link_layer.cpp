#include "link/link_layer.h"

#include "link/link.h"

namespace sotto {
namespace {

/// Beyond this, a peer that links to us pushes out the link that has been unused for longest.
constexpr std::size_t kMaxLinks = 1024;
/// Further room for our own dials, so that strangers cannot keep us from calling.
constexpr std::size_t kDialReserve = 256;

/// Responses and sealed packets both have the receiver's index after the type.
std::uint32_t indexOf(ByteView datagram) {
    Reader reader(datagram);
    reader.u8();
    return reader.u24();
}

}  // namespace

LinkLayer::LinkLayer(const PeerSecret& self, Random& random, const Stopwatch& stopwatch,
                     Transport& transport)
    : context_(std::make_unique<LinkContext>(self, random, stopwatch, transport)),
      responder_(std::make_unique<LinkResponder>(*context_)) {}

LinkLayer::~LinkLayer() = default;

void LinkLayer::setUser(LinkUser& user) {
    context_->user = &user;
}

bool LinkLayer::connect(TimePoint now, const PeerKey& peer, std::span<const Address> addresses) {
    const bool known = links_.contains(peer);
    if (peer == context_->self || (!known && links_.size() >= kMaxLinks + kDialReserve)) {
        return false;
    }
    if (findOrAdd(now, peer).connect(now, addresses)) return true;
    if (!known) links_.erase(peer);
    return false;
}

bool LinkLayer::send(TimePoint now, const PeerKey& peer, Packet& packet) {
    Link* link = find(peer);
    return link != nullptr && link->send(now, packet);
}

bool LinkLayer::ping(TimePoint now, const PeerKey& peer, std::uint32_t id,
                     std::size_t datagramBytes) {
    Link* link = find(peer);
    return link != nullptr && link->ping(now, id, datagramBytes);
}

void LinkLayer::receive(TimePoint now, const Address& from, Packet& packet) {
    const auto type = static_cast<DatagramType>(Reader(packet.bytes()).u8());
    if (type == DatagramType::LinkInitiation) {
        if (!responder_->answer(now, from, packet.bytes())) ++context_->counters.badHandshakes;
    } else if (type == DatagramType::LinkResponse) {
        if (!receiveResponse(now, from, packet.bytes())) ++context_->counters.badHandshakes;
    } else if (type == DatagramType::LinkCookie) {
        if (!receiveCookie(from, packet.bytes())) ++context_->counters.badHandshakes;
    } else {
        receiveSealed(now, from, packet);
    }
}

bool LinkLayer::receiveResponse(TimePoint now, const Address& from, ByteView response) {
    const std::uint32_t index = indexOf(response);
    Link* link = findByIndex(index);
    return link != nullptr && link->receiveResponse(now, from, index, response);
}

bool LinkLayer::receiveCookie(const Address& from, ByteView reply) {
    return std::ranges::any_of(
        links_, [&](const auto& each) { return each.second->receiveCookie(from, reply); });
}

void LinkLayer::receiveSealed(TimePoint now, const Address& from, Packet& packet) {
    const TimePoint start = context_->stopwatch.now();
    const auto type = static_cast<DatagramType>(Reader(packet.bytes()).u8());
    const std::uint32_t index = indexOf(packet.bytes());
    const LinkResponder::Pending* pending = responder_->find(index);
    Link* link = findByIndex(index);
    LinkSession* session = link != nullptr ? link->session(index) : nullptr;
    if (pending != nullptr) session = pending->session.get();

    const auto opened =
        session != nullptr ? session->open(now, packet) : LinkSession::Opened::Forged;
    if (!isAuthentic(opened)) {
        LinkCounters& counters = context_->counters;
        ++(opened == LinkSession::Opened::Replayed ? counters.replays : counters.badPackets);
        return;
    }
    packet.times.linkOpen = context_->stopwatch.now() - start;
    if (pending != nullptr) link = adopt(now, index);
    if (link != nullptr) link->receive(now, from, type, *session, opened, packet);
}

Link* LinkLayer::adopt(TimePoint now, std::uint32_t index) {
    const PeerKey peer = context_->indices.at(index);
    if (!links_.contains(peer) && links_.size() >= kMaxLinks) evictLongestUnused(now);
    Link& link = findOrAdd(now, peer);
    if (link.adopt(now, responder_->take(index))) return &link;
    ++context_->counters.badPackets;
    return nullptr;
}

void LinkLayer::evictLongestUnused(TimePoint now) {
    const auto oldest = std::ranges::min_element(links_, {}, [](const auto& each) {
        return each.second->isUp() ? each.second->lastUsed() : kNever;
    });
    const auto evicted = links_.extract(oldest);
    const LinkLoss loss = evicted.mapped()->isUp() ? LinkLoss::Expired : LinkLoss::Unanswered;
    context_->user->onLinkLost(now, evicted.key(), loss);
}

void LinkLayer::advance(TimePoint now) {
    if (now < context_->deadline) return;
    context_->deadline = kNever;
    responder_->advance(now);
    // The user may add links meanwhile, which leaves a map's iterators valid.
    for (auto entry = links_.begin(); entry != links_.end();) {
        entry->second->advance(now);
        entry = entry->second->isOver() ? links_.erase(entry) : std::next(entry);
    }
}

TimePoint LinkLayer::nextDeadline() const {
    return context_->deadline;
}

std::optional<Address> LinkLayer::address(const PeerKey& peer, MessageClass messageClass) const {
    const Link* link = find(peer);
    if (link == nullptr || !link->isUp()) return std::nullopt;
    return link->address(messageClass);
}

void LinkLayer::tryAddress(TimePoint now, const PeerKey& peer, const Address& address) {
    if (connect(now, peer, std::span(&address, 1))) find(peer)->tryMove(now, address);
}

bool LinkLayer::hasHeard(const PeerKey& peer, TimePoint since) const {
    const Link* link = find(peer);
    return link != nullptr && link->isUp() && link->lastHeard() > since;
}

std::vector<PeerKey> LinkLayer::peers() const {
    std::vector<PeerKey> up;
    for (const auto& [peer, link] : links_) {
        if (link->isUp()) up.push_back(peer);
    }
    return up;
}

std::optional<Duration> LinkLayer::roundTrip(const PeerKey& peer) const {
    const Link* link = find(peer);
    return link != nullptr ? link->roundTrip() : std::nullopt;
}

const LinkCounters& LinkLayer::counters() const {
    return context_->counters;
}

Link* LinkLayer::find(const PeerKey& peer) const {
    const auto found = links_.find(peer);
    return found == links_.end() ? nullptr : found->second.get();
}

Link* LinkLayer::findByIndex(std::uint32_t index) const {
    const auto found = context_->indices.find(index);
    return found == context_->indices.end() ? nullptr : find(found->second);
}

Link& LinkLayer::findOrAdd(TimePoint now, const PeerKey& peer) {
    auto& link = links_[peer];
    if (!link) link = std::make_unique<Link>(now, *context_, peer);
    return *link;
}

}  // namespace sotto
