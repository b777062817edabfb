#include <pulse/pulseaudio.h>

#include <algorithm>
#include <condition_variable>
#include <cstdlib>
#include <map>
#include <mutex>

#include "base/time.h"
#include "runtime/sound/sound_server.h"

namespace sotto {
namespace {

constexpr Duration kConnectLimit = 1s;

std::string textOf(const char* text) {
    return text != nullptr ? text : "";
}

void release(pa_operation* operation) {
    if (operation != nullptr) pa_operation_unref(operation);
}

class PulseServer final : public SoundServer {
public:
    PulseServer() = default;
    PulseServer(const PulseServer&) = delete;
    PulseServer& operator=(const PulseServer&) = delete;
    ~PulseServer() override {
        pa_threaded_mainloop_stop(loop_);
        pa_context_set_state_callback(context_, nullptr, nullptr);
        pa_context_disconnect(context_);
        pa_context_unref(context_);
        pa_threaded_mainloop_free(loop_);
    }

    /// Waits for the first full list.
    bool start() {
        pa_context_set_state_callback(
            context_, [](pa_context* /*context*/, void* user) { self(user).onState(); }, this);
        if (pa_context_connect(context_, nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr) < 0 ||
            pa_threaded_mainloop_start(loop_) < 0) {
            return false;
        }
        std::unique_lock lock(mutex_);
        return settled_.wait_for(lock, kConnectLimit, [this] { return listed_ || failed_; }) &&
               !failed_;
    }

    [[nodiscard]] bool alive() const override {
        const std::lock_guard lock(mutex_);
        return !failed_;
    }

    [[nodiscard]] std::vector<Device> devices() const override {
        const std::lock_guard lock(mutex_);
        std::vector<Device> devices;
        for (const auto& [key, entry] : entries_) {
            const bool input = key.first == PA_SUBSCRIPTION_EVENT_SOURCE;
            const auto twins =
                std::ranges::count_if(entries_, [&, &entry = entry, &key = key](const auto& other) {
                    return other.first.first == key.first &&
                           other.second.device.description.name == entry.device.description.name;
                });
            SoundDevice& listed = devices.emplace_back(entry.device).description;
            if (twins > 1) listed.name += " (" + entry.device.id + ")";
            // With no microphone the server's default is a monitor, which would send the caller
            // everything that this computer plays. Only the user may choose that.
            const std::string& chosen = input ? userSource_ : userSink_;
            (input ? listed.defaultInput : listed.defaultOutput) =
                chosen.empty()
                    ? entry.device.id == (input ? defaultSource_ : defaultSink_) && !entry.monitor
                    : entry.device.id == chosen;
        }
        return devices;
    }

private:
    using Key = std::pair<unsigned, std::uint32_t>;  // sink or source, and its index
    struct Entry {
        Device device;
        bool monitor = false;
    };

    static PulseServer& self(void* user) { return *static_cast<PulseServer*>(user); }

    static void onSink(pa_context* /*context*/, const pa_sink_info* info, int /*last*/,
                       void* user) {
        if (info == nullptr) return;
        const auto rate = static_cast<int>(info->sample_spec.rate);
        self(user).update({PA_SUBSCRIPTION_EVENT_SINK, info->index}, info->name,
                          {textOf(info->description), 0, info->sample_spec.channels, rate}, false);
    }

    static void onSource(pa_context* /*context*/, const pa_source_info* info, int /*last*/,
                         void* user) {
        if (info == nullptr) return;
        const auto rate = static_cast<int>(info->sample_spec.rate);
        self(user).update({PA_SUBSCRIPTION_EVENT_SOURCE, info->index}, info->name,
                          {textOf(info->description), info->sample_spec.channels, 0, rate},
                          info->monitor_of_sink != PA_INVALID_INDEX);
    }

    static void onDefaults(pa_context* /*context*/, const pa_server_info* info, void* user) {
        PulseServer& server = self(user);
        const std::lock_guard lock(server.mutex_);
        if (info != nullptr) {
            server.defaultSink_ = textOf(info->default_sink_name);
            server.defaultSource_ = textOf(info->default_source_name);
        }
        server.listed_ = true;
        server.settled_.notify_all();
    }

