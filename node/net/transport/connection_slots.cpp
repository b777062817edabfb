#include "net/transport/connection_slots.h"

#include <map>

namespace sotto {

std::optional<Address> whoYields(std::span<const ConnectionSlot> slots, const Address& newcomer) {
    std::map<Address, std::size_t> held{{newcomer.site(), 1}};
    for (const ConnectionSlot& slot : slots) ++held[slot.address.site()];
    const auto chosen = std::ranges::max_element(slots, {}, [&](const ConnectionSlot& slot) {
        return std::tuple(held[slot.address.site()], !slot.isAnswered,
                          -slot.activeAt.time_since_epoch());
    });
    if (chosen == slots.end() ||
        (chosen->isAnswered && held[chosen->address.site()] <= held[newcomer.site()]))
        return std::nullopt;
    return chosen->address;
}

}  // namespace sotto
