#include "net/circuit/cell.h"

#include <cstring>

#include "crypto/symmetric.h"

namespace sotto {
namespace {

constexpr std::size_t kCounterBytes = 3;
constexpr std::size_t kContentAt = kCounterBytes + 1;
constexpr std::uint64_t kCounterSpan = std::uint64_t{1} << (8 * kCounterBytes);
static_assert(kLayerOverhead == kContentAt + kTagBytes);

// A piece's kind is 1cnnniii in bits: control, the number of pieces, and which one this is.
constexpr unsigned kPieceBit = 0x80;
constexpr unsigned kControlBit = 0x40;
constexpr unsigned kCountShift = 3;
constexpr unsigned kIndexMask = 7;
static_assert(kIndexMask * kPieceBytes >= kMaxDatagramBytes);

std::size_t layerBytes(std::size_t position) {
    return kCellBytes - position * kLayerOverhead;
}

}  // namespace

OnionLayer::OnionLayer(const NoiseKeys& keys, NoiseRole role, std::size_t position)
    : sending_(role == NoiseRole::Initiator ? keys.fromInitiator : keys.fromResponder),
      receiving_(role == NoiseRole::Initiator ? keys.fromResponder : keys.fromInitiator),
      position_(position) {}

void OnionLayer::wrap(std::uint8_t kind, MutableBytes cell) {
    const MutableBytes layer = cell.first(layerBytes(position_));
    std::memmove(&layer[kContentAt], layer.data(), layer.size() - kLayerOverhead);
    std::ranges::fill(cell.subspan(layer.size()), 0);
    Writer head(layer);
    head.u24(static_cast<std::uint32_t>(sent_ % kCounterSpan));
    head.u8(kind);
    sealBox(*sending_, sent_++, {}, layer.subspan(kCounterBytes));
}

std::optional<OnionLayer::Opened> OnionLayer::unwrap(MutableBytes cell, CircuitCounters& counters) {
    const MutableBytes layer = cell.first(layerBytes(position_));
    const std::uint64_t floor = newest_ - std::min(newest_, kCounterSpan / 2);
    const std::uint64_t counter = floor + (Reader(layer).u24() - floor) % kCounterSpan;
    if (!openBox(*receiving_, counter, {}, layer.subspan(kCounterBytes))) {
        ++counters.badCells;
        return std::nullopt;
    }
    if (!seen_.isFresh(counter)) {
        ++counters.replays;
        return std::nullopt;
    }
    seen_.mark(counter);
    newest_ = std::max(newest_, counter);
    const std::uint8_t kind = layer[kCounterBytes];
    const std::size_t content = layer.size() - kLayerOverhead;
    std::memmove(layer.data(), &layer[kContentAt], content);
    std::ranges::fill(cell.subspan(content), 0);
    return Opened{kind, counter};
}

std::uint8_t writePiece(CellContent content, ByteView message, std::size_t index,
                        MutableBytes cell) {
    const std::size_t count = (message.size() + kPieceBytes - 1) / kPieceBytes;
    const ByteView rest = message.subspan(index * kPieceBytes);
    const ByteView piece = rest.first(std::min(rest.size(), kPieceBytes));
    cell[0] = static_cast<std::uint8_t>(piece.size());
    std::fill(std::ranges::copy(piece, cell.begin() + 1).out, cell.end(), 0);
    return static_cast<std::uint8_t>(kPieceBit |
                                     (content == CellContent::Control ? kControlBit : 0) |
                                     count << kCountShift | index);
}

std::optional<CellContent> readPiece(CellReassembler& pieces, const OnionLayer::Opened& opened,
                                     ByteView cell, Packet& whole, CircuitCounters& counters) {
    const unsigned index = opened.kind & kIndexMask;
    const std::size_t size = cell[0];
    // A message is named by the counter and the kind of its first cell.
    const CellReassembler::Fragment piece{(opened.counter - index) << 8U | (opened.kind - index),
                                          index, opened.kind >> kCountShift & kIndexMask,
                                          cell.subspan(1, std::min(size, kPieceBytes))};
    if ((opened.kind & kPieceBit) == 0 || size > kPieceBytes || !piece.isValid() ||
        index * kPieceBytes + size > kMaxDatagramBytes) {
        ++counters.badCells;
        return std::nullopt;
    }
    const auto message = pieces.add(piece);
    if (!message) return std::nullopt;
    whole.append(*message);
    return (opened.kind & kControlBit) != 0 ? CellContent::Control : CellContent::Datagram;
}

}  // namespace sotto
