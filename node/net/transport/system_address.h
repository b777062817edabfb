#pragma once

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <netinet/in.h>
#endif

#include <cstring>

#include "net/transport/address.h"

namespace sotto {

inline sockaddr_storage toSystem(const Address& address) {
    sockaddr_storage storage{};
    if (address.isV6()) {
        auto& v6 = reinterpret_cast<sockaddr_in6&>(storage);
        v6.sin6_family = AF_INET6;
        v6.sin6_port = htons(address.port());
        std::memcpy(&v6.sin6_addr, address.ip().data(), sizeof v6.sin6_addr);
    } else {
        auto& v4 = reinterpret_cast<sockaddr_in&>(storage);
        v4.sin_family = AF_INET;
        v4.sin_port = htons(address.port());
        std::memcpy(&v4.sin_addr, address.ip().data(), sizeof v4.sin_addr);
    }
    return storage;
}

/// An IPv4 address without its port, as text.
inline std::string ipOf(const Address& address) {
    const std::string text = address.toString();
    return text.substr(0, text.rfind(':'));
}

inline Address fromSystem(const void* system) {
    const auto view = [](const auto& ip) {
        return ByteView(reinterpret_cast<const std::uint8_t*>(&ip), sizeof ip);
    };
    const auto* v4 = static_cast<const sockaddr_in*>(system);
    const auto* v6 = static_cast<const sockaddr_in6*>(system);
    return (v4->sin_family == AF_INET6 ? Address::fromIp(view(v6->sin6_addr), ntohs(v6->sin6_port))
                                       : Address::fromIp(view(v4->sin_addr), ntohs(v4->sin_port)))
        .value_or(Address());
}

}  // namespace sotto
