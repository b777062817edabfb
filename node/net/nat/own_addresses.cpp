#include "net/nat/own_addresses.h"

#include <algorithm>

namespace sotto {

void OwnAddresses::setLocal(LocalNetwork local) {
    local_ = std::move(local);
    observations_.clear();
}

bool OwnAddresses::isBelieved(const Observation& observation) const {
    return observation.seen.source != AddressSource::Rendezvous ||
           std::ranges::any_of(observations_, [&](const Observation& other) {
               return !other.observer.hasSameIp(observation.observer) &&
                      other.seen.address.hasSameIp(observation.seen.address);
           });
}

void OwnAddresses::saw(const Address& observer, const Candidate& seen) {
    if (!seen.address.isPublic() || seen.address.port() == 0) return;
    // A peer on the bypassed interface's own network still sees us at its address.
    const auto isSeen = [&](const Address& each) { return each.hasSameIp(seen.address); };
    if (std::ranges::any_of(local_.withheld, isSeen)) return;
    const auto earlier = std::ranges::find(observations_, observer, &Observation::observer);
    const Observation observation{observer, seen};
    if (earlier != observations_.end()) {
        const Address old = earlier->seen.address;
        if (old == seen.address) return;
        observations_.erase(earlier);
        // A mapping that lapsed comes back with another port, which is no move to a stranger's eye.
        const bool hasMoved =
            seen.source != AddressSource::Rendezvous || !old.hasSameIp(seen.address);
        moved_ = moved_ || (hasMoved && isBelieved(observation));
        if (isBelieved(observation)) {
            std::erase_if(observations_, [&](const Observation& each) {
                return each.seen.address == old ||
                       (each.seen.address.hasSameIp(old) && !old.hasSameIp(seen.address));
            });
        }
    }
    if (observations_.size() == kMaxObservations) {
        // Strangers are many, and must not push out the few whom we chose.
        const auto stranger =
            std::find_if(observations_.rbegin(), observations_.rend(),
                         [](auto& each) { return each.seen.source == AddressSource::Rendezvous; });
        observations_.erase(stranger == observations_.rend() ? observations_.end() - 1
                                                             : std::next(stranger).base());
    }
    observations_.insert(observations_.begin(), observation);
}

std::vector<Candidate> OwnAddresses::candidates() const {
    std::vector<Candidate> outer;
    std::vector<Candidate> inner;
    const auto add = [&](const Candidate& candidate) {
        auto& list = candidate.source == AddressSource::Interface ? inner : outer;
        const auto has = [&](const std::vector<Candidate>& each) {
            return std::ranges::find(each, candidate.address, &Candidate::address) != each.end();
        };
        if (!has(outer) && !has(inner)) list.push_back(candidate);
    };
    for (const Address& address : given_) add({address, AddressSource::Given});
    for (const Address& address : local_.addresses) add({address});
    if (mapped_ && mapped_->address.isPublic()) add(*mapped_);

    // Behind a symmetric NAT each observer sees another port, so one of each family must do.
    for (const bool v6 : {false, true}) {
        const Observation* best = nullptr;
        std::ptrdiff_t bestVotes = 0;
        for (const Observation& observation : observations_) {
            if (observation.seen.address.isV6() != v6 || !isBelieved(observation)) continue;
            const auto votes = std::ranges::count_if(observations_, [&](const Observation& other) {
                return other.seen.address == observation.seen.address;
            });
            if (votes < bestVotes) continue;
            best = &observation;
            bestVotes = votes;
        }
        if (best != nullptr) add(best->seen);
    }

    // One of each family leads the interfaces' own.
    if (!inner.empty()) {
        const auto other = std::ranges::find_if(inner, [&](const Candidate& each) {
            return each.address.isV6() != inner.front().address.isV6();
        });
        if (other != inner.end()) std::rotate(inner.begin() + 1, other, other + 1);
    }
    const auto hints = std::min<std::ptrdiff_t>(std::ssize(outer), 2);
    // The rest come last, so that a host with many networks still offers what others see.
    const auto lesser = inner.begin() + std::min<std::ptrdiff_t>(std::ssize(inner), 3);
    outer.insert(outer.begin() + hints, inner.begin(), lesser);
    outer.insert(outer.end(), lesser, inner.end());
    outer.resize(std::min(outer.size(), kMaxCandidates));
    return outer;
}

std::vector<Address> OwnAddresses::addresses() const {
    std::vector<Address> addresses;
    for (const Candidate& candidate : candidates()) addresses.push_back(candidate.address);
    return addresses;
}

std::vector<Address> OwnAddresses::open() const {
    std::vector<Address> open;
    for (const auto& [address, source] : candidates()) {
        const bool isSeen = source >= AddressSource::Peer && source <= AddressSource::Rendezvous;
        if (address.isPublic() && !isSeen) open.push_back(address);
    }
    return open;
}

NatBehaviour OwnAddresses::natBehaviour() const {
    std::vector<Address> seen;
    for (const Observation& each : observations_) {
        if (!each.seen.address.isV6() && isBelieved(each)) seen.push_back(each.seen.address);
    }
    if (seen.size() < 2) return NatBehaviour::Unknown;
    const auto votes = [&](const Address& address) { return std::ranges::count(seen, address); };
    const Address usual = std::ranges::max(seen, {}, votes);
    if (2 * votes(usual) <= std::ssize(seen)) return NatBehaviour::PortForEachPeer;
    return std::ranges::count(local_.addresses, usual) > 0 ? NatBehaviour::None
                                                           : NatBehaviour::OnePort;
}

std::optional<Address> OwnAddresses::publicV4() const {
    for (const Address& address : addresses()) {
        if (address.isPublic() && !address.isV6()) return address;
    }
    return std::nullopt;
}

}  // namespace sotto
