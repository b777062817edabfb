#include "runtime/io/quic_sockets.h"

#include "net/transport/system_address.h"
#include "runtime/io/udp_sockets.h"

namespace sotto {

QuicSockets::QuicSockets(EventLoop& loop, Receiver receiver)
    : loop_(loop), receiver_(std::move(receiver)), timer_(new uv_timer_t{}) {
    uv_timer_init(loop_.raw(), timer_.get());
    timer_->data = this;
}

QuicSockets::~QuicSockets() {
    if (endpoint_) endpoint_->close(SystemClock().now());
}

QuicSockets::Socket& QuicSockets::socketFor(Side side, const Address& address) {
    return sockets_[(side == Side::Listener ? 0U : 2U) + (address.isV6() ? 1U : 0U)];
}

QuicEndpoint& QuicSockets::endpoint() {
    if (!endpoint_)
        endpoint_ =
            QuicEndpoint::make(random_, {std::bind_front(&QuicSockets::transmit, this), receiver_});
    return *endpoint_;
}

int QuicSockets::open(Side side, const Address& address) {
    Socket& socket = socketFor(side, address) = {this, side};
    if (const int status = openUdp(loop_, socket.handle, address); status != 0) return status;
    socket.handle->data = &socket;
    const auto provide = [](uv_handle_t* handle, std::size_t /*suggested*/, uv_buf_t* buffer) {
        auto& room = static_cast<Socket*>(handle->data)->owner->incoming_;
        *buffer = uv_buf_init(reinterpret_cast<char*>(room.data()),
                              unsigned{QuicEndpoint::kMaxPacketBytes});
    };
    const auto received = [](uv_udp_t* handle, ssize_t size, const uv_buf_t* /*buffer*/,
                             const sockaddr* from, unsigned /*flags*/) {
        if (size < 0 || from == nullptr) return;
        const Socket& at = *static_cast<Socket*>(handle->data);
        QuicSockets& self = *at.owner;
        self.endpoint().receive(SystemClock().now(), at.side, fromSystem(from),
                                ByteView(self.incoming_).first(static_cast<std::size_t>(size)));
        self.arm();
    };
    return uv_udp_recv_start(socket.handle.get(), provide, received);
}

Result<Address> QuicSockets::listen(const Address& address, bool everywhere) {
    if (!QuicEndpoint::isBuiltIn()) return failure(Code::BuiltWithoutQuic);
    const Address first = everywhere ? Address().withPort(address.port()) : address;
    if (const int status = open(Side::Listener, first); status != 0)
        return bindFailure(status, first);
    const Address bound = boundAddressOf(socketFor(Side::Listener, first).handle.get());
    if (everywhere) open(Side::Listener, anyV6(bound.port()));
    return bound;
}

bool QuicSockets::send(const Address& to, const Packet& packet) {
    if (!to.isAccepted() && !socketFor(Side::Dialler, to).handle) {
        const Address from = source_.value_or(to.isV6() ? anyV6(0) : Address());
        if (from.isV6() != to.isV6() || open(Side::Dialler, from) != 0) return false;
    }
    const bool sent = endpoint().send(SystemClock().now(), to, packet);
    arm();
    return sent;
}

void QuicSockets::transmit(Side side, const Address& to, ByteView packet) {
    sendOn(socketFor(side, to).handle.get(), to, packet);
}

void QuicSockets::arm() {
    if (endpoint_->nextDeadline() >= armedFor_) return;
    armedFor_ = endpoint_->nextDeadline();
    const auto fire = [](uv_timer_t* timer) {
        auto& self = *static_cast<QuicSockets*>(timer->data);
        self.armedFor_ = kNever;
        self.endpoint_->advance(SystemClock().now());
        self.arm();
    };
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(armedFor_ - SystemClock().now());
    uv_timer_start(timer_.get(), fire, static_cast<std::uint64_t>(std::max(wait, 1ms).count()), 0);
}

}  // namespace sotto
