#include "runtime/node_runner.h"

#include "runtime/platform/platform.h"

namespace sotto {
namespace {

constexpr Duration kLastWords = 1s;
constexpr Duration kSnapshotInterval = 200ms;

}  // namespace

NodeRunner::NodeRunner(const Setup& setup, EventHandler handler)
    : handler_(std::move(handler)),
      profile_(setup.profile),
      loop_({[this] { stack_->voice().pump(clock_.now()); },
             [this] {
                 monitor_->advance(clock_.now());
                 stack_->advance(clock_.now());
                 if (clock_.now() >= snapshotAt_) publishSnapshot();
             },
             [this] { return beforeSleep(); }}),
      sockets_(loop_, setup.onlyCarrier, setup.workers,
               {[this](const Address& from, Packet& packet) {
                    stack_->receive(packet.times.arrived, from, packet);
                },
                [this](const Packet& packet, BoxJob& job) {
                    return stack_->outer().links().planOpening(packet, job);
                }}) {}

void NodeRunner::makeStack(const Setup& setup, std::uint16_t quicPort) {
    Stack::Settings settings = setup.stack;
    settings.quicPort = quicPort;
    settings.reach.local = localNetwork(bound_, !setup.listen);
    for (Address& given : settings.reach.given) {
        if (given.port() == 0) given = given.withPort(bound_.port());
    }
    // To run a relay for anyone is to consent to its being found.
    settings.publishesAddresses = settings.mesh.relays;

    stack_ = std::make_unique<Stack>(
        profile_->snapshot(), settings,
        Stack::Surroundings{random_, clock_, clock_, sockets_, *this, *this, *this});
    for (const RelayHint& neighbour : setup.neighbours) {
        stack_->addNeighbour(clock_.now(), neighbour.peer, neighbour.addresses);
    }
    stack_->review(clock_.now());
    publishReach();
    monitor_ = std::make_unique<NetworkMonitor>(loop_, sockets_, *stack_, bound_, !setup.listen,
                                                [this](const Message& trouble) {
                                                    emit(Notice{Notice::Topic::Network, trouble});
                                                });
    monitor_->setDuties(clock_.now(),
                        {settings.reach.consent.lan, setup.stunServers, setup.rendezvousEntries});
    if (!setup.folder.empty()) {
        status_ = std::make_unique<StatusSocket>(
            loop_, setup.folder, [this] { return statusAsJson(*stack_, pipeline()); });
    }
    if (sockets_.carries(Carrier::Tcp) && !sockets_.acceptsTcp()) {
        const Message message{Code::TcpPortInUse, {std::to_string(bound_.port())}};
        loop_.post([this, message] { emit(Notice{Notice::Topic::Network, message}); });
    }
}

Result<std::unique_ptr<NodeRunner>> NodeRunner::start(const Setup& setup, EventHandler handler) {
    std::unique_ptr<NodeRunner> runner(new NodeRunner(setup, std::move(handler)));
    NodeRunner& self = *runner;
    // The profile's port would tell a first hop who we are.
    const std::uint16_t port = setup.stack.hiding.hops > 0 ? 0 : setup.profile->snapshot()->port;
    const Address wanted = setup.listen.value_or(Address().withPort(port));
    const auto bound = self.sockets_.bind(wanted.withQuicPort(setup.stack.quicPort), !setup.listen);
    if (!bound) return failure(bound.error());
    self.bound_ = bound->withQuicPort(0);
    self.makeStack(setup, bound->quicPort());

    auto sound = SoundHost::open(
        setup.sound,
        {[&self](const Event& event) { self.loop_.post([&self, event] { self.emit(event); }); },
         [&self] { self.loop_.signal(); }});
    if (!sound) return failure(sound.error());
    self.sound_ = std::move(*sound);
    self.writer_ = std::make_unique<ProfileWriter>(setup.profile, [&self](const Message& trouble) {
        self.loop_.post([&self, trouble] { self.warn(trouble); });
    });
    setup.profile->watch([&self](const std::shared_ptr<const ProfileSnapshot>& snapshot) {
        self.post([&self, snapshot](TimePoint now, Stack& stack) {
            auto earlier = stack.profile();
            stack.setProfile(now, snapshot);
            // Freeing a large snapshot would hold up the voice.
            if (self.writer_) self.writer_->post([earlier = std::move(earlier)] {});
        });
    });
    self.thread_ = std::thread([&self] {
        platform::survivePeersHangingUp();
        self.loop_.run();
    });
    return runner;
}

NodeRunner::~NodeRunner() {
    if (!thread_.joinable()) return;
    profile_->watch({});
    post([this](TimePoint now, Stack& stack) {
        stack.close(now);
        quitAt_ = now + kLastWords;
    });
    thread_.join();
    monitor_.reset();
    sound_.reset();
    loop_.runTasks();  // what the sound had to say as it stopped
    writer_.reset();
    loop_.runTasks();
}

void NodeRunner::post(Command command) {
    loop_.post([this, command = std::move(command)] { command(clock_.now(), *stack_); });
}

void NodeRunner::runInBackground(std::function<void()> work, std::function<void(TimePoint)> done) {
    if (!writer_) return;
    writer_->post([this, work = std::move(work), done = std::move(done)] {
        work();
        loop_.post([this, done] { done(clock_.now()); });
    });
}

void NodeRunner::update(TimePoint now, const Setup& setup) {
    if (stack_->onion().own() == nullptr) {
        stack_->reach().update(now, setup.stack.reach);
        stack_->outer().mesh().setFindsRelays(setup.stack.mesh.findsRelays);
        monitor_->setDuties(
            now, {setup.stack.reach.consent.lan, setup.stunServers, setup.rendezvousEntries});
        // The relays of an owner who has begun to hide must not meet this open node.
        for (const RelayHint& neighbour : setup.neighbours) {
            if (setup.stack.hiding.hops == 0)
                stack_->addNeighbour(now, neighbour.peer, neighbour.addresses);
        }
    }
    stack_->phone().update(now, setup.stack.phone);
    stack_->messenger().setAnnounces(now, setup.stack.phone.watchesPresence);
}

TimePoint NodeRunner::beforeSleep() {
    sockets_.flush();
    if (quitAt_ != kNever && (stack_->settled() || clock_.now() >= quitAt_)) loop_.stop();
    return std::min({stack_->nextDeadline(), monitor_->nextDeadline(), snapshotAt_, quitAt_});
}

void NodeRunner::emit(const Event& event) {
    if (const auto* input = std::get_if<InputEnded>(&event);
        input != nullptr && input->call != sounding_)
        return;
    if (std::holds_alternative<CallChanged>(event) || std::holds_alternative<CallEnded>(event)) {
        snapshotAt_ = clock_.now();
    }
    if (std::holds_alternative<ReachChanged>(event)) publishReach();
    if (const auto* devices = std::get_if<DevicesChanged>(&event))
        stack_->phone().onDevicesChanged(clock_.now(), *devices);
    if (sound_) sound_->follow(event);
    if (handler_) handler_(event);
}

void NodeRunner::startSound(CallId call, std::shared_ptr<VoicePipe> pipe) {
    sounding_ = call;
    ++soundingStreams_;
    sound_->start(call, std::move(pipe));
}

void NodeRunner::stopSound(const std::shared_ptr<VoicePipe>& pipe) {
    if (--soundingStreams_ == 0) sounding_ = 0;
    sound_->stop(pipe);
}

void NodeRunner::publishSnapshot() {
    // Voice passes through this thread, so it never waits for a reader.
    const std::unique_lock lock(snapshotMutex_, std::try_to_lock);
    if (!lock) return;
    snapshot_ = stack_->phone().report(clock_.now());
    snapshotAt_ = snapshot_ ? clock_.now() + kSnapshotInterval : kNever;
}

void NodeRunner::publishReach() {
    const std::lock_guard lock(reachMutex_);
    endpoints_ = stack_->endpoints();
    reachStatus_ = stack_->reachStatus();
}

LocalEndpoints NodeRunner::endpoints() const {
    const std::lock_guard lock(reachMutex_);
    return endpoints_;
}

ReachChanged NodeRunner::reachStatus() const {
    const std::lock_guard lock(reachMutex_);
    return reachStatus_;
}

std::optional<CallReport> NodeRunner::snapshot() const {
    const std::lock_guard lock(snapshotMutex_);
    return snapshot_;
}

}  // namespace sotto
