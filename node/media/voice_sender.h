#pragma once

#include "base/packet.h"
#include "media/rate_control.h"
#include "media/rate_meter.h"
#include "media/voice_plan.h"

namespace sotto {

/// Where voice packets go: the unreliable side of a call's channel.
class VoicePath {
public:
    virtual ~VoicePath() = default;
    /// Leaves the time spent sealing in `packet.times`.
    virtual void sendVoice(TimePoint now, Packet& packet) = 0;
    /// Called with every frame while the listener's feedback is overdue.
    virtual void checkDelivery(TimePoint /*now*/) {}
    /// What a message gains on its way to the wire, IP and UDP headers included.
    [[nodiscard]] virtual std::size_t overheadBytes() const = 0;
    /// The largest message.
    [[nodiscard]] virtual std::size_t room() const = 0;
};

/// Sends frames with the repair and at the rate that the listener's feedback calls for.
class VoiceSender {
public:
    VoiceSender(VoicePath& path, bool saveData);

    /// `packet` holds the optional blocks to send too. Returns the time spent in lower layers.
    PacketTimes send(TimePoint now, const VoiceFrame& frame, VoicePacket packet);
    void takeFeedback(TimePoint now, const Feedback& feedback);
    void takeRequest(TimePoint now, const RepairRequest& request);
    void continueFrom(const VoiceSender& earlier);
    /// Either end's wish to save data binds both.
    void setSaveData(bool saveData);
    void setListenerSavesData(bool saveData);
    [[nodiscard]] bool savesData() const { return saveData_; }

    // For the Uplink. Rates are in kbit/s.
    /// It is one of so many streams, and with `share` sends at most that.
    void setSharing(std::size_t streams, std::optional<double> share);
    [[nodiscard]] std::optional<RateControl::Reading> reading(TimePoint now) const {
        return control_.reading(now);
    }
    /// It passes through another member's uplink, along with the streams of others.
    void setCarried(bool isCarried) { isCarried_ = isCarried; }

    [[nodiscard]] const VoicePlan& plan() const { return plan_; }
    [[nodiscard]] std::optional<double> kbitPerSecond() const { return rate_.kbitPerSecond(1s); }

private:
    [[nodiscard]] const VoiceFrame* sentFrame(Tick tick) const;
    bool addCopy(VoicePacket& packet, Tick tick, std::size_t& room) const;
    PacketTimes transmit(TimePoint now, VoicePacket& packet);
    void replan(const VoicePlan* current);

    VoicePath& path_;
    bool saveData_;
    bool listenerSavesData_ = false;
    double unplannedKbps_ = 0;
    std::size_t streams_ = 1;
    std::optional<double> share_;
    bool isCarried_ = false;
    RateControl control_;
    VoicePlan plan_;
    RateMeter rate_;
    std::array<VoiceFrame, VoicePacket::kOldestCopy + 1> history_{};
    Tick newest_ = 0;
    std::size_t packetBytes_ = 0;  ///< on the wire, of the last packet with a new frame
    std::uint16_t sequence_ = 0;
    std::optional<std::uint8_t> serial_;
    TimePoint feedbackAt_{};
    double repairCredit_ = 0;  ///< bytes
};

}  // namespace sotto
