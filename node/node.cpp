#include "node.h"

#include "runtime/node_runner.h"
#include "runtime/platform.h"
#include "runtime/portaudio_system.h"
#include "store/profile.h"

namespace sotto {
namespace {

Result<NodeRunner::Setup> setupFor(const NodeOptions& options) {
    std::optional<Address> listen;
    if (!options.listen.empty()) {
        const auto address = Address::parse(options.listen);
        if (!address) return failure(address.error());
        listen = *address;
    }
    SystemRandom random;
    NodeRunner::Setup setup{Credentials::generate(random),
                            listen,
                            {options.autoAnswer, options.answerCalls, options.saveData},
                            options.sound};
    if (options.profile.empty()) {
        setup.credentials.port = 0;
        return setup;
    }
    const auto profile = Profile::open(options.profile, random);
    if (!profile) return failure(profile.error());
    setup.credentials = profile->credentials();
    return setup;
}

}  // namespace

class Node::Impl {
public:
    PeerKey self;
    std::string link;
    std::unique_ptr<NodeRunner> runner;
};

Node::Node(std::unique_ptr<Impl> impl) : impl_(std::move(impl)) {}

Node::~Node() = default;

Result<std::unique_ptr<Node>> Node::start(const NodeOptions& options, EventHandler handler) {
    const auto setup = setupFor(options);
    if (!setup) return failure(setup.error());
    auto runner = NodeRunner::start(*setup, std::move(handler));
    if (!runner) return failure(runner.error());
    auto impl = std::make_unique<Impl>();
    impl->self = setup->credentials.peer.publicKey();
    impl->link =
        linkFor(setup->credentials, reachableAt((*runner)->bound(), !setup->listen), false);
    impl->runner = std::move(*runner);
    return std::unique_ptr<Node>(new Node(std::move(impl)));
}

std::filesystem::path Node::defaultProfile() {
    return platform::userDataFolder() / "sotto";
}

Result<std::string> Node::address(const NodeOptions& options, bool peerOnly) {
    const auto setup = setupFor(options);
    if (!setup) return failure(setup.error());
    const Address bound = setup->listen.value_or(Address().withPort(setup->credentials.port));
    if (bound.port() == 0)
        return failure("A link needs a fixed port, and port 0 means any free one.");
    return linkFor(setup->credentials, reachableAt(bound, !setup->listen), peerOnly);
}

Result<> Node::checkTarget(std::string_view target) {
    const auto parsed = Target::parse(target, PeerKey{}, true);
    return parsed ? Result<>() : failure(parsed.error());
}

Result<std::vector<SoundDevice>> Node::devices() {
    return PortAudioSystem().devices();
}

std::string_view Node::version() {
    return SOTTO_VERSION;
}

std::string Node::link() const {
    return impl_->link;
}

Result<CallId> Node::call(std::string_view target) {
    const auto parsed = Target::parse(target, impl_->self, true);
    if (!parsed) return failure(parsed.error());
    const CallId id = impl_->runner->newCallId();
    impl_->runner->post(
        [id, to = *parsed](TimePoint now, Stack& stack) { stack.phone().dial(now, id, to); });
    return id;
}

void Node::accept(CallId call) {
    impl_->runner->post([call](TimePoint now, Stack& stack) { stack.phone().accept(now, call); });
}

void Node::decline(CallId call) {
    hangUp(call);
}

void Node::hangUp(CallId call) {
    impl_->runner->post([call](TimePoint now, Stack& stack) { stack.phone().hangUp(now, call); });
}

void Node::setMuted(bool muted) {
    impl_->runner->post(
        [muted](TimePoint /*now*/, Stack& stack) { stack.phone().setMuted(muted); });
}

void Node::setProcessing(Processing processing) {
    impl_->runner->sound().setProcessing(processing);
}

void Node::setDevices(DeviceChoice choice) {
    impl_->runner->sound().setDevices(std::move(choice));
}

void Node::setSaveData(bool saveData) {
    impl_->runner->post(
        [saveData](TimePoint /*now*/, Stack& stack) { stack.phone().setSaveData(saveData); });
}

Result<> Node::ping(std::string_view target, const PingOptions& options) {
    const auto parsed = Target::parse(target, impl_->self, options.layer == PingLayer::Call);
    if (!parsed) return failure(parsed.error());
    impl_->runner->post([options, to = *parsed](TimePoint now, Stack& stack) {
        stack.pinger().start(now, to, options);
    });
    return {};
}

std::optional<CallReport> Node::snapshot() const {
    return impl_->runner->snapshot();
}

}  // namespace sotto
