#pragma once

#include <functional>

#include "base/packet.h"
#include "net/transport/address.h"

namespace sotto::load {

/// A datagram from or to one of many stations, each of which has an address in 127.0.0.0/8.
struct Shot {
    std::uint32_t station = 0;
    std::uint16_t port = 0;  ///< at 127.0.0.1
    Bytes bytes;
    Duration at{};  ///< by the clock of Switchboard::time(); when it left, or arrived
};

/// One UDP socket, tied to loopback, that speaks for all stations.
class Switchboard {
public:
    static constexpr std::size_t kBatch = 64;

    Switchboard();
    ~Switchboard();
    Switchboard(const Switchboard&) = delete;
    Switchboard& operator=(const Switchboard&) = delete;

    /// The clock with which the kernel stamps arrivals.
    static Duration time();
    [[nodiscard]] Address addressOf(std::uint32_t station) const;
    /// Stations 0 and 1 are in a call, and so on.
    static Address partnerOf(const Address& station);

    void send(std::uint32_t station, std::uint16_t port, ByteView bytes);
    /// At most kBatch.
    void send(std::span<Shot> shots);
    /// Fills at most kBatch, and returns how many.
    std::size_t receive(std::span<Shot> shots);
    /// Returns how many there were.
    std::size_t drain(const std::function<void(const Shot&)>& each);
    /// Those that arrived when the buffer was full.
    [[nodiscard]] std::uint32_t overflowed() const;

private:
    int socket_;
    std::uint16_t port_;
};

/// Bound to 127.0.0.1, with the buffers that a node asks for.
int loopbackSocket();
std::uint16_t portOf(int socket);
Address loopback(std::uint16_t port);

}  // namespace sotto::load
