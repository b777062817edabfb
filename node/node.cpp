#include "node.h"

#include "runtime/node_runner.h"
#include "runtime/platform.h"
#include "runtime/portaudio_system.h"
#include "store/profile.h"

namespace sotto {
namespace {

constexpr std::size_t kMaxPeers = 256;

Result<std::vector<LinkRelay>> neighboursOf(const NodeOptions& options) {
    if (options.peers.size() > kMaxPeers) return failure("A node takes at most 256 peers.");
    std::vector<LinkRelay> neighbours;
    for (const std::string& text : options.peers) {
        const std::string number = std::to_string(neighbours.size() + 1);
        const auto link = parseLink(text);
        if (!link) return failure("Peer %1 cannot be used. %2", number, link.error().text());
        if (!link->peer || link->addresses.empty()) {
            return failure("The link of peer %1 has no address; ask its owner for a new one.",
                           number);
        }
        neighbours.push_back({*link->peer, link->addresses});
    }
    return neighbours;
}

/// Whether there may be anyone to ask for a peer whose address we do not have.
bool hasMesh(const NodeOptions& options) {
    return !options.peers.empty() || options.relay;
}

Result<NodeRunner::Setup> setupFor(const NodeOptions& options) {
    auto neighbours = neighboursOf(options);
    if (!neighbours) return failure(neighbours.error());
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
    setup.mesh = {.relays = options.relay, .friendsOnly = options.friendsOnly};
    setup.neighbours = std::move(*neighbours);
    setup.profile = options.profile;
    if (options.transport != TransportChoice::Any) {
        setup.onlyCarrier = options.transport == TransportChoice::Udp ? Carrier::Udp : Carrier::Tcp;
    }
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
    [[nodiscard]] Result<Target> parse(std::string_view target, bool needsLine) const {
        return Target::parse(target, self, needsLine, hasMesh);
    }

    PeerKey self;
    bool hasMesh = false;
    std::string link;
    std::string peerLink;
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
    impl->hasMesh = hasMesh(options);
    const auto addresses = reachableAt((*runner)->bound(), !setup->listen);
    impl->link = linkFor(setup->credentials, addresses, false);
    impl->peerLink = linkFor(setup->credentials, addresses, true);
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

Result<> Node::checkTarget(std::string_view target, const NodeOptions& options) {
    const auto parsed = Target::parse(target, PeerKey{}, true, hasMesh(options));
    return parsed ? Result<>() : failure(parsed.error());
}

std::optional<std::string> Node::statusOf(const std::filesystem::path& profile) {
    return StatusSocket::ask(profile);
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

std::string Node::peerLink() const {
    return impl_->peerLink;
}

Result<CallId> Node::call(std::string_view target) {
    const auto parsed = impl_->parse(target, true);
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
    const auto parsed = impl_->parse(target, options.layer == PingLayer::Call);
    if (!parsed) return failure(parsed.error());
    impl_->runner->post([options, to = *parsed](TimePoint now, Stack& stack) {
        stack.pinger().start(now, to, options);
    });
    return {};
}

void Node::openPipe(std::string port) {
    impl_->runner->post(
        [port = std::move(port)](TimePoint /*now*/, Stack& stack) { stack.pipe().listen(port); });
}

Result<> Node::connectPipe(std::string_view target, std::string port) {
    const auto parsed = impl_->parse(target, false);
    if (!parsed) return failure(parsed.error());
    impl_->runner->post([to = *parsed, port = std::move(port)](TimePoint now, Stack& stack) {
        stack.pipe().connect(now, to, port);
    });
    return {};
}

void Node::writePipe(Bytes bytes) {
    impl_->runner->post([bytes = std::move(bytes)](TimePoint now, Stack& stack) {
        stack.pipe().write(now, bytes);
    });
}

void Node::finishPipe() {
    impl_->runner->post([](TimePoint now, Stack& stack) { stack.pipe().finishWriting(now); });
}

void Node::consumePipe(std::size_t bytes) {
    impl_->runner->post(
        [bytes](TimePoint now, Stack& stack) { stack.pipe().consumed(now, bytes); });
}

std::optional<CallReport> Node::snapshot() const {
    return impl_->runner->snapshot();
}

}  // namespace sotto
