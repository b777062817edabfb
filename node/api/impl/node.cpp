#include "node.h"

#include <future>
#include <nlohmann/json.hpp>

#include "base/base32.h"
#include "identity/contacts/contact_edits.h"
#include "identity/contacts/spoken_words.h"
#include "identity/names/label.h"
#include "identity/names/record_text.h"
#include "node_impl.h"
#include "path_options.h"
#include "privacy_options.h"
#include "reach_options.h"
#include "runtime/platform/platform.h"
#include "runtime/sound/system_sound.h"
#include "setup.h"
#include "stack/status.h"

namespace sotto {

Node::Node(std::unique_ptr<Impl> impl) : impl_(std::move(impl)) {}

Node::~Node() = default;

Result<std::shared_ptr<Profile>> Node::profileFor(const NodeOptions& options) {
    if (options.phonebook) return options.phonebook->profile_;
    return Phonebook::open(options.profile).map([](const Phonebook& opened) {
        return opened.profile_;
    });
}

Result<std::unique_ptr<Node>> Node::start(const NodeOptions& options, EventHandler handler) {
    // Options that cannot work are refused before a profile is made for them.
    if (const auto usable = setupFor(options); !usable) return failure(usable.error());
    const auto profile = profileFor(options);
    if (!profile) return failure(profile.error());
    // With the profile claimed, no other program can change its privacy settings.
    const auto claim = options.asGuest ? std::make_shared<bool>() : (*profile)->claim();
    if (!claim) {
        return failure(Code::ProfileInUse, options.profile.string());
    }
    if (const auto read = (*profile)->refresh(); !read) return failure(read.error());
    auto settled = obeying(options, (*profile)->snapshot()->privacy);
    if (!settled) return failure(settled.error());
    if (options.asGuest && settled->hops == 0)  // or it would give away a host that hides
        settled->hops = statusOfRunningNode(options.profile).value("hops", std::size_t{0});
    auto setup = setupFor(*settled);
    if (!setup) return failure(setup.error());
    // On a full disk the phone still works, with an invitation that repairs no contact.
    std::ignore = dateInvitation(**profile, *settled);
    setup->profile = *profile;
    if (options.asGuest) makeGuest(*setup);

    auto runner = NodeRunner::start(*setup, std::move(handler));
    if (!runner) return failure(runner.error());
    return std::unique_ptr<Node>(new Node(std::unique_ptr<Impl>(
        new Impl{Phonebook(setup->profile), claim, hasMesh(*settled), std::move(*runner)})));
}

std::filesystem::path Node::defaultProfile() {
    return platform::userDataFolder() / "sotto";
}

Result<std::string> Node::address(const NodeOptions& wanted, bool peerOnly) {
    if (const auto usable = setupFor(wanted); !usable) return failure(usable.error());
    const auto profile = profileFor(wanted);
    if (!profile) return failure(profile.error());
    const auto settled = obeying(wanted, (*profile)->snapshot()->privacy);
    if (!settled) return failure(settled.error());
    const NodeOptions& options = *settled;
    const auto setup = setupFor(options);
    if (!setup) return failure(setup.error());
    std::ignore = dateInvitation(**profile, options);
    const auto snapshot = (*profile)->snapshot();
    const auto linkAt = [&](const LocalEndpoints& endpoints) {
        return formatLink(peerOnly ? endpoints.peerLinkOf(*snapshot)
                                   : endpoints.invitationOf(*snapshot));
    };
    if (options.hops > 0) return linkAt(hiddenEndpoints(*snapshot, *setup));
    const Address bound = setup->listen.value_or(Address().withPort(snapshot->port));
    if (bound.port() == 0) return failure(Code::LinkNeedsFixedPort);
    std::vector<Address> given = setup->stack.reach.given;
    for (Address& each : given) each = each.port() == 0 ? each.withPort(bound.port()) : each;
    OwnAddresses own(given);
    own.setLocal(localNetwork(bound, !setup->listen));
    LocalEndpoints endpoints{.addresses = own.addresses(), .temporary = own.local().temporary};
    if (!options.friendsOnly) endpoints.relays = setup->neighbours;
    const bool takesOwnPort = options.transport == TransportChoice::Quic && options.quicPort == 0;
    for (Address& each : endpoints.addresses)
        each = each.withQuicPort(takesOwnPort ? bound.port() : options.quicPort);
    return linkAt(endpoints);
}

Result<> Node::checkTarget(std::string_view target, const NodeOptions& options) {
    return profileFor(options)
        .and_then([&](const auto& profile) {
            const auto snapshot = profile->snapshot();
            if (snapshot->me().groups.contains(labelFor(target))) return Result<Target>();
            return Target::parse(target, *snapshot, true,
                                 hasMesh(options) || snapshot->privacy.hidesAddress);
        })
        .map([](const Target&) {});
}

Result<PeerEntry> Node::checkPeer(std::string_view text) {
    const auto link = parseLink(text);
    if (!link) return failure(link.error());
    if (!link->peer || link->addresses.empty()) return failure(Code::LinkWithoutAddress);
    ContactUri bare;
    bare.peer = link->peer;
    bare.addresses = link->addresses;
    return PeerEntry{base32::encode(link->peer->bytes), link->addresses.front().toString(),
                     formatLink(bare)};
}

std::optional<std::string> Node::statusOf(const std::filesystem::path& profile) {
    return StatusSocket::ask(profile);
}

bool Node::canTellStatus() {
    return platform::localSocketName(".") != nullptr;
}

bool Node::hasQuic() {
    return QuicEndpoint::isBuiltIn();
}

Result<std::vector<SoundDevice>> Node::devices() {
    const auto system = openSystemSound();
    if (auto trouble = system->trouble()) return failure(*trouble);
    return system->devices();
}

std::string_view Node::version() {
    return SOTTO_VERSION;
}

std::string Node::link() const {
    return formatLink(
        impl_->runner->endpoints().invitationOf(*impl_->phonebook.profile_->snapshot()));
}

ReachChanged Node::reach() const {
    return impl_->runner->reachStatus();
}

Result<> Node::awaitReply(std::string_view text) {
    auto link = parseLink(text);
    const auto snapshot = impl_->phonebook.profile_->snapshot();
    if (const auto zone = edits::findContact(snapshot->me(), text); zone && !link)
        link = snapshot->me().contacts.at(*zone).link;
    if (!link) return failure(link.error());
    if (link->peer == snapshot->peer.publicKey()) return failure(Code::ReplyIsOwnLink);
    if (!link->peer || (link->addresses.empty() && link->relays.empty()))
        return failure(Code::LinkWithoutAddress);
    impl_->runner->post(
        [link = *link](TimePoint now, Stack& stack) { stack.awaitReply(now, link); });
    return {};
}

bool Node::hasSeeds(const std::filesystem::path& profile) {
    const auto seeds = seedsFor(profile);
    return !seeds || !seeds->empty();
}

Result<> Node::checkAddresses(const NodeOptions& options) {
    for (const std::string& text : options.publicAddresses) {
        if (const auto address = parsePublicAddress(text); !address)
            return failure(address.error());
    }
    return listenAddressOf(options).map([](const std::optional<Address>&) {});
}

Result<> Node::checkStunServer(std::string_view text) {
    return parseStunServer(text).map([](const HostName&) {});
}

std::string Node::peerLink() const {
    return formatLink(
        impl_->runner->endpoints().peerLinkOf(*impl_->phonebook.profile_->snapshot()));
}

Result<> Node::leaveInvitation(std::string_view link) {
    return parseLink(link).map([this](const ContactUri& own) {
        impl_->runner->post([own](TimePoint now, Stack& stack) { stack.spoken().leave(now, own); });
    });
}

bool Node::isSpoken(std::string_view text) {
    return spoken::looksLikeInvitation(text);
}

Result<std::string> Node::checkWords(std::string_view text) {
    return spoken::readInvitation(text);
}

Result<> Node::fetchInvitation(std::string_view text) {
    return checkWords(text).map([this](const std::string& words) {
        impl_->runner->post(
            [words](TimePoint now, Stack& stack) { stack.spoken().fetch(now, words); });
    });
}

Phonebook& Node::phonebook() {
    return impl_->phonebook;
}

void Node::setProcessing(Processing processing) {
    impl_->runner->sound().setProcessing(processing);
}

void Node::setDevices(DeviceChoice choice) {
    impl_->runner->sound().setDevices(std::move(choice));
}

void Node::useDefaultDevices() {
    impl_->runner->sound().useDefaultDevices();
}

void Node::setVolume(float volume) {
    impl_->runner->sound().setVolume(volume);
}

void Node::record() {
    impl_->runner->sound().record();
}

void Node::play(Bytes voice) {
    impl_->runner->sound().play(std::move(voice));
}

void Node::stopVoiceMessage() {
    impl_->runner->sound().stopVoiceMessage();
}

void Node::testRinger() {
    impl_->runner->sound().testRinger();
}

void Node::setSaveData(bool saveData) {
    impl_->runner->post(
        [saveData](TimePoint /*now*/, Stack& stack) { stack.voice().setSaveData(saveData); });
}

void Node::setDoNotDisturb(bool on) {
    impl_->runner->post(
        [on](TimePoint /*now*/, Stack& stack) { stack.phone().setDoNotDisturb(on); });
}

Result<> Node::update(const NodeOptions& options) {
    const auto settled = obeying(options, impl_->phonebook.privacy());
    const auto setup = settled.and_then(setupFor);
    if (!setup) return failure(setup.error());
    if (hasMesh(*settled)) impl_->hasMesh = true;
    impl_->runner->post([runner = impl_->runner.get(), setup = *setup](
                            TimePoint now, Stack& /*stack*/) { runner->update(now, setup); });
    return {};
}

Result<> Node::lookUp(std::string name, std::string_view type) {
    const auto wanted = type.empty() ? RecordType::Any : record_text::parseType(type);
    if (!wanted) return failure(wanted.error());
    impl_->runner->post([name = std::move(name), wanted = *wanted](TimePoint now, Stack& stack) {
        stack.lookUp(now, name, wanted);
    });
    return {};
}

Result<> Node::ping(std::string_view target, const PingOptions& options) {
    const auto parsed = impl_->parse(target, options.layer == PingLayer::Call);
    if (!parsed) return failure(parsed.error());
    impl_->runner->post(
        [options, to = *parsed](TimePoint now, Stack& stack) { stack.ping(now, to, options); });
    return {};
}

void Node::pingParty(CallId call, const PingOptions& options) {
    impl_->runner->post([=](TimePoint now, Stack& stack) { stack.pingParty(now, call, options); });
}

void Node::setImpairment(const Impairment& impairment) {
    impl_->runner->post([=](TimePoint now, Stack& stack) { stack.setImpairment(now, impairment); });
}

void Node::openPipe(std::string port) {
    impl_->runner->post(
        [port = std::move(port)](TimePoint /*now*/, Stack& stack) { stack.pipe().listen(port); });
}

Result<> Node::connectPipe(std::string_view target, std::string port) {
    const auto parsed = impl_->parse(target, false);
    if (!parsed) return failure(parsed.error());
    impl_->runner->post([to = *parsed, port = std::move(port)](TimePoint now, Stack& stack) {
        stack.connectPipe(now, to, port);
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

SoundLevels Node::takeLevels() {
    return impl_->runner->sound().takeLevels();
}

NodeStatus Node::overview() const {
    return impl_->ask(sotto::statusOf);
}

std::string Node::status() const {
    return impl_->ask(statusAsJson);
}

std::optional<CallReport> Node::snapshot() const {
    return impl_->runner->snapshot();
}

}  // namespace sotto
