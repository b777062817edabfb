#include "net/link/link_layer.h"

#include "net/link/link.h"

namespace sotto {
namespace {

/// How many links are looked at to find one that has long been unused.
constexpr std::size_t kEvictionSample = 1024;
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
                     Transport& transport, std::size_t maxLinks)
    : maxLinks_(maxLinks),
      context_(std::make_unique<LinkContext>(self, random, stopwatch, transport)),
      responder_(std::make_unique<LinkResponder>(self, *context_)) {}

LinkLayer::~LinkLayer() = default;

void LinkLayer::setUser(LinkUser& user) {
    context_->user = &user;
}

bool LinkLayer::connect(TimePoint now, const PeerKey& peer, std::span<const Address> addresses) {
    const bool known = links_.contains(peer);
    if (peer == context_->self || (!known && links_.size() >= maxLinks_ + kDialReserve)) {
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

void LinkLayer::checkDelivery(TimePoint now, const PeerKey& peer) {
    if (Link* link = find(peer)) link->checkDelivery(now);
}

void LinkLayer::receive(TimePoint now, const Address& from, Packet& packet) {
    const auto type = static_cast<DatagramType>(Reader(packet.bytes()).u8());
    if (type == DatagramType::LinkInitiation) {
        if (!responder_->answer(now, from, packet.bytes())) ++context_->counters.badHandshakes;
    } else if (type == DatagramType::LinkResponse) {
        if (!receiveResponse(now, from, packet.bytes())) ++context_->counters.badHandshakes;
    } else if (type == DatagramType::LinkCookie) {
        if (!receiveCookie(now, from, packet.bytes())) ++context_->counters.badHandshakes;
    } else {
        receiveSealed(now, from, packet);
    }
}

bool LinkLayer::receiveResponse(TimePoint now, const Address& from, ByteView response) {
    const Indexed* addressee = addresseeOf(response);
    Link* link = addressee != nullptr ? find(addressee->peer) : nullptr;
    return link != nullptr && link->receiveResponse(now, from, indexOf(response), response);
}

bool LinkLayer::receiveCookie(TimePoint now, const Address& from, ByteView reply) {
    const auto [first, last] = context_->dialled.equal_range(LinkInitiation::nameIn(reply));
    return std::any_of(first, last, [&](const auto& each) {
        Link* link = find(each.second);
        return link != nullptr && link->receiveCookie(now, from, reply);
    });
}

bool LinkLayer::planOpening(const Packet& packet, BoxJob& job) const {
    if (static_cast<DatagramType>(Reader(packet.bytes()).u8()) != DatagramType::LinkData)
        return false;
    const Indexed* addressee = addresseeOf(packet.bytes());
    if (addressee == nullptr || addressee->session == nullptr) return false;

    return addressee->session->planOpening(packet, job);
}

void LinkLayer::receiveSealed(TimePoint now, const Address& from, Packet& packet) {
    const bool isTimed = packet.openedFor == 0;
    const TimePoint start = isTimed ? context_->stopwatch.now() : now;
    const auto type = static_cast<DatagramType>(Reader(packet.bytes()).u8());
    const Indexed* addressee = addresseeOf(packet.bytes());
    LinkSession* session = addressee != nullptr ? addressee->session : nullptr;
    const auto opened =
        session != nullptr ? session->open(now, packet) : LinkSession::Opened::Forged;
    if (!isAuthentic(opened)) {
        LinkCounters& counters = context_->counters;
        ++(opened == LinkSession::Opened::Replayed ? counters.replays : counters.badPackets);
        return;
    }
    if (isTimed) packet.times.linkOpen = context_->stopwatch.now() - start;
    Link* link = addressee->link != nullptr ? addressee->link : adopt(now, session->index());
    if (link != nullptr) link->receive(now, from, type, *session, opened, packet);
}

Link* LinkLayer::adopt(TimePoint now, std::uint32_t index) {
    const PeerKey peer = context_->indices.at(index).peer;
    if (!links_.contains(peer) && links_.size() >= maxLinks_) evictLongestUnused(now);
    Link& link = findOrAdd(now, peer);
    if (link.adopt(now, responder_->take(index))) return &link;
    ++context_->counters.badPackets;
    return nullptr;
}

void LinkLayer::evictLongestUnused(TimePoint now) {
    const auto lastUse = [](const auto& entry) {
        return entry->second->isUp() ? entry->second->lastUsed() : kNever;
    };
    PeerKey start;
    context_->random.fill(start.bytes);
    auto entry = links_.lower_bound(start);
    auto oldest = links_.begin();
    for (std::size_t left = kEvictionSample; left > 0; --left, ++entry) {
        if (entry == links_.end()) entry = links_.begin();
        if (lastUse(entry) < lastUse(oldest)) oldest = entry;
    }
    const PeerKey peer = oldest->first;
    const LinkLoss loss = oldest->second->isUp() ? LinkLoss::Expired : LinkLoss::Unanswered;
    links_.erase(oldest);
    context_->user->onLinkLost(now, peer, loss);
}

void LinkLayer::advance(TimePoint now) {
    responder_->advance(now);
    // The user may add and reschedule links meanwhile.
    std::vector<PeerKey> due;
    for (const auto& [time, link] : context_->agenda) {
        if (time > now) break;
        due.push_back(link->peer());
    }
    for (const PeerKey& peer : due) {
        Link* link = find(peer);
        if (link == nullptr) continue;
        link->advance(now);
        if (link->isOver()) links_.erase(peer);
    }
}

TimePoint LinkLayer::nextDeadline() const {
    const auto& agenda = context_->agenda;
    return std::min(responder_->nextDeadline(), agenda.empty() ? kNever : agenda.begin()->first);
}

std::optional<Address> LinkLayer::address(const PeerKey& peer, MessageClass messageClass) const {
    const Link* link = find(peer);
    if (link == nullptr || !link->isUp()) return std::nullopt;
    return link->address(messageClass);
}

std::optional<Address> LinkLayer::advertised(const PeerKey& peer) const {
    const Link* link = find(peer);
    if (link == nullptr || !link->isUp()) return std::nullopt;
    return link->advertised();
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

unsigned LinkLayer::holesFound(const PeerKey& peer) const {
    const Link* link = find(peer);
    return link != nullptr ? link->holesFound() : 0;
}

const LinkCounters& LinkLayer::counters() const {
    return context_->counters;
}

Link* LinkLayer::find(const PeerKey& peer) const {
    const auto* found = links_.lookUp(peer);
    return found == nullptr ? nullptr : found->get();
}

const Indexed* LinkLayer::addresseeOf(ByteView datagram) const {
    const auto found = context_->indices.find(indexOf(datagram));
    return found == context_->indices.end() ? nullptr : &found->second;
}

Link& LinkLayer::findOrAdd(TimePoint now, const PeerKey& peer) {
    auto& link = links_.obtain(peer);
    if (!link) link = std::make_unique<Link>(now, *context_, peer);
    return *link;
}

}  // namespace sotto
