#pragma once

#include "audio/audio_engine.h"
#include "audio/device_manager.h"
#include "sim/network.h"
#include "sim/sound.h"
#include "stack/stack.h"

namespace sotto {

/// A whole node on simulated time: the production stack, engine and device manager, on a SimSocket
/// and simulated sound cards. What a program spreads over threads happens here in one.
class SimPhone final : private EventSink, private AudioHost, private DirectoryHost {
public:
    struct Options {
        PhoneSettings phone{};
        Processing processing = Processing::none();
        DeviceChoice devices{};
        /// False leaves the pipe to the test, which spares it the codec's time.
        bool runsSound = true;
        std::optional<ProfileSnapshot> snapshot{};
        MeshSettings mesh{};
        NameSettings names{};
        ReachSettings reach{};  ///< its local addresses are the socket's
        HidingSettings hiding{};
        bool advertisesQuic = false;
    };

    SimPhone(SimNetwork& network, const Address& address, const Options& options);

    [[nodiscard]] const ProfileSnapshot& snapshot() const { return *snapshot_; }
    /// Changes the snapshot at once.
    Result<> edit(const ProfileChange& change);
    [[nodiscard]] SimCalendar& calendar() { return calendar_; }
    [[nodiscard]] std::string link() const;
    /// As link(), but with every address and relay that the node knows for itself.
    [[nodiscard]] std::string invitation() const;
    /// Moves the socket, and has the node notice.
    void moveTo(const Address& address);
    /// The node does nothing and hears nothing for that long, and then wakes.
    void suspend(Duration length);
    [[nodiscard]] const ReachChanged& reach() const { return stack_.reachStatus(); }
    [[nodiscard]] SimSocket& socket() { return socket_; }
    [[nodiscard]] SimSoundSystem& sound() { return sound_; }
    [[nodiscard]] Mixer& mixer() { return mixer_; }
    [[nodiscard]] OverlayCounters counters() const { return stack_.counters(); }

    Result<CallId> call(std::string_view target, std::size_t hops = 0);
    void addNeighbour(const PeerKey& peer, const Address& address);
    /// These act on the latest call.
    void accept();
    void hangUp();
    /// Runs any other command, and follows the deadline that it leaves.
    void command(const std::function<void(TimePoint, Stack&)>& action);
    void setDevices(const DeviceChoice& choice);
    void useDefaultDevices() { devices_->useDefaults(); }
    void setProcessing(Processing processing);

    /// Of the call in progress; nothing or null without one.
    [[nodiscard]] std::optional<CallState> state() const { return state_; }
    [[nodiscard]] std::optional<CallReport> report() {
        return stack_.phone().report(scheduler_.now());
    }
    [[nodiscard]] VoicePipe* pipe() const {
        return pipes_.empty() ? nullptr : pipes_.front().get();
    }

    [[nodiscard]] const std::vector<std::shared_ptr<VoicePipe>>& pipes() const { return pipes_; }
    [[nodiscard]] const std::vector<Event>& allEvents() const { return events_; }
    void forgetEvents() { events_ = std::vector<Event>(); }
    /// Every event of that kind so far.
    template <typename Kind>
    [[nodiscard]] std::vector<Kind> events() const {
        std::vector<Kind> found;
        for (const Event& event : events_) {
            if (const auto* kind = std::get_if<Kind>(&event)) found.push_back(*kind);
        }
        return found;
    }

private:
    void emit(const Event& event) override;
    void startSound(CallId call, std::shared_ptr<VoicePipe> pipe) override;
    void stopSound(const std::shared_ptr<VoicePipe>& pipe) override;
    void endSound() override;
    void setMuted(bool muted) override { mixer_.muted.store(muted); }
    void change(ProfileChange change) override;
    void runInBackground(std::function<void()> work, std::function<void(TimePoint)> done) override;
    void warn(const Message& trouble) override { emit(Notice{Notice::Topic::Profile, trouble}); }
    void checkDevices();

    Scheduler& scheduler_;
    SeededRandom random_;
    Options options_;
    SimCalendar calendar_{scheduler_};
    std::shared_ptr<const ProfileSnapshot> snapshot_;
    std::vector<ProfileChange> changes_;
    std::vector<std::function<void(TimePoint)>> finished_;
    SimSocket socket_;
    Stack stack_;
    SimTimer deadline_;
    SimTimer deviceCheck_;
    SimTimer release_;
    SimTimer disk_;
    SimTimer background_;
    SimTimer alarm_;
    bool isAsleep_ = false;
    SimSoundSystem sound_;
    std::vector<std::shared_ptr<VoicePipe>> pipes_;
    Mixer mixer_;
    std::unique_ptr<AudioEngine> engine_;
    std::unique_ptr<DeviceManager> devices_;
    std::vector<Event> events_;
    CallId latest_ = 0;
    std::optional<CallState> state_;
};

}  // namespace sotto
