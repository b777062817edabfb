#pragma once

#include "base/packet.h"
#include "net/transport/address.h"
#include "runtime/io/uv_handle.h"
#include "runtime/workers/pipeline.h"

namespace sotto {

/// A node's UDP port, on IPv4, IPv6 or both. Lives on its loop's thread, and dies before the loop.
class UdpSockets {
public:
    UdpSockets(EventLoop& loop, std::size_t workers, const Pipeline::Handlers& handlers)
        : loop_(loop),
          receiver_(handlers.receive),
          pipeline_(Pipeline::make(loop, workers, handlers)) {}
    UdpSockets(const UdpSockets&) = delete;
    UdpSockets& operator=(const UdpSockets&) = delete;

    /// Binds that address alone, and returns it with the port that it got.
    Result<Address> bind(const Address& address);
    /// Binds every address of both families, or of IPv4 on a machine without IPv6.
    Result<Address> bindAll(std::uint16_t port);

    /// A datagram that the system cannot take is dropped. See Pipeline for all four.
    bool send(const Address& to, const Packet& packet, const BoxJob* unsealed = nullptr);
    [[nodiscard]] bool offersToSeal() const { return pipeline_ && pipeline_->offersToSeal(); }
    void flush() {
        if (pipeline_) pipeline_->flush();
    }
    [[nodiscard]] PipelineCounters counters() const {
        return pipeline_ ? pipeline_->counters() : PipelineCounters();
    }

    void answerFrom(std::span<const Address> secondary) {
        if (pipeline_) pipeline_->answerFrom(secondary);
    }
    void sendFromFreshPort(const Address& to, const Packet& packet);

    /// Hears beacons on the networks of those IPv4 addresses, in place of any earlier ones.
    void joinLan(std::span<const Address> interfaces);
    void sendToLan(const Packet& packet);

private:
    int open(const Address& address);
    /// One datagram at a time, for what the pipeline does not read.
    int listen(uv_udp_t* handle);
    void receive(std::size_t size, const sockaddr* from);

    EventLoop& loop_;
    std::function<void(const Address& from, Packet& packet)> receiver_;
    std::unique_ptr<Pipeline> pipeline_;
    std::array<UvHandle<uv_udp_t>, 2> handles_;  ///< IPv4, IPv6
    UvHandle<uv_udp_t> lan_;
    std::vector<std::string> lanInterfaces_;
    std::optional<Address> only_;  ///< the one address that we may send from
    Packet incoming_;
};

/// Binds a socket with wide buffers, and returns libuv's status.
int openUdp(EventLoop& loop, UvHandle<uv_udp_t>& owned, const Address& address);
Address boundAddressOf(const uv_udp_t* handle);
/// False if the handle is null, or the system cannot take it now.
bool sendOn(uv_udp_t* handle, const Address& to, ByteView bytes);

/// `status` is libuv's.
tl::unexpected<Message> bindFailure(int status, const Address& address);
Address anyV6(std::uint16_t port);

}  // namespace sotto
