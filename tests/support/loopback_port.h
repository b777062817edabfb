#pragma once

#include <arpa/inet.h>
#include <unistd.h>

#include <stdexcept>
#include <string>

namespace sotto {

/// A UDP port on 127.0.0.1 that is taken, and answers nothing, while this object lives.
class LoopbackPort {
public:
    LoopbackPort() {
        address_.sin_family = AF_INET;
        address_.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        socklen_t size = sizeof address_;
        auto* generic = reinterpret_cast<sockaddr*>(&address_);
        if (bind(socket_, generic, size) != 0 || getsockname(socket_, generic, &size) != 0) {
            throw std::runtime_error("no UDP port on loopback");
        }
    }
    ~LoopbackPort() { close(socket_); }
    LoopbackPort(const LoopbackPort&) = delete;
    LoopbackPort& operator=(const LoopbackPort&) = delete;

    [[nodiscard]] std::string address() const {
        return "127.0.0.1:" + std::to_string(ntohs(address_.sin_port));
    }

private:
    int socket_ = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    sockaddr_in address_{};
};

inline bool hasIpv6Loopback() {
    const int probe = socket(AF_INET6, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    sockaddr_in6 address{};
    address.sin6_family = AF_INET6;
    address.sin6_addr = in6addr_loopback;
    const bool bound = bind(probe, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0;
    close(probe);
    return bound;
}

}  // namespace sotto
