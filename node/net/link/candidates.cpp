#include "net/link/candidates.h"

namespace sotto {

bool Candidates::add(std::span<const Address> addresses) {
    bool anyIsNew = false;
    addresses = addresses.first(std::min(addresses.size(), kMost));
    for (auto given = addresses.rbegin(); given != addresses.rend(); ++given) {
        if (given->isUnspecified() || given->port() == 0) continue;
        Address address = *given;
        const auto known =
            std::ranges::find(all_, address.withQuicPort(0),
                              [](const Address& each) { return each.withQuicPort(0); });
        anyIsNew = anyIsNew || known == all_.end();
        if (known != all_.end()) {
            if (address.quicPort() == 0) address = *known;
            all_.erase(known);
        }
        all_.insert(all_.begin(), address);
    }
    all_.resize(std::min(all_.size(), kMost));
    return anyIsNew;
}

void Candidates::remember(const Address& used) {
    if (!used.isAccepted() && used.carrier() != Carrier::Quic && !has(used))
        all_.push_back(used.over(Carrier::Udp));
}

bool Candidates::has(const Address& address) const {
    return std::ranges::any_of(all_, [&](const Address& each) {
        return each.over(Carrier::Udp) == address.over(Carrier::Udp);
    });
}

std::optional<Address> Candidates::on(const Address& candidate, Carrier carrier) const {
    if (!transport_.carries(carrier)) return std::nullopt;
    if (carrier != Carrier::Quic) return candidate.over(carrier);
    if (candidate.quicPort() != 0) return candidate.withPort(candidate.quicPort()).over(carrier);
    // If we have QUIC in place of UDP, so may the peer.
    return transport_.carries(Carrier::Udp) ? std::nullopt : std::optional(candidate.over(carrier));
}

std::vector<Address> Candidates::toDial(unsigned tries) const {
    std::vector<Address> due;
    for (const Address& candidate : all_) {
        unsigned before = 0;
        for (const Carrier carrier : kCarriers) {
            const auto to = on(candidate, carrier);
            if (to && before++ <= tries) due.push_back(*to);
        }
    }
    return due;
}

std::optional<Address> Candidates::advertised(const Address& known) const {
    if (known.isAccepted() || known.isCircuit()) return std::nullopt;
    const auto given = std::ranges::find_if(
        all_, [&](const Address& each) { return on(each, known.carrier()) == known; });
    if (given != all_.end()) return *given;
    return known.carrier() == Carrier::Quic ? std::nullopt
                                            : std::optional(known.over(Carrier::Udp));
}

std::optional<Address> Candidates::twinOf(const Address& known, Carrier carrier) const {
    const auto candidate = advertised(known);
    return candidate ? on(*candidate, carrier) : std::nullopt;
}

}  // namespace sotto
