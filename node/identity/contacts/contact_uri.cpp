// A link's body is a series of parts, each led by a tag byte. Tags below 128 have a size that
// the tag implies, so a reader must know them. Tags from 128 up are followed by a length byte,
// and a reader skips those it does not know.

#include "identity/contacts/contact_uri.h"

#include <cassert>

#include "base/wire.h"
#include "identity/contacts/uri_envelope.h"

namespace sotto {
namespace {

constexpr std::uint8_t kVersion = 1;
constexpr std::uint8_t kFirstSkippableTag = 128;
constexpr std::size_t kIssuedBytes = 6;

enum class Tag : std::uint8_t {
    Zone = 1,
    Token = 2,
    Peer = 3,
    Line = 4,
    UdpV4 = 5,
    UdpV6 = 6,
    Name = kFirstSkippableTag,
    Relay,     ///< holds parts of its own: a peer and addresses
    QuicPort,  ///< of all the addresses beside it
    Issued,
    Signature,
    Computers,
};

void write(Writer& out, Tag tag, ByteView value) {
    const auto number = static_cast<std::uint8_t>(tag);
    out.u8(number);
    if (number >= kFirstSkippableTag) out.u8(static_cast<std::uint8_t>(value.size()));
    out.bytes(value);
}

template <typename T>
std::span<const T> atMost(const std::vector<T>& items, std::size_t limit) {
    return std::span(items).first(std::min(items.size(), limit));
}

void writeAddresses(Writer& out, std::span<const Address> addresses) {
    for (const Address& address : addresses) {
        write(out, address.isV6() ? Tag::UdpV6 : Tag::UdpV4, address.ip());
        out.u16(address.port());
    }
    if (addresses.empty() || addresses.front().quicPort() == 0) return;
    std::array<std::uint8_t, 2> port{};
    Writer(port).u16(addresses.front().quicPort());
    write(out, Tag::QuicPort, port);
}

void writeIssued(Writer& out, WallTime issued) {
    std::array<std::uint8_t, 8> milliseconds{};
    Writer(milliseconds).u64(static_cast<std::uint64_t>(issued / 1ms));
    write(out, Tag::Issued, ByteView(milliseconds).last(kIssuedBytes));
}

std::optional<WallTime> readIssued(ByteView value) {
    if (value.size() != kIssuedBytes) return std::nullopt;
    Reader in(value);
    const std::int64_t high = in.u16();
    return std::chrono::milliseconds(high << 32U | in.u32());
}

std::string signedTextOf(ContactUri link) {
    link.signature.reset();
    return "sotto invitation 1 " + formatLink(link);
}

/// Cuts between characters, never inside one.
std::string_view shortened(std::string_view name) {
    std::size_t size = std::min(name.size(), ContactUri::kMaxNameBytes);
    while (size > 0 && size < name.size() && (asBytes(name)[size] & 0xC0U) == 0x80) --size;
    return name.substr(0, size);
}

tl::unexpected<Message> tooNew() {
    return failure(Code::LinkTooNew);
}

tl::unexpected<Message> malformed() {
    return failure(Code::LinkMalformed);
}

/// False if the part is there twice, which would leave its meaning to the reader.
template <typename T>
bool readOnce(Reader& in, std::optional<T>& part) {
    if (part) return false;
    part = T::from(in.bytes(T::kSize));
    return true;
}

void readAddress(Reader& in, std::size_t ipBytes, std::vector<Address>& addresses) {
    const ByteView ip = in.bytes(ipBytes);
    const auto address = Address::fromIp(ip, in.u16());
    if (address && addresses.size() < ContactUri::kMaxAddresses) addresses.push_back(*address);
}

/// One level of parts. Relays are left unread, so that nesting cannot recurse.
struct Parts {
    ContactUri link;
    std::vector<ByteView> relays;
};

Result<Parts> readParts(ByteView body) {
    Parts parts;
    ContactUri& link = parts.link;
    std::uint16_t quicPort = 0;
    for (Reader in(body); in.remaining() > 0;) {
        const std::uint8_t tag = in.u8();
        const ByteView value = tag >= kFirstSkippableTag ? in.bytes(in.u8()) : ByteView();
        bool fresh = true;
        switch (static_cast<Tag>(tag)) {
            case Tag::Zone: fresh = readOnce(in, link.zone); break;
            case Tag::Token: fresh = readOnce(in, link.token); break;
            case Tag::Peer: fresh = readOnce(in, link.peer); break;
            case Tag::Line: fresh = readOnce(in, link.line); break;
            case Tag::UdpV4: readAddress(in, 4, link.addresses); break;
            case Tag::UdpV6: readAddress(in, 16, link.addresses); break;
            case Tag::Name: link.name = shortened(asText(value)); break;
            case Tag::Relay: parts.relays.push_back(value); break;
            case Tag::QuicPort: quicPort = Reader(value).u16(); break;
            case Tag::Issued: link.issued = readIssued(value); break;
            case Tag::Signature: link.signature = Signature::from(value); break;
            case Tag::Computers: link.computers = ComputerList::read(value); break;
            default:
                if (tag < kFirstSkippableTag) return tooNew();
        }
        if (!fresh || !in.ok()) return malformed();
    }
    for (Address& address : link.addresses) address = address.withQuicPort(quicPort);
    return parts;
}

}  // namespace

std::string formatLink(const ContactUri& link) {
    std::array<std::uint8_t, UriEnvelope::kMaxBodyBytes> body{};
    Writer out(body);
    if (link.zone) write(out, Tag::Zone, link.zone->bytes);
    if (link.token) write(out, Tag::Token, link.token->bytes);
    if (link.peer) write(out, Tag::Peer, link.peer->bytes);
    if (link.line) write(out, Tag::Line, link.line->bytes);
    writeAddresses(out, atMost(link.addresses, ContactUri::kMaxAddresses));
    if (!link.name.empty()) write(out, Tag::Name, asBytes(shortened(link.name)));
    for (const RelayHint& relay : atMost(link.relays, ContactUri::kMaxRelays)) {
        std::array<std::uint8_t, UINT8_MAX> value{};
        Writer inner(value);
        write(inner, Tag::Peer, relay.peer.bytes);
        writeAddresses(inner, atMost(relay.addresses, ContactUri::kMaxRelayAddresses));
        write(out, Tag::Relay, inner.written());
    }
    if (link.issued) writeIssued(out, *link.issued);
    if (link.computers) write(out, Tag::Computers, link.computers->write());
    if (link.signature) write(out, Tag::Signature, link.signature->bytes);
    assert(out.ok());
    return formatEnvelope({kVersion, {out.written().begin(), out.written().end()}});
}

Result<ContactUri> parseLink(std::string_view text) {
    const auto envelope = findEnvelope(text);
    if (!envelope) return failure(envelope.error());
    if (envelope->version > kVersion) return tooNew();
    if (envelope->version < kVersion) return malformed();

    auto parts = readParts(envelope->body);
    if (!parts) return failure(parts.error());
    for (const ByteView value : atMost(parts->relays, ContactUri::kMaxRelays)) {
        const auto inner = readParts(value);
        if (!inner) return failure(inner.error());
        const ContactUri& relay = inner->link;
        if (!relay.peer) return malformed();
        const auto addresses = atMost(relay.addresses, ContactUri::kMaxRelayAddresses);
        parts->link.relays.push_back({*relay.peer, {addresses.begin(), addresses.end()}});
    }
    return std::move(parts->link);
}

Bytes packLink(const ContactUri& link) {
    UriEnvelope envelope = findEnvelope(formatLink(link)).value_or(UriEnvelope());
    envelope.body.insert(envelope.body.begin(), envelope.version);
    return envelope.body;
}

std::optional<ContactUri> unpackLink(ByteView packed) {
    if (packed.empty() || packed.front() != kVersion || packed.size() > UriEnvelope::kMaxBodyBytes)
        return std::nullopt;
    auto link = parseLink(formatEnvelope({kVersion, {packed.begin() + 1, packed.end()}}));
    return link ? std::optional(std::move(*link)) : std::nullopt;
}

ContactUri signLink(ContactUri link, const ZoneSecret& secret) {
    link.signature = secret.sign(asBytes(signedTextOf(link)));
    return link;
}

bool isSigned(const ContactUri& link) {
    if (!link.zone || !link.signature) return false;
    if (link.computers && !link.credential()) return false;
    return verifyFor(*link.zone, link.credential(), asBytes(signedTextOf(link)), *link.signature);
}

}  // namespace sotto
