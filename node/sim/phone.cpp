#include "sim/phone.h"

namespace sotto {

SimPhone::SimPhone(SimNetwork& network, const Address& address, const Options& options)
    : scheduler_(network.scheduler()),
      random_(scheduler_.random().fork()),
      options_(options),
      credentials_(options.credentials.value_or(Credentials::generate(random_))),
      socket_(network, address,
              [this](const Address& from, Packet& packet) {
                  stack_.receive(scheduler_.now(), from, packet);
                  deadline_.set(stack_.nextDeadline());
              }),
      stack_(credentials_, options.phone, options.mesh,
             {random_, scheduler_, scheduler_, socket_, *this}),
      deadline_(scheduler_,
                [this] { command([](TimePoint now, Stack& stack) { stack.advance(now); }); }),
      deviceCheck_(scheduler_, [this] { checkDevices(); }),
      release_(scheduler_,
               [this] { command([](TimePoint now, Stack& stack) { stack.phone().pump(now); }); }),
      sound_(scheduler_) {}

std::string SimPhone::link() const {
    return linkFor(credentials_, {socket_.address()}, false);
}

void SimPhone::command(const std::function<void(TimePoint, Stack&)>& action) {
    action(scheduler_.now(), stack_);
    deadline_.set(stack_.nextDeadline());
}

Result<CallId> SimPhone::call(std::string_view link) {
    const auto target = Target::parse(link, credentials_.peer.publicKey(), true);
    if (!target) return failure(target.error());
    const CallId id = stack_.phone().newCallId();
    command([&](TimePoint now, Stack& stack) { stack.phone().dial(now, id, *target); });
    return id;
}

void SimPhone::addNeighbour(const PeerKey& peer, const Address& address) {
    command([&](TimePoint now, Stack& stack) {
        stack.overlay().addNeighbour(now, peer, std::array{address});
    });
}

void SimPhone::accept() {
    command([this](TimePoint now, Stack& stack) { stack.phone().accept(now, latest_); });
}

void SimPhone::hangUp() {
    command([this](TimePoint now, Stack& stack) { stack.phone().hangUp(now, latest_); });
}

void SimPhone::setDevices(const DeviceChoice& choice) {
    options_.devices = choice;
    if (keeper_) keeper_->choose(choice);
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
    events_.push_back(event);
}

void SimPhone::startSound(CallId /*call*/, std::shared_ptr<VoicePipe> pipe) {
    pipe_ = std::move(pipe);
    if (!options_.runsSound) return;
    engine_ = std::make_unique<VoiceEngine>(*pipe_, scheduler_, options_.processing, [this] {
        if (const auto release = engine_->work()) release_.set(*release);
    });
    sound_.rescan();
    keeper_ = std::make_unique<DeviceKeeper>(sound_, *engine_, options_.devices,
                                             [this](const Notice& notice) { emit(notice); });
    deviceCheck_.set(scheduler_.now());
}

void SimPhone::stopSound() {
    deviceCheck_.set(kNever);
    keeper_.reset();
    engine_.reset();
    pipe_.reset();
}

void SimPhone::checkDevices() {
    keeper_->check(scheduler_.now());
    deviceCheck_.set(scheduler_.now() + DeviceKeeper::kCheckInterval);
}

}  // namespace sotto
