#pragma once

#include <optional>
#include <string>

#include "metrics/stage.h"

namespace sotto {

/// The delay of one stage, or of all together. The figures mean nothing while it is unknown.
struct DelayFigure {
    Source source = Source::Unknown;
    double nowMs = 0;     ///< over about the last second
    double medianMs = 0;  ///< over the whole call
    double highMs = 0;    ///< over the whole call: p99 for a stage, p95 for mouth to ear

    [[nodiscard]] bool known() const { return source != Source::Unknown; }
};

struct PacketCounts {
    std::uint32_t received = 0;
    std::uint32_t lost = 0;       ///< never arrived
    std::uint32_t late = 0;       ///< whose sound arrived after its time to be played
    std::uint32_t repaired = 0;   ///< whose sound first came in a copy, by FEC or sent again
    std::uint32_t concealed = 0;  ///< stretches of 10 ms that the decoder had to make up
};

struct DirectionReport {
    DelayFigure mouthToEar;
    std::array<DelayFigure, kStageCount> stages{};
    std::optional<PacketCounts> packets;
    std::optional<double> kbitPerSecond;  ///< lately, IP and UDP headers included
    /// How much faster the speaker's sound clock runs than the listener's.
    std::optional<double> clockDriftPpm;
};

enum class CallOutcome : std::uint8_t {
    InProgress,
    Completed,  ///< answered, and then one side hung up
    Cancelled,  ///< the caller gave up first
    Declined,
    Busy,
    NoAnswer,     ///< rang until the time-out
    Unreachable,  ///< never rang
    Refused,      ///< the link does not entitle its holder to ring, or the wrong person answered
    Lost,         ///< the connection failed in mid-call
};
std::string_view nameOf(CallOutcome outcome);

/// Milliseconds spent on each step that was reached.
struct SetupTimes {
    std::optional<double> connectMs;  ///< from dialling until it rings
    std::optional<double> ringMs;     ///< from then until it is answered
    std::optional<double> voiceMs;    ///< from then until voice passes both ways
    std::optional<double> totalMs;
};

/// What is known about a call, live or afterwards. Holds no address, key, name or sound.
struct CallReport {
    CallOutcome outcome = CallOutcome::InProgress;
    std::string transport = "udp";
    int relays = 0;
    SetupTimes setup;
    std::optional<double> roundTripMs;
    DirectionReport incoming;
    DirectionReport outgoing;
};

/// The format of `--report`. It may gain keys and never loses one; unknown figures are null.
std::string toJson(const CallReport& report);

}  // namespace sotto
