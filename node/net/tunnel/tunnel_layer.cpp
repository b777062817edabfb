#include "net/tunnel/tunnel_layer.h"

#include <utility>

#include "net/tunnel/tunnel.h"

namespace sotto {
namespace {

/// Beyond this, a first message pushes out a tunnel that carries nothing.
constexpr std::size_t kMaxTunnels = 2048;
/// Further room for our own, so that strangers cannot keep us from calling.
constexpr std::size_t kOwnReserve = 256;

/// Greater for a tunnel that the peer is more likely to have.
std::pair<bool, TimePoint> promise(const std::shared_ptr<Tunnel>& tunnel) {
    return {tunnel->isUp(), tunnel->lastHeard()};
}

/// Nothing unless it is the end of a reach().
std::optional<CloseReason> failedStep(PathLoss loss) {
    switch (loss) {
        case PathLoss::Unanswered: return CloseReason::NoLink;
        case PathLoss::NoRelay: return CloseReason::NoRelay;
        case PathLoss::NotFound: return CloseReason::NotFound;
        case PathLoss::NoRoute: return CloseReason::NoRoute;
        case PathLoss::TooFewPaths: return CloseReason::TooFewPaths;
        case PathLoss::NoCircuit: return CloseReason::NoCircuit;
        case PathLoss::Expired:
        case PathLoss::PeerRestarted: break;
    }
    return std::nullopt;
}

/// Only a tunnel that carries nothing may go: an unproven one first, then the most silent, and last
/// one that waits for the peer to acknowledge a close.
std::shared_ptr<Tunnel> mostExpendable(std::span<const std::shared_ptr<Tunnel>> tunnels) {
    const auto worth = [](const std::shared_ptr<Tunnel>& tunnel) {
        return std::pair(!tunnel->channels().empty(), promise(tunnel));
    };
    std::shared_ptr<Tunnel> least;
    for (const auto& each : tunnels) {
        if (each->isInitiating() || !each->channels().areClosed()) continue;
        if (!least || worth(each) < worth(least)) least = each;
    }
    return least;
}

}  // namespace

TunnelLayer::TunnelLayer(const PeerSecret& self, Random& random, const Stopwatch& stopwatch,
                         PathFinder& paths, TunnelUser& user)
    : context_(std::make_unique<TunnelContext>(self, random, stopwatch, user)), paths_(paths) {}

TunnelLayer::~TunnelLayer() = default;

void TunnelLayer::listen(const Port& port, PortListener* listener) {
    if (listener != nullptr) {
        context_->listeners[port] = listener;
    } else {
        context_->listeners.erase(port);
    }
}

std::shared_ptr<Channel> TunnelLayer::open(TimePoint now, const PeerKey& peer,
                                           std::span<const Address> addresses, const Port& port,
                                           ChannelHandler& handler) {
    auto channel = std::make_shared<ChannelEnd>(peer, port, handler);
    ++context_->counters.channelsOpened;
    reachAndPlace(now, peer, addresses, channel);
    return channel;
}

void TunnelLayer::stayClassical() {
    context_->hasKem = false;
}

void TunnelLayer::connect(TimePoint now, const PeerKey& peer, std::span<const Address> addresses) {
    reachAndPlace(now, peer, addresses, nullptr);
}

void TunnelLayer::reachAndPlace(TimePoint now, const PeerKey& peer,
                                std::span<const Address> addresses,
                                const std::shared_ptr<ChannelEnd>& channel) {
    if (paths_.reach(now, peer, addresses)) {
        place(now, peer, channel);
    } else {
        failLater(peer, CloseReason::NoLink, channel);
    }
}

void TunnelLayer::place(TimePoint now, const PeerKey& peer,
                        const std::shared_ptr<ChannelEnd>& channel) {
    Tunnels usable = tunnelsTo(peer);
    std::erase_if(usable, [&](const auto& each) { return !each->canOpen(now); });
    if (!usable.empty()) {
        std::ranges::max(usable, {}, promise)->open(now, channel);
    } else if (!initiate(now, peer, channel)) {
        failLater(peer, CloseReason::NoTunnel, channel);
    }
}

bool TunnelLayer::initiate(TimePoint now, const PeerKey& peer,
                           const std::shared_ptr<ChannelEnd>& channel,
                           const std::optional<HandshakeHash>& doubted) {
    const auto slot = tunnels_.size() < kMaxTunnels + kOwnReserve ? claimSlot(peer) : std::nullopt;
    auto initiation =
        slot ? TunnelInitiation::start(*context_, peer, *slot, doubted) : std::nullopt;
    if (!slot || !initiation) return false;
    const auto tunnel = std::make_shared<Tunnel>(now, *context_, paths_.pathTo(now, peer), peer,
                                                 *slot, NoiseRole::Initiator);
    tunnels_[{peer, *slot}] = tunnel;
    tunnel->open(now, channel);
    tunnel->initiate(now, std::move(*initiation));
    return true;
}

void TunnelLayer::failLater(const PeerKey& peer, CloseReason reason,
                            const std::shared_ptr<ChannelEnd>& channel) {
    failures_.push_back({peer, reason, channel});
    context_->wakeAtOnce();
}

std::optional<std::uint8_t> TunnelLayer::claimSlot(const PeerKey& peer) {
    for (std::uint8_t slot = 0; slot < kTunnelSlots; ++slot) {
        if (!tunnels_.contains({peer, slot})) return slot;
    }
    const auto evicted = mostExpendable(tunnelsTo(peer));
    if (!evicted) return std::nullopt;
    evicted->end();
    tunnels_.erase({peer, evicted->slot()});
    return evicted->slot();
}

bool TunnelLayer::makeRoom(TimePoint now) {
    if (tunnels_.size() < kMaxTunnels) return true;
    Tunnels all;
    all.reserve(tunnels_.size());
    for (const auto& [key, tunnel] : tunnels_) all.push_back(tunnel);
    const auto evicted = mostExpendable(all);
    if (evicted) end(now, {evicted}, CloseReason::TimedOut);
    return evicted != nullptr;
}

bool TunnelLayer::ping(TimePoint now, const PeerKey& peer, std::uint32_t id,
                       std::size_t datagramBytes) {
    Tunnel* tunnel = freshestTo(peer);
    return tunnel != nullptr && tunnel->ping(now, id, datagramBytes);
}

void TunnelLayer::onPathUp(TimePoint now, const PeerKey& peer) {
    for (const auto& tunnel : tunnelsTo(peer)) tunnel->repeatInitiation(now);
}

void TunnelLayer::onPathLost(TimePoint now, const PeerKey& peer, PathLoss loss) {
    // A first message is as good on the next path, and to a peer that has restarted.
    Tunnels initiating;
    Tunnels others;
    for (const auto& tunnel : tunnelsTo(peer)) {
        (tunnel->isInitiating() ? initiating : others).push_back(tunnel);
    }
    if (const auto step = failedStep(loss)) {
        end(now, initiating, *step);
        for (const auto& tunnel : others) tunnel->failUnaccepted(now, *step);
    } else {
        const bool restarted = loss == PathLoss::PeerRestarted;
        end(now, others, restarted ? CloseReason::PeerRestarted : CloseReason::TimedOut, restarted);
    }
}

void TunnelLayer::end(TimePoint now, const Tunnels& ending, CloseReason reason, bool forgotten) {
    if (ending.empty()) return;
    // All go before anyone hears of it, since a handler may open a new channel at once.
    const PeerKey peer = ending.front()->peer();
    bool noticeable = false;
    ChannelSet::Channels orphans;
    for (const auto& tunnel : ending) {
        noticeable = noticeable || !tunnel->isUnproven();
        tunnels_.erase({peer, tunnel->slot()});
        std::ranges::move(tunnel->end(), std::back_inserter(orphans));
    }
    std::erase_if(orphans, [&](const auto& channel) {
        const bool moves = forgotten && !channel->wasAccepted();
        if (moves) place(now, peer, channel);
        return moves;
    });
    for (const auto& channel : orphans) channel->finish(now, reason);
    if (noticeable && !isUp(peer)) context_->user.onTunnelDown(now, peer, reason);
}

void TunnelLayer::onPathPacket(TimePoint now, const PeerKey& peer, const PeerKey& payer,
                               Packet& packet) {
    // A copy keeps the tunnel alive if a handler's open() evicts it.
    const auto at = [&](unsigned slot) -> std::shared_ptr<Tunnel> {
        const auto found = tunnels_.find({peer, static_cast<std::uint8_t>(slot)});
        return found == tunnels_.end() ? nullptr : found->second;
    };
    TunnelCounters& counters = context_->counters;
    Reader reader(packet.bytes());
    const std::uint8_t type = reader.u8();
    if (!reader.ok()) {
        ++counters.badPackets;
    } else if (type >= kTunnelSealed) {
        const auto tunnel = at((type >> 4U) % kTunnelSlots);
        if (!tunnel || !tunnel->receiveSealed(now, packet)) ++counters.badPackets;
    } else if (type == kTunnelInitiation) {
        if (!receiveInitiation(now, peer, payer, packet.bytes())) ++counters.badHandshakes;
    } else if (type == kTunnelResponse) {
        const auto tunnel = at(reader.u8());
        if (!tunnel || !tunnel->receiveResponse(now, payer, packet.bytes())) {
            ++counters.badHandshakes;
        } else if (const auto stale = find(peer, tunnel->forgotten())) {
            end(now, {stale}, CloseReason::TimedOut, true);
        }
    } else {
        ++counters.unknownSkipped;
    }
}

bool TunnelLayer::receiveInitiation(TimePoint now, const PeerKey& peer, const PeerKey& payer,
                                    ByteView message) {
    for (const auto& tunnel : tunnelsTo(peer)) {
        if (tunnel->recognise(now, message)) return true;
    }
    if (!context_->handshakes.admit(now, payer)) {
        ++context_->counters.overLimit;
        return true;
    }
    const auto request = TunnelRequest::read(*context_, peer, message);
    if (!request || !makeRoom(now)) return false;
    const auto slot = claimSlot(peer);
    if (!slot) return false;
    const bool forgotten = request->doubted() && !find(peer, request->doubted());
    auto accepted = request->accept(context_->random, *slot, forgotten);
    if (!accepted) return false;
    const auto tunnel = std::make_shared<Tunnel>(now, *context_, paths_.pathTo(now, peer), peer,
                                                 *slot, NoiseRole::Responder);
    tunnels_[{peer, *slot}] = tunnel;
    tunnel->respond(now, message, std::move(*accepted));
    return true;
}

void TunnelLayer::advance(TimePoint now) {
    if (now < context_->deadline) return;
    context_->deadline = kNever;
    for (const Failure& failed : std::exchange(failures_, {})) {
        if (failed.channel) failed.channel->finish(now, failed.reason);
        if (!isUp(failed.peer)) context_->user.onTunnelDown(now, failed.peer, failed.reason);
    }
    // Handlers may add and evict tunnels, so each step looks for the next key afresh.
    for (auto entry = tunnels_.begin(); entry != tunnels_.end();) {
        const auto [key, tunnel] = *entry;
        if (now >= tunnel->expiresAt()) {
            end(now, {tunnel}, tunnel->expiryReason());
        } else {
            // Only the answer may have been lost, so the opening stays until the peer has said
            // that this tunnel is gone. Otherwise the listener could get the channel twice.
            if (tunnel->takeDoubt(now)) initiate(now, key.first, nullptr, tunnel->handshakeHash());
            tunnel->advance(now);
        }
        entry = tunnels_.upper_bound(key);
    }
}

TimePoint TunnelLayer::nextDeadline() const {
    return context_->deadline;
}

bool TunnelLayer::isUp(const PeerKey& peer) const {
    return freshestTo(peer) != nullptr;
}

bool TunnelLayer::hasUnacknowledged() const {
    return std::ranges::any_of(
        tunnels_, [](const auto& each) { return each.second->channels().hasUnacknowledged(); });
}

std::vector<TunnelSummary> TunnelLayer::summaries() const {
    std::vector<TunnelSummary> all;
    for (const auto& [key, tunnel] : tunnels_) {
        if (!tunnel->isUnproven()) all.push_back(tunnel->summary());
    }
    return all;
}

std::vector<TunnelSummary> TunnelLayer::summaries(const PeerKey& peer) const {
    std::vector<TunnelSummary> all;
    for (const auto& tunnel : tunnelsTo(peer)) {
        if (!tunnel->isUnproven()) all.push_back(tunnel->summary());
    }
    return all;
}

const TunnelCounters& TunnelLayer::counters() const {
    return context_->counters;
}

TunnelLayer::Tunnels TunnelLayer::tunnelsTo(const PeerKey& peer) const {
    Tunnels found;
    const auto last = tunnels_.lower_bound({peer, kTunnelSlots});
    for (auto entry = tunnels_.lower_bound({peer, 0}); entry != last; ++entry) {
        found.push_back(entry->second);
    }
    return found;
}

std::shared_ptr<Tunnel> TunnelLayer::find(const PeerKey& peer,
                                          const std::optional<HandshakeHash>& hash) const {
    if (!hash) return nullptr;
    for (const auto& tunnel : tunnelsTo(peer)) {
        if (tunnel->handshakeHash() == hash) return tunnel;
    }
    return nullptr;
}

Tunnel* TunnelLayer::freshestTo(const PeerKey& peer) const {
    Tunnel* best = nullptr;
    const auto last = tunnels_.lower_bound({peer, kTunnelSlots});
    for (auto entry = tunnels_.lower_bound({peer, 0}); entry != last; ++entry) {
        Tunnel& tunnel = *entry->second;
        if (tunnel.isUp() && (best == nullptr || tunnel.lastHeard() > best->lastHeard())) {
            best = &tunnel;
        }
    }
    return best;
}

}  // namespace sotto
