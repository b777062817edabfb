#include "runtime/io/local_network.h"

#include <algorithm>

#include <functional>
#include <map>
#include "net/transport/system_address.h"
#include "runtime/platform/platform.h"

namespace sotto {
namespace {

using platform::Route;

// The routes to these two stand for the default routes. They are only looked up, and never sent to.
// Both lie in public space that is given to nobody, so no network has a route of its own for them.
constexpr std::array<std::uint8_t, 4> kSomewhereV4{192, 88, 99, 254};
constexpr std::array<std::uint8_t, 16> kSomewhereV6{0x20, 0, 0, 0, 0, 0, 0, 0,
                                                    0,    0, 0, 0, 0, 0, 0, 1};

struct InterfaceAddress {
    std::string interfaceName;
    Address address;
    Address netmask;
    bool isOnLoopback = false;

    [[nodiscard]] bool subnetHolds(const Address& other) const {
        if (other.isV6() != address.isV6() || netmask.isV6() != address.isV6()) return false;
        for (std::size_t i = 0; i < other.ip().size(); ++i) {
            if (((other.ip()[i] ^ address.ip()[i]) & netmask.ip()[i]) != 0) return false;
        }
        return true;
    }
};
using InterfaceAddresses = std::vector<InterfaceAddress>;

/// Such an address means nothing without an interface, which a link cannot name.
bool isV6LinkLocal(const Address& address) {
    return address.isV6() && address.ip()[0] == 0xFE && (address.ip()[1] & 0xC0U) == 0x80;
}

/// RFC 7335 keeps 192.0.0.0/29 for a host that carries its IPv4 over its own IPv6, as in 464XLAT.
bool isTranslated(const Address& source) {
    const ByteView ip = source.ip();
    return !source.isV6() && ip[0] == 192 && ip[1] == 0 && ip[2] == 0 && ip[3] < 8;
}

InterfaceAddresses interfaceAddresses() {
    uv_interface_address_t* entries = nullptr;
    int count = 0;
    if (uv_interface_addresses(&entries, &count) != 0) return {};
    InterfaceAddresses all;
    for (const auto& entry : std::span(entries, static_cast<std::size_t>(count))) {
        const Address address = fromSystem(&entry.address);
        if (isV6LinkLocal(address)) continue;
        all.push_back({entry.name, address, fromSystem(&entry.netmask), entry.is_internal != 0});
    }
    uv_free_interface_addresses(entries, count);
    return all;
}

std::optional<Route> routeTo(ByteView ip) {
    return platform::routeTo(Address::fromIp(ip, 0).value_or(Address()));
}

bool isOn(const InterfaceAddress& each, const Route& route) {
    // Linux names further addresses of an interface as in "eth0:1".
    return each.interfaceName == route.interfaceName ||
           each.interfaceName.starts_with(route.interfaceName + ':');
}

/// Whether IPv4 is led past the interface by which IPv6 leaves, as by a VPN that carries IPv4
/// alone.
bool bypassesV6(const InterfaceAddresses& all, const Route& v4, const Route& v6) {
    if (v4.interfaceName == v6.interfaceName || isTranslated(v4.source)) return false;
    if (v4.isTunnel) return true;
    // Some VPNs look like Ethernet. An interface without IPv4, such as a tunnel broker's, was not
    // passed over, and neither was one that leads to the same router, as Wi-Fi beside a cable does.
    bool hasV4 = false;
    for (const InterfaceAddress& each : all) {
        if (!isOn(each, v6) || each.address.isV6()) continue;
        if (v4.gateway && each.subnetHolds(*v4.gateway)) return false;
        hasV4 = true;
    }
    return hasV4;
}

/// Lower for an address that a caller is likelier to get through to.
int rankOf(const InterfaceAddress& each, const std::optional<Route>& route) {
    if (route && each.address.hasSameIp(route->source)) return 0;
    if (each.address.isPublic()) return 1;
    if (platform::isTunnel(each.interfaceName)) return 2;
    return route && isOn(each, *route) ? 3 : 4;
}

/// Of the temporary addresses, only the one that we send from stays. It is left out of invitations
/// if a lasting one can stand for it.
void noteTemporary(LocalNetwork& local, const Address& source) {
    const std::vector<Address> temporary = platform::temporaryAddresses();
    const auto isTemporary = [&](const Address& each) {
        return std::ranges::any_of(temporary, std::bind_front(&Address::hasSameIp, each));
    };
    const auto isUnused = [&](const Address& each) {
        return isTemporary(each) && !each.hasSameIp(source);
    };
    std::erase_if(local.addresses, isUnused);
    const bool hasLasting = std::ranges::any_of(local.addresses, [&](const Address& each) {
        return each.isV6() && each.isPublic() && !isTemporary(each);
    });
    if (hasLasting && isTemporary(source)) local.temporary = {source};
}

/// Puts the address that faces the gateway first.
void noteGateway(LocalNetwork& local, const InterfaceAddresses& all, const Route& v4) {
    if (!v4.gateway) return;
    for (const InterfaceAddress& each : all) {
        if (!isOn(each, v4) || !each.subnetHolds(*v4.gateway)) continue;
        const auto ours = std::ranges::find_if(
            local.addresses, [&](const Address& own) { return own.hasSameIp(each.address); });
        if (ours == local.addresses.end()) continue;
        local.gateway = v4.gateway;
        local.towardsGateway = *ours;
        std::rotate(local.addresses.begin(), ours, ours + 1);
        return;
    }
}

}  // namespace

LocalNetwork localNetwork(const Address& bound, bool bothFamilies) {
    const InterfaceAddresses all = interfaceAddresses();
    const auto v4 = routeTo(kSomewhereV4);
    LocalNetwork local;
    if (!bound.isUnspecified()) {
        local.addresses = {bound};
        if (v4) noteGateway(local, all, *v4);
        return local;
    }

    const auto v6 = routeTo(kSomewhereV6);
    local.avoidsPublicV6 = v4 && v6 && bypassesV6(all, *v4, *v6);
    // A family that has no route of its own goes by the other's.
    const auto& forV4 = v4 ? v4 : v6;
    const auto& forV6 = v6 && !local.avoidsPublicV6 ? v6 : v4;
    std::vector<Address> loopback;
    std::multimap<int, Address> ranked;
    for (const InterfaceAddress& each : all) {
        const Address address = each.address.withPort(bound.port());
        const auto& route = address.isV6() ? forV6 : forV4;
        // A server may keep its address on the loopback interface, and send from it on another.
        const bool isInUse =
            !route || isOn(each, *route) || (each.isOnLoopback && address.hasSameIp(route->source));
        if (address.isPublic() && !isInUse) {
            local.withheld.push_back(address);
        } else if (bothFamilies || address.isV6() == bound.isV6()) {
            if (address.isLoopback()) {
                loopback.push_back(address);
                continue;
            }
            ranked.emplace(rankOf(each, route), address);
            if (route && isInUse && !address.hasSameIp(route->source))
                local.secondary.push_back(address);
        }
    }
    for (const auto& [rank, address] : ranked) local.addresses.push_back(address);
    if (v6) noteTemporary(local, v6->source);
    local.isUnplugged = std::ranges::all_of(all, &Address::isLoopback, &InterfaceAddress::address);
    if (local.addresses.empty()) local.addresses = loopback;
    if (v4) noteGateway(local, all, *v4);
    return local;
}

}  // namespace sotto
