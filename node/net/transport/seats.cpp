#include "net/transport/seats.h"

#include <map>

namespace sotto {

std::optional<Address> whoYields(std::span<const Seat> seats, const Address& newcomer) {
    std::map<Address, std::size_t> held{{newcomer.site(), 1}};
    for (const Seat& seat : seats) ++held[seat.address.site()];
    const auto chosen = std::ranges::max_element(seats, {}, [&](const Seat& seat) {
        return std::tuple(held[seat.address.site()], !seat.isAnswered,
                          -seat.activeAt.time_since_epoch());
    });
    if (chosen == seats.end() ||
        (chosen->isAnswered && held[chosen->address.site()] <= held[newcomer.site()]))
        return std::nullopt;
    return chosen->address;
}

}  // namespace sotto