    static void onChange(pa_context* context, pa_subscription_event_type_t type,
                         std::uint32_t index, void* user) {
        const auto bits = static_cast<unsigned>(type);
        const unsigned facility = bits & PA_SUBSCRIPTION_EVENT_FACILITY_MASK;
        if ((bits & PA_SUBSCRIPTION_EVENT_TYPE_MASK) == PA_SUBSCRIPTION_EVENT_REMOVE) {
            const std::lock_guard lock(self(user).mutex_);
            if (const auto node = self(user).entries_.extract({facility, index}))
                node.mapped().device.gone->store(true);
        } else if (facility == PA_SUBSCRIPTION_EVENT_SINK) {
            release(pa_context_get_sink_info_by_index(context, index, onSink, user));
        } else if (facility == PA_SUBSCRIPTION_EVENT_SOURCE) {
            release(pa_context_get_source_info_by_index(context, index, onSource, user));
        } else {
            // A default may have changed. The answers come in order, and the last ends the doubt.
            ++*self(user).inDoubt_;
            release(pa_context_get_server_info(context, onDefaults, user));
            release(pa_context_get_sink_input_info_list(context, onPlayback, user));
            release(pa_context_get_source_output_info_list(context, onCapture, user));
        }
    }

    static void onPlayback(pa_context* context, const pa_sink_input_info* info, int /*last*/,
                           void* user) {
        if (info == nullptr) return;
        if (const char* pin =
                self(user).pinIfAstray({PA_SUBSCRIPTION_EVENT_SINK, info->sink}, info->proplist)) {
            release(
                pa_context_move_sink_input_by_name(context, info->index, pin, nullptr, nullptr));
        }
    }

    static void onCapture(pa_context* context, const pa_source_output_info* info, int /*last*/,
                          void* user) {
        if (info == nullptr) {
            // This answer follows those to the moves.
            const auto settled = [](pa_context* /*context*/, const pa_server_info* /*info*/,
                                    void* server) { --*self(server).inDoubt_; };
            release(pa_context_get_server_info(context, settled, user));
        } else if (const char* pin = self(user).pinIfAstray(
                       {PA_SUBSCRIPTION_EVENT_SOURCE, info->source}, info->proplist)) {
            release(
                pa_context_move_source_output_by_name(context, info->index, pin, nullptr, nullptr));
        }
    }

    /// The device that a stream is pinned to, if it is on the default device instead; else null.
    /// A stream that is on any third device was moved there by the user.
    const char* pinIfAstray(const Key& device, const pa_proplist* properties) const {
        const char* pin = pa_proplist_gets(properties, kPinProperty);
        const std::lock_guard lock(mutex_);
        const auto entry = entries_.find(device);
        if (textOf(pin).empty() || entry == entries_.end()) return nullptr;
        const std::string& id = entry->second.device.id;
        const bool input = device.first == PA_SUBSCRIPTION_EVENT_SOURCE;
        return id != pin && id == (input ? defaultSource_ : defaultSink_) ? pin : nullptr;
    }

    void onState() {
        const pa_context_state_t state = pa_context_get_state(context_);
        if (state == PA_CONTEXT_READY) {
            constexpr auto kWatched = static_cast<pa_subscription_mask_t>(
                PA_SUBSCRIPTION_MASK_SINK | PA_SUBSCRIPTION_MASK_SOURCE |
                PA_SUBSCRIPTION_MASK_SERVER);
            pa_context_set_subscribe_callback(context_, onChange, this);
            release(pa_context_subscribe(context_, kWatched, nullptr, nullptr));
            // The answers come in order, so the last marks the list as whole.
            release(pa_context_get_sink_info_list(context_, onSink, this));
            release(pa_context_get_source_info_list(context_, onSource, this));
            release(pa_context_get_server_info(context_, onDefaults, this));
        } else if (PA_CONTEXT_IS_GOOD(state) == 0) {
            const std::lock_guard lock(mutex_);
            for (const auto& entry : entries_) entry.second.device.gone->store(true);
            entries_.clear();
            failed_ = true;
            settled_.notify_all();
        }
    }

    void update(const Key& key, const char* id, SoundDevice description, bool monitor) {
        const std::lock_guard lock(mutex_);
        Entry& entry = entries_[key];
        entry.device.description = std::move(description);
        entry.device.id = textOf(id);
        entry.device.inDoubt = inDoubt_;
        entry.monitor = monitor;
    }

    pa_threaded_mainloop* loop_ = pa_threaded_mainloop_new();
    pa_context* context_ = pa_context_new(pa_threaded_mainloop_get_api(loop_), "Sotto");
    const std::string userSink_ = textOf(std::getenv("PULSE_SINK"));
    const std::string userSource_ = textOf(std::getenv("PULSE_SOURCE"));

    const std::shared_ptr<std::atomic<int>> inDoubt_ = std::make_shared<std::atomic<int>>(0);

    mutable std::mutex mutex_;
    std::condition_variable settled_;
    std::map<Key, Entry> entries_;
    std::string defaultSink_;
    std::string defaultSource_;
    bool listed_ = false;
    bool failed_ = false;
};

}  // namespace

std::unique_ptr<SoundServer> SoundServer::connect() {
    auto server = std::make_unique<PulseServer>();
    return server->start() ? std::move(server) : nullptr;
}

}  // namespace sotto
