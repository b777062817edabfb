#pragma once

#include <functional>

#include "base/packet.h"

namespace sotto {

namespace pb {
class DhtMessage;
class DhtPart;
}  // namespace pb

/// The first byte of a DhtMessage among the messages between neighbours.
inline constexpr std::uint8_t kDhtKind = 0;

/// Hands over the message in one packet, or else its parts. One that needs too many is dropped.
void sendInParts(const pb::DhtMessage& message, std::uint32_t id,
                 const std::function<void(Packet&)>& send);

/// Puts one neighbour's parts together again.
class PartJoiner {
public:
    static constexpr std::size_t kMaxParts = 4;
    static constexpr std::size_t kPartBytes = 1100;

    /// The whole message, once this was the last part that it lacked.
    std::optional<std::string> add(const pb::DhtPart& part);

private:
    struct Partial {
        std::uint32_t id;
        std::vector<std::string> parts;
    };
    /// More than one, since the network may reorder. The oldest goes.
    static constexpr std::size_t kMaxPartials = 4;

    std::vector<Partial> partials_;
};

}  // namespace sotto
