#include "runtime/node_runner.h"

namespace sotto {
namespace {

constexpr Duration kLastWords = 1s;
constexpr Duration kSnapshotInterval = 200ms;

}  // namespace

NodeRunner::NodeRunner(const Setup& setup, EventHandler handler)
    : handler_(std::move(handler)),
      loop_({[this] { stack_.phone().pump(clock_.now()); },
             [this] {
                 stack_.advance(clock_.now());
                 if (clock_.now() >= snapshotAt_) publishSnapshot();
             },
             [this] { return beforeSleep(); }}),
      sockets_(loop_,
               [this](const Address& from, Packet& packet) {
                   stack_.receive(packet.times.arrived, from, packet);
               }),
      stack_(setup.credentials, setup.phone, {random_, clock_, sockets_, *this}) {}

Result<std::unique_ptr<NodeRunner>> NodeRunner::start(const Setup& setup, EventHandler handler) {
    std::unique_ptr<NodeRunner> runner(new NodeRunner(setup, std::move(handler)));
    NodeRunner& self = *runner;
    const auto bound = setup.listen ? self.sockets_.bind(*setup.listen)
                                    : self.sockets_.bindAll(setup.credentials.port);
    if (!bound) return failure(bound.error());
    self.bound_ = *bound;

    auto sound = SoundHost::open(
        setup.sound,
        {[&self](const Event& event) { self.loop_.post([&self, event] { self.emit(event); }); },
         [&self] { self.loop_.signal(); }});
    if (!sound) return failure(sound.error());
    self.sound_ = std::move(*sound);
    self.thread_ = std::thread([&self] { self.loop_.run(); });
    return runner;
}

NodeRunner::~NodeRunner() {
    if (!thread_.joinable()) return;
    post([this](TimePoint now, Stack& stack) {
        stack.close(now);
        quitAt_ = now + kLastWords;
    });
    thread_.join();
    sound_.reset();
    loop_.runTasks();  // what the sound had to say as it stopped
}

void NodeRunner::post(Command command) {
    loop_.post([this, command = std::move(command)] { command(clock_.now(), stack_); });
}

TimePoint NodeRunner::beforeSleep() {
    if (quitAt_ != kNever && (stack_.settled() || clock_.now() >= quitAt_)) loop_.stop();
    return std::min({stack_.nextDeadline(), snapshotAt_, quitAt_});
}

void NodeRunner::emit(const Event& event) {
    if (const auto* input = std::get_if<InputEnded>(&event);
        input != nullptr && input->call != sounding_)
        return;
    if (std::holds_alternative<CallChanged>(event) || std::holds_alternative<CallEnded>(event)) {
        snapshotAt_ = clock_.now();
    }
    if (handler_) handler_(event);
}

void NodeRunner::startSound(CallId call, std::shared_ptr<VoicePipe> pipe) {
    sounding_ = call;
    sound_->start(call, std::move(pipe));
}

void NodeRunner::stopSound() {
    sounding_ = 0;
    sound_->stop();
}

void NodeRunner::publishSnapshot() {
    // Voice passes through this thread, so it never waits for a reader.
    const std::unique_lock lock(snapshotMutex_, std::try_to_lock);
    if (!lock) return;
    snapshot_ = stack_.phone().report();
    snapshotAt_ = snapshot_ ? clock_.now() + kSnapshotInterval : kNever;
}

std::optional<CallReport> NodeRunner::snapshot() const {
    const std::lock_guard lock(snapshotMutex_);
    return snapshot_;
}

}  // namespace sotto
