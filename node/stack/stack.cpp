#include "stack/stack.h"

#include <utility>

#include "identity/names/record_text.h"
#include "identity/names/zone_id.h"
#include "net/onion/hidden_reach.h"

namespace sotto {
namespace {

constexpr Duration kReviewPause = 500ms;
constexpr std::uint64_t kRelayedUnit = 10'000;

bool hides(const Stack::Settings& settings) {
    return settings.hiding.hops > 0;
}

NameSettings namesFor(const Stack::Settings& settings, Overlay& overlay) {
    NameSettings names = settings.names;
    if (!hides(settings)) return names;
    names.publishes = names.publishes && settings.hiding.isLasting;
    names.standIn = overlay.mesh().neighbours().self();
    return names;
}

}  // namespace

NameRecord describe(const std::string& label, const Record& record) {
    return {label,
            record_text::nameOf(record.type),
            record_text::formatValue(record.type, record.data),
            record_text::formatExpiry(record),
            record.has(Record::kPrivate),
            record.has(Record::kShadow),
            record.has(Record::kCritical)};
}

Stack::Stack(const std::shared_ptr<const ProfileSnapshot>& snapshot, const Settings& settings,
             const Surroundings& around)
    : events_(around.events),
      publishesAddresses_(settings.publishesAddresses),
      quicPort_(settings.quicPort),
      impairer_(around.sender, around.random, around.stopwatch),
      // A node that hides shows its first hops a key that is new each run.
      outer_(
          hides(settings) ? PeerSecret::generate(around.random) : snapshot->peer,
          hides(settings) ? MeshSettings{.friendsOnly = true, .publishes = false} : settings.mesh,
          {around.random, around.stopwatch, around.calendar, impairer_}),
      onion_(snapshot->peer, settings.hiding,
             {around.random, around.stopwatch, around.calendar, impairer_}, outer_),
      overlay_(hides(settings) ? onion_.own()->overlay() : outer_),
      reach_(hides(settings)
                 ? makeHiddenReach(*onion_.own(), settings.reach.metered)
                 : Reach::make(snapshot->peer, settings.reach,
                               {outer_, around.sender, around.random, around.calendar})),
      directory_(snapshot, namesFor(settings, overlay_),
                 {overlay_.mesh(), around.random, around.calendar, around.directoryHost,
                  reach_->mainline()}),
      policy_(directory_, events_),
      messenger_(
          {overlay_, *reach_, directory_, policy_, around.random, hides(settings),
           hides(settings) && !settings.hiding.isLasting},
          events_,
          {settings.carriesMessages, {settings.phone.answerCalls, settings.phone.watchesPresence}}),
      voice_(around.audio, around.stopwatch, settings.phone.saveData),
      phone_(overlay_, *reach_, onion_, directory_, policy_, messenger_, voice_, events_,
             around.random, settings.phone),
      ownComputers_({overlay_, *reach_, directory_, around.directoryHost, policy_, phone_, events_},
                    settings.carriesMessages && !hides(settings)),
      linker_({overlay_, *reach_, around.directoryHost, around.calendar, around.random, events_}),
      nameService_(overlay_, *reach_, directory_),
      spoken_({reach_->mainline(), directory_, around.directoryHost, around.random, events_}),
      pinger_(overlay_, events_, around.stopwatch),
      pipe_(overlay_, events_),
      relayAccount_(outer_.router().connections().meter(), snapshot->relayUsage, around.calendar,
                    around.directoryHost),
      knownNodes_(reach_->mainline(), snapshot->mainlineNodes, around.directoryHost) {
    if (settings.mesh.relays && settings.carriesMessages)
        depot_.emplace(Depot::Surroundings{outer_, directory_, around.directoryHost});
    review({});
}

void Stack::addNeighbour(TimePoint now, const PeerKey& peer,
                         const std::vector<Address>& addresses) {
    onion_.addRelay(KnownRelay::at(peer, addresses));
    if (onion_.own() == nullptr) outer_.addNeighbour(now, peer, addresses);
}

void Stack::advance(TimePoint now) {
    relayAccount_.advance(now);
    while (auto held = impairer_.release(now)) outer_.receive(now, held->address, held->packet);
    outer_.advance(now);
    onion_.advance(now);
    reach_->advance(now);
    // A new address goes into the next identity proof at once; the rest can wait.
    mayHaveNews_ = true;
    if (now >= mayReviewAt_ || !std::ranges::equal(reach_->candidates(), endpoints_.addresses, {},
                                                   [this](const Candidate& each) {
                                                       return each.address.withQuicPort(quicPort_);
                                                   })) {
        mayHaveNews_ = false;
        mayReviewAt_ = now + kReviewPause;
        const bool isFirst = !std::exchange(hasReported_, true);
        if (review(now) || isFirst) events_.emit(status_);
    }
    if (now >= directory_.nextDeadline()) {
        directory_.advance(now);
        if (!std::exchange(published_, directory_.isPublished()) && published_)
            events_.emit(NamesPublished{});
    }
    phone_.advance(now);
    ownComputers_.advance(now);
    linker_.advance(now);
    messenger_.advance(now);
    if (depot_) depot_->advance(now);
    nameService_.advance(now);
    spoken_.advance(now);
    knownNodes_.advance(now);
    pinger_.advance(now);
}

TimePoint Stack::nextDeadline() const {
    return std::min({outer_.nextDeadline(), onion_.nextDeadline(), directory_.nextDeadline(),
                     phone_.nextDeadline(), pinger_.nextDeadline(), nameService_.nextDeadline(),
                     spoken_.nextDeadline(), messenger_.nextDeadline(),
                     ownComputers_.nextDeadline(), linker_.nextDeadline(),
                     depot_ ? depot_->nextDeadline() : kNever, impairer_.nextDeadline(),
                     reach_->nextDeadline(), mayHaveNews_ ? mayReviewAt_ : kNever});
}

bool Stack::review(TimePoint now) {
    const MeshSettings& mesh = overlay_.mesh().settings();
    const Connections& connections = overlay_.router().connections();
    ReachChanged status{reach_->level(directory_.isPublished())};
    endpoints_ = {.temporary = reach_->findings().temporary};
    status.isHidden = onion_.own() != nullptr;
    if (status.isHidden) endpoints_.standIn = overlay_.mesh().neighbours().self();
    const bool tells = status.isHidden || !mesh.friendsOnly;
    for (const auto& [address, source] : reach_->candidates()) {
        endpoints_.addresses.push_back(address.withQuicPort(quicPort_));
        status.addresses.push_back({address.toString(), source});
        status.knowsPublicAddress = status.knowsPublicAddress || address.isPublic();
    }
    for (const RelayHint& relay : tells ? reach_->relays() : std::vector<RelayHint>()) {
        endpoints_.relays.push_back(relay);
        status.relays.push_back(formatLink({.peer = relay.peer, .addresses = relay.addresses}));
    }
    status.atRendezvous = reach_->isAtRendezvous();
    status.relaying = connections.relayed() + outer_.transits();
    // Rounded, or a busy relay would report without pause.
    status.relayedToday = connections.meter().today(now) / kRelayedUnit * kRelayedUnit;
    status.relayLimit = connections.meter().limits().bytesPerDay;
    if (status == status_) return false;

    if (status.addresses != status_.addresses && !status_.addresses.empty())
        ownComputers_.onFreshStart(now);
    status_ = std::move(status);
    if (tells) policy_.setEndpoints(endpoints_);
    if (publishesAddresses_) overlay_.mesh().setAddresses(now, endpoints_.addresses);
    return true;
}

void Stack::wake(TimePoint now) {
    advance(now);  // so that what has lapsed is gone first
    reach_->onWake(now);
    ownComputers_.onFreshStart(now);
}

void Stack::setImpairment(TimePoint now, const Impairment& impairment) {
    if (impairer_.set(now, impairment)) phone_.setImpaired(now, impairment != Impairment());
}

void Stack::pingParty(TimePoint now, CallId call, const PingOptions& options) {
    const auto party = phone_.partyOf(call);
    if (!party) return events_.emit(PingEnded{Message{Code::NoCallToPing}});
    pinger_.start(now, *party, options);
}

void Stack::setProfile(TimePoint now, std::shared_ptr<const ProfileSnapshot> snapshot) {
    if (snapshot.get() == &directory_.snapshot()) return;
    // A restore can bring an identity that hides. An open node must neither publish nor answer it.
    const auto isNew = [&](const auto& each) {
        return !directory_.snapshot().identities.contains(each.first);
    };
    if (snapshot->privacy.hidesAddress && onion_.own() == nullptr &&
        std::ranges::any_of(snapshot->identities, isNew))
        return;
    directory_.setProfile(now, std::move(snapshot));
    phone_.onProfileChanged(now);
    nameService_.onProfileChanged();
    messenger_.onProfileChanged(now);
    ownComputers_.onProfileChanged(now);
    if (depot_) depot_->onProfileChanged(now);
    events_.emit(PhonebookChanged{});
}

void Stack::locate(TimePoint now, const Target& target,
                   std::function<void(TimePoint, const Result<Target>&)> then) {
    const auto seekThen = [this, then = std::move(then)](TimePoint at,
                                                         const Result<Target>& found) {
        if (found)
            reach_->seek(at, hintsOf(found->link, directory_.snapshot().me()),
                         Reach::Urgency::Waiting);
        then(at, found);
    };
    if (target.isLocated()) return seekThen(now, target);
    directory_.resolver().resolve(
        target.lookUpName(), RecordType::Phone,
        [this, target, seekThen](TimePoint later, const Resolution& resolution) {
            seekThen(later, target.located(resolution, directory_.snapshot()));
        });
}

void Stack::ping(TimePoint now, const Target& target, const PingOptions& options) {
    locate(now, target, [this, options](TimePoint then, const Result<Target>& found) {
        if (!found) return events_.emit(PingEnded{found.error()});
        pinger_.start(then, *found, options);
    });
}

void Stack::connectPipe(TimePoint now, const Target& target, const std::string& port) {
    locate(now, target, [this, port](TimePoint then, const Result<Target>& found) {
        if (!found) return events_.emit(PipeEnded{found.error()});
        pipe_.connect(then, *found, port);
    });
}

void Stack::lookUp(TimePoint /*now*/, const std::string& name, RecordType type) {
    directory_.resolver().resolve(name, type, [=, this](TimePoint, const Resolution& resolution) {
        LookUpEnded end{name};
        for (const Resolution::Step& step : resolution.steps) {
            end.steps.push_back(
                {idOf(step.zone), step.label, static_cast<LookUpStep::Origin>(step.origin)});
            for (const Record& record : step.records) {
                end.steps.back().records.push_back(describe(step.label, record));
            }
        }
        for (const Record& record : resolution.records.value_or(Records())) {
            if (type == RecordType::Any || record.type == type) {
                end.records.push_back(describe(end.steps.back().label, record));
            }
        }
        if (end.records.empty()) {
            end.error = resolution.records
                            ? Message{Code::NoRecordOfType, {record_text::nameOf(type)}}
                            : resolution.records.error();
        }
        events_.emit(end);
    });
}

void Stack::close(TimePoint now) {
    relayAccount_.close(now);
    knownNodes_.store();
    pinger_.stop();
    pipe_.stop();
    phone_.close(now);
    messenger_.close();
    ownComputers_.close(now);
    linker_.close(now);
    depot_.reset();
    reach_->close(now);
}

}  // namespace sotto
