#include "runtime/io/udp_sockets.h"

#include "net/transport/system_address.h"

namespace sotto {
namespace {

/// Room for a burst of bulk while the loop is busy, as far as the system allows.
constexpr int kBufferBytes = 2 * 1024 * 1024;

/// In the scope that RFC 2365 keeps to one site. Beacons leave with a hop limit of 1.
Address lanGroup() {
    return Address::fromIp(std::array<std::uint8_t, 4>{239, 255, 83, 79}, 47383)
        .value_or(Address());
}

/// The group alone where the system can, so that the port hears nothing else.
Address lanBinding() {
#ifdef _WIN32
    return Address().withPort(lanGroup().port());
#else
    return lanGroup();
#endif
}

int bindUdp(EventLoop& loop, UvHandle<uv_udp_t>& owned, const Address& address, unsigned flags) {
    owned.reset(new uv_udp_t{});
    uv_udp_init(loop.raw(), owned.get());
    const sockaddr_storage system = toSystem(address);
    const int status = uv_udp_bind(owned.get(), reinterpret_cast<const sockaddr*>(&system), flags);
    if (status != 0) owned.reset();
    return status;
}

}  // namespace

int openUdp(EventLoop& loop, UvHandle<uv_udp_t>& owned, const Address& address) {
    const int status = bindUdp(loop, owned, address, address.isV6() ? UV_UDP_IPV6ONLY : 0);
    if (status != 0) return status;
    for (const auto resize : {uv_recv_buffer_size, uv_send_buffer_size}) {
        int size = kBufferBytes;
        resize(reinterpret_cast<uv_handle_t*>(owned.get()), &size);
    }
    return 0;
}

Address boundAddressOf(const uv_udp_t* handle) {
    sockaddr_storage system{};
    int size = sizeof system;
    uv_udp_getsockname(handle, reinterpret_cast<sockaddr*>(&system), &size);
    return fromSystem(&system);
}

bool sendOn(uv_udp_t* handle, const Address& to, ByteView bytes) {
    if (handle == nullptr) return false;
    const sockaddr_storage system = toSystem(to);
    // libuv's buffer type has no const form; it only reads.
    auto* data = reinterpret_cast<char*>(const_cast<std::uint8_t*>(bytes.data()));
    const uv_buf_t buffer = uv_buf_init(data, static_cast<unsigned>(bytes.size()));
    return uv_udp_try_send(handle, &buffer, 1, reinterpret_cast<const sockaddr*>(&system)) >= 0;
}

tl::unexpected<Message> bindFailure(int status, const Address& address) {
    if (status == UV_EADDRINUSE) {
        return failure(Code::PortInUse, std::to_string(address.port()));
    }
    if (status == UV_EACCES) {
        return failure(Code::PortForbidden, std::to_string(address.port()));
    }
    if (status == UV_EADDRNOTAVAIL) {
        return failure(Code::AddressNotLocal, address.toString());
    }
    return failure(Code::CannotListen, address.toString(), uv_strerror(status));
}

Address anyV6(std::uint16_t port) {
    return Address::fromIp(std::array<std::uint8_t, 16>{}, port).value_or(Address());
}

int UdpSockets::open(const Address& address) {
    auto& owned = handles_[address.isV6() ? 1 : 0];
    int status = openUdp(loop_, owned, address);
    if (status != 0) return status;
    uv_os_fd_t socket{};
    uv_fileno(reinterpret_cast<uv_handle_t*>(owned.get()), &socket);
    status = pipeline_ ? pipeline_->adopt(socket, address.isV6()) : listen(owned.get());
    if (status != 0) owned.reset();
    return status;
}

int UdpSockets::listen(uv_udp_t* handle) {
    handle->data = this;
    const auto provide = [](uv_handle_t* udp, std::size_t /*suggested*/, uv_buf_t* buffer) {
        Packet& packet = static_cast<UdpSockets*>(udp->data)->incoming_;
        const MutableBytes room = std::construct_at(&packet)->tail();
        *buffer =
            uv_buf_init(reinterpret_cast<char*>(room.data()), static_cast<unsigned>(room.size()));
    };
    // An oversized datagram arrives cut short, fails to authenticate, and is counted there.
    const auto received = [](uv_udp_t* udp, ssize_t size, const uv_buf_t* /*buffer*/,
                             const sockaddr* from, unsigned /*flags*/) {
        if (size < 0 || from == nullptr) return;
        static_cast<UdpSockets*>(udp->data)->receive(static_cast<std::size_t>(size), from);
    };
    return uv_udp_recv_start(handle, provide, received);
}

void UdpSockets::receive(std::size_t size, const sockaddr* from) {
    incoming_.extend(size);
    incoming_.times.arrived = SystemClock().now();
    receiver_(fromSystem(from), incoming_);
}

Result<Address> UdpSockets::bind(const Address& address) {
    if (const int status = open(address); status != 0) return bindFailure(status, address);
    if (!address.isUnspecified()) only_ = address.withPort(0);
    return boundAddressOf(handles_[address.isV6() ? 1 : 0].get());
}

Result<Address> UdpSockets::bindAll(std::uint16_t port) {
    auto bound = bind(Address().withPort(port));
    if (!bound) return bound;
    const Address v6 = anyV6(bound->port());
    const int status = open(v6);
    return status == UV_EADDRINUSE ? bindFailure(status, v6) : bound;
}

bool UdpSockets::send(const Address& to, const Packet& packet, const BoxJob* unsealed) {
    if (pipeline_) return pipeline_->send(to, packet, unsealed);
    return sendOn(handles_[to.isV6() ? 1 : 0].get(), to, packet.bytes());
}

void UdpSockets::sendFromFreshPort(const Address& to, const Packet& packet) {
    UvHandle<uv_udp_t> fresh;
    const Address from = only_.value_or(to.isV6() ? anyV6(0) : Address());
    if (bindUdp(loop_, fresh, from, 0) == 0) sendOn(fresh.get(), to, packet.bytes());
}

void UdpSockets::joinLan(std::span<const Address> interfaces) {
    lanInterfaces_.clear();
    if (!handles_[0] || bindUdp(loop_, lan_, lanBinding(), UV_UDP_REUSEADDR) != 0 ||
        listen(lan_.get()) != 0)
        return;
    for (const Address& address : interfaces) {
        if (address.isV6()) continue;
        lanInterfaces_.push_back(ipOf(address));
        uv_udp_set_membership(lan_.get(), ipOf(lanGroup()).c_str(), lanInterfaces_.back().c_str(),
                              UV_JOIN_GROUP);
    }
}

void UdpSockets::sendToLan(const Packet& packet) {
    for (const std::string& each : lanInterfaces_) {
        if (uv_udp_set_multicast_interface(handles_[0].get(), each.c_str()) == 0)
            sendOn(handles_[0].get(), lanGroup(), packet.bytes());
    }
}

}  // namespace sotto
