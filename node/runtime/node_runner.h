#pragma once

#include "runtime/io/network_monitor.h"
#include "runtime/io/sockets.h"
#include "runtime/io/status_socket.h"
#include "runtime/sound/sound_host.h"
#include "runtime/workers/profile_writer.h"
#include "stack/stack.h"
#include "stack/status.h"

namespace sotto {

/// Drives a Stack from a libuv loop on a thread of its own, with real sockets and sound.
class NodeRunner final : private EventSink, private AudioHost, private DirectoryHost {
public:
    using EventHandler = std::function<void(const Event&)>;
    using Command = std::function<void(TimePoint now, Stack& stack)>;

    struct Setup {
        std::shared_ptr<Profile> profile;
        std::optional<Address> listen{};  ///< nothing: every address, on the profile's port
        Stack::Settings stack{};          ///< addresses are filled in once the node is bound
        SoundOptions sound{};
        std::vector<RelayHint> neighbours{};
        std::optional<Carrier> onlyCarrier{};
        std::filesystem::path folder{};  ///< for the status socket; empty for none
        std::vector<HostName> stunServers{};
        std::vector<HostName> rendezvousEntries{};
        std::size_t workers = 0;
    };

    static Result<std::unique_ptr<NodeRunner>> start(const Setup& setup, EventHandler handler);
    /// Closes the stack, waits up to a second for its last messages, and joins the threads.
    ~NodeRunner() override;
    NodeRunner(const NodeRunner&) = delete;
    NodeRunner& operator=(const NodeRunner&) = delete;

    // Only a Command may call these.
    [[nodiscard]] PipelineCounters pipeline() const { return sockets_.counters(); }
    /// Takes from `setup` what Node::update() names.
    void update(TimePoint now, const Setup& setup);

    // Any thread may call these.
    void post(Command command);
    [[nodiscard]] CallId newCallId() { return stack_->phone().newCallId(); }
    [[nodiscard]] SoundHost& sound() { return *sound_; }
    [[nodiscard]] const Address& bound() const { return bound_; }
    [[nodiscard]] std::optional<CallReport> snapshot() const;
    [[nodiscard]] LocalEndpoints endpoints() const;
    [[nodiscard]] ReachChanged reachStatus() const;

private:
    NodeRunner(const Setup& setup, EventHandler handler);

    void emit(const Event& event) override;
    void startSound(CallId call, std::shared_ptr<VoicePipe> pipe) override;
    void stopSound(const std::shared_ptr<VoicePipe>& pipe) override;
    void endSound() override { sound_->end(); }
    void setMuted(bool muted) override { sound_->setMuted(muted); }

    void change(ProfileChange change) override {
        if (writer_) writer_->change(std::move(change));
    }
    void runInBackground(std::function<void()> work, std::function<void(TimePoint)> done) override;
    void warn(const Message& trouble) override { emit(Notice{Notice::Topic::Profile, trouble}); }

    void makeStack(const Setup& setup, std::uint16_t quicPort);
    TimePoint beforeSleep();
    void publishSnapshot();
    void publishReach();

    EventHandler handler_;
    std::shared_ptr<Profile> profile_;
    SystemClock clock_;
    SystemRandom random_;
    EventLoop loop_;
    Sockets sockets_;
    std::unique_ptr<Stack> stack_;  ///< made once the sockets are bound
    std::unique_ptr<NetworkMonitor> monitor_;
    std::unique_ptr<StatusSocket> status_;
    std::unique_ptr<SoundHost> sound_;
    std::unique_ptr<ProfileWriter> writer_;
    CallId sounding_ = 0;
    std::size_t soundingStreams_ = 0;
    Address bound_;
    TimePoint quitAt_ = kNever;

    TimePoint snapshotAt_ = kNever;
    mutable std::mutex snapshotMutex_;
    std::optional<CallReport> snapshot_;

    mutable std::mutex reachMutex_;
    LocalEndpoints endpoints_;
    ReachChanged reachStatus_;
    std::thread thread_;
};

}  // namespace sotto
