// The part of PathSelector that only a split call uses.

#include "net/route/path_selector.h"

namespace sotto {

bool PathSelector::chooseApart(Apart& chosen, std::size_t wanted,
                               bool (PathCandidate::*fit)() const) const {
    for (std::size_t count = 0; count < wanted; ++count) {
        const auto isApart = [&](const PathCandidate& candidate) {
            return std::ranges::all_of(
                std::span(chosen).first(count), [&](const PathCandidate* taken) {
                    return std::ranges::find_first_of(candidate.relays, taken->relays) ==
                           candidate.relays.end();
                });
        };
        chosen[count] = nullptr;
        for (const PathCandidate& candidate : paths_) {
            if (!candidate.isDirect() && (candidate.*fit)() && isApart(candidate) &&
                (chosen[count] == nullptr || cost(candidate) < cost(*chosen[count])))
                chosen[count] = &candidate;
        }
        if (chosen[count] == nullptr) return false;
    }
    return true;
}

bool PathSelector::canSplit() const {
    Apart chosen{};
    return chooseApart(chosen, shares_, &PathCandidate::isSound);
}

bool PathSelector::sendShares(TimePoint now, const Packet& packet) {
    noteSending(now, packet.messageClass, packet.size() + shares::kHeaderBytes);
    Apart chosen{};
    if (!chooseApart(chosen, shares_, &PathCandidate::isSound) ||
        packet.size() + shares::kHeaderBytes > kMaxPathRoom)
        return false;
    std::array<Packet, shares::kMost> made;
    shares::split(packet, ++splitCount_, context_.random, std::span(made).first(shares_));
    bool sent = true;
    for (std::size_t i = 0; i < shares_; ++i) {
        PathCandidate& candidate = *find(chosen[i]->id);
        candidate.carriedAt = now;
        sent = carry(now, candidate, made[i]) && sent;
    }
    return sent;
}

bool PathSelector::join(Packet& share) {
    const std::size_t count = joiner_.add(share);
    if (count != 0) arrivedIn_ = count;
    return count != 0;
}

void PathSelector::followPeer() {
    if (context_.mesh.settings().split != 1 || arrivedIn_ == shares_) return;
    // A relay can cut a whole packet into shares itself, but has only its own paths for them.
    Apart chosen{};
    if (arrivedIn_ == 1 || chooseApart(chosen, arrivedIn_, &PathCandidate::isProven))
        shares_ = arrivedIn_;
}

}  // namespace sotto
