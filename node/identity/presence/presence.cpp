#include "identity/presence/presence.h"

#include <utility>

#include "identity/names/zone_id.h"

namespace sotto {
namespace {

using signals::IdentityProof;

constexpr std::ptrdiff_t kAtOnce = 16;
constexpr Duration kTryLimit = 15s;
/// A contact who comes online tells us, so these pauses matter only if they cannot.
constexpr Duration kShortestPause = 2s;
constexpr int kPauseGrowth = 3;
constexpr Duration kLongestPause = 5min;
/// For each contact who is away, so that the cost of trying does not grow with their number.
constexpr Duration kPausePerAbsentee = 2min;
constexpr Duration kAbsenceWorthASearch = 5s;
constexpr Duration kSearchPause = 1h;
/// For a contact on a metered connection, who pays for each try.
constexpr Duration kDeclinedPause = 6h;
/// The end that made the link says hello first.
constexpr Duration kCourtesy = 1s;
/// When both have said hello at once, one end closes its channel after this.
constexpr Duration kSettling = 5s;

}  // namespace

std::set<ZoneKey> PresenceWatch::chooseSought() const {
    const Identity& me = policy_.me();
    std::set<ZoneKey> sought;
    const auto consider = [&](const ZoneKey& zone) {
        if (me.contacts.contains(zone)) sought.insert(zone);
        return sought.size() < kMaxSought;
    };
    if (!seeks_) return sought;
    bool room = true;
    // The calls have serial numbers in a row.
    for (std::uint64_t serial = me.calls.empty() ? 0 : me.calls.back().first;
         room && me.calls.contains(serial); --serial) {
        room = consider(me.calls.at(serial).party.zone.value_or(ZoneKey()));
    }
    for (auto contact = me.contacts.begin(); room && contact != me.contacts.end(); ++contact) {
        room = consider(contact->first);
    }
    return sought;
}

void PresenceWatch::onProfileChanged(TimePoint now) {
    const Identity& me = policy_.me();
    const bool switched = std::exchange(identity_, me.zone()) != me.zone();
    const auto isWelcome = [&](const ZoneKey& zone) {
        return me.contacts.contains(zone) && !me.blocked.contains(zone) &&
               !directory_.isRevoked(zone) && me.isActive();
    };
    const auto isStillTheirs = [&](const Entry& entry) {
        const auto list = policy_.lists().newest(entry.first.zone);
        const auto& channel = entry.second.welcomed ? entry.second.ours : entry.second.theirs;
        if (!entry.first.isMain()) return list && list->isLinked(entry.first.key);
        return !channel || !list || !list->isLinked(channel->peer());
    };
    photo_ = {me.photos.get(me.zone()), hash(me.photos.get(me.zone()))};
    const std::set<ZoneKey> sought = chooseSought();
    for (auto entry = watched_.begin(); entry != watched_.end();) {
        entry->second.sought = false;
        const Computer& computer = entry->first;
        const bool wanted = sought.contains(computer.zone) || entry->second.theirs;
        const bool stays = !switched && wanted && isWelcome(computer.zone) && isStillTheirs(*entry);
        if (!stays) drop(*entry);
        entry = stays ? std::next(entry) : watched_.erase(entry);
    }
    for (const ZoneKey& zone : sought) {
        if (!isWelcome(zone)) continue;
        for (const Computer& computer : me.computersOf(zone)) {
            Watched& watched = watched_[computer];
            watched.sought = true;
            // A hint is not dialled unasked, since that would show our address to whoever made it
            // up.
            const ContactUri link =
                me.contacts.at(zone).proven ? me.linkTo(computer) : ContactUri{zone};
            if (std::exchange(watched.link, link) == link || watched.welcomed) continue;
            if (watched.ours) std::exchange(watched.ours, nullptr)->abort();
            watched.pause = {};
            watched.dueAt = now;
        }
    }
    for (auto& [computer, watched] : watched_) {
        sendPhoto(now, watched);
        sendList(now, watched);
    }
    if (!watched_.empty()) deadline_ = now;
}

void PresenceWatch::setSeeks(TimePoint now, bool seeks) {
    if (reach_.isMetered()) close();
    seeks_ = seeks && !reach_.isMetered();
    onProfileChanged(now);
}

void PresenceWatch::retry(TimePoint now, const PeerKey& peer) {
    for (auto& [zone, watched] : watched_) {
        if (watched.link.peer != peer || watched.ours) continue;
        watched.dueAt = std::min(watched.dueAt, now + kCourtesy);
        deadline_ = std::min(deadline_, watched.dueAt);
    }
}

void PresenceWatch::retryAll(TimePoint now) {
    for (auto& [zone, watched] : watched_) {
        watched.pause = {};
        if (!watched.ours) deadline_ = watched.dueAt = now;
    }
}

void PresenceWatch::close() {
    for (Entry& entry : watched_) drop(entry);
    watched_.clear();
    seeks_ = false;
}

void PresenceWatch::advance(TimePoint now) {
    if (now < deadline_) return;
    deadline_ = kNever;
    auto trying = std::ranges::count_if(
        watched_, [](const Entry& each) { return each.second.ours && !each.second.welcomed; });
    for (Entry& entry : watched_) {
        Watched& watched = entry.second;
        if (watched.ours && !watched.welcomed && now >= watched.dueAt)
            giveUp(now, entry, Presence::Offline);
        if (watched.welcomed && now >= watched.dueAt) dropSecond(now, watched);
        if (!watched.ours && (watched.theirs || !watched.sought)) continue;
        if (!watched.ours && now >= watched.dueAt) {
            // The end of another try wakes us.
            if (++trying > kAtOnce) continue;
            seek(now, entry);
        }
        deadline_ = std::min(deadline_, watched.dueAt);
    }
}

void PresenceWatch::seek(TimePoint now, Entry& entry) {
    Watched& watched = entry.second;
    const Target target{watched.link};
    // A search of the Mainline DHT costs too much for every try.
    const bool isMain = entry.first.isMain();
    const bool searchesMainline = isMain && reach_.usesRendezvous() &&
                                  watched.pause >= kAbsenceWorthASearch &&
                                  now >= watched.maySearchAt && searches_.take(now);
    if (searchesMainline) watched.maySearchAt = now + kSearchPause;
    if ((isMain && directory_.hasMesh()) || searchesMainline) {
        // They may have moved to another device, or revoked their key. Either changes the snapshot.
        directory_.resolver().resolve(
            target.lookUpName(), RecordType::Phone,
            [this, target](TimePoint then, const Resolution& resolution) {
                // What was cached may be older than what they have told us themselves.
                if (resolution.steps.empty() ||
                    resolution.steps.back().origin == Resolution::Origin::Cache)
                    return;
                const auto found = target.located(resolution, directory_.snapshot());
                const auto held = watched_.find(target.link.zone.value_or(ZoneKey()));
                if (found && held != watched_.end() && held->second.presence != Presence::Online) {
                    policy_.learn(then, found->link);
                }
            },
            searchesMainline ? Resolver::Scope::Mainline : Resolver::Scope::Nowhere);
    }
    if (!target.isLocated()) return giveUp(now, entry, Presence::Offline);
    watched.dueAt = now + kTryLimit;
    PeerHints hints = hintsOf(target.link, policy_.me());
    if (reach_.usesRendezvous() && !hints.invitation)
        hints.card = cardOf(directory_.snapshot(), true);
    reach_.seek(now, hints, Reach::Urgency::Background);
    watched.ours = overlay_.open(now, target.peer(), target.link.addresses, target.port(), *this);
}

void PresenceWatch::onTunnelReady(TimePoint now, Channel& channel) {
    Entry* entry = on(channel);
    if (entry == nullptr) return;
    entry->second.listSeen = policy_.me().computers;
    auto hello = IdentityProof::make(IdentityProof::Role::Hello, policy_.me().signer(), channel,
                                     policy_.ownLink(true), entry->second.link.token);
    hello.bell = policy_.bellFor(entry->first.zone);
    hello.photoSeen = hash(policy_.me().photos.get(entry->first.zone));
    channel.sendReliable(now, signals::encode(hello));
}

void PresenceWatch::onReliable(TimePoint now, Channel& channel, ByteView message) {
    Entry* entry = on(channel);
    const auto signal = signals::decode(message);
    if (const auto* told = signal ? std::get_if<signals::Computers>(&*signal) : nullptr)
        return policy_.lists().takeUnchecked(now, told->zone, told->list, channel.peer());
    if (entry == nullptr || !signal || takePhoto(now, channel, *signal) || entry->second.welcomed)
        return;
    const auto* refusal = std::get_if<signals::HangUp>(&*signal);
    if (refusal != nullptr && refusal->reason == signals::HangUp::Reason::Busy) {
        giveUp(now, *entry, Presence::Unknown);
        entry->second.dueAt = now + kDeclinedPause;
        return;
    }
    const IdentityProof* welcome = proofIn(signal, IdentityProof::Role::Welcome);
    const auto link = welcome != nullptr ? welcome->check(channel) : std::nullopt;
    if (link) policy_.compareLists(now, channel, *welcome);
    if (!link || link->zone != entry->first.zone ||
        policy_.lists().isWithdrawn(welcome->zone, welcome->credential)) {
        return giveUp(now, *entry, welcome != nullptr ? Presence::Offline : Presence::Waiting);
    }
    channel.makeRestful();
    entry->second.welcomed = true;
    entry->second.dueAt = now + kSettling;
    deadline_ = now;
    onProven(now, *entry, channel);
    policy_.learn(now, *link, welcome->bell);
    entry->second.photoSeen = welcome->photoSeen;
    sendPhoto(now, entry->second);
}

void PresenceWatch::onHello(TimePoint now, std::shared_ptr<Channel> channel,
                            const IdentityProof& hello) {
    const auto link = hello.check(*channel);
    if (link) policy_.compareLists(now, *channel, hello);
    const auto standing = link ? policy_.standingOf(hello) : CallPolicy::Standing::Barred;
    if (link) policy_.noteVisit(now, *link, standing, false, hello.bell);
    if (standing != CallPolicy::Standing::Contact) {
        return signals::refuse(now, *channel, signals::HangUp::Reason::NotInvited);
    }
    if (reach_.isMetered()) return signals::refuse(now, *channel, signals::HangUp::Reason::Busy);
    const Computer computer = hello.computer();
    if (watched_.size() >= kMaxWatched && !watched_.contains(computer)) return channel->abort();
    auto welcome = IdentityProof::make(IdentityProof::Role::Welcome, policy_.me().signer(),
                                       *channel, policy_.ownLink(true));
    welcome.bell = policy_.bellFor(hello.zone);
    welcome.photoSeen = hash(policy_.me().photos.get(hello.zone));
    channel->sendReliable(now, signals::encode(welcome));
    channel->makeRestful();
    Entry& entry = *watched_.try_emplace(computer).first;
    if (const auto earlier = std::exchange(entry.second.theirs, std::move(channel)))
        earlier->abort();
    entry.second.greetedAt = now;
    entry.second.photoSeen = hello.photoSeen;
    sendPhoto(now, entry.second);
    if (entry.second.welcomed)
        deadline_ = std::min(deadline_, entry.second.dueAt = now + kSettling);
    entry.second.listSeen = policy_.me().computers;
    onProven(now, entry, *entry.second.theirs);
}

void PresenceWatch::onProven(TimePoint now, Entry& entry, const Channel& channel) {
    set(entry, Presence::Online);
    policy_.protectionOf(now, channel);
    // If it has been removed, the new list ends this channel.
    if (!entry.first.isMain()) policy_.lists().isChecked(now, entry.first.zone);
    listener_.onOnline(now, entry.first);
}

void PresenceWatch::sendList(TimePoint now, Watched& watched) {
    const Identity& me = policy_.me();
    const auto& channel = watched.welcomed ? watched.ours : watched.theirs;
    if (channel && me.computers && watched.listSeen != me.computers &&
        channel->sendReliable(now, signals::encode(signals::Computers{me.zone(), *me.computers})))
        watched.listSeen = me.computers;
}

void PresenceWatch::sendPhoto(TimePoint now, Watched& watched) {
    const auto& channel = watched.welcomed ? watched.ours : watched.theirs;
    if (!channel || !watched.photoSeen || watched.photoSeen == photo_.second) return;
    if (channel->sendReliable(now, signals::encode(signals::Photo{photo_.first})))
        watched.photoSeen = photo_.second;
}

bool PresenceWatch::takePhoto(TimePoint now, const Channel& channel,
                              const signals::Signal& signal) {
    const auto* photo = std::get_if<signals::Photo>(&signal);
    const Entry* entry = photo != nullptr ? on(channel) : nullptr;
    if (entry == nullptr || (entry->second.ours.get() == &channel && !entry->second.welcomed))
        return false;
    policy_.notePhoto(now, entry->first.zone, photo->image);
    return true;
}

void PresenceWatch::dropSecond(TimePoint now, Watched& watched) {
    watched.dueAt = kNever;
    // An older one of theirs may be dead without our knowing.
    if (!watched.theirs || now - watched.greetedAt > 2 * kSettling ||
        watched.theirs->peer() != watched.ours->peer() ||
        overlay_.mesh().neighbours().self() < watched.ours->peer()) {
        return;
    }
    std::exchange(watched.ours, nullptr)->close(now);
    watched.welcomed = false;
}

void PresenceWatch::onClosed(TimePoint now, Channel& channel, CloseReason /*reason*/) {
    Entry* entry = on(channel);
    if (entry == nullptr) return;
    Watched& watched = entry->second;
    if (watched.ours.get() == &channel) return giveUp(now, *entry, Presence::Offline);
    watched.theirs.reset();
    if (watched.welcomed) return;
    set(*entry, Presence::Offline);
    if (watched.ours) return;
    watched.pause = {};
    deadline_ = std::min(deadline_, watched.dueAt = now + kShortestPause);
}

void PresenceWatch::giveUp(TimePoint now, Entry& entry, Presence verdict) {
    Watched& watched = entry.second;
    if (watched.ours) std::exchange(watched.ours, nullptr)->abort();
    if (std::exchange(watched.welcomed, false)) watched.pause = {};
    const auto absent = std::ranges::count_if(
        watched_, [](const Entry& each) { return each.second.presence != Presence::Online; });
    const Duration longest = std::max(kLongestPause, kPausePerAbsentee * absent);
    watched.pause = std::clamp(kPauseGrowth * watched.pause, kShortestPause, longest);
    watched.dueAt = now + watched.pause;
    deadline_ = now;
    if (!watched.theirs) set(entry, verdict);
}

void PresenceWatch::drop(Entry& entry) {
    for (const auto& channel : {entry.second.ours, entry.second.theirs}) {
        if (channel) channel->abort();
    }
    set(entry, Presence::Unknown);
}

void PresenceWatch::set(Entry& entry, Presence presence) {
    const ZoneKey& zone = entry.first.zone;
    const Presence before = presenceOf(zone);
    entry.second.presence = presence;
    if (entry.first.isMain()) policy_.lists().setWatched(zone, presence == Presence::Online);
    if (presenceOf(zone) != before) events_.emit(PresenceChanged{idOf(zone), presenceOf(zone)});
}

Presence PresenceWatch::presenceOf(const ZoneKey& zone) const {
    Presence most = Presence::Unknown;
    for (auto each = watched_.lower_bound(zone); each != watched_.end() && each->first.zone == zone;
         ++each)
        most = std::max(most, each->second.presence);
    return most;
}

PresenceWatch::Entry* PresenceWatch::on(const Channel& channel) {
    const auto found = std::ranges::find_if(watched_, [&](const Entry& each) {
        return each.second.ours.get() == &channel || each.second.theirs.get() == &channel;
    });
    return found == watched_.end() ? nullptr : &*found;
}

}  // namespace sotto
