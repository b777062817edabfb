#include "net/circuit/cell.h"

#include <gtest/gtest.h>

#include "sim/shaping/seeded_random.h"

namespace sotto {
namespace {

/// The layers of one circuit, at its origin and at each hop.
struct Cells : testing::Test {
    Cells() {
        initCrypto();
        for (std::size_t position = 0; position < kMaxCircuitHops; ++position) {
            NoiseKeys keys;
            random.fill(keys.fromInitiator.bytes);
            random.fill(keys.fromResponder.bytes);
            origin.emplace_back(keys, NoiseRole::Initiator, position);
            hops.emplace_back(keys, NoiseRole::Responder, position);
        }
    }

    Bytes noise(std::size_t size) {
        Bytes bytes(size);
        random.fill(bytes);
        return bytes;
    }
    std::vector<Bytes> cellsOf(ByteView message) {
        std::vector<Bytes> cells;
        const auto wrap = [&](std::uint8_t kind, MutableBytes cell) {
            for (std::size_t i = origin.size(); i-- > 0; kind = kPassOn) origin[i].wrap(kind, cell);
        };
        sendInCells(CellContent::Datagram, Packet(message), wrap, [&](const Packet& packet) {
            cells.emplace_back(packet.bytes().begin(), packet.bytes().end());
            return true;
        });
        return cells;
    }
    /// Returns the message that this cell completes at the last hop.
    std::optional<Bytes> pass(Bytes cell, std::size_t firstHop = 0) {
        std::optional<OnionLayer::Opened> opened;
        for (std::size_t i = firstHop; i < hops.size(); ++i) {
            opened = hops[i].unwrap(cell, counters);
            if (!opened) return std::nullopt;
        }
        Packet whole;
        if (!opened || !readPiece(pieces, *opened, cell, whole, counters)) return std::nullopt;
        return Bytes(whole.bytes().begin(), whole.bytes().end());
    }

    SeededRandom random{1};
    std::vector<OnionLayer> origin;
    std::vector<OnionLayer> hops;
    CellReassembler pieces;
    CircuitCounters counters;
};

TEST_F(Cells, HaveOneSizeAndJoinInAnyOrder) {
    for (std::size_t size = 1; size <= kMaxDatagramBytes; ++size) {
        const Bytes message = noise(size);
        std::vector<Bytes> cells = cellsOf(message);
        for (std::size_t left = cells.size(); left > 0; --left) {
            std::swap(cells[random.below(left)], cells[left - 1]);
            ASSERT_EQ(cells[left - 1].size(), kCellBytes);
            ASSERT_EQ(pass(cells[left - 1]), left == 1 ? std::optional(message) : std::nullopt);
        }
    }
    EXPECT_EQ(counters.badCells + counters.replays, 0U);
}

TEST_F(Cells, ALostOneCostsOnlyItsOwnMessage) {
    for (int round = 0; round < 500; ++round) {
        const Bytes message = noise(1 + random.below(kMaxDatagramBytes));
        bool isWhole = true;
        std::optional<Bytes> arrived;
        for (const Bytes& cell : cellsOf(message)) {
            if (random.chance(0.2)) {
                isWhole = false;
            } else {
                arrived = pass(cell);
            }
        }
        ASSERT_EQ(arrived, isWhole ? std::optional(message) : std::nullopt);
    }
}

TEST_F(Cells, AReplayStopsAtTheNextHop) {
    const Bytes cell = cellsOf(noise(100)).front();
    Bytes afterFirst = cell;
    ASSERT_TRUE(hops[0].unwrap(afterFirst, counters));
    EXPECT_TRUE(pass(afterFirst, 1));
    for (auto [hop, again] : {std::pair(0U, cell), std::pair(1U, afterFirst)})
        EXPECT_FALSE(hops[hop].unwrap(again, counters));
    EXPECT_EQ(counters.replays, 2U);
}

TEST_F(Cells, NoTagGetsPastAnHonestHop) {
    for (std::size_t at = 0; at < kCellBytes; ++at) {
        Bytes cell = cellsOf(noise(100)).front();
        ASSERT_TRUE(hops[0].unwrap(cell, counters));
        Bytes tagged = cell;
        tagged[at] ^= static_cast<std::uint8_t>(1U << random.below(8));
        OnionLayer twin = hops[1];
        ASSERT_TRUE(twin.unwrap(cell, counters));
        if (hops[1].unwrap(tagged, counters)) {
            EXPECT_EQ(tagged, cell) << at;
        }
    }
    EXPECT_EQ(counters.badCells, kCellBytes - kLayerOverhead);
}

}  // namespace
}  // namespace sotto
