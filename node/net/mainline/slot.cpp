#include "net/mainline/slot.h"

#include <utility>

#include "base/wire.h"

namespace sotto {

PeerSecret Slot::secret() const {
    std::array<std::uint8_t, 8> number{};
    Writer(number).u64(static_cast<std::uint64_t>(day_));
    return PeerSecret::fromSeed(hash({asBytes("Sotto slot"), number}, seed_.bytes).bytes);
}

MutableItem& Slot::today() {
    // Each slot has a midnight of its own, so that a device's items do not all change together.
    const std::chrono::seconds offset(Reader(seed_.bytes).u32() % (24h / 1s));
    const std::int64_t day = (calendar_.wallTime() + offset) / 24h;
    if (std::exchange(day_, day) != day || !item_)
        item_ = std::make_unique<MutableItem>(mainline_, secret().publicKey());
    return *item_;
}

MutableItem::Writing Slot::writing(Composer composer) const {
    const auto compose = [&calendar = calendar_, composer = std::move(composer)](
                             const std::optional<krpc::Item>& latest) -> std::optional<krpc::Item> {
        const std::int64_t last = latest ? latest->sequence : 0;
        if (last == INT64_MAX) return std::nullopt;
        // The date outranks copies that the search has missed.
        return krpc::Item{std::max<std::int64_t>(last + 1, calendar.wallTime() / 1s),
                          composer(latest ? ByteView(latest->value) : ByteView())};
    };
    return {compose, [this](ByteView message) { return secret().sign(message); }};
}

}  // namespace sotto
