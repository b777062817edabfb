#include "identity/names/computer_list.h"

#include <algorithm>
#include <string>
#include <tuple>

#include "base/wire.h"

namespace sotto {
namespace {

Bytes signedPartOf(const ComputerList& list, const ZoneKey& zone) {
    const Bytes written = list.write();
    return toBytes("sotto computers 1 " + asString(zone.bytes) +
                   asString(ByteView(written).first(written.size() - Signature::kSize)));
}

}  // namespace

ComputerList ComputerList::sign(const ZoneSecret& secret, std::uint64_t version,
                                std::vector<PeerKey> peers) {
    ComputerList list{version, std::move(peers)};
    list.signature = secret.sign(signedPartOf(list, secret.publicKey()));
    return list;
}

bool ComputerList::isSignedBy(const ZoneKey& zone) const {
    return verify(zone, signedPartOf(*this, zone), signature);
}

bool ComputerList::has(const PeerKey& peer) const {
    return std::ranges::count(peers, peer) > 0;
}

bool ComputerList::outdates(const std::optional<ComputerList>& other) const {
    return !other || std::tie(version, signature) > std::tie(other->version, other->signature);
}

bool ComputerList::rivals(const ComputerList& other) const {
    return removals() == other.removals() && version >> 16U != other.version >> 16U;
}

std::uint64_t ComputerList::versionAt(std::uint32_t removals, const PeerSecret& signer) {
    // The public key may be one that its owner hides.
    const std::uint64_t mark =
        Reader(hash({asBytes("Sotto removal mark")}, signer.seed()).bytes).u16();
    return std::uint64_t{removals} << 32U | mark << 16U;
}

Bytes ComputerList::write() const {
    Bytes data(sizeof version + peers.size() * PeerKey::kSize + Signature::kSize);
    Writer out(data);
    out.u64(version);
    for (const PeerKey& peer : peers) out.bytes(peer.bytes);
    out.bytes(signature.bytes);
    return data;
}

std::optional<ComputerList> ComputerList::read(ByteView data) {
    Reader in(data);
    ComputerList list{in.u64()};
    while (in.remaining() > Signature::kSize && list.peers.size() < kMaxPeers) {
        const PeerKey peer = PeerKey::from(in.bytes(PeerKey::kSize)).value_or(PeerKey());
        if (peer == PeerKey() || list.has(peer)) return std::nullopt;
        list.peers.push_back(peer);
    }
    const auto signature = Signature::from(in.rest());
    if (!signature) return std::nullopt;
    list.signature = *signature;
    return list;
}

std::optional<ComputerList> ComputerList::among(const Records& records, const ZoneKey& zone) {
    for (const Record& record : records) {
        auto list = record.type == RecordType::Computers ? read(record.data) : std::nullopt;
        if (list && list->isSignedBy(zone)) return list;
    }
    return std::nullopt;
}

const std::optional<ComputerList>& newerOf(const std::optional<ComputerList>& one,
                                           const std::optional<ComputerList>& other) {
    return other && other->outdates(one) ? other : one;
}

Bytes Credential::write() const {
    Bytes data = list.write();
    data.push_back(
        static_cast<std::uint8_t>(std::ranges::find(list.peers, computer) - list.peers.begin()));
    return data;
}

std::optional<Credential> Credential::read(ByteView data) {
    const auto list = data.empty() ? std::nullopt : ComputerList::read(data.first(data.size() - 1));
    if (!list || data.back() >= std::max<std::size_t>(list->peers.size(), 1)) return std::nullopt;
    return Credential{*list, list->peers.empty() ? PeerKey() : list->peers[data.back()]};
}

bool verifyFor(const ZoneKey& zone, const std::optional<Credential>& credential, ByteView message,
               const Signature& signature) {
    if (credential && !credential->list.isSignedBy(zone)) return false;
    return credential && credential->list.isLinked(credential->computer)
               ? verify(credential->computer, message, signature)
               : verify(zone, message, signature);
}

}  // namespace sotto
