#include "net/route/hops.h"

#include <utility>

namespace sotto {
namespace {

/// A packet that has waited this long, or has this many behind it, tells its sender to slow down.
constexpr Duration kMarkAfter = 60ms;
constexpr std::size_t kMarkBehind = Hops::kFlowPackets * 3 / 4;
/// No bulk is of use after this: its sender has long since sent it again.
constexpr Duration kLongestWait = 2s;
constexpr Duration kHopIdleLimit = 10s;
constexpr Duration kUnknownRoundTrip = 50ms;
constexpr std::size_t kFewPackets = 2;
constexpr std::size_t kMarkBytes = 13;

static_assert(static_cast<int>(MessageClass::Voice) == 0 &&
                  static_cast<int>(MessageClass::Control) == 1 &&
                  static_cast<int>(MessageClass::Bulk) == 2,
              "these numbers are on the wire");

}  // namespace

bool Hops::send(TimePoint now, const PeerKey& neighbour, Label label, Packet& packet) {
    return packet.messageClass == MessageClass::Bulk ? enqueue(now, neighbour, label, packet)
                                                     : transmit(now, neighbour, label, packet);
}

bool Hops::transmit(TimePoint now, const PeerKey& neighbour, Label label, Packet& packet) {
    const bool marked = packet.congested && packet.messageClass == MessageClass::Bulk;
    const unsigned top = marked ? kCongestedClass : static_cast<unsigned>(packet.messageClass);
    Writer(packet.prepend(kRouteOverhead))
        .u16(static_cast<std::uint16_t>(top << kLabelBits | label));
    // A mark measures the path, and so must not wait for a loss to be repaired.
    const bool isMark =
        label == kNeighbourLabel && (packet.bytes()[kRouteOverhead] == kMarkKind ||
                                     packet.bytes()[kRouteOverhead] == kMarkEchoKind);
    packet.flow = isMark || packet.messageClass == MessageClass::Voice
                      ? 0
                      : static_cast<std::uint16_t>(label + 1);
    return links_.send(now, neighbour, packet);
}

bool Hops::transmit(TimePoint now, const PeerKey& neighbour, Hop& hop, Label label,
                    Packet& packet) {
    const bool sent = transmit(now, neighbour, label, packet);
    if (const auto mark = hop.window.sent(now, packet.size())) {
        sendMark(now, neighbour, kMarkKind, *mark, hop.window.rate(now));
    }
    return sent;
}

void Hops::sendMark(TimePoint now, const PeerKey& neighbour, std::uint8_t kind, std::uint32_t id,
                    double rate) {
    Packet packet;
    // A mark takes the same lane and queue as the packets that it follows.
    if (kind == kMarkKind) packet.messageClass = MessageClass::Bulk;
    Writer out(packet.extend(kMarkBytes));
    out.u8(kind);
    out.u32(id);
    out.u32(static_cast<std::uint32_t>((now - origin_) / 1us));
    out.u32(static_cast<std::uint32_t>(std::min<double>(rate, UINT32_MAX)));
    transmit(now, neighbour, kNeighbourLabel, packet);
}

bool Hops::enqueue(TimePoint now, const PeerKey& neighbour, Label label, Packet& packet) {
    auto found = hops_.find(neighbour);
    if (found == hops_.end()) {
        if (!links_.address(neighbour)) return false;
        const HopWindow window(now, links_.roundTrip(neighbour).value_or(kUnknownRoundTrip));
        found = hops_.emplace(neighbour, Hop{window, now}).first;
        deadline_ = std::min(deadline_, now + kHopIdleLimit);
    }
    Hop& hop = found->second;
    hop.usedAt = now;
    if (hop.flows.empty() && now >= hop.window.opensAt()) {
        return transmit(now, neighbour, hop, label, packet);
    }

    auto flow = std::ranges::find(hop.flows, label, &Flow::label);
    const std::size_t held = flow == hop.flows.end() ? 0 : flow->packets.size();
    if (held >= kFlowPackets || waiting_ >= kTotalPackets * (held < kFewPackets ? 2 : 1)) {
        ++counters_.queueDrops;
        return false;
    }
    if (flow == hop.flows.end()) flow = hop.flows.insert(flow, Flow{label});
    packet.usefulUntil = std::min(packet.usefulUntil, now + kLongestWait);
    flow->packets.push_back({packet, now});
    ++waiting_;
    drain(now, neighbour, hop);
    return true;
}

void Hops::drain(TimePoint now, const PeerKey& neighbour, Hop& hop) {
    while (!hop.flows.empty()) {
        Flow& flow = hop.flows.front();
        Waiting& next = flow.packets.front();
        if (now > next.packet.usefulUntil) {
            ++counters_.staleDrops;
        } else if (now < hop.window.opensAt()) {
            hop.window.heldBack(now);
            if (now >= hop.window.remarkAt()) {
                sendMark(now, neighbour, kMarkKind, hop.window.remark(now), 0);
            }
            deadline_ = std::min({deadline_, hop.window.opensAt(), hop.window.remarkAt()});
            return;
        } else if (flow.credit < next.packet.size()) {
            flow.credit += kMaxDatagramBytes;
            hop.flows.splice(hop.flows.end(), hop.flows, hop.flows.begin());
            continue;
        } else {
            flow.credit -= next.packet.size();
            const bool waited = now - next.since > kMarkAfter && !hop.window.isStarting();
            if ((waited && flow.packets.size() > kFewPackets) ||
                flow.packets.size() > kMarkBehind) {
                next.packet.congested = true;
                ++counters_.congestionMarks;
            }
            transmit(now, neighbour, hop, flow.label, next.packet);
        }
        --waiting_;
        flow.packets.pop_front();
        if (flow.packets.empty()) hop.flows.pop_front();
    }
}

bool Hops::receiveMark(TimePoint now, const PeerKey& neighbour, ByteView mark) {
    Reader in(mark);
    const std::uint8_t kind = in.u8();
    const std::uint32_t id = in.u32();
    const std::uint32_t clock = in.u32();
    const double rate = in.u32();
    if (!in.ok()) return false;
    if (kind == kMarkKind) {
        sendMark(now, neighbour, kMarkEchoKind, id, incoming_.post(now, neighbour, rate));
    } else if (const auto found = hops_.find(neighbour); found != hops_.end()) {
        HopWindow& window = found->second.window;
        const double here = outgoing_.post(now, neighbour, window.rate(now));
        window.echoed(now, id, clock, here > 0 && rate > 0 ? (here + rate) / 2 : here + rate);
        drain(now, neighbour, found->second);
    }
    return true;
}

HopFacts Hops::factsOf(const PeerKey& neighbour) const {
    const auto address = links_.address(neighbour);
    return {address ? std::optional(address->carrier()) : std::nullopt,
            links_.roundTrip(neighbour)};
}

void Hops::forget(const PeerKey& neighbour) {
    const auto gone = hops_.extract(neighbour);
    if (!gone) return;
    for (const Flow& flow : gone.mapped().flows) waiting_ -= flow.packets.size();
}

void Hops::advance(TimePoint now) {
    if (now < deadline_) return;
    deadline_ = kNever;
    for (auto entry = hops_.begin(); entry != hops_.end();) {
        Hop& hop = entry->second;
        drain(now, entry->first, hop);
        const bool idle = hop.flows.empty() && now >= hop.usedAt + kHopIdleLimit;
        if (!idle) deadline_ = std::min(deadline_, now + kHopIdleLimit);
        entry = idle ? hops_.erase(entry) : std::next(entry);
    }
}

}  // namespace sotto
