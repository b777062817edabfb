#include "runtime/sound/pulse_connection.h"

#include <cstdlib>

#include "runtime/platform/system_clock.h"
#include "runtime/sound/pulse_stream.h"

namespace sotto {
namespace {

constexpr Duration kConnectLimit = 500ms;
constexpr pa_usec_t kPingInterval = 250 * PA_USEC_PER_MSEC;
constexpr int kPingsUntilStalled = 3;
/// A Bluetooth headset may take a while to give a stream.
constexpr int kPingsUntilStreamIsLate = 10;

/// libpulse has no other means of being kept off the terminal. It is set before any thread runs.
// NOLINTNEXTLINE(concurrency-mt-unsafe)
[[maybe_unused]] const int kLogsToSyslog = setenv("PULSE_LOG_SYSLOG", "1", 0);

std::string textOf(const char* text) {
    return text != nullptr ? text : "";
}

}  // namespace

// NOLINTBEGIN(concurrency-mt-unsafe): no thread changes the environment
PulseConnection::PulseConnection()
    : usersDefaults_{textOf(std::getenv("PULSE_SINK")), textOf(std::getenv("PULSE_SOURCE"))} {
    // NOLINTEND(concurrency-mt-unsafe)
    pa_proplist* about = pa_proplist_from_string(
        "application.name=Sotto application.id=org.sotto.Sotto application.icon_name=sotto");
    for (pa_context** each : {&context_, &inputContext_}) {
        *each = pa_context_new_with_proplist(pa_threaded_mainloop_get_api(loop_), "Sotto", about);
        pa_context_set_state_callback(
            *each, [](pa_context* /*context*/, void* user) { self(user).onState(); }, this);
    }
    pa_proplist_free(about);
    if (pa_context_connect(context_, nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr) < 0 ||
        pa_context_connect(inputContext_, nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr) < 0 ||
        pa_threaded_mainloop_start(loop_) < 0) {
        hasFailed_ = true;
        return;
    }
    std::unique_lock lock(mutex_);
    settled_.wait_for(lock, kConnectLimit, [this] { return isListed_ || hasFailed_; });
}

PulseConnection::~PulseConnection() {
    pa_threaded_mainloop_stop(loop_);
    for (pa_context* each : {context_, inputContext_}) {
        pa_context_set_state_callback(each, nullptr, nullptr);
        pa_context_disconnect(each);
        pa_context_unref(each);
    }
    pa_threaded_mainloop_free(loop_);
}

bool PulseConnection::hasFailed() const {
    const std::lock_guard lock(mutex_);
    return hasFailed_;
}

bool PulseConnection::isStalled() const {
    const std::lock_guard lock(mutex_);
    return !hasFailed_ && (!isListed_ || unansweredPings_ >= kPingsUntilStalled ||
                           pingsWithoutStream_ >= kPingsUntilStreamIsLate);
}

std::map<PulseConnection::Key, PulseConnection::Device> PulseConnection::devices() const {
    const std::lock_guard lock(mutex_);
    std::map<Key, Device> listed = devices_;
    for (auto& [key, device] : listed) {
        const bool isInput = key.first;
        SoundDevice& shown = device.description;
        if (device.isTwin) shown.name += " (" + device.id + ")";
        // With no microphone the server's default is a monitor, which would send the caller
        // everything that this computer plays. Only the user may choose that.
        const std::string& chosen = usersDefaults_[isInput ? 1 : 0];
        (isInput ? shown.defaultInput : shown.defaultOutput) =
            chosen.empty() ? device.id == defaults_[isInput ? 1 : 0] && !device.isMonitor
                           : device.id == chosen;
    }
    return listed;
}

template <typename Info>
void PulseConnection::onDevice(pa_context* /*context*/, const Info* info, int /*last*/,
                               void* user) {
    if (info == nullptr) return;
    constexpr bool kIsInput = std::is_same_v<Info, pa_source_info>;
    const int channels = info->sample_spec.channels;
    {
        const std::lock_guard lock(self(user).mutex_);
        Device& device = self(user).devices_[{kIsInput, info->index}];
        const bool isNew = device.id.empty();
        device.description = {textOf(info->description), kIsInput ? channels : 0,
                              kIsInput ? 0 : channels, static_cast<int>(info->sample_spec.rate)};
        device.id = textOf(info->name);
        device.masterId = textOf(pa_proplist_gets(info->proplist, PA_PROP_DEVICE_MASTER_DEVICE));
        device.isAbstract =
            textOf(pa_proplist_gets(info->proplist, PA_PROP_DEVICE_CLASS)) == "abstract";
        if constexpr (kIsInput) device.isMonitor = info->monitor_of_sink != PA_INVALID_INDEX;
        if (isNew) self(user).markTwins(kIsInput, device);
        // A Bluetooth headset's ports are its modes, between which it changes for a call.
        const bool hasJacks =
            textOf(pa_proplist_gets(info->proplist, PA_PROP_DEVICE_BUS)) != "bluetooth";
        device.jacks.clear();
        for (const auto* port : std::span(info->ports, info->n_ports)) {
            if (!hasJacks || port->available != PA_PORT_AVAILABLE_YES) continue;
            device.jacks.push_back(textOf(port->description));
            if (port == info->active_port) device.description.jack = device.jacks.back();
        }
    }
    self(user).tellStreams();
}

// A device that has been listed may be in use, so it keeps its name.
void PulseConnection::markTwins(bool isInput, Device& added) {
    for (auto& [key, other] : devices_) {
        if (&other == &added || key.first != isInput ||
            other.description.name != added.description.name)
            continue;
        added.isTwin = true;
        other.isTwin = other.isTwin || !isListed_;
    }
}

void PulseConnection::onDefaults(pa_context* /*context*/, const pa_server_info* info, void* user) {
    PulseConnection& connection = self(user);
    const std::lock_guard lock(connection.mutex_);
    if (info != nullptr) {
        const std::array fresh{textOf(info->default_sink_name), textOf(info->default_source_name)};
        for (auto& [key, device] : connection.devices_) {
            const std::size_t side = key.first ? 1 : 0;
            if (connection.isListed_ && device.id == fresh[side] &&
                fresh[side] != connection.defaults_[side])
                device.becameDefault = SystemClock().now();
        }
        connection.defaults_ = fresh;
    }
    connection.isListed_ = true;
    connection.settled_.notify_all();
}

void PulseConnection::onChange(unsigned type, std::uint32_t index) {
    const unsigned facility = type & PA_SUBSCRIPTION_EVENT_FACILITY_MASK;
    if (facility == PA_SUBSCRIPTION_EVENT_SERVER) {
        release(pa_context_get_server_info(context_, onDefaults, this));
    } else if ((type & PA_SUBSCRIPTION_EVENT_TYPE_MASK) == PA_SUBSCRIPTION_EVENT_REMOVE) {
        {
            const std::lock_guard lock(mutex_);
            devices_.erase({facility == PA_SUBSCRIPTION_EVENT_SOURCE, index});
        }
        tellStreams();
    } else if (facility == PA_SUBSCRIPTION_EVENT_SINK) {
        release(pa_context_get_sink_info_by_index(context_, index, onDevice, this));
    } else {
        release(pa_context_get_source_info_by_index(context_, index, onDevice, this));
    }
}

void PulseConnection::catchUp() {
    ++openQuestions_;
    const auto answered = [](pa_context* context, const pa_server_info* info, void* user) {
        --self(user).openQuestions_;
        onDefaults(context, info, user);
    };
    release(pa_context_get_server_info(context_, answered, this));
}

void PulseConnection::tellStreams() {
    for (PulseStream* stream : streams_) stream->checkDevice();
}

void PulseConnection::ping(pa_time_event* timer) {
    pa_context_rttime_restart(context_, timer, pa_rtclock_now() + kPingInterval);
    // PipeWire's front end answers a ping by itself, but needs the daemon for a stream.
    pingsWithoutStream_ =
        std::ranges::any_of(streams_, &PulseStream::isBeingMade) ? pingsWithoutStream_ + 1 : 0;
    if (unansweredPings_ >= kPingsUntilStalled) return;
    ++unansweredPings_;
    const auto answered = [](pa_context* /*context*/, const pa_server_info* /*info*/, void* user) {
        self(user).unansweredPings_ = 0;
    };
    release(pa_context_get_server_info(context_, answered, this));
}

void PulseConnection::onState() {
    const std::array states{pa_context_get_state(context_), pa_context_get_state(inputContext_)};
    if (std::ranges::count(states, PA_CONTEXT_FAILED) > 0 ||
        std::ranges::count(states, PA_CONTEXT_TERMINATED) > 0) {
        {
            const std::lock_guard lock(mutex_);
            devices_.clear();
            hasFailed_ = true;
            settled_.notify_all();
        }
        tellStreams();
    }
    if (states != std::array{PA_CONTEXT_READY, PA_CONTEXT_READY}) return;
    const auto changed = [](pa_context* /*context*/, pa_subscription_event_type_t type,
                            std::uint32_t index, void* user) { self(user).onChange(type, index); };
    pa_context_set_subscribe_callback(context_, changed, this);
    constexpr auto kWatched = static_cast<pa_subscription_mask_t>(
        PA_SUBSCRIPTION_MASK_SINK | PA_SUBSCRIPTION_MASK_SOURCE | PA_SUBSCRIPTION_MASK_SERVER);
    release(pa_context_subscribe(context_, kWatched, nullptr, nullptr));
    // The answers come in order, so the last marks the list as whole.
    release(pa_context_get_sink_info_list(context_, onDevice, this));
    release(pa_context_get_source_info_list(context_, onDevice, this));
    release(pa_context_get_server_info(context_, onDefaults, this));
    const auto due = [](pa_mainloop_api* /*api*/, pa_time_event* timer, const timeval* /*time*/,
                        void* user) { self(user).ping(timer); };
    pa_context_rttime_new(context_, pa_rtclock_now() + kPingInterval, due, this);
}

}  // namespace sotto
