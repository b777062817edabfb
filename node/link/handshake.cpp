#include "link/handshake.h"

#include "sotto_link.pb.h"

namespace sotto {
namespace {

constexpr std::uint8_t kVersion = 1;
constexpr std::array<std::uint8_t, 3> kInitiationHeader{
    static_cast<std::uint8_t>(DatagramType::LinkInitiation), kVersion, kCipherSuite};
/// The type and the initiator's index.
constexpr std::size_t kResponseHeaderBytes = 4;
/// A cookie reply names an initiation by the start of its ephemeral key, since the index is sealed.
constexpr std::size_t kCookieNameBytes = 4;

/// Outlasts the initiator's tries.
constexpr Duration kPendingLife = 15s;

Bytes join(std::initializer_list<ByteView> parts) {
    Bytes joined;
    for (const ByteView part : parts) joined.insert(joined.end(), part.begin(), part.end());
    return joined;
}

Bytes prologue() {
    return join({asBytes(kLinkPurpose), kInitiationHeader});
}

Bytes frame(ByteView header, ByteView noise, const PeerKey& receiver) {
    Bytes datagram = join({header, noise, std::array<std::uint8_t, KeyProof::kBytes>{}});
    KeyProof(kLinkPurpose, receiver).write(datagram);
    return datagram;
}

/// The Noise message, if the sender has shown that it knows our key.
std::optional<ByteView> unframe(const LinkContext& context, ByteView datagram,
                                std::size_t headerBytes) {
    if (datagram.size() < headerBytes + KeyProof::kBytes || !context.proof.check(datagram)) {
        return std::nullopt;
    }
    return datagram.first(datagram.size() - KeyProof::kBytes).subspan(headerBytes);
}

pb::LinkHello makeHello(const LinkContext& context, const SessionIndex& index) {
    pb::LinkHello hello;
    hello.set_instance(context.instance);
    hello.set_index(index.value());
    hello.set_suites(std::string(asText(kCipherSuites)));
    return hello;
}

bool parseHello(ByteView payload, pb::LinkHello& hello) {
    return hello.ParseFromArray(payload.data(), static_cast<int>(payload.size())) &&
           hello.index() < SessionIndex::kLimit &&
           isBestCommonSuite(kCipherSuite, kCipherSuites, asBytes(hello.suites()));
}

}  // namespace

std::unique_ptr<LinkInitiation> LinkInitiation::start(LinkContext& context, const PeerKey& peer) {
    const auto responder = toDhPublic(peer);
    if (!responder) return nullptr;
    SessionIndex index(context, peer);
    pb::LinkHello hello = makeHello(context, index);
    hello.set_peer_key(std::string(asText(context.self.bytes)));
    auto noise =
        NoiseInitiator::start(prologue(), context.staticKey, DhKeyPair::generate(context.random),
                              *responder, asBytes(hello.SerializeAsString()));
    if (!noise) return nullptr;
    Bytes datagram = frame(kInitiationHeader, noise->message(), peer);
    return std::make_unique<LinkInitiation>(std::move(index), std::move(*noise),
                                            std::move(datagram));
}

Packet LinkInitiation::packet(const std::optional<Cookie>& cookie) const {
    Packet packet(datagram_);
    std::ranges::fill(packet.extend(kCookieFieldBytes), 0);
    if (cookie) writeCookieField(*cookie, packet.bytes());
    return packet;
}

std::optional<Cookie> LinkInitiation::readCookie(const PeerKey& peer, ByteView reply) const {
    Reader reader(reply);
    reader.u8();
    if (!std::ranges::equal(reader.bytes(kCookieNameBytes),
                            noise_.message().first(kCookieNameBytes))) {
        return std::nullopt;
    }
    return openCookie(peer, ByteView(datagram_).last(KeyProof::kBytes), reader.rest());
}

std::unique_ptr<LinkSession> LinkInitiation::finish(TimePoint now, const LinkContext& context,
                                                    ByteView response) {
    const auto message = unframe(context, response, kResponseHeaderBytes);
    if (!message) return nullptr;
    const auto finished = noise_.finish(context.staticKey, *message);
    pb::LinkHello hello;
    if (!finished || !parseHello(finished->payload, hello)) return nullptr;
    return std::make_unique<LinkSession>(now, NoiseRole::Initiator, finished->keys,
                                         std::move(index_),
                                         LinkSession::Remote{hello.index(), hello.instance()});
}

bool LinkResponder::answer(TimePoint now, const Address& from, ByteView initiation) {
    // We demand no cookie, and a change in its field must not make a retry look new.
    if (initiation.size() < kCookieFieldBytes) return false;
    initiation = initiation.first(initiation.size() - kCookieFieldBytes);
    const auto message = unframe(context_, initiation, kInitiationHeader.size());
    if (!message ||
        !std::ranges::equal(initiation.first(kInitiationHeader.size()), kInitiationHeader)) {
        return false;
    }

    // A retry gets the same response, at no further cost.
    const Hash id = hash(initiation);
    auto entry = std::ranges::find_if(pending_, [&](const auto& each) {
        return each.second.initiation == id && each.second.address == from;
    });
    if (entry == pending_.end()) {
        auto fresh = accept(now, *message);
        if (!fresh) return false;
        fresh->initiation = id;
        fresh->address = from;
        if (pending_.size() == kMaxPending) {
            pending_.erase(std::ranges::min_element(
                pending_, {}, [](const auto& each) { return each.second.session->created(); }));
        }
        const std::uint32_t index = fresh->session->index();
        entry = pending_.emplace(index, std::move(*fresh)).first;
        ++context_.counters.handshakesAnswered;
        context_.wakeBy(now + kPendingLife);
    }
    context_.transport.send(now, from, Packet(entry->second.response));
    return true;
}

std::optional<LinkResponder::Pending> LinkResponder::accept(TimePoint now, ByteView message) {
    const auto noise = NoiseResponder::read(prologue(), context_.staticKey, message);
    pb::LinkHello hello;
    if (!noise || !parseHello(noise->payload(), hello)) return std::nullopt;
    const auto peer = PeerKey::from(asBytes(hello.peer_key()));
    if (!peer || *peer == context_.self || toDhPublic(*peer) != noise->initiator()) {
        return std::nullopt;
    }

    SessionIndex index(context_, *peer);
    const auto finished = noise->answer(DhKeyPair::generate(context_.random),
                                        asBytes(makeHello(context_, index).SerializeAsString()));
    if (!finished) return std::nullopt;

    std::array<std::uint8_t, kResponseHeaderBytes> header{};
    Writer writer(header);
    writer.u8(static_cast<std::uint8_t>(DatagramType::LinkResponse));
    writer.u24(hello.index());

    Pending pending;
    pending.response = frame(header, finished->message, *peer);
    pending.session =
        std::make_unique<LinkSession>(now, NoiseRole::Responder, finished->keys, std::move(index),
                                      LinkSession::Remote{hello.index(), hello.instance()});
    return pending;
}

LinkResponder::Pending* LinkResponder::find(std::uint32_t index) {
    const auto found = pending_.find(index);
    return found == pending_.end() ? nullptr : &found->second;
}

LinkResponder::Pending LinkResponder::take(std::uint32_t index) {
    return std::move(pending_.extract(index).mapped());
}

void LinkResponder::advance(TimePoint now) {
    std::erase_if(pending_, [&](const auto& each) {
        const TimePoint expires = each.second.session->created() + kPendingLife;
        if (expires > now) context_.wakeBy(expires);
        return expires <= now;
    });
}

}  // namespace sotto
