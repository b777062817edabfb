#include "net/transport/address.h"

#include <charconv>

#include "base/wire.h"

namespace sotto {
namespace {

constexpr std::size_t kV6Groups = 8;

template <typename Number>
std::optional<Number> parseNumber(std::string_view text, int base) {
    Number value{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value, base);
    if (error != std::errc() || stop != end) return std::nullopt;
    return value;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
        parts.push_back(text.substr(0, at));
        text.remove_prefix(at + 1);
    }
    parts.push_back(text);
    return parts;
}

std::optional<Bytes> parseV4(std::string_view text) {
    Bytes ip;
    for (const std::string_view part : split(text, '.')) {
        const auto byte = parseNumber<std::uint8_t>(part, 10);
        // Other programs read a leading zero as octal, so it is refused as ambiguous.
        if (!byte || (part.size() > 1 && part[0] == '0')) return std::nullopt;
        ip.push_back(*byte);
    }
    if (ip.size() != 4) return std::nullopt;
    return ip;
}

/// The groups on one side of "::". Only those that end the address may end in dotted IPv4.
std::optional<Bytes> parseGroups(std::string_view text, bool endsAddress) {
    Bytes ip;
    if (text.empty()) return ip;
    const auto parts = split(text, ':');
    for (const std::string_view& part : parts) {
        if (const auto group = parseNumber<std::uint16_t>(part, 16); group && part.size() <= 4) {
            ip.push_back(static_cast<std::uint8_t>(*group >> 8U));
            ip.push_back(static_cast<std::uint8_t>(*group));
        } else if (const auto v4 = parseV4(part); v4 && endsAddress && &part == &parts.back()) {
            ip.insert(ip.end(), v4->begin(), v4->end());
        } else {
            return std::nullopt;
        }
    }
    return ip;
}

std::optional<Bytes> parseV6(std::string_view text) {
    const auto gap = text.find("::");
    if (gap == std::string_view::npos) {
        auto ip = parseGroups(text, true);
        if (!ip || ip->size() != 16) return std::nullopt;
        return ip;
    }
    auto ip = parseGroups(text.substr(0, gap), false);
    const auto tail = parseGroups(text.substr(gap + 2), true);
    if (!ip || !tail || ip->size() + tail->size() >= 16) return std::nullopt;
    ip->resize(16 - tail->size());
    ip->insert(ip->end(), tail->begin(), tail->end());
    return ip;
}

std::string formatV6(ByteView ip) {
    std::array<std::uint16_t, kV6Groups> groups{};
    Reader reader(ip);
    for (auto& group : groups) group = reader.u16();

    // The first of the longest runs of two or more zero groups becomes "::".
    std::size_t gapEnd = 0;
    std::size_t gapLength = 0;
    for (std::size_t i = 0, run = 0; i < kV6Groups; ++i) {
        run = groups[i] == 0 ? run + 1 : 0;
        if (run >= 2 && run > gapLength) {
            gapLength = run;
            gapEnd = i + 1;
        }
    }

    std::string text;
    for (std::size_t i = 0; i < kV6Groups; ++i) {
        if (i < gapEnd && i + gapLength >= gapEnd) {
            if (i + 1 == gapEnd) text += "::";
            continue;
        }
        if (i != 0 && i != gapEnd) text += ':';
        std::array<char, 4> digits{};
        char* end = std::to_chars(digits.data(), digits.data() + digits.size(), groups[i], 16).ptr;
        text.append(digits.data(), end);
    }
    return text;
}

bool isZero(ByteView bytes) {
    return std::ranges::all_of(bytes, [](std::uint8_t byte) { return byte == 0; });
}

}  // namespace

Result<Address> Address::parse(std::string_view text) {
    const auto colon = text.rfind(':');
    const std::string_view host = text.substr(0, colon);
    const bool bracketed = host.starts_with('[') && host.ends_with(']');
    const auto ip = bracketed ? parseV6(host.substr(1, host.size() - 2)) : parseV4(host);
    const auto address = ip ? fromIp(*ip, 0) : std::nullopt;
    if (!address || colon == std::string_view::npos) {
        return failure(Code::BadAddress, text);
    }
    const auto port = parseNumber<std::uint16_t>(text.substr(colon + 1), 10);
    if (!port) return failure(Code::BadPort, text);
    return address->withPort(*port);
}

std::optional<Address> Address::fromIp(ByteView ip, std::uint16_t port) {
    if (ip.size() == 16 && isZero(ip.first(10)) && ip[10] == 0xFF && ip[11] == 0xFF) {
        ip = ip.last(4);
    }
    if (ip.size() != 4 && ip.size() != 16) return std::nullopt;
    Address address;
    address.v6_ = ip.size() == 16;
    std::ranges::copy(ip, address.ip_.begin());
    address.port_ = port;
    return address;
}

std::string Address::toString() const {
    if (v6_) return '[' + formatV6(ip()) + "]:" + std::to_string(port_);
    std::string text;
    for (const std::uint8_t byte : ip()) text += std::to_string(byte) + '.';
    text.back() = ':';
    return text + std::to_string(port_);
}

Address Address::withPort(std::uint16_t port) const {
    Address address = *this;
    address.port_ = port;
    return address;
}

Address Address::site() const {
    constexpr std::size_t kSiteBytes = 6;
    Address site;
    site.v6_ = v6_;
    std::copy_n(ip_.begin(), kSiteBytes, site.ip_.begin());
    return site;
}

Address Address::over(Carrier carrier) const {
    Address address = *this;
    address.carrier_ = carrier;
    address.accepted_ = false;
    address.quicPort_ = 0;
    return address;
}

Address Address::subnet() const {
    if (isLoopback()) return over(Carrier::Udp).withPort(0);
    Address subnet;
    subnet.v6_ = v6_;
    const std::size_t wide = v6_ ? 4 : 2;
    const std::size_t narrow = v6_ ? 8 : 3;
    std::copy_n(ip_.begin(), isPublic() ? wide : narrow, subnet.ip_.begin());
    return subnet;
}

Address Address::ofCircuit(std::uint32_t site, std::uint64_t circuit) {
    Address address;
    address.v6_ = true;
    address.port_ = 1;
    Writer out(address.ip_);
    out.u16(0x100);
    out.u32(site);
    out.u64(circuit);
    return address;
}

Address Address::withQuicPort(std::uint16_t port) const {
    Address address = *this;
    address.quicPort_ = port;
    return address;
}

Address Address::asAccepted(Carrier carrier) const {
    Address address = over(carrier);
    address.accepted_ = true;
    return address;
}

bool Address::isLoopback() const {
    return v6_ ? isZero(ip().first(15)) && ip_[15] == 1 : ip_[0] == 127;
}

bool Address::isPublic() const {
    const unsigned first = ip_[0];
    const unsigned second = ip_[1];
    if (v6_) return first >> 5U == 1;  // 2000::/3
    return first != 0 && first != 10 && first != 127 && first < 224 &&
           !(first == 100 && second >> 6U == 1) && !(first == 169 && second == 254) &&
           !(first == 172 && second >> 4U == 1) && !(first == 192 && second == 168);
}

std::string Address::packed() const {
    std::string bytes(asText(ip()));
    return bytes.append({static_cast<char>(port_ >> 8U), static_cast<char>(port_ & 0xFFU)});
}

std::optional<Address> Address::unpack(ByteView bytes) {
    if (bytes.size() < 2) return std::nullopt;
    return fromIp(bytes.first(bytes.size() - 2), Reader(bytes.last(2)).u16());
}

bool Address::isUnspecified() const {
    return isZero(ip());
}

}  // namespace sotto
