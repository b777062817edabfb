#pragma once

#include "media/delay_stats.h"
#include "media/gap_tracker.h"
#include "media/path_clock.h"
#include "media/reception.h"
#include "media/voice_sender.h"

namespace sotto {

/// Both directions of one call's voice, between its pipe and its path. It has no timers: the
/// microphone paces all that it sends. Nothing here allocates once it is made.
class MediaStream {
public:
    MediaStream(VoicePath& path, VoicePipe& pipe, const Stopwatch& stopwatch, CallTrace& trace,
                bool saveData);

    /// Sends the frames that wait in the pipe.
    void pump(TimePoint now);
    /// False, with nothing changed, if the message is malformed.
    bool receive(TimePoint now, const Packet& message);
    void setSaveData(bool saveData);
    void setMuted(bool muted) { isMuted_ = muted; }
    /// Only for a listener who knows the block that says so.
    void setTellsMute(bool tells) { tellsMute_ = tells; }
    [[nodiscard]] bool isPartyMuted() const { return isPartyMuted_; }
    /// Keeps what the stream before a hold has learnt of the path.
    void continueFrom(const MediaStream& earlier);

    /// When their voice last came, and when they last said that ours does.
    [[nodiscard]] std::optional<TimePoint> heardAt() const { return heardAt_; }
    [[nodiscard]] std::optional<TimePoint> confirmedAt() const { return confirmedAt_; }

    [[nodiscard]] double codecKbitPerSecond() const;
    [[nodiscard]] VoiceSender& sender() { return sender_; }
    /// Brings the statistics up to date and returns them.
    DelayStats& stats();
    void fill(CallReport& report);

private:
    void send(TimePoint now, const RecordedFrame& recorded);
    void deliver(TimePoint now, Tick tick, ByteView data, ArrivedFrame arrival);

    VoicePath& path_;
    VoicePipe& pipe_;
    const Stopwatch& stopwatch_;
    VoiceSender sender_;
    Reception reception_;
    GapTracker gaps_;
    PathClock clock_;
    DelayStats stats_;
    bool isMuted_ = false;
    bool tellsMute_ = false;
    bool isPartyMuted_ = false;
    std::size_t stageReportsSent_ = 0;
    std::optional<double> heardCodecKbps_;
    std::optional<std::uint8_t> reportSent_;
    std::optional<TimePoint> firstSentAt_;
    TimePoint reportSentAt_{};
    std::optional<TimePoint> heardAt_;
    std::optional<TimePoint> confirmedAt_;
};

}  // namespace sotto
