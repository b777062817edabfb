#ifdef __linux__
#include <linux/netlink.h>
#include <linux/rtnetlink.h>
#include <net/if.h>
#include <sys/ioctl.h>
#endif
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

#include <fstream>
#include <sstream>
#include "runtime/io/uv_handle.h"
#include "runtime/platform/platform.h"

namespace sotto::platform {

#ifdef __linux__

namespace {

/// An RTM_GETROUTE message, of which an IPv4 one uses only the first four bytes of `ip`.
struct RouteQuestion {
    nlmsghdr header;
    rtmsg route;
    rtattr destination;
    std::array<std::uint8_t, 16> ip;
};
/// An answer holds one route, with a dozen short attributes.
constexpr std::size_t kRouteAnswerBytes = 1024;

/// Zeros stand in for what `bytes` lacks.
template <typename Struct>
Struct readStruct(ByteView bytes) {
    Struct value{};
    std::memcpy(&value, bytes.data(), std::min(bytes.size(), sizeof value));
    return value;
}

ByteView after(ByteView bytes, std::size_t count) {
    return bytes.subspan(std::min(bytes.size(), count));
}

bool isTunnel(int socket, const std::string& interfaceName) {
    ifreq request{};
    interfaceName.copy(request.ifr_name, sizeof request.ifr_name - 1);
    return ioctl(socket, SIOCGIFFLAGS, &request) == 0 &&
           (request.ifr_flags & (IFF_POINTOPOINT | IFF_NOARP)) != 0;
}

void describeInterface(int socket, unsigned index, Route& route) {
    std::array<char, IF_NAMESIZE> name{};
    if (if_indextoname(index, name.data()) == nullptr) return;
    route.interfaceName = name.data();
    route.isTunnel = isTunnel(socket, route.interfaceName);
}

std::optional<Route> readRoute(int socket, ByteView answer, bool isV6) {
    const auto header = readStruct<nlmsghdr>(answer);
    const ByteView body = after(answer, sizeof header);
    if (header.nlmsg_type == NLMSG_ERROR) {
        // These are the errors of blackhole, prohibit and unreachable routes.
        const int error = -readStruct<nlmsgerr>(body).error;
        const bool discards = error == EINVAL || error == EACCES || error == EHOSTUNREACH;
        return discards && !isV6 ? std::optional(Route{.isTunnel = true}) : std::nullopt;
    }
    if (header.nlmsg_type != RTM_NEWROUTE) return std::nullopt;
    Route route;
    for (ByteView rest = after(body, sizeof(rtmsg)); !rest.empty();) {
        const auto attribute = readStruct<rtattr>(rest);
        if (attribute.rta_len < sizeof attribute || attribute.rta_len > rest.size()) break;
        const ByteView value = after(rest.first(attribute.rta_len), sizeof attribute);
        if (attribute.rta_type == RTA_OIF) {
            describeInterface(socket, readStruct<unsigned>(value), route);
        } else if (attribute.rta_type == RTA_GATEWAY) {
            route.gateway = Address::fromIp(value, 0);
        } else if (attribute.rta_type == RTA_PREFSRC) {
            route.source = Address::fromIp(value, 0).value_or(Address());
        }
        rest = after(rest, RTA_ALIGN(attribute.rta_len));
    }
    return route;
}

struct RouteWatch {
    RouteWatch() = default;
    RouteWatch(const RouteWatch&) = delete;
    RouteWatch& operator=(const RouteWatch&) = delete;
    ~RouteWatch() {
        poll.reset();
        if (socket >= 0) close(socket);
    }

