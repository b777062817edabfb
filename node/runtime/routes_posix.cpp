#ifdef __linux__
#include <linux/netlink.h>
#include <linux/rtnetlink.h>
#endif
#include <sys/socket.h>
#include <unistd.h>

#include <bit>
#include <cerrno>
#include <fstream>
#include <limits>
#include <sstream>

#include "runtime/platform.h"
#include "runtime/uv_handle.h"

namespace sotto::platform {

std::optional<std::array<std::uint8_t, 4>> defaultGateway() {
    std::ifstream table("/proc/net/route");
    std::optional<std::array<std::uint8_t, 4>> best;
    std::uint32_t bestMetric = std::numeric_limits<std::uint32_t>::max();
    for (std::string line; std::getline(table, line);) {
        std::istringstream row(line);
        std::string skipped;
        std::uint32_t gateway = 0;
        std::uint32_t metric = 0;
        std::uint32_t mask = 0;
        row >> skipped >> skipped >> std::hex >> gateway >> skipped >> skipped >> skipped >>
            std::dec >> metric >> std::hex >> mask;
        if (!row || mask != 0 || gateway == 0 || metric >= bestMetric) continue;
        best = std::bit_cast<std::array<std::uint8_t, 4>>(gateway);
        bestMetric = metric;
    }
    return best;
}

#ifdef __linux__

namespace {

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

std::shared_ptr<void> watchRoutes(uv_loop_t* loop, std::function<void()> changed) {
    auto watch = std::make_shared<RouteWatch>();
    sockaddr_nl groups{};
    groups.nl_family = AF_NETLINK;
    groups.nl_groups = RTMGRP_LINK | RTMGRP_IPV4_IFADDR | RTMGRP_IPV6_IFADDR | RTMGRP_IPV4_ROUTE;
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

std::shared_ptr<void> watchRoutes(uv_loop_t* /*loop*/, std::function<void()> /*changed*/) {
    return nullptr;
}

#endif

}  // namespace sotto::platform
