#include "runtime/io/tcp_sockets.h"

#include "net/transport/connection_slots.h"
#include "net/transport/system_address.h"
#include "runtime/platform/platform.h"

namespace sotto {
namespace {

constexpr int kBacklog = 128;
constexpr std::size_t kReadBytes = std::size_t{32} * 1024;
/// The system gets more only when it has less than this left to send, and then at most a batch.
constexpr std::size_t kUnsentLimit = 256;
constexpr std::size_t kBatchBytes = 4096;

/// UDP may have failed because large packets vanish, and TCP's own would then vanish too. This size
/// makes packets of 576 bytes, which every IPv4 host must take.
constexpr int kFallbackSegmentBytes = 536;

constexpr Duration kPoll = 1ms;
constexpr Duration kSweep = 200ms;
constexpr Duration kUnansweredLimit = 5s;
/// By then TCP's back-off is so long that a new connection is quicker.
constexpr Duration kBlockedLimit = 4s;
/// Longer than a link lasts unused.
constexpr Duration kIdleLimit = 70s;

TimePoint now() {
    return SystemClock().now();
}

const sockaddr* raw(const sockaddr_storage& storage) {
    return reinterpret_cast<const sockaddr*>(&storage);
}

std::size_t unsentBytes(const UvHandle<uv_tcp_t>& handle) {
    uv_os_fd_t socket{};
    if (uv_fileno(reinterpret_cast<const uv_handle_t*>(handle.get()), &socket) != 0) return 0;
    return platform::unsentBytes(socket);
}

}  // namespace

TcpSockets::TcpSockets(EventLoop& loop, Receiver receiver)
    : loop_(loop), receiver_(std::move(receiver)), timer_(new uv_timer_t{}) {
    uv_timer_init(loop_.raw(), timer_.get());
    timer_->data = this;
}

int TcpSockets::listen(const Address& address) {
    UvHandle<uv_tcp_t>& listener = listeners_[address.isV6() ? 1 : 0];
    listener.reset(new uv_tcp_t{});
    uv_tcp_init(loop_.raw(), listener.get());
    listener->data = this;
    int status =
        uv_tcp_bind(listener.get(), raw(toSystem(address)), address.isV6() ? UV_TCP_IPV6ONLY : 0);
    if (status == 0) {
        status = uv_listen(asStream(listener), kBacklog, [](uv_stream_t* stream, int result) {
            if (result == 0) static_cast<TcpSockets*>(stream->data)->accept(stream);
        });
    }
    if (status != 0) listener.reset();
    return status;
}

TcpSockets::Connection& TcpSockets::add(const Address& address) {
    connections_.erase(address);
    Connection& connection = connections_.emplace(address, Connection{this, address}).first->second;
    connection.activeAt = now();
    tickWithin(kSweep);
    return connection;
}

std::size_t TcpSockets::count(bool accepted) const {
    return static_cast<std::size_t>(std::ranges::count_if(connections_, [&](const auto& each) {
        return each.second.handle && each.first.isAccepted() == accepted;
    }));
}

bool TcpSockets::makeRoomFor(const Address& newcomer) {
    std::vector<ConnectionSlot> slots;
    for (const auto& [address, each] : connections_) {
        if (address.isAccepted() && each.handle)
            slots.push_back({address, each.answered, each.activeAt});
    }
    const auto yields = whoYields(slots, newcomer);
    return yields && connections_.erase(*yields) != 0;
}

void TcpSockets::accept(uv_stream_t* listener) {
    UvHandle<uv_tcp_t> handle(new uv_tcp_t{});
    uv_tcp_init(loop_.raw(), handle.get());
    sockaddr_storage system{};
    int size = sizeof system;
    if (uv_accept(listener, asStream(handle)) != 0 ||
        uv_tcp_getpeername(handle.get(), reinterpret_cast<sockaddr*>(&system), &size) != 0) {
        return;
    }
    if (count(true) >= kMaxConnections && !makeRoomFor(fromSystem(&system))) return;
    Connection& connection = add(fromSystem(&system).asAccepted());
    connection.handle = std::move(handle);
    connection.handle->data = &connection;
    start(connection);
}

TcpSockets::Connection* TcpSockets::dial(const Address& to) {
    if (to.isAccepted() || (source_ && source_->isV6() != to.isV6()) ||
        count(false) >= kMaxConnections) {
        return nullptr;
    }
    Connection& connection = add(to);
    connection.handle.reset(new uv_tcp_t{});
    // This makes the socket at once. If that fails, so does the connection.
    if (uv_tcp_init_ex(loop_.raw(), connection.handle.get(), to.isV6() ? AF_INET6 : AF_INET) != 0)
        uv_tcp_init(loop_.raw(), connection.handle.get());
    uv_os_fd_t socket{};
    if (isFallback_ &&
        uv_fileno(reinterpret_cast<uv_handle_t*>(connection.handle.get()), &socket) == 0)
        platform::limitSegments(socket, kFallbackSegmentBytes);
    connection.handle->data = &connection;
    const auto connected = [](uv_connect_t* done, int status) {
        const std::unique_ptr<uv_connect_t> owned(done);
        auto* dialled = static_cast<Connection*>(done->handle->data);
        if (dialled == nullptr) return;
        if (status != 0) return dialled->owner->drop(*dialled);
        dialled->owner->start(*dialled);
    };
    auto request = std::make_unique<uv_connect_t>();
    if ((source_ && uv_tcp_bind(connection.handle.get(), raw(toSystem(*source_)), 0) != 0) ||
        uv_tcp_connect(request.get(), connection.handle.get(), raw(toSystem(to)), connected) != 0) {
        drop(connection);
    } else {
        static_cast<void>(request.release());  // to the callback
    }
    return &connection;
}

void TcpSockets::start(Connection& connection) {
    connection.connected = true;
    incoming_.resize(kReadBytes);
    uv_tcp_nodelay(connection.handle.get(), 1);
    const auto provide = [](uv_handle_t* handle, std::size_t /*suggested*/, uv_buf_t* buffer) {
        Bytes& room = static_cast<Connection*>(handle->data)->owner->incoming_;
        *buffer =
            uv_buf_init(reinterpret_cast<char*>(room.data()), static_cast<unsigned>(room.size()));
    };
    const auto received = [](uv_stream_t* stream, ssize_t size, const uv_buf_t* /*buffer*/) {
        auto* from = static_cast<Connection*>(stream->data);
        from->owner->read(*from, size);
    };
    if (uv_read_start(asStream(connection.handle), provide, received) != 0) return drop(connection);
    flush(connection);
}

void TcpSockets::read(Connection& connection, ssize_t size) {
    const auto deliver = [this, &connection](Packet& packet) {
        packet.times.arrived = now();
        if (!connection.address.isAccepted()) connection.answered = true;
        if (connection.answered) connection.activeAt = packet.times.arrived;
        receiver_(connection.address, packet);
    };
    if (size < 0 || !connection.reader.read(
                        ByteView(incoming_).first(static_cast<std::size_t>(size)), deliver)) {
        drop(connection);
    }
}

bool TcpSockets::send(const Address& to, const Packet& packet) {
    const auto found = connections_.find(to);
    Connection* connection = found != connections_.end() ? &found->second : dial(to);
    if (connection == nullptr || !connection->handle || !connection->queue.push(packet))
        return false;
    if (to.isAccepted()) connection->answered = true;
    if (connection->answered) connection->activeAt = now();
    flush(*connection);
    return true;
}

void TcpSockets::flush(Connection& connection) {
    if (!connection.connected) return;
    Bytes& unwritten = connection.unwritten;
    while (!unwritten.empty() ||
           (!connection.queue.empty() && unsentBytes(connection.handle) < kUnsentLimit)) {
        if (unwritten.empty()) {
            while (unwritten.size() < kBatchBytes && connection.queue.popInto(now(), unwritten)) {
            }
            if (unwritten.empty()) break;
        }
        const uv_buf_t buffer = uv_buf_init(reinterpret_cast<char*>(unwritten.data()),
                                            static_cast<unsigned>(unwritten.size()));
        const int written = uv_try_write(asStream(connection.handle), &buffer, 1);
        if (written == UV_EAGAIN) break;
        if (written < 0) return drop(connection);
        unwritten.erase(unwritten.begin(), unwritten.begin() + written);
        connection.blockedSince = kNever;
    }
    const bool blocked = !unwritten.empty() || !connection.queue.empty();
    connection.blockedSince = blocked ? std::min(connection.blockedSince, now()) : kNever;
    if (blocked) tickWithin(kPoll);
}

// The entry stays until the next sweep, which spaces out the dials to an address that refuses.
void TcpSockets::drop(Connection& connection) {
    connection.handle.reset();
    connection.connected = false;
    connection.activeAt = now();
}

void TcpSockets::tick() {
    tickAt_ = kNever;
    const TimePoint time = now();
    for (auto entry = connections_.begin(); entry != connections_.end();) {
        Connection& connection = entry->second;
        flush(connection);
        Duration limit = connection.answered ? kIdleLimit : kUnansweredLimit;
        if (!connection.handle) limit = kSweep / 2;
        const bool stuck =
            connection.blockedSince != kNever && time - connection.blockedSince >= kBlockedLimit;
        const bool over = stuck || time - connection.activeAt >= limit;
        entry = over ? connections_.erase(entry) : std::next(entry);
    }
    if (!connections_.empty()) tickWithin(kSweep);
}

void TcpSockets::tickWithin(Duration wait) {
    if (now() + wait >= tickAt_) return;
    tickAt_ = now() + wait;
    uv_timer_start(
        timer_.get(), [](uv_timer_t* timer) { static_cast<TcpSockets*>(timer->data)->tick(); },
        static_cast<std::uint64_t>(wait / 1ms), 0);
}

}  // namespace sotto
