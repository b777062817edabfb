#include "runtime/workers/batch.h"

#include <linux/sock_diag.h>
#include <netinet/udp.h>

#include "net/transport/system_address.h"

namespace sotto {

void Batch::open() {
    for (std::size_t i = 0; i < count; ++i) {
        if (!std::exchange(items[i].hasJob, false)) continue;
        Packet& packet = items[i].packet;
        BoxJob& job = (*jobs)[i];
        if (job.open(packet.bytes())) {
            packet.openedFor = job.session;
        } else {
            packet.dropBack(packet.size() - 1);
        }
        wipe(job.key.bytes);
    }
}

void Batch::seal() {
    for (std::size_t i = 0; i < count; ++i) {
        if (!std::exchange(items[i].hasJob, false)) continue;
        (*jobs)[i].seal(items[i].packet.bytes());
        wipe((*jobs)[i].key.bytes);
    }
}

namespace batch_io {
namespace {

/// Keeps a run of full datagrams under UDP's 64 kB.
constexpr std::size_t kLongestRun = 48;

/// Expedited Forwarding (RFC 3246), in the upper six bits. Wi-Fi sends such packets first.
constexpr int kVoiceTrafficClass = 46 << 2;

using Items = std::span<Batch::Item>;

/// How many of the first can be cut from one buffer: all of one size, but for a shorter last one.
std::size_t runAtStartOf(Items items) {
    const Batch::Item& first = items.front();
    std::size_t length = 1;
    if (first.packet.messageClass != MessageClass::Bulk) return length;
    for (; length < std::min(items.size(), kLongestRun); ++length) {
        const Batch::Item& next = items[length];
        if (next.address != first.address || next.packet.messageClass != MessageClass::Bulk ||
            next.packet.size() > first.packet.size() ||
            items[length - 1].packet.size() != first.packet.size()) {
            break;
        }
    }
    return length;
}

/// Kernels before 4.18 would ignore the request, and send a run as one datagram.
bool canSegment(int socket) {
    int size = 0;
    socklen_t length = sizeof size;
    return getsockopt(socket, SOL_UDP, UDP_SEGMENT, &size, &length) == 0;
}

/// Room for our own address and one more control message.
struct Controls {
    alignas(
        cmsghdr) std::array<char, CMSG_SPACE(sizeof(in6_pktinfo)) + CMSG_SPACE(sizeof(int))> bytes;
};

template <typename Value>
void attach(msghdr& header, int level, int type, Value value) {
    char* place = static_cast<char*>(header.msg_control) + header.msg_controllen;
    const cmsghdr control{CMSG_LEN(sizeof value), level, type};
    std::memset(place, 0, CMSG_SPACE(sizeof value));
    std::memcpy(place, &control, sizeof control);
    std::memcpy(place + CMSG_LEN(0), &value, sizeof value);
    header.msg_controllen += CMSG_SPACE(sizeof value);
}

// It names no interface, so the route stays the system's choice.
void attachSource(msghdr& header, const Address& source) {
    if (source.isV6()) {
        in6_pktinfo info{};
        std::memcpy(&info.ipi6_addr, source.ip().data(), sizeof info.ipi6_addr);
        return attach(header, SOL_IPV6, IPV6_PKTINFO, info);
    }
    in_pktinfo info{};
    std::memcpy(&info.ipi_spec_dst, source.ip().data(), sizeof info.ipi_spec_dst);
    attach(header, SOL_IP, IP_PKTINFO, info);
}

std::optional<Address> destinationIn(const msghdr& header) {
    const cmsghdr* control = CMSG_FIRSTHDR(&header);
    if (control == nullptr) return std::nullopt;
    const std::uint8_t* data = CMSG_DATA(control);
    if (control->cmsg_level == SOL_IPV6 && control->cmsg_type == IPV6_PKTINFO)
        return Address::fromIp({data + offsetof(in6_pktinfo, ipi6_addr), sizeof(in6_addr)}, 0);
    if (control->cmsg_level != SOL_IP || control->cmsg_type != IP_PKTINFO) return std::nullopt;
    return Address::fromIp({data + offsetof(in_pktinfo, ipi_addr), sizeof(in_addr)}, 0);
}

/// All for one socket. Returns how many were refused.
std::size_t sendAll(int socket, Items items, bool inRuns) {
    struct Extras {
        sockaddr_storage address;
        Controls controls;
    };
    std::array<mmsghdr, Batch::kSize> messages;
    std::array<Extras, Batch::kSize> extras;
    std::array<iovec, Batch::kSize> parts;
    for (std::size_t i = 0; i < items.size(); ++i)
        parts[i] = {items[i].packet.bytes().data(), items[i].packet.size()};

    unsigned count = 0;
    for (std::size_t at = 0; at < items.size(); at += messages[count++].msg_hdr.msg_iovlen) {
        msghdr& header = messages[count].msg_hdr = {};
        extras[count].address = toSystem(items[at].address);
        header.msg_name = &extras[count].address;
        header.msg_namelen = items[at].address.isV6() ? sizeof(sockaddr_in6) : sizeof(sockaddr_in);
        header.msg_iov = &parts[at];
        header.msg_iovlen = inRuns ? runAtStartOf(items.subspan(at)) : 1;
        header.msg_control = extras[count].controls.bytes.data();
        if (const auto& own = items[at].own) attachSource(header, *own);
        if (items[at].packet.messageClass == MessageClass::Voice) {
            const bool isV6 = items[at].address.isV6();
            attach(header, isV6 ? SOL_IPV6 : SOL_IP, isV6 ? IPV6_TCLASS : IP_TOS,
                   kVoiceTrafficClass);
        }
        if (header.msg_iovlen == 1) continue;
        static const bool kCanSegment = canSegment(socket);
        if (!kCanSegment) return sendAll(socket, items, false);
        attach(header, SOL_UDP, UDP_SEGMENT, static_cast<std::uint16_t>(parts[at].iov_len));
    }

    std::size_t refused = 0;
    for (unsigned next = 0; next < count;) {
        const int sent = sendmmsg(socket, &messages[next], count - next, MSG_DONTWAIT);
        if (sent > 0) {
            next += static_cast<unsigned>(sent);
            continue;
        }
        const msghdr& failed = messages[next++].msg_hdr;
        const auto at = static_cast<std::size_t>(failed.msg_iov - parts.data());
        if (errno == EAGAIN) return refused + items.size() - at;
        // Some routes and devices cannot segment.
        refused += failed.msg_iovlen > 1
                       ? sendAll(socket, items.subspan(at, failed.msg_iovlen), false)
                       : 1;
    }
    return refused;
}

}  // namespace

void tellDestinations(const SocketPair& sockets, bool on) {
    const int value = on ? 1 : 0;
    setsockopt(sockets[0], SOL_IP, IP_PKTINFO, &value, sizeof value);
    setsockopt(sockets[1], SOL_IPV6, IPV6_RECVPKTINFO, &value, sizeof value);
}

void receive(int socket, Batch& batch, bool readsDestinations) {
    std::array<Controls, Batch::kSize> controls;
    std::array<mmsghdr, Batch::kSize> messages;
    std::array<sockaddr_in6, Batch::kSize> sources;
    std::array<iovec, Batch::kSize> parts;
    for (Batch::Item& item : batch.used()) std::construct_at(&item.packet);
    for (std::size_t i = 0; i < Batch::kSize; ++i) {
        // An oversized datagram arrives cut short, fails to authenticate, and is counted there.
        const MutableBytes room = batch.items[i].packet.tail();
        parts[i] = {room.data(), room.size()};
        msghdr& header = messages[i].msg_hdr = {};
        header.msg_name = &sources[i];
        header.msg_namelen = sizeof sources[i];
        header.msg_iov = &parts[i];
        header.msg_iovlen = 1;
        header.msg_control = controls[i].bytes.data();
        header.msg_controllen = readsDestinations ? sizeof controls[i] : 0;
    }
    const int count = recvmmsg(socket, messages.data(), Batch::kSize, MSG_DONTWAIT, nullptr);
    batch.count = static_cast<std::size_t>(std::max(count, 0));
    for (std::size_t i = 0; i < batch.count; ++i) {
        batch.items[i].address = fromSystem(&sources[i]);
        batch.items[i].own = destinationIn(messages[i].msg_hdr);
        batch.items[i].packet.extend(messages[i].msg_len);
    }
}

std::size_t send(const SocketPair& sockets, Batch& batch) {
    std::size_t refused = 0;
    for (Items rest = batch.used(); !rest.empty();) {
        const bool isV6 = rest.front().address.isV6();
        const auto other = std::ranges::find_if(
            rest, [&](const Batch::Item& item) { return item.address.isV6() != isV6; });
        refused += sendAll(sockets[isV6 ? 1 : 0], {rest.begin(), other}, true);
        rest = {other, rest.end()};
    }
    batch.count = 0;
    return refused;
}

Backlog backlogOf(int socket) {
    std::array<std::uint32_t, SK_MEMINFO_VARS> memory{};
    socklen_t length = sizeof memory;
    if (getsockopt(socket, SOL_SOCKET, SO_MEMINFO, memory.data(), &length) != 0) return {};
    return {memory[SK_MEMINFO_RMEM_ALLOC] / static_cast<double>(memory[SK_MEMINFO_RCVBUF]),
            memory[SK_MEMINFO_DROPS]};
}

}  // namespace batch_io
}  // namespace sotto
