#pragma once

#include "audio/frame.h"
#include "base/wire.h"

namespace sotto {

/// The top two bits of every unreliable message on a call's channel.
enum class MediaKind : std::uint8_t { Voice, Ping, Pong, Resumed };

constexpr MediaKind kindOf(std::uint8_t firstByte) {
    return static_cast<MediaKind>(firstByte >> 6U);
}
constexpr std::uint8_t firstByteOf(MediaKind kind) {
    return static_cast<std::uint8_t>(static_cast<unsigned>(kind) << 6U);
}

/// A packet of another pair's tunnel begins as a ping would, with one more bit set.
inline constexpr std::uint8_t kCarriedMark = 0x60;
inline constexpr std::uint8_t kMostCarriedHops = 0x07;

/// Times travel as the low 16 bits of a count of these.
inline constexpr Duration kStampUnit = 62500ns;
constexpr std::uint16_t toStamp(Duration time) {
    return static_cast<std::uint16_t>(time / kStampUnit);
}
constexpr Duration fromStamp(std::uint16_t stamp, Duration about) {
    return unwrap16(stamp, about / kStampUnit) * kStampUnit;
}

/// What a listener has seen of the stream. Measurements only: the speaker's end does the deciding.
struct Feedback {
    std::uint8_t serial = 0;    ///< the same report may be sent more than once
    std::uint16_t settled = 0;  ///< packets so far that have either come or been given up
    std::uint16_t lost = 0;     ///< how many of them were given up
    std::uint8_t runs = 0;      ///< and in how many unbroken runs
    std::uint16_t transit =
        0;  ///< stamp: the least arrival minus sending time since the last report
    std::uint8_t jitterMs = 0;  ///< the mean change in transit from one packet to the next
    std::uint16_t rate = 0;     ///< of arrival, in 100 bit/s with all headers; 0 is unknown
    std::uint8_t probe = 0;     ///< the rate at which a probe came, in 2 kbit/s; 0 is none
    std::uint16_t echo = 0;     ///< the newest packet's stamp, plus the time since it came
    bool isMuted = false;       ///< the listener's own microphone
};

/// One line of the delay breakdown; see DelayStats.
using StageReport = std::array<std::uint8_t, 7>;

/// Asks again for `first` and for each later tick whose bit is set, lowest bit first.
struct RepairRequest {
    std::uint16_t first = 0;
    std::uint32_t following = 0;
};

/// A view of one voice message. The frames point into the message or the sender's history.
struct VoicePacket {
    static constexpr std::size_t kHeaderBytes = 7;
    static constexpr std::size_t kBlockHeaderBytes = 2;
    static constexpr std::size_t kFeedbackBytes = 14;
    static constexpr std::size_t kRequestBytes = 6;
    static constexpr std::size_t kMaxCopies = 11;
    static constexpr Tick kOldestCopy = 127;

    struct Copy {
        std::uint8_t ticksBack = 0;
        ByteView data;
    };

    std::uint16_t sequence = 0;
    std::uint16_t tick = 0;  ///< of `frame`, or without one, of the last frame sent
    std::uint16_t sent = 0;  ///< stamp
    bool probe = false;      ///< sent right behind the previous packet
    bool fec = false;  ///< `frame` was encoded with error correction, which it has if it is speech
    std::optional<Feedback> feedback;
    bool saveData = false;  ///< goes with feedback: the listener wants under 50 kbit/s
    std::optional<StageReport> report;
    std::optional<RepairRequest> request;
    std::array<Copy, kMaxCopies> copies{};
    std::size_t copyCount = 0;
    ByteView frame;

    void write(Writer& out) const;
    static std::optional<VoicePacket> parse(ByteView message);
};

}  // namespace sotto