    int socket = ::socket(AF_NETLINK, SOCK_RAW | SOCK_NONBLOCK | SOCK_CLOEXEC, NETLINK_ROUTE);
    UvHandle<uv_poll_t> poll;
    std::function<void()> changed;
};

void onRouteNews(uv_poll_t* poll, int status, int /*events*/) {
    const auto* self = static_cast<RouteWatch*>(poll->data);
    std::array<char, 64> unread{};
    bool hasOverflowed = false;
    for (ssize_t size = 1; size > 0 || (size < 0 && errno == ENOBUFS);) {
        hasOverflowed = hasOverflowed || size < 0;
        size = recv(self->socket, unread.data(), unread.size(), 0);
    }
    // libuv stops polling at an error, and an overflow is one.
    if (status < 0 && hasOverflowed) uv_poll_start(poll, UV_READABLE, onRouteNews);
    self->changed();
}

}  // namespace

std::optional<Route> routeTo(const Address& destination) {
    const ByteView ip = destination.ip();
    RouteQuestion question{};
    question.header.nlmsg_len = static_cast<std::uint32_t>(offsetof(RouteQuestion, ip) + ip.size());
    question.header.nlmsg_type = RTM_GETROUTE;
    question.header.nlmsg_flags = NLM_F_REQUEST;
    question.route.rtm_family = destination.isV6() ? AF_INET6 : AF_INET;
    question.route.rtm_dst_len = static_cast<std::uint8_t>(8 * ip.size());
    question.destination = {static_cast<std::uint16_t>(sizeof(rtattr) + ip.size()), RTA_DST};
    std::ranges::copy(ip, question.ip.begin());

    const int kernel = socket(AF_NETLINK, SOCK_RAW | SOCK_NONBLOCK | SOCK_CLOEXEC, NETLINK_ROUTE);
    if (kernel < 0) return std::nullopt;
    // The kernel has answered by the time that send() returns.
    std::array<std::uint8_t, kRouteAnswerBytes> answer{};
    const ssize_t size = send(kernel, &question, question.header.nlmsg_len, 0) < 0
                             ? -1
                             : recv(kernel, answer.data(), answer.size(), 0);
    std::optional<Route> route;
    if (size > 0) {
        route = readRoute(kernel, ByteView(answer).first(static_cast<std::size_t>(size)),
                          destination.isV6());
    }
    close(kernel);
    return route;
}

bool isTunnel(const std::string& interfaceName) {
    const int any = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    const bool tunnels = isTunnel(any, interfaceName);
    close(any);
    return tunnels;
}

std::vector<Address> temporaryAddresses() {
    std::vector<Address> addresses;
    std::ifstream table("/proc/thread-self/net/if_inet6");
    for (std::string line; std::getline(table, line);) {
        std::string ip;
        std::array<unsigned, 4> numbers{};  // interface, prefix, scope and flags
        std::istringstream(line) >> ip >> std::hex >> numbers[0] >> numbers[1] >> numbers[2] >>
            numbers[3];
        const auto address = Address::fromIp(fromHex(ip).value_or(Bytes()), 0);
        if (address && (numbers[3] & (IFA_F_TEMPORARY | IFA_F_DEPRECATED)) != 0)
            addresses.push_back(*address);
    }
    return addresses;
}

std::shared_ptr<void> watchRoutes(uv_loop_t* loop, std::function<void()> changed) {
    auto watch = std::make_shared<RouteWatch>();
    sockaddr_nl groups{};
    groups.nl_family = AF_NETLINK;
    groups.nl_groups = RTMGRP_LINK | RTMGRP_IPV4_IFADDR | RTMGRP_IPV6_IFADDR | RTMGRP_IPV4_ROUTE |
                       RTMGRP_IPV6_ROUTE | RTMGRP_IPV4_RULE | 1U << (RTNLGRP_IPV6_RULE - 1);
    auto handle = std::make_unique<uv_poll_t>();
    if (watch->socket < 0 ||
        bind(watch->socket, reinterpret_cast<const sockaddr*>(&groups), sizeof groups) != 0 ||
        uv_poll_init(loop, handle.get(), watch->socket) != 0) {
        return nullptr;
    }
    watch->poll.reset(handle.release());
    watch->poll->data = watch.get();
    watch->changed = std::move(changed);
    uv_poll_start(watch->poll.get(), UV_READABLE, onRouteNews);
    return watch;
}

#else

std::optional<Route> routeTo(const Address& /*destination*/) {
    return std::nullopt;
}

bool isTunnel(const std::string& /*interfaceName*/) {
    return false;
}

std::vector<Address> temporaryAddresses() {
    return {};
}

std::shared_ptr<void> watchRoutes(uv_loop_t* /*loop*/, std::function<void()> /*changed*/) {
    return nullptr;
}

#endif

}  // namespace sotto::platform
