#include "net/circuit/circuit.h"

#include <utility>

#include "base/proto_packet.h"
#include "sotto_circuit.pb.h"

namespace sotto {
namespace {

using pb::CircuitAnswer;
using pb::CircuitRequest;

constexpr Duration kRequestLimit = 3s;
/// After the link's own keepalive, so that a circuit in use needs none.
constexpr Duration kPingAfter = 14s;
constexpr std::size_t kMaxRequests = 16;

CircuitRequest requestFor(CircuitRequest::Kind kind, const KnownRelay& relay) {
    CircuitRequest request;
    request.set_kind(kind);
    request.set_peer(std::string(asText(relay.peer.bytes)));
    for (const Address& address : relay.addresses) {
        if (request.addresses_size() < int{kMaxExtendAddresses})
            request.add_addresses(address.packed());
    }
    return request;
}

}  // namespace

KnownRelay KnownRelay::at(const PeerKey& peer, std::vector<Address> addresses) {
    KnownRelay relay{peer, std::move(addresses)};
    for (const Address& address : relay.addresses) relay.subnets.push_back(address.subnet());
    return relay;
}

bool KnownRelay::sharesSubnetWith(const KnownRelay& other) const {
    return std::ranges::any_of(subnets, [&](const Address& subnet) {
        return !subnet.isLoopback() && std::ranges::count(other.subnets, subnet) > 0;
    });
}

Circuit::Circuit(TimePoint now, Legs& legs, Random& random, const KnownRelay& first,
                 Handlers handlers)
    : legs_(legs),
      random_(random),
      handlers_(std::move(handlers)),
      leg_(legs.add(first.peer, *this)),
      roundTrip_(now) {
    const auto answered = [this](TimePoint then, const CircuitAnswer* answer) {
        const bool grew =
            answer != nullptr && finishHandshake(asBytes(answer->handshake()),
                                                 legs_.router().hops().factsOf(leg_->neighbour));
        if (!grew) close(then);
    };
    if (leg_ != nullptr)
        transmit(now, requests_.emplace_back(Request{0, beginHandshake(first), answered, now}));
}

Bytes Circuit::beginHandshake(const KnownRelay& relay) {
    pb::CircuitHello hello;
    hello.set_suites(std::string(asText(kCipherSuites)));
    hello.set_position(static_cast<std::uint32_t>(hops_.size()));
    const DhKeyPair standIn = DhKeyPair::generate(random_);
    const auto theirs = toDhPublic(relay.peer);
    const auto noise = theirs ? NoiseInitiator::start(asBytes(kCircuitPrologue), standIn,
                                                      DhKeyPair::generate(random_), *theirs,
                                                      asBytes(hello.SerializeAsString()))
                              : std::nullopt;
    extension_.reset();
    if (!noise) return {};
    extension_ = Extension{relay, standIn, *noise};
    Bytes message(kCircuitVersion.size() + noise->message().size());
    std::ranges::copy(noise->message(), std::ranges::copy(kCircuitVersion, message.begin()).out);
    return message;
}

bool Circuit::finishHandshake(ByteView answer, const HopFacts& facts) {
    isBusy_ = false;
    const auto extension = std::exchange(extension_, std::nullopt);
    if (!extension) return false;
    const auto finished = extension->noise.finish(extension->standIn, answer);
    pb::CircuitHello hello;
    if (!finished || !parseInto(hello, finished->payload) ||
        !isBestCommonSuite(kCipherSuite, kCipherSuites, asBytes(hello.suites()))) {
        return false;
    }
    hops_.push_back(
        {extension->relay, facts, OnionLayer(finished->keys, NoiseRole::Initiator, hops_.size())});
    surveyed_.reset();
    pieces_ = {};
    requests_.clear();
    return true;
}

void Circuit::extend(TimePoint now, const KnownRelay& next) {
    CircuitRequest request = requestFor(CircuitRequest::EXTEND, next);
    request.set_handshake(std::string(asText(beginHandshake(next))));
    isBusy_ = true;
    ask(now, request, [this](TimePoint, const CircuitAnswer* answer) {
        isBusy_ = false;
        if (answer == nullptr) return;
        HopFacts facts{carrierNumbered(answer->transport()), {}};
        if (answer->round_trip_us() != 0) facts.roundTrip = answer->round_trip_us() * 1us;
        finishHandshake(asBytes(answer->handshake()), facts);
    });
}

void Circuit::survey(TimePoint now) {
    CircuitRequest request;
    request.set_kind(CircuitRequest::SURVEY);
    isBusy_ = true;
    ask(now, request, [this](TimePoint then, const CircuitAnswer* answer) {
        isBusy_ = false;
        if (answer == nullptr) return close(then);
        surveyed_.emplace();
        for (const CircuitAnswer::Relay& relay : answer->relays()) {
            const auto peer = PeerKey::from(asBytes(relay.peer()));
            const auto subnet = Address::unpack(asBytes(relay.subnet()));
            if (peer && subnet) surveyed_->push_back({*peer, {}, {subnet->subnet()}});
        }
        std::vector<Address>& addresses = hops_.back().relay.addresses;
        if (!addresses.empty()) return;
        for (const std::string& packed : answer->addresses()) {
            const auto address = Address::unpack(asBytes(packed));
            if (address && addresses.size() < kMaxExtendAddresses) addresses.push_back(*address);
        }
    });
}

void Circuit::link(TimePoint now, const KnownRelay& peer, std::function<void(TimePoint)> linked) {
    if (requests_.size() >= kMaxRequests) return;
    CircuitRequest request = requestFor(CircuitRequest::LINK, peer);
    ask(now, request, [linked = std::move(linked)](TimePoint then, const CircuitAnswer* answer) {
        if (answer != nullptr && !answer->refused()) linked(then);
    });
}

void Circuit::ask(TimePoint now, CircuitRequest& request, Answered answered) {
    if (isOver()) return;
    request.set_id(++lastId_);
    const std::string text = request.SerializeAsString();
    transmit(now, requests_.emplace_back(
                      Request{lastId_, {text.begin(), text.end()}, std::move(answered), now}));
}

void Circuit::transmit(TimePoint now, Request& request) {
    request.nextTry = now + roundTrip_.retryDelay(++request.tries);
    if (request.id == 0) return legs_.sendHandshake(now, *leg_, request.message);
    sendCells(now, CellContent::Control, Packet(request.message));
}

void Circuit::settle(TimePoint now, std::uint32_t id, const CircuitAnswer* answer) {
    const auto found = std::ranges::find(requests_, id, &Request::id);
    if (found == requests_.end()) return;
    const Request request = std::move(*found);
    requests_.erase(found);
    if (answer != nullptr && request.tries == 1) roundTrip_.addSample(now - request.began);
    if (answer != nullptr) pingAt_ = now + kPingAfter;
    request.answered(now, answer);
    handlers_.changed(now);
}

void Circuit::onCreated(TimePoint now, ByteView handshake) {
    CircuitAnswer answer;
    answer.set_handshake(std::string(asText(handshake)));
    settle(now, 0, &answer);
}

bool Circuit::send(TimePoint now, const Packet& datagram) {
    return sendCells(now, CellContent::Datagram, datagram);
}

bool Circuit::sendCells(TimePoint now, CellContent content, const Packet& message) {
    const auto wrap = [&](std::uint8_t kind, MutableBytes cell) {
        for (auto hop = hops_.rbegin(); hop != hops_.rend(); ++hop)
            hop->layer.wrap(std::exchange(kind, kPassOn), cell);
    };
    return !isOver() && !hops_.empty() && sendInCells(content, message, wrap, [&](Packet& cells) {
        return legs_.send(now, *leg_, cells);
    });
}

void Circuit::onCells(TimePoint now, Leg& /*leg*/, Packet& cells) {
    for (MutableBytes rest = cells.bytes(); !rest.empty() && !isOver();
         rest = rest.subspan(kCellBytes))
        receiveCell(now, rest.first(kCellBytes), cells.times);
}

void Circuit::receiveCell(TimePoint now, MutableBytes cell, const PacketTimes& times) {
    std::optional<OnionLayer::Opened> opened;
    for (Hop& hop : hops_) {
        // From an earlier hop, which has had its say by now.
        if (opened && opened->kind != kPassOn) return;
        opened = hop.layer.unwrap(cell, legs_.counters());
        if (!opened) return;
    }
    if (!opened) return;
    pingAt_ = now + kPingAfter;
    Packet whole;
    const auto content = readPiece(pieces_, *opened, cell, whole, legs_.counters());
    whole.times = times;
    if (content == CellContent::Datagram) handlers_.receive(now, *this, whole);
    if (content != CellContent::Control) return;
    CircuitAnswer answer;
    if (parseInto(answer, whole.bytes())) return settle(now, answer.id(), &answer);
    ++legs_.counters().badMessages;
}

void Circuit::onLegGone(TimePoint now, Leg& /*leg*/) {
    legs_.drop(leg_);
    requests_.clear();
    handlers_.changed(now);
}

void Circuit::close(TimePoint now) {
    legs_.close(now, leg_);
    requests_.clear();
}

void Circuit::advance(TimePoint now) {
    while (now >= nextDeadline()) {
        const auto due = std::ranges::min_element(requests_, {}, &Request::nextTry);
        if (now >= pingAt_) {
            pingAt_ = kNever;
            CircuitRequest ping;
            ping.set_kind(CircuitRequest::PING);
            ask(now, ping, [this](TimePoint then, const CircuitAnswer* answer) {
                if (answer == nullptr) close(then);
            });
        } else if (now - due->began >= kRequestLimit) {
            settle(now, due->id, nullptr);
        } else {
            transmit(now, *due);
        }
    }
}

TimePoint Circuit::nextDeadline() const {
    TimePoint next = isOver() ? kNever : pingAt_;
    for (const Request& request : requests_) next = std::min(next, request.nextTry);
    return next;
}

bool Circuit::passes(const PeerKey& peer) const {
    return (extension_ && isBusy_ && extension_->relay.peer == peer) ||
           std::ranges::any_of(hops_, [&](const Hop& hop) { return hop.relay.peer == peer; });
}

}  // namespace sotto
