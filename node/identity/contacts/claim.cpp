#include "identity/contacts/claim.h"

#include <algorithm>
#include <string>
#include <vector>

#include "base/wire.h"
#include "crypto/symmetric.h"

namespace sotto::claim {
namespace {

constexpr std::size_t kClaimNonceBytes = 8;

SymmetricKey namesKeyOf(const ZoneSecret& secret) {
    SymmetricKey key;
    key.bytes = hash({asBytes("Sotto computer names")}, secret.seed()).bytes;
    return key;
}

/// The nonce follows from the content, so that unchanged names are not published again.
Bytes sealNames(const std::string& content, const ZoneSecret& secret) {
    const Hash nonce = hash({asBytes("Sotto names nonce"), asBytes(content)}, secret.seed());
    Bytes sealed = toBytes(asString(ByteView(nonce.bytes).first(kClaimNonceBytes)) + content);
    sealed.resize(sealed.size() + kTagBytes);
    sealBox(namesKeyOf(secret), Reader(sealed).u64(), {},
            MutableBytes(sealed).subspan(kClaimNonceBytes));
    return sealed;
}

}  // namespace

Records recordsOf(const Identity& identity, const PeerKey& device) {
    const Hash tag = hash({asBytes("Sotto device"), device.bytes}, identity.secret.seed());
    Bytes head(12);
    Writer out(head);
    out.u32(identity.term);
    out.bytes(ByteView(tag.bytes).first(8));
    Records records{{RecordType::Txt, head}};
    if (identity.computers) records.push_back({RecordType::Computers, identity.computers->write()});

    // A name for each computer of the list, or else the key of the only one.
    const std::vector<PeerKey> peers = identity.computers.value_or(ComputerList()).peers;
    std::string content = peers.empty() ? asString(device.bytes) : "";
    for (const PeerKey& peer : peers) {
        const auto known = identity.ownComputers.find(peer);
        const std::string name = known != identity.ownComputers.end() ? known->second.name : "";
        content += static_cast<char>(name.size()) + name;
    }
    records.push_back({RecordType::Txt, sealNames(content, identity.secret)});
    return records;
}

std::map<PeerKey, ContactUri> computersIn(const Records& claim, const ZoneSecret& secret) {
    std::map<PeerKey, ContactUri> computers;
    Bytes sealed = claim.size() > 1 ? claim.back().data : Bytes();
    if (sealed.size() < kClaimNonceBytes + kTagBytes) return computers;
    const MutableBytes box = MutableBytes(sealed).subspan(kClaimNonceBytes);
    if (!openBox(namesKeyOf(secret), Reader(sealed).u64(), {}, box)) return computers;
    Reader in(box.first(box.size() - kTagBytes));
    const std::vector<PeerKey> peers =
        ComputerList::among(claim, secret.publicKey()).value_or(ComputerList()).peers;
    for (const PeerKey& peer : peers)
        computers[peer] = {.name = asString(in.bytes(in.u8())), .peer = peer};
    if (const auto only = PeerKey::from(in.rest()); only && peers.empty())
        computers[*only] = {.peer = only};
    return computers;
}

}  // namespace sotto::claim
