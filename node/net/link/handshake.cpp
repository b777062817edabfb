#include "net/link/handshake.h"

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
constexpr Duration kSweepInterval = 1s;
/// Two keys and two tags. With its frame that is more than any reply, so none can amplify.
constexpr std::size_t kLeastMessageBytes = 2 * (DhPublic::kSize + kTagBytes);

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

LinkInitiation::LinkInitiation(SessionIndex index, NoiseInitiator noise, Bytes datagram)
    : context_(index.context()),
      index_(std::move(index)),
      noise_(std::move(noise)),
      datagram_(std::move(datagram)),
      listed_(context_.dialled.emplace(Reader(noise_.message()).u32(), index_.entry().peer)) {}

std::uint32_t LinkInitiation::nameIn(ByteView reply) {
    Reader reader(reply);
    reader.u8();
    return reader.u32();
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
    if (initiation.size() < kCookieFieldBytes) return false;
    // A change in the cookie field must not make a retry look new.
    const ByteView framed = initiation.first(initiation.size() - kCookieFieldBytes);
    const auto message = unframe(context_, framed, kInitiationHeader.size());
    if (!message || message->size() < kLeastMessageBytes ||
        !std::ranges::equal(framed.first(kInitiationHeader.size()), kInitiationHeader)) {
        return false;
    }
    const Attempt attempt{hash(framed), from};
    if (repeat(now, attempt)) return true;

    const auto verdict = gate_.judge(now, from, initiation);
    if (verdict == HandshakeGate::Verdict::NeedsCookie) {
        demandCookie(now, from, framed, *message);
    } else if (verdict == HandshakeGate::Verdict::OverLimit || waiting_.size() == kMaxWaiting) {
        ++context_.counters.overLimit;
    } else {
        waiting_.push_back({attempt, Bytes(message->begin(), message->end())});
        work(now);
    }
    return true;
}

bool LinkResponder::repeat(TimePoint now, const Attempt& attempt) {
    const Pending* pending = pending_.find(attempt);
    if (pending != nullptr) context_.transport.send(now, attempt.second, Packet(pending->response));
    return pending != nullptr;
}

void LinkResponder::demandCookie(TimePoint now, const Address& from, ByteView framed,
                                 ByteView message) {
    Packet reply;
    reply.extend(1)[0] = static_cast<std::uint8_t>(DatagramType::LinkCookie);
    reply.append(message.first(kCookieNameBytes));
    sealCookie(context_.self, framed.last(KeyProof::kBytes), gate_.cookieFor(now, from),
               context_.random, reply.extend(kSealedCookieBytes));
    context_.transport.send(now, from, reply);
    ++context_.counters.cookiesSent;
}

void LinkResponder::work(TimePoint now) {
    for (; !waiting_.empty(); waiting_.pop_front()) {
        const auto& [attempt, message] = waiting_.front();
        if (repeat(now, attempt)) continue;
        if (!pace_.take(now)) return;
        auto fresh = accept(now, message);
        if (!fresh) {
            ++context_.counters.badHandshakes;
            continue;
        }
        fresh->address = attempt.second;
        context_.indices.at(fresh->session->index()).initiation = attempt;
        pending_.put(attempt, attempt.second.site(), std::move(*fresh));
        ++context_.counters.handshakesAnswered;
        sweepAt_ = std::min(sweepAt_, now + kPendingLife);
        repeat(now, attempt);
    }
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

LinkResponder::Pending LinkResponder::take(std::uint32_t index) {
    const Attempt attempt = context_.indices.at(index).initiation;
    Pending taken = std::move(*pending_.find(attempt));
    pending_.erase(attempt);
    return taken;
}

void LinkResponder::advance(TimePoint now) {
    work(now);
    if (now < sweepAt_) return;
    pending_.eraseIf(
        [&](const Pending& each) { return now >= each.session->created() + kPendingLife; });
    sweepAt_ = pending_.size() == 0 ? kNever : now + kSweepInterval;
}

TimePoint LinkResponder::nextDeadline() const {
    return std::min(sweepAt_, waiting_.empty() ? kNever : pace_.nextAt());
}

}  // namespace sotto
