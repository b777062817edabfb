// Linking computers, and the Phonebook's list of them.
#include <uv.h>

#include <array>
#include <memory>
#include <string>
#include <utility>

#include "identity/contacts/computer_edits.h"
#include "identity/names/label.h"
#include "node_impl.h"
#include "runtime/platform/system_clock.h"
#include "setup.h"

namespace sotto {
namespace {

std::string hostName() {
    std::array<char, UV_MAXHOSTNAMESIZE> name{};
    std::size_t size = name.size();
    if (uv_os_gethostname(name.data(), &size) != 0) return {};
    const std::string whole(name.data(), size);
    return whole.substr(0, whole.find('.'));
}

}  // namespace

Result<std::unique_ptr<Node>> Node::startLinking(const NodeOptions& wanted,
                                                 const LinkingOptions& linking,
                                                 EventHandler handler) {
    SystemRandom random;
    const bool joins = !linking.code.empty();
    const auto code = joins ? LinkingCode::read(linking.code) : LinkingCode::generate(random);
    if (!code) return failure(code.error());
    NodeOptions options = wanted;
    options.answerCalls = options.watchesPresence = options.relay = false;
    options.sound = {};
    options.sound.silent = true;
    options.consent = {.lan = !options.friendsOnly, .rendezvous = wanted.consent.rendezvous};
    auto setup = setupFor(options);
    if (!setup) return failure(setup.error());

    const auto profile = profileFor(options);
    if (!profile) return failure(profile.error());
    if (const auto read = (*profile)->refresh(); !read) return failure(read.error());
    const auto snapshot = (*profile)->snapshot();
    if (snapshot->privacy.hidesAddress || options.hops > 0)
        return failure(Code::ComputersWhileHidden);
    if (const auto allowed = joins ? Result<>() : edits::checkAdding(*snapshot); !allowed)
        return failure(allowed.error());
    const auto place = code->meetingPlace();
    if (!place) return failure(place.error());

    setup->profile = *profile;
    makeGuest(*setup);
    ProfileSnapshot passing = joins ? *place : ProfileSnapshot::generate(random);
    passing.port = 0;
    passing.mainlineNodes = snapshot->mainlineNodes;
    setup->profile = std::make_shared<Profile>(std::move(passing));
    setup->stack.mesh.publishes = joins;

    options.phonebook = Phonebook(*profile);
    options.asGuest = true;
    ContactUri own = address(options, true).and_then(parseLink).value_or(ContactUri());
    own.name = linking.name.empty() ? hostName() : linking.name;
    own.relays = setup->neighbours;
    Linker::Task task{
        *code,
        place->link({}),
        joins,
        linking,
        snapshot->peer,
        own,
        [real = *profile](const ProfileChange& change) { return real->change(change); }};

    auto runner = NodeRunner::start(*setup, std::move(handler));
    if (!runner) return failure(runner.error());
    (*runner)->post([task](TimePoint now, Stack& stack) { stack.linker().start(now, task); });
    return std::unique_ptr<Node>(new Node(
        std::unique_ptr<Impl>(new Impl{Phonebook(*profile), nullptr, true, std::move(*runner)})));
}

void Node::confirmLinking(bool match) {
    impl_->runner->post(
        [match](TimePoint now, Stack& stack) { stack.linker().confirm(now, match); });
}

std::vector<ComputerEntry> Phonebook::computers() const {
    const auto snapshot = profile_->snapshot();
    std::vector<ComputerEntry> entries = edits::listComputers(*snapshot);
    // It gets that name with the first link.
    if (entries.size() == 1 && snapshot->me().ownComputers.empty())
        entries.front().name = cleanName(hostName(), edits::kMaxComputerNameBytes);
    return entries;
}

Result<> Phonebook::removeComputer(std::string_view who) {
    return profile_->change([&](ProfileSnapshot& snapshot) {
        return edits::removeComputer(snapshot, who, SystemClock().wallTime());
    });
}

bool Phonebook::areComputersPublished() const {
    const auto snapshot = profile_->snapshot();
    const Identity& me = snapshot->me();
    const std::string apex(kApex);
    const Publication publication = me.published.get(apex);
    const std::optional standIn = lastingStandIn(snapshot->peer).publicKey();
    const std::uint64_t digest = digestOf(
        snapshot->publicRecordsOf(me, apex, snapshot->issuedAsHidden ? standIn : std::nullopt));
    return publication.atRelays.digest == digest || publication.inMainline.digest == digest;
}

}  // namespace sotto
