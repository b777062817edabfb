#include "services/messages/depot.h"

#include <algorithm>

#include "base/proto_packet.h"
#include "base/wire.h"
#include "services/messages/sealing.h"
#include "sotto_messages.pb.h"

namespace sotto {

Port depotPort() {
    return {hash(asBytes("Sotto depot")).bytes};
}

std::uint64_t Depot::sourceOf(const PeerKey& peer) const {
    // All who come through other relays share one quota.
    const auto address = around_.overlay.address(peer);
    if (!address || address->isCircuit()) return 0;
    const ByteView network = address->ip().first(address->isV6() ? 7 : 4);
    return Reader(hash({asBytes("Sotto depot source"), network},
                       around_.directory.snapshot().peer.seed())
                      .bytes)
        .u64();
}

ChannelHandler* Depot::onChannel(TimePoint now, const std::shared_ptr<Channel>& channel) {
    const std::uint64_t source = sourceOf(channel->peer());
    const auto theirs =
        static_cast<std::size_t>(std::ranges::count(visits_, source, &Visit::source));
    if (visits_.size() >= kMaxVisits || theirs >= kMaxVisits / 4) return nullptr;
    visits_.emplace_back(now, channel).source = source;
    return this;
}

Depot::Visit* Depot::on(const Channel& channel) {
    const auto found = std::ranges::find_if(
        visits_, [&](const Visit& each) { return &each.link.channel() == &channel; });
    return found == visits_.end() ? nullptr : &*found;
}

bool Depot::hasRoom(const Hash& place, const Deposit& deposit) const {
    std::array<std::size_t, 2> items{};  // of all, and of that source
    std::array<std::size_t, 2> bytes{};
    const auto count = [&](const Deposit& each) {
        for (std::size_t i = 0; i < (each.source == deposit.source ? 2U : 1U); ++i) {
            ++items.at(i);
            bytes.at(i) += each.sealed->size();
        }
    };
    count(deposit);
    for (const auto& [at, each] : around_.directory.snapshot().deposits) {
        if (at != place) count(each);
    }
    for (const Visit& visit : visits_) {
        if (visit.storing) count(visit.storing->second);
    }
    return items[0] <= kMaxItems && bytes[0] <= kMaxBytes && items[1] <= kMaxItems / kShares &&
           bytes[1] <= kMaxBytes / kShares;
}

void Depot::answer(TimePoint now, Visit& visit, ByteView frame) {
    messages::DepotRequest request;
    if (!parseInto(request, frame) || visit.storing || !visit.link.hasRoom() ||
        request.get_size() > kMaxPlacesAsked || request.drop_size() > kMaxPlacesAsked) {
        ++dropped_;
        return visit.link.end();
    }
    const auto& deposits = around_.directory.snapshot().deposits;
    const auto placeIn = [](const std::string& field) {
        return Hash::from(asBytes(field)).value_or(Hash());
    };
    std::vector<Hash> gone;
    for (const std::string& field : request.drop()) {
        if (deposits.contains(placeIn(field))) gone.push_back(placeIn(field));
    }
    if (!gone.empty() && writes_.take(now)) {
        around_.host.change([gone](ProfileSnapshot& snapshot) {
            for (const Hash& place : gone) snapshot.deposits.erase(place);
            return Result<>();
        });
    }

    const std::size_t size = request.sealed().size();
    if (size == sealing::kNoteBytes || std::ranges::count(sealing::kParcelSizes, size) > 0) {
        const std::pair put(placeIn(request.put()),
                            Deposit{visit.source, around_.directory.date(),
                                    std::make_shared<const Bytes>(toBytes(request.sealed()))});
        if (writes_.take(now) && hasRoom(put.first, put.second)) {
            visit.storing = put;
            return around_.host.change([put](ProfileSnapshot& snapshot) {
                snapshot.deposits.set(put.first, put.second);
                return Result<>();
            });
        }
    }

    messages::DepotAnswer answer;
    for (int index = 0; index < request.get_size() && answer.sealed().empty(); ++index) {
        if (const Deposit* found = deposits.find(placeIn(request.get(index)))) {
            answer.set_sealed(asString(*found->sealed));
            answer.set_index(static_cast<std::uint32_t>(index));
        }
    }
    visit.link.send(now, answer.SerializeAsString());
}

void Depot::onReliable(TimePoint now, Channel& channel, ByteView message) {
    Visit* visit = on(channel);
    if (const auto frame = visit != nullptr ? visit->link.receive(now, message) : std::nullopt)
        answer(now, *visit, *frame);
}

void Depot::onAcknowledged(TimePoint now, Channel& channel) {
    if (Visit* visit = on(channel)) visit->link.onProgress(now);
}

void Depot::onClosed(TimePoint /*now*/, Channel& channel, CloseReason /*reason*/) {
    // What it has put counts against its quota until that is on the disk.
    if (Visit* visit = on(channel); visit != nullptr && !visit->storing) visit->link.end();
}

void Depot::onProfileChanged(TimePoint now) {
    for (Visit& visit : visits_) {
        const Deposit* stored =
            visit.storing ? around_.directory.snapshot().deposits.find(visit.storing->first)
                          : nullptr;
        if (stored == nullptr || stored->since != visit.storing->second.since) continue;
        visit.storing.reset();
        messages::DepotAnswer answer;
        answer.set_stored(true);
        visit.link.send(now, answer.SerializeAsString());
    }
}

void Depot::dropExpired() {
    if (around_.directory.snapshot().deposits.empty()) return;
    around_.host.change([date = around_.directory.date()](ProfileSnapshot& snapshot) {
        const auto before = snapshot.deposits;
        for (const auto& [place, deposit] : before) {
            if (std::chrono::abs(date - deposit.since) >= Conversation::kNoteLife)
                snapshot.deposits.erase(place);
        }
        return Result<>();
    });
}

void Depot::advance(TimePoint now) {
    visits_.remove_if([&](const Visit& each) { return now >= each.link.endsAt(); });
    if (now < sweepAt_) return;
    sweepAt_ = now + 1h;
    dropExpired();
}

TimePoint Depot::nextDeadline() const {
    TimePoint next = sweepAt_;
    for (const Visit& visit : visits_) next = std::min(next, visit.link.endsAt());
    return next;
}

}  // namespace sotto
