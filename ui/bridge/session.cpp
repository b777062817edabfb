#include "ui/bridge/session.h"

#include "ui/bridge/sentence.h"

namespace sotto::ui {
namespace {

constexpr auto kMaxRelays = static_cast<qsizetype>(Privacy::kMaxRelays);
constexpr qsizetype kMaxStunServers = 4;

NodeOptions withSettings(NodeOptions options, const Settings& settings) {
    options.callWaiting = options.sound.tones = true;
    options.sound.devices = settings.devices;
    options.sound.processing = settings.processing;
    options.doNotDisturb = settings.doNotDisturb;
    options.strangersRing = settings.strangersRing;
    options.watchesPresence = settings.seeksPresence;
    options.consent = settings.consent;
    options.usesSeeds = settings.usesSeeds;
    options.metered = settings.metered;
    for (const QString& server : settings.stunServers.mid(0, kMaxStunServers)) {
        if (Node::checkStunServer(server.toStdString()))
            options.stunServers.push_back(server.toStdString());
    }
    if (settings.transport == "udp") options.transport = TransportChoice::Udp;
    if (settings.transport == "tcp") options.transport = TransportChoice::Tcp;
    if (settings.transport == "quic" && Node::hasQuic()) options.transport = TransportChoice::Quic;
    if (settings.hidesAddress) {
        options.hops = settings.circuitHops();
        options.consent = {};
        options.stunServers.clear();
    }
    for (const QString& link : settings.relays.mid(0, kMaxRelays)) {
        if (const auto peer = Node::checkPeer(link.toStdString()))
            options.peers.push_back(peer->link);
    }
    return options;
}

bool isUp(const NodeStatus& status, const std::string& id) {
    const auto isLinked = [&](const NodeStatus::Peer& peer) {
        return peer.id == id && peer.state == NodeStatus::Peer::State::Up;
    };
    const auto passesIt = [&](const auto& relays) { return std::ranges::count(relays, id) > 0; };
    return std::ranges::any_of(status.peers, isLinked) ||
           std::ranges::any_of(status.circuits, passesIt);
}

/// Hiding and the transport decide the node's keys and sockets. A hidden node's circuits rest on
/// its relays. The other changes must end links that are up.
bool needsNewNode(const Settings& before, const Settings& now) {
    const auto fixed = [](const Settings& each) {
        return std::tuple(each.hidesAddress ? each.circuitHops() : 0, each.transport);
    };
    const auto circuits = [](const Settings& each) {
        return std::tie(each.relays, each.usesSeeds, each.metered);
    };
    const auto isDropped = [&](const QString& relay) { return !now.relays.contains(relay); };
    return fixed(before) != fixed(now) || (now.hidesAddress && circuits(before) != circuits(now)) ||
           (before.usesSeeds && !now.usesSeeds) || (!before.metered && now.metered) ||
           (before.consent.relayForContacts && !now.consent.relayForContacts) ||
           std::ranges::any_of(before.relays, isDropped);
}

}  // namespace

Session::Session(NodeOptions options, SettingsStore& settings)
    : options_(std::move(options)), settings_(settings) {
    connect(&settings, &SettingsStore::changed, this, &Session::follow);
    connect(this, &Session::happened, this, [this](const Event& event) {
        if (const auto* reach = std::get_if<ReachChanged>(&event)) {
            reach_ = *reach;
            Q_EMIT reachChanged();
        }
    });
}

Session::~Session() {
    blockSignals(true);
    stopNode();
}

void Session::enter(State state, const QString& failure) {
    failure_ = failure;
    if (std::exchange(state_, state) != state || state == State::Failed) Q_EMIT stateChanged();
}

void Session::fail(const Message& cause) {
    offersCopy_ = Phonebook::offersLastGoodCopy(cause);
    enter(State::Failed, sentenceFor(offersCopy_ ? *cause.cause : cause));
}

void Session::start() {
    offersCopy_ = false;
    if (phonebook_) return startNode();
    const auto look = [this, profile = options_.profile] {
        hasSeeds_ = Node::hasSeeds(profile);
        return profile.empty() ? Phonebook::State::Absent : Phonebook::stateOf(profile);
    };
    worker_.run(look, [this](const Result<Phonebook::State>& found) {
        if (!found) return fail(found.error());
        if (*found == Phonebook::State::Absent) return enter(State::New);
        if (*found == Phonebook::State::Locked) return enter(State::Locked);
        unlock({}, [this](const QString& error) {
            if (!error.isEmpty() && !offersCopy_) enter(State::Failed, error);
        });
    });
}

void Session::open(std::function<Result<Phonebook>()> job, const Done& done) {
    if (phonebook_ || std::exchange(opening_, true)) return done({});
    worker_.run(std::move(job), [this, done](Result<Phonebook> opened) {
        opening_ = false;
        if (opened) {
            settings_.adopt(opened->privacy());
            phonebook_ = *opened;
            startNode();
        } else if (Phonebook::offersLastGoodCopy(opened.error())) {
            fail(opened.error());
        }
        done(errorOf(opened));
    });
}

void Session::create(const QString& name, const Done& done) {
    open(
        [profile = options_.profile, name = name.toStdString()] {
            return Phonebook::open(profile).and_then([&](Phonebook book) {
                return book.renameIdentity({}, name).map([&] { return book; });
            });
        },
        done);
}

void Session::createBlank(const Done& done) {
    open([profile = options_.profile] { return Phonebook::open(profile); }, done);
}

NodeOptions Session::nodeOptions() const {
    NodeOptions options = withSettings(options_, settings_.get());
    options.phonebook = phonebook_;
    return options;
}

void Session::restoreBy(std::function<Result<Phonebook>(RestoreReport*)> job, const Done& done) {
    const auto report = std::make_shared<RestoreReport>();
    const auto work = [report, job = std::move(job)] { return job(report.get()); };
    const Done then = [=, this](const QString& error) {
        done(error);
        if (error.isEmpty()) Q_EMIT restored(*report);
    };
    if (!phonebook_) return open(work, then);
    worker_.run(work, [=, this](const Result<Phonebook>& book) {
        if (book && phonebook_) settings_.adopt(book->privacy());
        then(errorOf(book));
    });
}

void Session::restore(const QString& file, const QString& passphrase, OtherComputers others,
                      const Done& done) {
    restoreBy(
        [file = pathOf(file), passphrase = passphrase.toStdString(), book = phonebook_, others,
         profile = options_.profile](RestoreReport* report) mutable {
            if (!book) return Phonebook::restoreNew(profile, file, passphrase, {}, report, others);
            return book->restore(file, passphrase, report, others).map([&] { return *book; });
        },
        done);
}

void Session::recover(const QString& code, OtherComputers others, const Done& done) {
    restoreBy(
        [code = code.toStdString(), book = phonebook_, others,
         profile = options_.profile](RestoreReport* report) mutable {
            if (!book) return Phonebook::recoverNew(profile, code, {}, report, others);
            return book->recover(code, report, others).map([&] { return *book; });
        },
        done);
}

void Session::unlock(const QString& passphrase, const Done& done) {
    open([=, profile =
                 options_.profile] { return Phonebook::open(profile, passphrase.toStdString()); },
         [=, this](const QString& error) {
             if (offersCopy_) damagedPassphrase_ = passphrase.toStdString();
             done(offersCopy_ ? QString() : error);
         });
}

void Session::useLastGoodCopy() {
    if (!std::exchange(offersCopy_, false)) return;
    worker_.run(
        [profile = options_.profile, passphrase = std::exchange(damagedPassphrase_, {})] {
            return Phonebook::useLastGoodCopy(profile, passphrase);
        },
        [this](const Result<std::filesystem::path>& damaged) {
            if (!damaged) return fail(damaged.error());
            start();
            Q_EMIT usedLastGoodCopy(textOf(*damaged));
        });
}

void Session::storePrivacy() {
    worker_.run(
        [book = *phonebook_, privacy = settings_.get().privacy()]() mutable {
            return book.setPrivacy(privacy);
        },
        [this](const Result<>& stored) {
            if (!stored) Q_EMIT settings_.saveFailed();
        });
}

void Session::lock() {
    if (!phonebook_ || !phonebook_->hasPassphrase()) return;
    phonebook_.reset();
    stopNode();
    enter(State::Locked);
}

void Session::stopNode() {
    ++generation_;
    stale_ = false;
    worker_.run([node = std::move(node_), starting = std::move(starting_)]() mutable {
        node.reset();
        if (starting) starting->reset();
    });
    Q_EMIT nodeStopped();
}

void Session::startNode() {
    stopNode();
    const NodeOptions options = nodeOptions();
    const auto handler = [this, generation = generation_](const Event& event) {
        worker_.post([this, generation, event] {
            if (generation == generation_) Q_EMIT happened(event);
        });
    };
    starting_ = std::make_shared<std::shared_ptr<Node>>();
    const auto job = [options, handler, held = starting_] {
        return Node::start(options, handler).map([&](std::unique_ptr<Node> node) {
            *held = std::move(node);
        });
    };
    worker_.run(job, [this, generation = generation_](const Result<>& started) {
        if (generation != generation_) return;
        if (!started) return enter(State::Failed, errorOf(started));
        node_ = std::move(*std::exchange(starting_, nullptr));
        steer();
        Q_EMIT nodeStarted();
        enter(State::Running);
    });
}

void Session::steer() {
    const Settings& settings = settings_.get();
    node_->setDevices(settings.devices);
    node_->setProcessing(settings.processing);
    node_->setVolume(static_cast<float>(settings.volume) / 100);
    node_->setSaveData(settings.saveData);
    node_->setDoNotDisturb(settings.doNotDisturb);
}

void Session::follow(const Settings& before) {
    const auto live = [](const Settings& settings) {
        return std::tie(settings.relays, settings.strangersRing, settings.doNotDisturb,
                        settings.seeksPresence, settings.consent, settings.usesSeeds,
                        settings.metered, settings.stunServers);
    };
    if (!phonebook_) return;
    const Settings& settings = settings_.get();
    // First, since the node obeys what is stored.
    if (before.privacy() != settings.privacy()) storePrivacy();
    const bool hasChanged = live(before) != live(settings);
    stale_ = stale_ || needsNewNode(before, settings) || (hasChanged && !node_);
    if (node_) steer();
    if (node_ && hasChanged) {
        worker_.run(
            [node = node_, options = withSettings(options_, settings)]() mutable {
                return std::exchange(node, nullptr)->update(options);
            },
            [this](const Result<>& updated) {
                // A new node fails for the same reason, and shows it.
                stale_ = stale_ || !updated;
                setInCall(inCall_);
            });
    }
    setInCall(inCall_);
}

void Session::setInCall(bool inCall) {
    inCall_ = inCall;
    if (stale_ && !inCall && phonebook_) startNode();
}

QString Session::addRelay(const QString& text) {
    const auto peer = Node::checkPeer(text.toStdString());
    if (!peer) return errorOf(peer);
    if (settings_.get().relays.size() >= kMaxRelays) return tr("You can have at most 32 relays.");
    settings_.change([&](Settings& settings) {
        settings.relays.removeIf([&](const QString& link) {
            const auto other = Node::checkPeer(link.toStdString());
            return !other || other->id == peer->id;
        });
        settings.relays << textOf(peer->link);
    });
    return {};
}

void Session::removeRelay(const QString& link) {
    settings_.change([&](Settings& settings) { settings.relays.removeAll(link); });
}

QString Session::addStunServer(const QString& text) {
    const QString server = text.trimmed();
    if (const auto good = Node::checkStunServer(server.toStdString()); !good) return errorOf(good);
    if (settings_.get().stunServers.contains(server)) return {};
    if (settings_.get().stunServers.size() >= kMaxStunServers)
        return tr("You can have at most 4 STUN servers.");
    settings_.change([&](Settings& settings) { settings.stunServers << server; });
    return {};
}

QString Session::awaitReply(const QString& who) {
    return node_ ? errorOf(node_->awaitReply(who.toStdString())) : tr("Sotto is still starting.");
}

void Session::listRelays() {
    const auto job = [node = node_, links = settings_.get().relays]() mutable {
        const NodeStatus status = node ? std::exchange(node, nullptr)->overview() : NodeStatus();
        std::vector<Relay> relays;
        for (const QString& link : links) {
            if (const auto peer = Node::checkPeer(link.toStdString()))
                relays.push_back({link, textOf(peer->address), isUp(status, peer->id)});
        }
        return relays;
    };
    worker_.run(job, [this](const std::vector<Relay>& relays) { Q_EMIT relaysListed(relays); });
}

}  // namespace sotto::ui
