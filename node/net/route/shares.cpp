#include "net/route/shares.h"

namespace sotto::shares {
namespace {

void addTo(MutableBytes sum, ByteView share) {
    std::ranges::transform(sum, share, sum.begin(), std::bit_xor<std::uint8_t>());
}

}  // namespace

void split(const Packet& packet, std::uint32_t number, Random& random, std::span<Packet> shares) {
    shares[0].append(packet.bytes());
    for (Packet& noise : shares.subspan(1)) {
        random.fill(noise.extend(packet.size()));
        addTo(shares[0].bytes(), noise.bytes());
    }
    for (std::size_t index = 0; index < shares.size(); ++index) {
        shares[index].messageClass = packet.messageClass;
        shares[index].usefulUntil = packet.usefulUntil;
        Writer head(shares[index].prepend(kHeaderBytes));
        head.u8(kType);
        head.u24(number);
        head.u8(static_cast<std::uint8_t>(shares.size() << 4U | index));
    }
}

std::size_t Joiner::add(Packet& share) {
    Reader in(share.bytes());
    in.u8();
    const std::uint32_t number = in.u24();
    const unsigned shape = in.u8();
    const unsigned count = shape >> 4U;
    const unsigned bit = 1U << (shape & 0xFU);
    const ByteView content = in.rest();
    if (content.empty() || count < 2 || count > kMost || bit >> count != 0) return 0;

    slots_.resize(kSlots);
    Slot& slot = slots_[number % kSlots];
    if (slot.number != number || slot.count != count || slot.sum.size() != content.size()) {
        slot = {number, count, ((1U << count) - 1) & ~bit, Packet(content)};
        return 0;
    }
    if ((slot.missing & bit) == 0) return 0;
    slot.missing &= ~bit;
    addTo(slot.sum.bytes(), content);
    if (slot.missing != 0) return 0;
    share.dropFront(kHeaderBytes);
    std::ranges::copy(slot.sum.bytes(), share.bytes().begin());
    return count;
}

}  // namespace sotto::shares
