#include "base/proto_packet.h"
#include "fuzz/targets.h"
#include "identity/names/name_block.h"
#include "identity/names/revocation.h"
#include "identity/names/zone_id.h"
#include "identity/signals/signals.h"
#include "media/voice_packet.h"
#include "net/mainline/krpc.h"
#include "net/nat/stun.h"
#include "net/transport/stream_framing.h"
#include "sim/shaping/seeded_random.h"
#include "sotto_store.pb.h"
#include "store/backup.h"
#include "store/items.h"

namespace sotto::fuzz {
namespace {

void mainline(ByteView bytes) {
    const auto message = bencode::View::parse(bytes);
    for (const auto& view : {message, message["r"], message["a"], message["r"]["v"]}) {
        std::ignore = view.integer();
        std::ignore = krpc::readItem(view, {});
        for (const krpc::Node& node : krpc::readNodes(view["nodes"].string()))
            std::ignore = krpc::mayHaveId(node);
    }
}

void stunMessage(ByteView bytes) {
    std::ignore = stun::parse(bytes);
}

void voice(ByteView bytes) {
    const auto packet = VoicePacket::parse(bytes);
    if (!packet) return;
    Bytes again(bytes.size());
    Writer out(again);
    packet->write(out);
    const auto reread = VoicePacket::parse(out.written());
    require(out.ok() && reread && std::ranges::equal(reread->frame, packet->frame), "voice");
}

void signal(ByteView bytes) {
    if (const auto decoded = signals::decode(bytes))
        require(signals::decode(signals::encode(*decoded)).has_value(), "a signal reads back");
}

void recordSet(ByteView bytes) {
    const auto records = unpackRecords(bytes);
    if (!records) return;
    std::ignore = checkRecords("a", *records);
    std::ignore = PhoneRecord::among(*records);
    std::ignore = expiryOf(asOf(1'893'456'000s, *records));
}

void blocks(ByteView bytes) {
    if (checkBlock(bytes)) std::ignore = openBlock({}, "a", bytes);
    std::ignore = PeerBlock::read(bytes);
    std::ignore = PeerBlock::check(bytes);
    std::ignore = Revocation::check(bytes, 1);
    std::ignore = Address::unpack(bytes);
    std::ignore = readEgo(bytes);
    std::ignore = Backup::check(asText(bytes));
}

/// However a stream is cut, the same frames come out.
void frames(ByteView bytes) {
    const auto read = [&](std::size_t piece) {
        FrameReader reader;
        std::vector<Bytes> all;
        for (std::size_t at = 0; at < bytes.size(); at += piece) {
            reader.read(bytes.subspan(at, std::min(piece, bytes.size() - at)), [&](Packet& packet) {
                all.emplace_back(packet.bytes().begin(), packet.bytes().end());
            });
        }
        return all;
    };
    require(read(bytes.size()) == read(1 + bytes.size() % 7), "framing");
}

/// A sound profile's items, and then these.
void profileItems(ByteView bytes) {
    static const stored::Backup kSound = [] {
        SeededRandom random(1);
        stored::Backup backup;
        visitChanges(nullptr, ProfileSnapshot::generate(random),
                     [&](const stored::Item& item, bool) { *backup.add_items() = item; });
        return backup;
    }();
    stored::Backup added;
    if (!parseInto(added, bytes)) return;
    std::vector<stored::Item> items(kSound.items().begin(), kSound.items().end());
    for (stored::Item item : added.items()) {
        if (item.owner().empty()) item.set_owner(kSound.items().rbegin()->owner());
        items.push_back(item);
    }
    SeededRandom random(1);
    ProfileSnapshot snapshot{PeerSecret::generate(random)};
    const auto apply = [&](const stored::Item& item) { return applyItem(item, snapshot); };
    if (std::ranges::all_of(items, apply) && isWhole(snapshot))
        visitChanges(nullptr, snapshot, [](const stored::Item& item, bool) { placeOf(item); });
}

}  // namespace

void wire(ByteView input) {
    constexpr std::array kParsers{mainline,  stunMessage, voice,  signal,
                                  recordSet, blocks,      frames, profileItems};
    initCrypto();
    if (!input.empty()) kParsers[input[0] % kParsers.size()](input.subspan(1));
}

}  // namespace sotto::fuzz
