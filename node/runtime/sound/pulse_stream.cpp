#include "runtime/sound/pulse_stream.h"

#include <utility>
#include "runtime/platform/platform.h"
#include "runtime/platform/system_clock.h"
#include "runtime/sound/metronome.h"

namespace sotto {
namespace {

/// By then the server has told of any change to its devices that came with a move.
constexpr Duration kDoubt = 50ms;
/// A move to a device that became the default so recently is the server's doing.
constexpr Duration kDefaultIsNew = 1s;

PulseStream& self(void* user) {
    return *static_cast<PulseStream*>(user);
}

}  // namespace

PulseStream::~PulseStream() {
    const std::lock_guard lock(connection_);
    connection_.remove(this);
    if (stream_ == nullptr) return;
    end();
    pa_stream_unref(stream_);
}

int PulseStream::start(const PulseConnection::Key& device, Duration buffer) {
    const std::lock_guard lock(connection_);
    const auto devices = connection_.devices();
    if (!devices.contains(device)) return PA_ERR_NOENTITY;
    const auto [rate, channels] = port_.format();
    format_ = {PA_SAMPLE_FLOAT32NE, static_cast<std::uint32_t>(rate),
               static_cast<std::uint8_t>(channels)};
    pa_channel_map map;
    pa_channel_map_init_extend(&map, format_.channels, PA_CHANNEL_MAP_ALSA);
    // Without the role, WirePlumber leaves a Bluetooth headset's microphone off. A link group, and
    // from 0.5 dont-fallback, keep a stream from following the default. Neither suits a
    // microphone: the first hides it from the policy for Bluetooth, and with the second
    // WirePlumber ends a stream on the default device whenever another program opens one.
    pa_proplist* properties = pa_proplist_from_string(
        isInput() ? "media.role=phone"
                  : "media.role=phone node.link-group=sotto node.dont-fallback=true");
    pa_context* context = connection_.contextFor(isInput());
    stream_ = pa_stream_new_with_proplist(context, "Sotto", &format_, &map, properties);
    pa_proplist_free(properties);
    if (stream_ == nullptr) return pa_context_errno(context);

    const auto bytesIn = [this](Duration time) {
        return static_cast<std::uint32_t>(
            pa_usec_to_bytes(static_cast<pa_usec_t>(time / 1us), &format_));
    };
    bufferBytes_ = bytesIn(buffer);
    // A server may round the period up, as PipeWire does to 256 frames.
    sound_.resize(bytesIn(Metronome::kPeriod * 4 / 3) / sizeof(float));
    settleOn(device);
    setCallbacks(true);
    connection_.add(this);
    // The device takes what the buffer has beyond two requests, which is half of it.
    const pa_buffer_attr sizes{UINT32_MAX, bytesIn(buffer), bytesIn(buffer / 2),
                               bytesIn(buffer / 4), bytesIn(Metronome::kPeriod)};
    const auto flags = static_cast<pa_stream_flags_t>(
        PA_STREAM_INTERPOLATE_TIMING | PA_STREAM_AUTO_TIMING_UPDATE | PA_STREAM_NOT_MONOTONIC |
        (isInput() ? PA_STREAM_EARLY_REQUESTS : PA_STREAM_NOFLAGS));
    const char* id = devices.at(device).id.c_str();
    return -(isInput() ? pa_stream_connect_record(stream_, id, &sizes, flags)
                       : pa_stream_connect_playback(stream_, id, &sizes, flags, nullptr, nullptr));
}

void PulseStream::setCallbacks(bool on) {
    const pa_stream_request_cb_t ready = [](pa_stream* /*stream*/, std::size_t /*bytes*/,
                                            void* user) {
        thread_local bool isRaised = false;
        if (!std::exchange(isRaised, true)) platform::raiseThreadPriority();
        self(user).isInput() ? self(user).read() : self(user).write();
    };
    const pa_stream_notify_cb_t ranDry = [](pa_stream* /*stream*/, void* user) {
        self(user).port_.glitched();
    };
    const pa_stream_notify_cb_t moved = [](pa_stream* /*stream*/, void* user) {
        self(user).noteMove();
    };
    const pa_stream_notify_cb_t changed = [](pa_stream* stream, void* user) {
        const pa_stream_state_t state = pa_stream_get_state(stream);
        if (PA_STREAM_IS_GOOD(state) == 0) self(user).hasEnded_ = true;
        if (state == PA_STREAM_READY) self(user).beganElsewhere_ = self(user).noteMove();
    };
    (isInput() ? pa_stream_set_read_callback : pa_stream_set_write_callback)(
        stream_, on ? ready : nullptr, this);
    pa_stream_set_underflow_callback(stream_, on ? ranDry : nullptr, this);
    pa_stream_set_moved_callback(stream_, on ? moved : nullptr, this);
    pa_stream_set_state_callback(stream_, on ? changed : nullptr, this);
}

bool PulseStream::noteMove() {
    if (pa_stream_get_device_index(stream_) == device_.second) return false;
    movedAt_ = SystemClock().now();
    connection_.catchUp();
    return true;
}

void PulseStream::end() {
    hasEnded_ = true;
    setCallbacks(false);
    if (pa_stream_get_state(stream_) != PA_STREAM_CREATING) {
        pa_stream_disconnect(stream_);
        return;
    }
    // Until the server has answered, there is nothing to disconnect.
    const auto answered = [](pa_stream* stream, void* /*user*/) {
        if (pa_stream_get_state(stream) == PA_STREAM_READY) pa_stream_disconnect(stream);
    };
    pa_stream_set_state_callback(stream_, answered, nullptr);
}

void PulseStream::settleOn(const PulseConnection::Key& device) {
    const auto devices = connection_.devices();
    const PulseConnection::Device* root = &devices.at(device);
    device_ = device;
    jack_ = root->description.jack;
    for (std::size_t depth = 0; depth < devices.size(); ++depth) {
        for (const auto& [key, each] : devices) {
            if (each.id == root->masterId) root = &each;
        }
    }
    isVirtual_ = root->isAbstract;
}

bool PulseStream::hasEnded() const {
    // The lock waits for a change in the list of devices to have reached the streams.
    const std::lock_guard lock(connection_);
    return hasEnded_;
}

void PulseStream::checkDevice() {
    if (hasEnded_) return;
    const auto devices = connection_.devices();
    const auto found = devices.find(device_);
    if (found == devices.end() ||
        (!jack_.empty() && std::ranges::count(found->second.jacks, jack_) == 0))
        return end();
    jack_ = found->second.description.jack;
}

std::optional<std::string> PulseStream::takeMove() {
    const TimePoint now = SystemClock().now();
    if (movedAt_.load() > now - kDoubt) return std::nullopt;
    const std::lock_guard lock(connection_);
    if (hasEnded_ || movedAt_.load() > now - kDoubt || !connection_.hasCaughtUp())
        return std::nullopt;
    const PulseConnection::Key place{isInput(), pa_stream_get_device_index(stream_)};
    const auto devices = connection_.devices();
    const auto found = devices.find(place);
    // A microphone that begins on the default, though it asked for another, is a fallback too.
    if (found == devices.end() || now - found->second.becameDefault < kDefaultIsNew ||
        (std::exchange(beganElsewhere_, false) && found->second.description.defaultInput)) {
        end();
        return std::nullopt;
    }
    settleOn(place);
    movedAt_ = kNever;
    return found->second.description.name;
}

Duration PulseStream::timeOf(std::size_t bytes) const {
    return 1us * static_cast<std::int64_t>(pa_bytes_to_usec(bytes, &format_));
}

Duration PulseStream::latency() const {
    pa_usec_t microseconds = 0;
    int isNegative = 0;
    if (pa_stream_get_latency(stream_, &microseconds, &isNegative) != 0 || isNegative != 0)
        return {};
    // A null sink counts its period as latency, but hands the sound on as soon as it has mixed it.
    if (isVirtual_ && !isInput())
        microseconds -=
            std::min(microseconds, pa_stream_get_timing_info(stream_)->configured_sink_usec);
    return 1us * static_cast<std::int64_t>(microseconds);
}

void PulseStream::read() {
    const void* data = nullptr;
    std::size_t bytes = 0;
    while (pa_stream_peek(stream_, &data, &bytes) == 0 && bytes > 0) {
        if (data != nullptr && movedAt_.load() == kNever) {
            port_.capture(SystemClock().now(),
                          {static_cast<const float*>(data), bytes / sizeof(float)},
                          {std::max(latency() - timeOf(bytes), Duration{}), Source::Driver});
        }
        pa_stream_drop(stream_);
    }
}

void PulseStream::write() {
    // A server that needs more than was asked for adds a spare request, which we do without.
    const pa_buffer_attr& sizes = *pa_stream_get_buffer_attr(stream_);
    const std::size_t spare = sizes.tlength >= bufferBytes_ + sizes.minreq ? sizes.minreq : 0;
    const std::size_t writable = pa_stream_writable_size(stream_);
    const std::size_t frameBytes = pa_frame_size(&format_);
    const std::size_t mostFrames = sound_.size() / format_.channels;
    std::size_t frames = (writable - std::min(writable, spare)) / frameBytes;
    for (std::size_t pieces = (frames + mostFrames - 1) / mostFrames; pieces > 0; --pieces) {
        const auto piece = std::span(sound_).first(frames / pieces * format_.channels);
        frames -= frames / pieces;
        port_.render(SystemClock().now(), piece, {latency(), Source::Driver});
        if (movedAt_.load() != kNever) std::ranges::fill(piece, 0.0F);
        pa_stream_write(stream_, piece.data(), piece.size_bytes(), nullptr, 0, PA_SEEK_RELATIVE);
    }
}

}  // namespace sotto
