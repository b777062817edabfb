#include "load/switchboard.h"

#include <unistd.h>

#include "base/wire.h"
#include "net/transport/system_address.h"
#include "runtime/workers/batch.h"

namespace sotto::load {
namespace {

constexpr std::uint32_t kFirstStation = 0x7F010000;  // 127.1.0.0
constexpr int kBufferBytes = 4 << 20;

int boundSocket(const Address& address) {
    const int socket = ::socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    setsockopt(socket, SOL_SOCKET, SO_RCVBUF, &kBufferBytes, sizeof kBufferBytes);
    const sockaddr_storage system = toSystem(address);
    if ((address.isUnspecified() &&
         setsockopt(socket, SOL_SOCKET, SO_BINDTODEVICE, "lo", 2) != 0) ||
        bind(socket, reinterpret_cast<const sockaddr*>(&system), sizeof(sockaddr_in)) != 0) {
        throw std::system_error(errno, std::generic_category(), "a socket on loopback");
    }
    return socket;
}

struct Envelope {
    void describe(msghdr& header, MutableBytes content, std::size_t controlBytes) {
        part = {content.data(), content.size()};
        header = {&far, sizeof far, &part, 1, control.data(), controlBytes, 0};
    }

    sockaddr_in far;
    iovec part;
    alignas(cmsghdr) std::array<char, 64> control;
};

}  // namespace

int loopbackSocket() {
    return boundSocket(loopback(0));
}

std::uint16_t portOf(int socket) {
    sockaddr_in address{};
    socklen_t size = sizeof address;
    getsockname(socket, reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin_port);
}

Address loopback(std::uint16_t port) {
    return Address::fromIp(Bytes{127, 0, 0, 1}, port).value();
}

Switchboard::Switchboard() : socket_(boundSocket({})), port_(portOf(socket_)) {
    const int on = 1;
    setsockopt(socket_, SOL_IP, IP_PKTINFO, &on, sizeof on);
    setsockopt(socket_, SOL_SOCKET, SO_TIMESTAMPNS, &on, sizeof on);
    // Allowed to root alone. Without it, a stall here may look like the relay's loss.
    const int plenty = 8 * kBufferBytes;
    setsockopt(socket_, SOL_SOCKET, SO_RCVBUFFORCE, &plenty, sizeof plenty);
}

Switchboard::~Switchboard() {
    close(socket_);
}

Duration Switchboard::time() {
    return std::chrono::system_clock::now().time_since_epoch();
}

Address Switchboard::addressOf(std::uint32_t station) const {
    std::array<std::uint8_t, 4> ip{};
    Writer(ip).u32(kFirstStation + station);
    return Address::fromIp(ip, port_).value();
}

Address Switchboard::partnerOf(const Address& station) {
    std::array<std::uint8_t, 4> ip{};
    Writer(ip).u32(Reader(station.ip()).u32() ^ 1U);
    return Address::fromIp(ip, station.port()).value();
}

void Switchboard::send(std::uint32_t station, std::uint16_t port, ByteView bytes) {
    Shot shot{station, port, Bytes(bytes.begin(), bytes.end())};
    send({&shot, 1});
}

void Switchboard::send(std::span<Shot> shots) {
    std::array<mmsghdr, kBatch> messages;
    std::array<Envelope, kBatch> envelopes;
    const Duration at = time();
    for (std::size_t i = 0; i < shots.size(); ++i) {
        shots[i].at = at;
        envelopes[i].far = {AF_INET, htons(shots[i].port), {htonl(INADDR_LOOPBACK)}, {}};
        envelopes[i].describe(messages[i].msg_hdr, shots[i].bytes, CMSG_SPACE(sizeof(in_pktinfo)));
        const in_pktinfo source{0, {htonl(kFirstStation + shots[i].station)}, {}};
        cmsghdr* control = CMSG_FIRSTHDR(&messages[i].msg_hdr);
        control->cmsg_len = CMSG_LEN(sizeof source);
        control->cmsg_level = SOL_IP;
        control->cmsg_type = IP_PKTINFO;
        std::memcpy(CMSG_DATA(control), &source, sizeof source);
    }
    const auto count = static_cast<int>(shots.size());
    if (sendmmsg(socket_, messages.data(), count, 0) != count)
        throw std::system_error(errno, std::generic_category(), "sending the load");
}

std::size_t Switchboard::receive(std::span<Shot> shots) {
    std::array<mmsghdr, kBatch> messages;
    std::array<Envelope, kBatch> envelopes;
    std::array<std::array<std::uint8_t, kMaxDatagramBytes>, kBatch> contents;
    const auto room = static_cast<unsigned>(std::min(shots.size(), kBatch));
    for (std::size_t i = 0; i < room; ++i)
        envelopes[i].describe(messages[i].msg_hdr, contents[i], envelopes[i].control.size());
    const int count = std::max(recvmmsg(socket_, messages.data(), room, MSG_DONTWAIT, nullptr), 0);
    for (int i = 0; i < count; ++i) {
        Shot& shot = shots[i];
        shot.port = ntohs(envelopes[i].far.sin_port);
        shot.bytes.assign(contents[i].begin(), contents[i].begin() + messages[i].msg_len);
        msghdr* header = &messages[i].msg_hdr;
        for (cmsghdr* each = CMSG_FIRSTHDR(header); each != nullptr;
             each = CMSG_NXTHDR(header, each)) {
            if (each->cmsg_level == SOL_IP) {
                in_pktinfo to{};
                std::memcpy(&to, CMSG_DATA(each), sizeof to);
                shot.station = ntohl(to.ipi_addr.s_addr) - kFirstStation;
            } else {
                timespec stamp{};
                std::memcpy(&stamp, CMSG_DATA(each), sizeof stamp);
                shot.at = stamp.tv_sec * 1s + stamp.tv_nsec * 1ns;
            }
        }
    }
    return count;
}

std::size_t Switchboard::drain(const std::function<void(const Shot&)>& each) {
    std::array<Shot, kBatch> shots;
    std::size_t total = 0;
    for (std::size_t count = kBatch; count == kBatch; total += count) {
        count = receive(shots);
        std::for_each_n(shots.begin(), count, each);
    }
    return total;
}

std::uint32_t Switchboard::overflowed() const {
    return batch_io::backlogOf(socket_).dropped;
}

}  // namespace sotto::load
