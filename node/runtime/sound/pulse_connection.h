#pragma once

#include <pulse/pulseaudio.h>

#include <condition_variable>
#include <map>
#include <mutex>

#include "audio/sound_system.h"

namespace sotto {

class PulseStream;

/// A connection to PulseAudio, or to PipeWire in its place, and that server's devices as they come
/// and go. Its one thread also serves the streams.
class PulseConnection {
public:
    /// Whether it is a source, and the server's index.
    using Key = std::pair<bool, std::uint32_t>;
    struct Device {
        SoundDevice description;
        std::string id;        ///< the server's own name for it
        std::string masterId;  ///< of the device that it is a filter on, if any
        bool isMonitor = false;
        bool isTwin = false;             ///< another had its name when it came
        bool isAbstract = false;         ///< it has no converter, as a null sink
        std::vector<std::string> jacks;  ///< all that are plugged into it
        TimePoint becameDefault{};
    };

    /// Waits a moment for the first full list.
    PulseConnection();
    ~PulseConnection();
    PulseConnection(const PulseConnection&) = delete;
    PulseConnection& operator=(const PulseConnection&) = delete;

    // Any thread may call these.
    [[nodiscard]] bool hasFailed() const;
    [[nodiscard]] bool isStalled() const;
    /// No two in one direction have the same name.
    [[nodiscard]] std::map<Key, Device> devices() const;

    /// Other threads must hold this lock for whatever follows, and to use a stream.
    void lock() { pa_threaded_mainloop_lock(loop_); }
    void unlock() { pa_threaded_mainloop_unlock(loop_); }
    [[nodiscard]] pa_context* contextFor(bool isInput) const {
        return isInput ? inputContext_ : context_;
    }
    /// A microphone may hear of a move before the list has heard of its cause. This asks a question
    /// whose answer comes after all that the server has told so far.
    void catchUp();
    [[nodiscard]] bool hasCaughtUp() const { return openQuestions_ == 0; }
    void add(PulseStream* stream) { streams_.push_back(stream); }
    void remove(PulseStream* stream) { std::erase(streams_, stream); }

private:
    static PulseConnection& self(void* user) { return *static_cast<PulseConnection*>(user); }
    template <typename Info>
    static void onDevice(pa_context* context, const Info* info, int last, void* user);
    static void onDefaults(pa_context* context, const pa_server_info* info, void* user);
    void markTwins(bool isInput, Device& added);
    void onState();
    void onChange(unsigned type, std::uint32_t index);
    void ping(pa_time_event* timer);
    void tellStreams();

    pa_threaded_mainloop* loop_ = pa_threaded_mainloop_new();
    pa_context* context_ = nullptr;
    /// PipeWire holds recorded sound back while any other message waits for the same client, and a
    /// speaker's requests can be waiting in every period. So microphones have a client to
    /// themselves.
    pa_context* inputContext_ = nullptr;
    std::vector<PulseStream*> streams_;
    std::array<std::string, 2> usersDefaults_;  ///< from the environment: sink, source
    int openQuestions_ = 0;
    std::atomic<int> unansweredPings_{0};
    std::atomic<int> pingsWithoutStream_{0};

    mutable std::mutex mutex_;
    std::condition_variable settled_;
    std::map<Key, Device> devices_;
    std::array<std::string, 2> defaults_;
    bool isListed_ = false;
    bool hasFailed_ = false;
};

/// For a request whose answer goes to a callback, or to nobody.
inline void release(pa_operation* operation) {
    if (operation != nullptr) pa_operation_unref(operation);
}

}  // namespace sotto
