#include "identity/names/mainline_store.h"

#include <utility>

#include "base/wire.h"
#include "identity/names/blinding.h"
#include "identity/names/name_block.h"

namespace sotto {
namespace {

constexpr Duration kPlaceStays = 30s;
/// The first byte of an item's value. A block's own is 0, as it begins with its size.
constexpr std::uint8_t kRevocation = 1;
constexpr std::uint8_t kElsewhere = 2;
constexpr std::size_t kNonceBytes = 8;
/// No block is sealed under this label, so no nonce of a block is used again.
constexpr std::string_view kRevocationLabel = ".revocation";

WallTime nonceIn(ByteView bytes) {
    return WallTime(static_cast<WallTime::rep>(Reader(bytes).u64()));
}

krpc::Item itemOf(const ZoneKey& zone, const MainlineStore::Content& content) {
    if (content.revocation.empty())
        return {content.expiry.count(), content.block.empty() ? Bytes{kElsewhere} : content.block};
    // A revocation names its zone, so it is sealed too. Nothing can follow the last sequence
    // number.
    const Hash digest = hash(content.revocation);
    Bytes value = edkey::encrypt(zone, kRevocationLabel, nonceIn(digest.bytes), content.revocation);
    value.insert(value.begin(), digest.bytes.begin(), digest.bytes.begin() + kNonceBytes);
    value.insert(value.begin(), kRevocation);
    return {INT64_MAX, std::move(value)};
}

MainlineStore::Found read(const ZoneKey& zone, const std::string& label, const krpc::Item& item) {
    MainlineStore::Found found{.expiry = std::min(WallTime(item.sequence), kForever)};
    const ByteView value = item.value;
    if (label == kApex && value.size() > 1 + kNonceBytes && value.front() == kRevocation) {
        found.expiry = {};
        found.revocation = edkey::decrypt(zone, kRevocationLabel, nonceIn(value.subspan(1)),
                                          value.subspan(1 + kNonceBytes))
                               .value_or(Bytes());
    } else if (isBlockOf(zone, label, value)) {
        found.block = item.value;
    }
    return found;
}

}  // namespace

MainlineStore::Place& MainlineStore::placeOf(TimePoint now, const ZoneKey& zone,
                                             const std::string& label) {
    Place& place = places_[{zone, label}];
    if (!place.item) {
        const PeerKey key{edkey::blind(zone, label).value_or(ZoneKey()).bytes};
        place.item = std::make_unique<MutableItem>(
            *mainline_, key, [this](TimePoint then) { deadline_ = std::min(deadline_, then); });
    }
    deadline_ = now;
    return place;
}

void MainlineStore::get(TimePoint now, const ZoneKey& zone, const std::string& label,
                        Search::Pace pace, Got got) {
    Place& place = placeOf(now, zone, label);
    place.waiting.emplace_back([=, got = std::move(got)](TimePoint then, MutableItem& item) {
        Found found = item.latest() ? read(zone, label, *item.latest()) : Found();
        found.isReached = item.hasHolders();
        got(then, found);
    });
    place.item->search(now, {MutableItem::kReadWidth, pace});
}

void MainlineStore::put(TimePoint now, const ZoneSecret& secret, const std::string& label,
                        Search::Pace pace, Content content, Put done) {
    Place& place = placeOf(now, secret.publicKey(), label);
    place.waiting.emplace_back([done = std::move(done)](TimePoint then, MutableItem& item) {
        done(then, item.isStored());
    });
    const auto compose = [zone = secret.publicKey(),
                          content = std::move(content)](const std::optional<krpc::Item>& latest) {
        const bool isOvertaken =
            content.revocation.empty() && latest && latest->sequence > content.replaces.count();
        return isOvertaken ? std::nullopt : std::optional(itemOf(zone, content));
    };
    const auto sign = [secret, label](ByteView message) {
        return edkey::signBlinded(secret, label, message);
    };
    place.item->write(now, {MutableItem::kReplicas, pace}, {compose, sign, true});
}

void MainlineStore::advance(TimePoint now) {
    if (now < deadline_) return;
    deadline_ = kNever;
    for (auto& [key, place] : places_) {
        if (place.item->isBusy() || place.waiting.empty()) continue;
        place.until = now + kPlaceStays;
        for (const auto& each : std::exchange(place.waiting, {})) each(now, *place.item);
    }
    std::erase_if(places_, [&](const auto& each) {
        return each.second.waiting.empty() && now >= each.second.until;
    });
    for (const auto& [key, place] : places_) {
        if (place.waiting.empty()) deadline_ = std::min(deadline_, place.until);
    }
}

}  // namespace sotto
