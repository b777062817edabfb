#include "sim/phone.h"
#include "identity/ledger/ledger.h"

#include <utility>

namespace sotto {
namespace {

constexpr Duration kDiskTime = 20ms;
/// What checking a revocation takes.
constexpr Duration kBackgroundTime = 70ms;

Stack::Settings settingsFor(const SimPhone::Options& options, const Address& address) {
    Stack::Settings settings{options.phone, options.mesh, options.names, options.reach};
    settings.reach.local.addresses = {address};
    settings.hiding = options.hiding;
    if (options.advertisesQuic) settings.quicPort = address.port();
    return settings;
}

}  // namespace

SimPhone::SimPhone(SimNetwork& network, const Address& address, const Options& options)
    : scheduler_(network.scheduler()),
      random_(scheduler_.random().fork()),
      options_(options),
      snapshot_(std::make_shared<ProfileSnapshot>(
          options.snapshot.value_or(ProfileSnapshot::generate(random_)))),
      socket_(network, address,
              [this](const Address& from, Packet& packet) {
                  if (isAsleep_) return;
                  stack_.receive(scheduler_.now(), from, packet);
                  deadline_.set(stack_.nextDeadline());
              }),
      stack_(snapshot_, settingsFor(options, address),
             {random_, scheduler_, calendar_, socket_, *this, *this, *this}),
      deadline_(scheduler_,
                [this] { command([](TimePoint now, Stack& stack) { stack.advance(now); }); }),
      deviceCheck_(scheduler_, [this] { checkDevices(); }),
      release_(scheduler_,
               [this] { command([](TimePoint now, Stack& stack) { stack.voice().pump(now); }); }),
      disk_(scheduler_,
            [this] {
                for (const ProfileChange& each : std::exchange(changes_, {})) edit(each);
            }),
      background_(scheduler_,
                  [this] {
                      for (const auto& done : std::exchange(finished_, {})) done(scheduler_.now());
                      deadline_.set(stack_.nextDeadline());
                  }),
      alarm_(scheduler_,
             [this] {
                 isAsleep_ = false;
                 command([](TimePoint now, Stack& stack) { stack.wake(now); });
             }),
      sound_(scheduler_) {
    deadline_.set(stack_.nextDeadline());
}

Result<> SimPhone::edit(const ProfileChange& change) {
    ProfileSnapshot changed = *snapshot_;
    return change(changed).map([&] {
        ledger::record(*snapshot_, changed);
        snapshot_ = std::make_shared<ProfileSnapshot>(std::move(changed));
        command([this](TimePoint now, Stack& stack) { stack.setProfile(now, snapshot_); });
    });
}

void SimPhone::change(ProfileChange change) {
    if (changes_.empty()) disk_.set(scheduler_.now() + kDiskTime);
    changes_.push_back(std::move(change));
}

void SimPhone::runInBackground(std::function<void()> work, std::function<void(TimePoint)> done) {
    work();
    if (finished_.empty()) background_.set(scheduler_.now() + kBackgroundTime);
    finished_.push_back(std::move(done));
}

std::string SimPhone::link() const {
    return formatLink(signLink(snapshot_->link({socket_.address()}), snapshot_->me().secret));
}

std::string SimPhone::invitation() const {
    return formatLink(stack_.endpoints().invitationOf(*snapshot_));
}

void SimPhone::moveTo(const Address& address) {
    socket_.moveTo(address);
    command([&](TimePoint now, Stack& stack) { stack.reach().setLocalNetwork(now, {{address}}); });
}

void SimPhone::suspend(Duration length) {
    isAsleep_ = true;
    sound_.pauseUntil(scheduler_.now() + length);
    alarm_.set(scheduler_.now() + length);
}

void SimPhone::command(const std::function<void(TimePoint, Stack&)>& action) {
    if (isAsleep_) return;
    action(scheduler_.now(), stack_);
    deadline_.set(stack_.nextDeadline());
}

Result<CallId> SimPhone::call(std::string_view text, std::size_t hops) {
    const bool hasMesh = stack_.overlay().mesh().expectsStores() || options_.reach.consent.lan ||
                         options_.reach.consent.rendezvous;
    const auto target = Target::parse(text, *snapshot_, true, hasMesh);
    if (!target) return failure(target.error());
    const CallId id = stack_.phone().newCallId();
    command([&](TimePoint now, Stack& stack) { stack.phone().dial(now, id, *target, true, hops); });
    return id;
}

void SimPhone::addNeighbour(const PeerKey& peer, const Address& address) {
    command([&](TimePoint now, Stack& stack) { stack.addNeighbour(now, peer, {address}); });
}

void SimPhone::accept() {
    command([this](TimePoint now, Stack& stack) { stack.phone().accept(now, latest_); });
}

void SimPhone::hangUp() {
    command([this](TimePoint now, Stack& stack) { stack.phone().hangUp(now, latest_); });
}

void SimPhone::setDevices(const DeviceChoice& choice) {
    options_.devices = choice;
    if (devices_) devices_->choose(choice);
}

void SimPhone::setProcessing(Processing processing) {
    options_.processing = processing;
    if (engine_) engine_->setProcessing(processing);
}

void SimPhone::emit(const Event& event) {
    if (const auto* changed = std::get_if<CallChanged>(&event)) {
        latest_ = changed->call;
        state_ = changed->state;
    }
    if (const auto* ended = std::get_if<CallEnded>(&event);
        ended != nullptr && ended->call == latest_) {
        state_.reset();
    }
    if (const auto* devices = std::get_if<DevicesChanged>(&event))
        command(
            [&](TimePoint now, Stack& stack) { stack.phone().onDevicesChanged(now, *devices); });
    events_.push_back(event);
}

void SimPhone::startSound(CallId /*call*/, std::shared_ptr<VoicePipe> pipe) {
    pipes_.push_back(std::move(pipe));
    if (!options_.runsSound) return;
    if (!engine_) {
        engine_ = std::make_unique<AudioEngine>(scheduler_, options_.processing, mixer_, [this] {
            if (const auto release = engine_->work()) release_.set(*release);
        });
        sound_.rescan();
        devices_ = std::make_unique<DeviceManager>(sound_, *engine_, options_.devices,
                                                   [this](const Event& event) { emit(event); });
    }
    engine_->setStreams(pipes_);
    devices_->setMicrophoneNeeded(true);
    deviceCheck_.set(scheduler_.now());
}

void SimPhone::stopSound(const std::shared_ptr<VoicePipe>& pipe) {
    std::erase(pipes_, pipe);
    if (!engine_) return;
    engine_->setStreams(pipes_);
    devices_->setMicrophoneNeeded(!pipes_.empty());
}

void SimPhone::endSound() {
    deviceCheck_.set(kNever);
    devices_.reset();
    engine_.reset();
}

void SimPhone::checkDevices() {
    if (!isAsleep_) devices_->check(scheduler_.now());
    deviceCheck_.set(scheduler_.now() + DeviceManager::kCheckInterval);
}

}  // namespace sotto
