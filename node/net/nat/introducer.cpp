#include "net/nat/introducer.h"

#include "base/proto_packet.h"
#include "base/wire.h"
#include "sotto_reach.pb.h"

namespace sotto {
namespace {

constexpr unsigned kHelloTries = 4;
constexpr Duration kHelloPause = 400ms;
constexpr std::size_t kMaxOfferBytes = 512;
/// Against a quota in which a message counts as one.
constexpr double kCallBackCost = 20;
constexpr std::size_t kVerifiers = 3;

std::uint64_t markOf(const PeerKey& peer) {
    return Reader(hash({asBytes("Sotto mark"), peer.bytes}).bytes).u64();
}

}  // namespace

void Introducer::linkUp(TimePoint now, const PeerKey& peer) {
    linkGone(peer);
    if (context_.overlay.address(peer).value_or(Address()).isCircuit()) return;
    Linked& linked = linked_[peer];
    context_.random.fill(linked.issued.bytes);
    tickets_[linked.issued] = peer;
    marks_[markOf(peer)] = peer;
    ask(now, peer, linked);
}

void Introducer::linkGone(const PeerKey& peer) {
    const auto found = linked_.find(peer);
    if (found == linked_.end()) return;
    tickets_.erase(found->second.issued);
    marks_.erase(markOf(peer));
    linked_.erase(found);
}

void Introducer::ask(TimePoint now, const PeerKey& peer, Linked& linked) {
    linked.asksLeft = kHelloTries;
    linked.askAt = now;
    asks_.emplace(now, peer);
}

void Introducer::refresh(TimePoint now) {
    verified_ = false;
    for (auto& [peer, linked] : linked_) ask(now, peer, linked);
}

void Introducer::verify(TimePoint now) {
    verified_ = false;
    std::size_t asked = 0;
    for (auto& [peer, linked] : linked_) {
        const auto address = context_.overlay.address(peer);
        if (address && address->isPublic() && asked++ < kVerifiers) ask(now, peer, linked);
    }
}

void Introducer::advance(TimePoint now) {
    while (now >= nextDeadline()) {
        const auto [due, peer] = *asks_.begin();
        asks_.erase(asks_.begin());
        const auto found = linked_.find(peer);
        if (found == linked_.end() || found->second.askAt != due) continue;
        Linked& linked = found->second;
        linked.askAt = --linked.asksLeft > 0 ? now + kHelloPause : kNever;
        if (linked.askAt != kNever) asks_.emplace(linked.askAt, peer);
        sayHello(now, peer, true);
    }
}

void Introducer::sayHello(TimePoint now, const PeerKey& peer, bool wantsAnswer) {
    const auto linked = linked_.find(peer);
    const auto address = context_.overlay.address(peer);
    if (linked == linked_.end() || !address) return;
    pb::ReachMessage message;
    pb::ReachHello& hello = *message.mutable_hello();
    hello.set_wants_answer(wantsAnswer);
    if (address->carrier() == Carrier::Udp) hello.set_you_are(address->packed());
    hello.set_ticket(std::string(asText(linked->second.issued.bytes)));
    hello.set_offers_relay(verified_ && user_.isContact(peer) && user_.servesContacts(now));
    if (!verified_ && address->isPublic()) {
        for (const Address& open : context_.own.open()) {
            if (open.isV6() == address->isV6() && hello.call_back().empty())
                hello.set_call_back(open.packed());
        }
    }
    send(now, peer, message);
}

void Introducer::receive(TimePoint now, const PeerKey& neighbour, ByteView bytes) {
    const auto linked = linked_.find(neighbour);
    pb::ReachMessage message;
    if (linked == linked_.end() || !parseInto(message, bytes)) {
        ++context_.counters.badMessages;
    } else if (!linked->second.quota.admit(now, 1, context_.random)) {
        ++context_.counters.overQuota;
    } else if (message.has_hello()) {
        receiveHello(now, neighbour, linked->second, message.hello());
    } else if (message.has_sighting()) {
        if (const auto address = Address::unpack(asBytes(message.sighting().address())))
            user_.onProbeSeen(now, message.sighting().probe(), *address);
    } else if (message.has_introduction()) {
        const pb::Introduction& introduction = message.introduction();
        const auto sender = PeerKey::from(asBytes(introduction.sender()));
        if (!sender) return passOn(now, neighbour, introduction);
        user_.onIntroduction(now, neighbour, introduction.forwards(), *sender,
                             asBytes(introduction.offer()));
    }
}

void Introducer::receiveHello(TimePoint now, const PeerKey& peer, Linked& linked,
                              const pb::ReachHello& hello) {
    const auto address = context_.overlay.address(peer);
    if (!address) return;
    if (!hello.wants_answer()) linked.askAt = kNever;
    linked.held = Ticket::from(asBytes(hello.ticket()));
    linked.offersRelay = hello.offers_relay();
    // Anyone can make a link, so only those whom the user chose, and relays, are asked.
    const Neighbour* neighbour = context_.overlay.mesh().neighbours().find(peer);
    const bool isChosen = user_.isContact(peer) ||
                          (neighbour != nullptr && neighbour->origin != Neighbour::Origin::Visitor);
    const auto seen = Address::unpack(asBytes(hello.you_are()));
    if (seen && isChosen) context_.own.saw(*address, {*seen, AddressSource::Peer});

    const auto callBack = Address::unpack(asBytes(hello.call_back()));
    if (callBack && linked.held && callBack->hasSameIp(*address) &&
        linked.quota.admit(now, kCallBackCost, context_.random)) {
        sendProbe(*linked.held, *callBack, 0);
    }
    if (hello.wants_answer()) sayHello(now, peer, false);
}

void Introducer::introduce(TimePoint now, const PeerKey& neighbour, const PeerKey& peer,
                           ByteView offer) {
    std::array<std::uint8_t, 8> mark{};
    Writer(mark).u64(markOf(peer));
    pb::ReachMessage message;
    message.mutable_introduction()->set_mark(std::string(asText(mark)));
    message.mutable_introduction()->set_offer(std::string(asText(offer)));
    send(now, neighbour, message);
}

void Introducer::passOn(TimePoint now, const PeerKey& from, const pb::Introduction& introduction) {
    const auto marked = marks_.find(Reader(asBytes(introduction.mark())).u64());
    if (marked == marks_.end() || introduction.offer().size() > kMaxOfferBytes) return;
    const PeerKey& to = marked->second;
    const bool knowsSender = user_.isContact(from);
    const bool knowsReceiver = user_.isContact(to);
    const bool forwards = context_.overlay.mesh().neighbours().relays() ||
                          ((knowsSender || knowsReceiver) && user_.servesContacts(now));
    const auto isNeighbour = [&](const PeerKey& peer) {
        const Neighbour* neighbour = context_.overlay.mesh().neighbours().find(peer);
        return neighbour != nullptr && neighbour->live;
    };
    const bool isCommon = (knowsSender || isNeighbour(from)) && (knowsReceiver || isNeighbour(to));
    if (to == from || !(forwards || isCommon)) return;

    pb::ReachMessage message;
    pb::Introduction& passed = *message.mutable_introduction();
    passed.set_sender(std::string(asText(from.bytes)));
    passed.set_offer(introduction.offer());
    passed.set_forwards(forwards);
    ++context_.counters.introductions;
    send(now, to, message);
}

bool Introducer::probe(const PeerKey& neighbour, std::uint32_t number) {
    const auto linked = linked_.find(neighbour);
    const auto address = context_.overlay.address(neighbour);
    if (linked == linked_.end() || !address || !address->isPublic() || address->isV6() ||
        address->carrier() != Carrier::Udp) {
        return false;
    }
    const std::optional<Ticket>& ticket = linked->second.held;
    if (ticket) sendProbe(*ticket, *address, number);
    return ticket.has_value();
}

void Introducer::sendProbe(const Ticket& ticket, const Address& to, std::uint32_t number) {
    Packet packet;
    Writer out(packet.extend(1 + Ticket::kSize + 4));
    out.u8(static_cast<std::uint8_t>(DatagramType::PortProbe));
    out.bytes(ticket.bytes);
    out.u32(number);
    context_.sender.sendFromFreshPort(to, packet);
}

bool Introducer::receiveProbe(TimePoint now, const Address& from, ByteView datagram) {
    Reader in(datagram.subspan(1));
    const auto holder = tickets_.find(Ticket::from(in.bytes(Ticket::kSize)).value_or(Ticket()));
    const std::uint32_t number = in.u32();
    if (!in.ok() || holder == tickets_.end()) return false;
    const PeerKey peer = holder->second;
    if (!linked_.at(peer).quota.admit(now, 1, context_.random)) return false;
    if (number != 0) {
        pb::ReachMessage message;
        message.mutable_sighting()->set_probe(number);
        message.mutable_sighting()->set_address(from.packed());
        send(now, peer, message);
    } else if (from.isPublic() && !context_.own.open().empty() && !std::exchange(verified_, true)) {
        for (const auto& [each, linked] : linked_) {
            if (user_.isContact(each) && user_.servesContacts(now)) update(now, each);
        }
    }
    return true;
}

std::vector<PeerKey> Introducer::helpers() const {
    std::vector<PeerKey> helpers;
    for (const auto& [peer, linked] : linked_) {
        if (linked.offersRelay && user_.isContact(peer)) helpers.push_back(peer);
    }
    return helpers;
}

void Introducer::send(TimePoint now, const PeerKey& peer, const pb::ReachMessage& message) {
    Packet packet = toPacket(kReachKind, message);
    context_.overlay.router().sendReachMessage(now, peer, packet);
}

}  // namespace sotto
