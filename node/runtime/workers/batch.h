#pragma once

#include <atomic>

#include "crypto/symmetric.h"
#include "net/transport/datagram.h"

namespace sotto {

/// Datagrams that share a system call, with the crypto still to be done on them. It refers to
/// nothing else, so any one thread may hold it.
struct Batch {
    static constexpr std::size_t kSize = 64;

    struct Item {
        Address address;
        bool hasJob = false;
        Packet packet;
        std::optional<Address> own{};  ///< that it came to or is to leave from, where that matters
    };

    [[nodiscard]] std::span<Item> used() { return std::span(items).first(count); }
    [[nodiscard]] bool isFull() const { return count == kSize; }

    // Each does the jobs and wipes their keys.
    /// A datagram that fails is cut to its first byte, so that the stack counts it.
    void open();
    void seal();

    std::array<Item, kSize> items;
    Locked<std::array<BoxJob, kSize>> jobs;
    std::size_t count = 0;
};

/// Linux's batched calls on a UDP socket that does not block.
namespace batch_io {

/// The sockets for IPv4 and IPv6; -1 for none.
using SocketPair = std::array<int, 2>;

/// Whether the system is to say which of our addresses each datagram came to.
void tellDestinations(const SocketPair& sockets, bool on);
/// Fills the batch with what waits.
void receive(int socket, Batch& batch, bool readsDestinations = false);
/// Empties the batch, and returns how many the system refused. Runs of bulk to one address go as
/// one buffer, which the system or the network card cuts up.
std::size_t send(const SocketPair& sockets, Batch& batch);

struct Backlog {
    double fullness = 0;  ///< of the receive buffer
    std::uint32_t dropped = 0;
};
Backlog backlogOf(int socket);

}  // namespace batch_io
}  // namespace sotto
