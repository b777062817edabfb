#pragma once

#include <optional>
#include <string>
#include <vector>

#include "metrics/stage.h"

namespace sotto {

/// The delay from mouth to ear up to which ITU-T G.114 calls a conversation unhindered.
inline constexpr double kGoodDelayMs = 150;
/// The time in which DirectionReport::concealedNow forgets all but 1/e of a gap.
inline constexpr double kConcealedNowSeconds = 4;

/// The delay of one stage, or of all together. The figures mean nothing while it is unknown.
struct DelayFigure {
    Source source = Source::Unknown;
    double nowMs = 0;     ///< over about the last second
    double medianMs = 0;  ///< over the whole call
    double highMs = 0;    ///< over the whole call: p99 for a stage, p95 for mouth to ear

    // Over the whole call. The other end's come some seconds after the rest.
    std::optional<double> p95Ms{};
    std::optional<double> p99Ms{};
    std::optional<double> worstMs{};

    bool isStale = false;  ///< no frame has passed lately, so `nowMs` means nothing

    [[nodiscard]] bool known() const { return source != Source::Unknown; }
    /// `nowMs`, unless it is unknown or stale.
    [[nodiscard]] std::optional<double> now() const {
        return known() && !isStale ? std::optional(nowMs) : std::nullopt;
    }
};

struct PacketCounts {
    std::uint32_t received = 0;
    std::uint32_t lost = 0;       ///< never arrived
    std::uint32_t late = 0;       ///< whose sound arrived after its time to be played
    std::uint32_t repaired = 0;   ///< whose sound first came in a copy, by FEC or sent again
    std::uint32_t concealed = 0;  ///< stretches of 10 ms that the decoder had to make up
};

/// An estimate by the E-model, on its fullband scale; see metrics/emodel.h.
struct Rating {
    double r = 0;    ///< up to 148
    double mos = 0;  ///< from 1 to 4.5
};

/// The spells in which no voice at all reached the listener.
struct Silence {
    double totalSeconds = 0;   ///< over the whole call
    double latestSeconds = 0;  ///< the length of the latest
    double agoSeconds = 0;     ///< since that one ended
    bool lasts = false;        ///< it has not ended
};

/// The paths in use that were found to pass probes and drop the voice.
struct BlockedPaths {
    unsigned count = 0;
    double agoSeconds = 0;  ///< since the latest was found
};

/// A value is unknown if it has not been renewed since the other end's voice or reports stopped.
struct DirectionReport {
    DelayFigure mouthToEar;
    std::array<DelayFigure, kStageCount> stages{};
    std::optional<PacketCounts> packets;
    std::optional<double> kbitPerSecond;  ///< lately, IP and UDP headers included
    /// How much faster the speaker's sound clock runs than the listener's.
    std::optional<double> clockDriftPpm;
    std::optional<double> codecKbitPerSecond;  ///< the rest of kbitPerSecond is headers and repair
    std::optional<double> jitterMs;            ///< the mean change in transit from packet to packet
    std::optional<double> bufferTargetMs;  ///< the wait that playout aims at, for a typical packet
    // The share of the sound that had to be made up: in about the last four seconds, and in all.
    std::optional<double> concealedNow;
    std::optional<double> concealedShare;
    std::optional<Rating> rating;  ///< of the whole call
    std::optional<Silence> silence;
    BlockedPaths blockedPaths;  ///< as far as the speaker has told
    // By how much the speaker's processing has lately lowered each. Only its own end knows.
    std::optional<double> echoRemovedDb;
    std::optional<double> noiseRemovedDb;
};

/// A spell in which the voice was much later than just before.
struct Outlier {
    double atSeconds = 0;  ///< since the call began
    bool incoming = true;
    Stage stage = Stage::Network;  ///< that caused it
    double extraMs = 0;
};

/// Something that happened to a call, and might show in its delay.
struct Mark {
    enum class Kind : std::uint8_t { Rekey, Path, Device, Rate, Hold, Impairment };
    double atSeconds = 0;
    Kind kind = Kind::Rekey;
};
std::string_view nameOf(Mark::Kind kind);

struct HopReport {
    std::string transport;  ///< empty if it is unknown
    std::optional<double> roundTripMs;
    bool ours =
        false;  ///< measured here; the others are the relays' word from when the path was made
};

/// One path to the other end.
struct WayReport {
    bool inUse = false;
    bool works = false;
    std::optional<double> roundTripMs;
    std::vector<HopReport> hops;  ///< from here on
    int circuitHops = 0;          ///< so many of them, from the first on, are a circuit
};

struct SetupStep {
    enum class Kind : std::uint8_t { LookUp, Path, Tunnel, Ring, Answer, Voice };
    Kind kind = Kind::Path;
    double ms = 0;
    bool finished = true;  ///< only the last can be unfinished: the call failed there, or is at it
};
std::string_view nameOf(SetupStep::Kind kind);

/// Counters for the whole node, since it started.
struct NodeFigures {
    std::size_t peers = 0;
    std::size_t tunnels = 0;
    std::uint64_t sentBytes = 0;
    std::uint64_t receivedBytes = 0;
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
    std::vector<SetupStep> steps{};  ///< the same time, divided more finely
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

    double seconds = 0;      ///< since the call began
    std::uint64_t call = 0;  ///< its CallId
    bool held = false;
    bool interrupted = false;     ///< voice has stopped in one direction or both
    bool impaired = false;        ///< our own user has made the network worse, at some time
    std::vector<WayReport> ways;  ///< the one in use first
    // At most the latest 256 of each, in the order of time.
    std::vector<Outlier> outliers;
    std::vector<Mark> marks;
    NodeFigures node;
    int circuitHops = 0;  ///< above 0 if our address is hidden
    int shares = 1;       ///< that each packet is split into

    /// In a group, a report for each member with whom voice has passed. The rest of this report is
    /// then that of the first who is still there.
    std::vector<CallReport> participants;
    std::uint32_t member = 0;  ///< the Member::number that this report is about; 0 outside a group
};

/// One frame's time in one stage, or from mouth to ear.
struct RawTime {
    std::optional<Stage> stage;
    float microseconds = 0;
};

/// The format of `--report`. It may gain keys and never loses one; unknown figures are null.
std::string toJson(const CallReport& report);

}  // namespace sotto
