#pragma once

#include <optional>
#include <variant>

#include "base/bytes.h"
#include "base/message.h"
#include "base/time.h"
#include "metrics/call_report.h"

namespace sotto {

/// Never 0, and never reused by a node.
using CallId = std::uint64_t;

enum class CallState : std::uint8_t {
    Dialling,      ///< ours: looking for the other phone
    RingingThere,  ///< ours: the other phone rings
    RingingHere,   ///< theirs: waits for accept() or decline()
    Connecting,    ///< answered; voice does not yet pass both ways
    Connected,
    Reconnecting,  ///< was connected; voice has stopped in one direction or both
};

struct CallChanged {
    CallId call = 0;
    CallState state = CallState::Dialling;
    /// A short fingerprint of the other person's zone key; empty when there is none.
    std::string party;
};

/// The last event of every call.
struct CallEnded {
    CallId call = 0;
    Message reason;
    CallReport report;

    /// Whether it ended in a way that its user did not ask for and would not call normal.
    [[nodiscard]] bool failed() const;
};

/// SoundOptions::inputFile has been spoken to its end, and has had time to be heard.
struct InputEnded {
    CallId call = 0;
};

/// Something the user should know while the call goes on.
struct Notice {
    enum class Topic : std::uint8_t { Microphone, Speaker, Network, File };
    Topic topic = Topic::Network;
    Message message;
    bool trouble = true;  ///< false when it says that the topic's earlier trouble is over
};

enum class PingLayer : std::uint8_t { Transport, Link, Tunnel, Call };

struct PingOptions {
    PingLayer layer = PingLayer::Call;
    std::uint32_t count = 10;
    Duration interval = 1s;  ///< zero sends each as soon as the one before is settled
    Duration timeout = 2s;   ///< an answer that takes longer counts as lost
};

/// One for each ping, in order.
struct PingResult {
    std::uint32_t sequence = 0;
    std::optional<Duration> roundTrip;  ///< nothing if it was lost
};

/// The last event of every ping run.
struct PingEnded {
    std::optional<Message> error;  ///< set when the run could not start or broke off
};

/// How far a pipe's writer may be ahead of the last PipeProgress.
inline constexpr std::size_t kPipeWindow = std::size_t{3} * 1024 * 1024;

/// At both ends, once they are joined.
struct PipeOpened {};

/// At the receiving end. More comes only as Node::consumePipe() says that this has been dealt with.
struct PipeData {
    Bytes bytes;
};

/// At the sending end.
struct PipeProgress {
    std::uint64_t bytes = 0;  ///< that have reached the other node so far
};

/// The last event of every pipe that was joined or dialled.
struct PipeEnded {
    std::optional<Message> error{};  ///< nothing if the receiver has every byte
};

using Event = std::variant<CallChanged, CallEnded, InputEnded, Notice, PingResult, PingEnded,
                           PipeOpened, PipeData, PipeProgress, PipeEnded>;

}  // namespace sotto
