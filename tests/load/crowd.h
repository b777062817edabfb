#pragma once

#include <memory>

#include "identity/contacts/contact_uri.h"
#include "load/switchboard.h"

namespace sotto::load {

/// As a call on a clean network sends them.
inline constexpr std::size_t kVoiceBytes = 120;
inline constexpr double kPacketsPerCall = 200;

/// Pairs of stations that talk through one relay, in the protocol of that relay.
class Crowd {
public:
    virtual ~Crowd() = default;

    /// Adds calls until there are so many. Throws if the relay will not have them.
    virtual void grow(std::size_t calls) = 0;
    /// Adds stations that are linked, but in no call.
    virtual void link(std::size_t /*count*/) {}
    /// A datagram for the station's partner, ready to send, that carries `number`.
    virtual Shot prepare(std::uint32_t station, std::uint32_t number) = 0;
    /// Takes whatever has come from the relay, and returns its number if it has one.
    virtual std::optional<std::uint32_t> take(const Shot& shot) = 0;

    Switchboard board;
    std::uint32_t stations = 0;
};

/// Phones with real links, which script the little that a relay needs of the layers above.
std::unique_ptr<Crowd> sottoCrowd(const PeerKey& relay, std::uint16_t port);
/// One TURN allocation for each call, with a channel to the other station.
std::unique_ptr<Crowd> turnCrowd(std::uint16_t port);
/// For forwardBarely().
std::unique_ptr<Crowd> bareCrowd(std::uint16_t port, std::size_t datagramBytes);

}  // namespace sotto::load
