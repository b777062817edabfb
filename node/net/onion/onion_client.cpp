#include "net/onion/onion_client.h"

#include <utility>

namespace sotto {

PeerSecret lastingStandIn(const PeerSecret& device) {
    Hash seed = hash({asBytes("Sotto stand-in")}, device.seed());
    const PeerSecret standIn = PeerSecret::fromSeed(seed.bytes);
    wipe(seed.bytes);
    return standIn;
}

OnionClient::OnionClient(const PeerSecret& device, const HidingSettings& hiding,
                         const Overlay::Surroundings& around, Overlay& outer)
    : relays_(hiding.needsMeetingRelay()),
      around_{outer, relays_, around.random, around.stopwatch, around.calendar},
      device_(device.publicKey()) {
    if (hiding.hops == 0) return;
    const PeerSecret standIn =
        hiding.isLasting ? lastingStandIn(device) : PeerSecret::generate(around.random);
    own_ = std::make_unique<OnionOverlay>(
        OnionOverlay::Look{standIn, hiding.hops, hiding.isLasting, device_}, around_);
}

std::shared_ptr<OnionOverlay> OnionClient::session(TimePoint now, std::size_t hops) {
    const auto make = [&] {
        const OnionOverlay::Look look{PeerSecret::generate(around_.random), hops, false, device_};
        return sessions_.emplace_back(std::make_shared<OnionOverlay>(look, around_));
    };
    auto taken = spare_ && spare_->hops() == hops ? spare_ : make();

    spare_ = make();
    spareUntil_ = now + kSpareLife;
    return taken;
}

void OnionClient::advance(TimePoint now) {
    if (own_) own_->advance(now);
    if (now >= spareUntil_) {
        spare_.reset();
        spareUntil_ = kNever;
    }
    // A handler may dial, and so add to them.
    for (std::size_t i = sessions_.size(); i-- > 0;) {
        OnionOverlay& session = *sessions_[i];
        session.advance(now);

        if (sessions_[i].use_count() > 1 || session.overlay().hasUnacknowledged()) continue;
        session.close(now);
        sessions_.erase(sessions_.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

TimePoint OnionClient::nextDeadline() const {
    TimePoint next = std::min(spareUntil_, own_ ? own_->nextDeadline() : kNever);
    for (const auto& session : sessions_) next = std::min(next, session->nextDeadline());
    return next;
}

bool OnionClient::hasUnacknowledged() const {
    return std::ranges::any_of(
        sessions_, [](const auto& each) { return each->overlay().hasUnacknowledged(); });
}

std::vector<const Circuit*> OnionClient::circuits() const {
    std::vector<const Circuit*> all = own_ ? own_->circuits() : std::vector<const Circuit*>();
    for (const auto& session : sessions_)
        std::ranges::copy(session->circuits(), std::back_inserter(all));
    return all;
}

}  // namespace sotto
