#include "net/onion/onion_client.h"

#include <utility>

namespace sotto {

PeerSecret lastingStandIn(const PeerSecret& device) {
    Hash seed = hash({asBytes("Sotto stand-in")}, device.seed());
    const PeerSecret standIn = PeerSecret::fromSeed(seed.bytes);
    wipe(seed.bytes);
    return standIn;
}

Cover::Cover(const Disguise::Look& look, const Disguise::Surroundings& around,
             const std::shared_ptr<const Book>& book, const NameSettings& names, BookKeeper& keeper)
    : disguise(look, around),
      directory(book, {false, names.revocationDifficulty},
                {disguise.overlay().mesh(), around.random, around.calendar, keeper}) {}

Veil::Veil(const PeerSecret& device, const HidingSettings& hiding, const NameSettings& names,
           const Surroundings& around)
    : around_(around),
      device_(device.publicKey()),
      names_(names),
      relays_(hiding.needsMeetingRelay()) {
    if (hiding.hops == 0) return;
    const PeerSecret standIn =
        hiding.isLasting ? lastingStandIn(device) : PeerSecret::generate(around.random);
    own_ = std::make_unique<Disguise>(
        Disguise::Look{standIn, hiding.hops, hiding.isLasting, device_}, forDisguises());
}

Disguise::Surroundings Veil::forDisguises() {
    return {around_.outer, relays_, around_.random, around_.stopwatch, around_.calendar};
}

std::shared_ptr<Cover> Veil::cover(TimePoint now, std::size_t hops,
                                   const std::shared_ptr<const Book>& book) {
    const auto make = [&] {
        const Disguise::Look look{PeerSecret::generate(around_.random), hops, false, device_};
        return covers_.emplace_back(
            std::make_shared<Cover>(look, forDisguises(), book, names_, around_.keeper));
    };
    auto taken = spare_ && spare_->disguise.hops() == hops ? spare_ : make();
    taken->directory.setBook(now, book);
    spare_ = make();
    spareUntil_ = now + kSpareLife;
    return taken;
}

void Veil::advance(TimePoint now) {
    if (own_) own_->advance(now);
    if (now >= spareUntil_) {
        spare_.reset();
        spareUntil_ = kNever;
    }
    // A handler may dial, and so add to them.
    for (std::size_t i = covers_.size(); i-- > 0;) {
        Cover& cover = *covers_[i];
        cover.disguise.advance(now);
        if (now >= cover.directory.nextDeadline()) cover.directory.advance(now);
        if (covers_[i].use_count() > 1 || cover.disguise.overlay().hasUnacknowledged()) continue;
        cover.disguise.close(now);
        covers_.erase(covers_.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

TimePoint Veil::nextDeadline() const {
    TimePoint next = std::min(spareUntil_, own_ ? own_->nextDeadline() : kNever);
    for (const auto& cover : covers_)
        next = std::min({next, cover->disguise.nextDeadline(), cover->directory.nextDeadline()});
    return next;
}

bool Veil::hasUnacknowledged() const {
    return std::ranges::any_of(
        covers_, [](const auto& each) { return each->disguise.overlay().hasUnacknowledged(); });
}

std::vector<const Circuit*> Veil::circuits() const {
    std::vector<const Circuit*> all = own_ ? own_->circuits() : std::vector<const Circuit*>();
    for (const auto& cover : covers_)
        std::ranges::copy(cover->disguise.circuits(), std::back_inserter(all));
    return all;
}

}  // namespace sotto
