#pragma once

#include "runtime/sound/pulse_connection.h"

namespace sotto {

/// A stream on a sound server. No method waits for that server.
///
/// A server moves streams by itself when their device goes, or stops being the default. So a stream
/// that has been moved passes no sound until the cause is known, and goes on only if the user did
/// it.
class PulseStream final : public SoundStream {
public:
    PulseStream(PulseConnection& connection, DevicePort& port)
        : connection_(connection), port_(port) {}
    ~PulseStream() override;
    PulseStream(const PulseStream&) = delete;
    PulseStream& operator=(const PulseStream&) = delete;

    /// Returns libpulse's error code.
    int start(const PulseConnection::Key& device, Duration buffer);
    std::optional<std::string> takeMove() override;
    [[nodiscard]] bool hasEnded() const override;

    /// On the connection's thread. Ends the stream if its device or headphones have gone.
    void checkDevice();
    [[nodiscard]] bool isBeingMade() const {
        return pa_stream_get_state(stream_) == PA_STREAM_CREATING;
    }

private:
    [[nodiscard]] bool isInput() const { return port_.role() == DevicePort::Role::Microphone; }
    void setCallbacks(bool on);
    void settleOn(const PulseConnection::Key& device);
    /// Whether the stream is on another device than its own.
    bool noteMove();
    void end();
    void read();
    void write();
    [[nodiscard]] Duration latency() const;
    [[nodiscard]] Duration timeOf(std::size_t bytes) const;

    PulseConnection& connection_;
    DevicePort& port_;
    pa_stream* stream_ = nullptr;
    pa_sample_spec format_{};
    std::size_t bufferBytes_ = 0;
    std::vector<float> sound_;

    PulseConnection::Key device_;
    std::string jack_;
    bool isVirtual_ = false;
    bool beganElsewhere_ = false;
    std::atomic<TimePoint> movedAt_{kNever};  ///< while the cause is in doubt
    std::atomic<bool> hasEnded_{false};
};

}  // namespace sotto
