#include "net/onion/onion_client.h"

#include <utility>

namespace sotto {

PeerSecret lastingStandIn(const PeerSecret& device) {
    Hash seed = hash({asBytes("Sotto stand-in")}, device.seed());
    const PeerSecret standIn = PeerSecret::fromSeed(seed.bytes);
    wipe(seed.bytes);
    return standIn;
}

OnionSession::OnionSession(const OnionOverlay::Look& look, const OnionOverlay::Surroundings& around,
                           const std::shared_ptr<const ProfileSnapshot>& snapshot,
                           const NameSettings& names, DirectoryHost& directoryHost)
    : onionOverlay(look, around),
      directory(snapshot, {false, names.revocationDifficulty},
                {onionOverlay.overlay().mesh(), around.random, around.calendar, directoryHost}) {}

OnionClient::OnionClient(const PeerSecret& device, const HidingSettings& hiding,
                         const NameSettings& names, const Surroundings& around)
    : around_(around),
      device_(device.publicKey()),
      names_(names),
      relays_(hiding.needsMeetingRelay()) {
    if (hiding.hops == 0) return;
    const PeerSecret standIn =
        hiding.isLasting ? lastingStandIn(device) : PeerSecret::generate(around.random);
    own_ = std::make_unique<OnionOverlay>(
        OnionOverlay::Look{standIn, hiding.hops, hiding.isLasting, device_}, forOverlays());
}

OnionOverlay::Surroundings OnionClient::forOverlays() {
    return {around_.outer, relays_, around_.random, around_.stopwatch, around_.calendar};
}

std::shared_ptr<OnionSession> OnionClient::session(
    TimePoint now, std::size_t hops, const std::shared_ptr<const ProfileSnapshot>& snapshot) {
    const auto make = [&] {
        const OnionOverlay::Look look{PeerSecret::generate(around_.random), hops, false, device_};
        return sessions_.emplace_back(std::make_shared<OnionSession>(
            look, forOverlays(), snapshot, names_, around_.directoryHost));
    };
    auto taken = spare_ && spare_->onionOverlay.hops() == hops ? spare_ : make();
    taken->directory.setProfile(now, snapshot);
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
        OnionSession& session = *sessions_[i];
        session.onionOverlay.advance(now);
        if (now >= session.directory.nextDeadline()) session.directory.advance(now);
        if (sessions_[i].use_count() > 1 || session.onionOverlay.overlay().hasUnacknowledged())
            continue;
        session.onionOverlay.close(now);
        sessions_.erase(sessions_.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

TimePoint OnionClient::nextDeadline() const {
    TimePoint next = std::min(spareUntil_, own_ ? own_->nextDeadline() : kNever);
    for (const auto& session : sessions_)
        next = std::min(
            {next, session->onionOverlay.nextDeadline(), session->directory.nextDeadline()});
    return next;
}

bool OnionClient::hasUnacknowledged() const {
    return std::ranges::any_of(sessions_, [](const auto& each) {
        return each->onionOverlay.overlay().hasUnacknowledged();
    });
}

std::vector<const Circuit*> OnionClient::circuits() const {
    std::vector<const Circuit*> all = own_ ? own_->circuits() : std::vector<const Circuit*>();
    for (const auto& session : sessions_)
        std::ranges::copy(session->onionOverlay.circuits(), std::back_inserter(all));
    return all;
}

}  // namespace sotto
