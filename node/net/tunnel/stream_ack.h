#pragma once

#include <cstdint>
#include <vector>

namespace sotto {

/// Segments in flight in one direction of a channel, and so the most that a receiver holds.
inline constexpr std::size_t kStreamWindow = 16;
/// The same for a bulk channel: 1.7 MB.
inline constexpr std::size_t kBulkWindow = 2048;

struct StreamAck {
    static constexpr std::size_t kMaxRuns = 32;

    struct Run {
        std::uint64_t begin;
        std::uint64_t end;
    };

    std::uint64_t next = 0;   ///< all before this have arrived
    std::vector<Run> runs{};  ///< so have these, in rising order
    std::uint64_t limit = 0;  ///< no segment from here on may be sent; 0 for next + kStreamWindow
    std::uint32_t congested = 0;  ///< how many segments have come marked by a queue
    bool asks = false;            ///< an acknowledgement is wanted in return
};

}  // namespace sotto
