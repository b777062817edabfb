#include "net/reach/reach.h"

#include "net/mainline/rendezvous.h"
#include "net/nat/beacons.h"
#include "net/nat/hole_puncher.h"
#include "net/nat/port_mapper.h"
#include "net/nat/stun_client.h"
#include "net/reach/known_peers.h"
#include "net/reach/relay_choice.h"

namespace sotto {
namespace {

/// A known address gets this long before any neighbour hears whom we seek.
constexpr Duration kDirectChance = 200ms;
constexpr Duration kSoughtWelcome = 11min;
constexpr Duration kCallWelcome = 1min;
constexpr Duration kShortestPunchPause = 2s;
constexpr Duration kLongestPunchPause = 5min;
/// Others' word that we have moved is acted on no more often.
constexpr Duration kMovePause = 5s;
/// A ring outlasts this on the mailbox.
constexpr Duration kRingAgainAfter = 60min;
/// Between rings that only repeat an earlier one, whomever they are for.
constexpr Duration kRepeatedRingPause = 20min;

class Reacher final : public Reach,
                      private OverlayHelper,
                      private IntroducerUser,
                      private HolePuncherUser,
                      private RendezvousUser {
public:
    Reacher(const PeerSecret& self, const ReachSettings& settings, const Surroundings& around)
        : context_{self,
                   around.overlay,
                   around.sender,
                   around.random,
                   around.calendar,
                   OwnAddresses(settings.given),
                   settings.metered},
          overlay_(around.overlay),

          dialsOthers_(!around.overlay.mesh().settings().friendsOnly),
          staticKey_(DhKeyPair::from(self)),
          beacons_(context_, std::bind_front(&Reacher::onBeacon, this)) {
        context_.own.setLocal(settings.local);
        candidates_ = context_.own.candidates();
        take(settings);
        overlay_.router().connections().serve([this](const PeerKey& peer) {
            return consent_.relayForContacts && known_.isContact(peer);
        });
        overlay_.setHelper(this);
    }
    Reacher(const Reacher&) = delete;
    Reacher& operator=(const Reacher&) = delete;
    ~Reacher() override {
        overlay_.router().connections().serve({});
        overlay_.setHelper(nullptr);
    }

    void setUser(ReachUser* user) override { user_ = user; }

    void update(TimePoint now, const ReachSettings& settings) override {
        const ReachConsent before = consent_;
        take(settings);
        if (before.portMapping != consent_.portMapping)
            consent_.portMapping ? mapper_.start(now) : mapper_.stop(now);
        if (before.lan != consent_.lan) consent_.lan ? beacons_.announce(now) : beacons_.stop();
        if (before.rendezvous && !consent_.rendezvous) rendezvous_.leave();
        if (before != consent_) freshSince_ = now;
        if (before.relayForContacts != consent_.relayForContacts) {
            for (const PeerKey& peer : overlay_.links().peers()) introducer_.update(now, peer);
        }
        offerServices(now);
        isStale_ = true;
        isFresh_ = isFresh_ || before != consent_;
    }

    void setAllowList(TimePoint now, AllowList allowed) override {
        std::map<PeerKey, bool> wasContact;
        for (const auto& [peer, entry] : known_.all()) wasContact[peer] = entry.isContact;
        for (const PeerKey& peer : overlay_.links().peers())
            wasContact.try_emplace(peer, known_.isContact(peer));
        invitation_ = allowed.invitation;
        known_.setAllowList(std::move(allowed));
        for (const auto& [peer, was] : wasContact) {
            if (was == known_.isContact(peer)) continue;
            introducer_.update(now, peer);
            if (known_.find(now, peer) == nullptr) stopSeeking(peer);
        }
        offerServices(now);
    }

    void seek(TimePoint now, const PeerHints& hints, Urgency urgency) override {
        const bool urgent = urgency == Urgency::Waiting;
        Entry& entry = note(now, hints, urgent ? kSoughtWelcome : 0s);
        if (urgent) entry.retryPause = {};
        const bool hasChance = !hints.addresses.empty() || overlay_.address(hints.peer);
        if (!hasChance) borrowRelays(now, entry.hints);
        meet(now, entry, urgent, hasChance ? kDirectChance : 0s);
    }

    void abandon(const PeerKey& peer) override { stopSeeking(peer); }

    void await(TimePoint now, const PeerHints& hints) override {
        Entry& entry = note(now, hints, kSoughtWelcome);
        meet(now, entry, true, {});
        if (!entry.keys) return;
        punches_.await(now, hints.peer, *entry.keys, hints.addresses);
        overlay_.links().connect(now, hints.peer, hints.addresses);
    }

    void welcome(TimePoint now, const PeerKey& peer) override {
        known_.welcome(now, peer, kCallWelcome);
    }

    void setTalking(TimePoint now, const std::optional<PeerKey>& peer) override {
        rendezvous_.dropStandby();
        if (!peer || !consent_.rendezvous) return;
        if (const auto keys = PairKeys::derive(staticKey_, context_.self(), *peer))
            rendezvous_.holdStandby(now, *peer, *keys);
    }

    [[nodiscard]] bool isMetered() const override { return context_.metered; }
    [[nodiscard]] bool usesRendezvous() const override { return consent_.rendezvous; }
    [[nodiscard]] bool hasAnswered(const PeerKey& peer, Duration within) const override {
        const auto found = known_.all().find(peer);
        return found != known_.all().end() && found->second.answeredAt >= advancedAt_ - within;
    }
    [[nodiscard]] Mainline* mainline() override { return &mainline_; }

    void setLocalNetwork(TimePoint now, const LocalNetwork& local) override {
        if (local == context_.own.local()) return;
        const bool keepsGateway = local.gateway == context_.own.local().gateway &&
                                  local.towardsGateway == context_.own.local().towardsGateway;
        context_.own.setLocal(local);
        if (consent_.portMapping && !keepsGateway) mapper_.start(now);
        recover(now);
    }
    void onWake(TimePoint now) override {
        context_.own.setLocal(LocalNetwork(context_.own.local()));
        if (consent_.portMapping) mapper_.start(now);
        recover(now);
    }
    void setStunServers(TimePoint now, std::span<const Address> servers) override {
        stun_.setServers(now, servers);
    }
    void setRendezvousEntries(TimePoint /*now*/, std::span<const Address> entries) override {
        const bool hadWayIn = !mainline_.entries().empty() && !mainline_.isSilent();
        mainline_.setEntries(entries);
        if (!hadWayIn && !rendezvous_.isListening()) rendezvous_.refresh();
    }
    [[nodiscard]] bool wantsUpnp() const override { return mapper_.wantsUpnp(); }
    void setUpnpMapping(const std::optional<Address>& mapped) override {
        mapper_.setUpnpMapping(mapped);
        isStale_ = true;
    }

    void close(TimePoint now) override {
        mapper_.stop(now);
        stun_.setServers(now, {});
        rendezvous_.leave();
        mainline_.setAllowed(false);
        punches_.endAll();
        beacons_.stop();
        consent_ = {};
        dialsOthers_ = false;
    }

    void advance(TimePoint now) override {
        advancedAt_ = now;
        if (!std::exchange(hasStarted_, true)) {
            freshSince_ = now;
            if (consent_.portMapping) mapper_.start(now);
            if (consent_.lan) beacons_.announce(now);
        }
        if (now >= mapper_.nextDeadline()) isStale_ = true;
        mapper_.advance(now);
        stun_.advance(now);
        if (std::exchange(isStale_, false)) noteAddresses(now);
        if (now >= recoverAt_) {
            ++context_.counters.movesSeen;
            mapper_.renew(now);
            recover(now);
        }
        introducer_.advance(now);
        punches_.advance(now);
        beacons_.advance(now);
        rendezvous_.advance(now);
        mainline_.advance(now);
        if (user_ == nullptr) return met_.clear();
        if (std::exchange(isFresh_, false)) user_->onFreshStart(now);
        for (const PeerKey& peer : std::exchange(met_, {})) user_->onMet(now, peer);
        for (const PeerKey& peer : std::exchange(turnedAway_, {})) user_->onTurnedAway(now, peer);
    }

    [[nodiscard]] TimePoint nextDeadline() const override {
        if (!hasStarted_ || isStale_ ||
            (user_ != nullptr && (isFresh_ || !met_.empty() || !turnedAway_.empty())))
            return {};
        return std::min({recoverAt_, mapper_.nextDeadline(), stun_.nextDeadline(),
                         introducer_.nextDeadline(), punches_.nextDeadline(),
                         beacons_.nextDeadline(), rendezvous_.nextDeadline(),
                         mainline_.nextDeadline()});
    }

    [[nodiscard]] const std::vector<Candidate>& candidates() const override { return candidates_; }

    [[nodiscard]] std::vector<RelayHint> relays() const override {
        return relaysToName(overlay_, introducer_.helpers());
    }

    [[nodiscard]] Reachability level(bool relayConfirmed) const override {
        bool hasRelay = !introducer_.helpers().empty();
        for (const auto& [peer, neighbour] : overlay_.mesh().neighbours().members()) {
            if (!neighbour.live || !neighbour.forwards ||
                neighbour.origin == Neighbour::Origin::Borrowed ||
                !overlay_.address(peer).value_or(Address()).isPublic()) {
                continue;
            }
            if (relayConfirmed && neighbour.relays) return Reachability::Confirmed;
            hasRelay = true;
        }
        if (context_.own.local().isUnplugged ||
            (mainline_.isSilent() && !hasRelay && !hasPublicLink()))
            return Reachability::Offline;
        if (introducer_.isVerified()) return Reachability::Confirmed;
        const bool hasWayIn = hasRelay || isAtRendezvous() || !open_.empty();
        return hasWayIn ? Reachability::ProbablyAnyone : Reachability::ThisNetwork;
    }
    [[nodiscard]] bool isAtRendezvous() const override { return rendezvous_.isListening(); }
    [[nodiscard]] ReachFindings findings() const override {
        const auto& mapped = context_.own.mapped();
        return {consent_,
                advancedAt_ - freshSince_,
                mainline_.entries(),
                mainline_.isSilent(),
                mapped ? std::optional(mapped->address) : std::nullopt,
                context_.own.natBehaviour(),
                context_.own.local().temporary};
    }
    [[nodiscard]] const ReachCounters& counters() const override { return context_.counters; }

private:
    void take(const ReachSettings& settings) {
        consent_ = settings.consent;
        consent_.lan = consent_.lan && dialsOthers_;
        consent_.rendezvous = consent_.rendezvous && dialsOthers_;
        mainline_.setAllowed(consent_.rendezvous);
        context_.metered = settings.metered;
        overlay_.router().connections().setLimits(settings.limits);
    }

    [[nodiscard]] bool hasPublicLink() const {
        return std::ranges::any_of(overlay_.links().peers(), [&](const PeerKey& peer) {
            return overlay_.address(peer).value_or(Address()).isPublic() &&
                   overlay_.links().hasHeard(peer, advancedAt_ - Mainline::kSilence);
        });
    }

    /// Listens at the rendezvous and forwards for contacts, as far as the owner has agreed.
    void offerServices(TimePoint now) {
        const AllowList& allowed = known_.allowList();
        if (consent_.rendezvous && invitation_)
            rendezvous_.setMailboxes(
                {invitation_->mailbox, allowed.contactMailbox, allowed.openMailbox});
        overlay_.mesh().neighbours().setForwards(now, consent_.relayForContacts);
    }

    using Entry = KnownPeers::Entry;

    Entry& note(TimePoint now, const PeerHints& hints, Duration welcome) {
        Entry& entry = known_.welcome(now, hints.peer, welcome);
        const auto invitation = hints.invitation ? hints.invitation : entry.hints.invitation;
        entry.hints = hints;
        entry.hints.invitation = invitation;
        return entry;
    }

    void meet(TimePoint now, Entry& entry, bool urgent, Duration delay) {
        if (!dialsOthers_) return;
        const PeerKey& peer = entry.hints.peer;
        if (!entry.keys) entry.keys = PairKeys::derive(staticKey_, context_.self(), peer);
        if (!entry.keys) return;
        entry.retryPause =
            std::clamp(2 * entry.retryPause, kShortestPunchPause, kLongestPunchPause);
        entry.retryAt = now + entry.retryPause;
        if (consent_.lan) beacons_.seek(now, peer);
        punches_.begin(now, peer, *entry.keys, urgent, delay);
    }

    void stopSeeking(const PeerKey& peer) {
        punches_.end(peer);
        rendezvous_.stop(peer);
    }

    void borrowRelays(TimePoint now, const PeerHints& hints) {
        if (!dialsOthers_) return;
        for (const RelayHint& relay : hints.relays)
            overlay_.router().borrow(now, hints.peer, relay.peer, relay.addresses);
    }

    /// After a move or a sleep, when no mapping and no peer's idea of us can be trusted.
    void recover(TimePoint now) {
        recoverAt_ = kNever;
        mayRecoverAt_ = now + kMovePause;
        isStale_ = isFresh_ = true;
        stun_.refresh(now);
        freshSince_ = now;
        rendezvous_.refresh();
        introducer_.refresh(now);
        overlay_.mesh().neighbours().refresh(now);
        if (consent_.lan) beacons_.announce(now);
        for (auto& [peer, entry] : known_.all()) {
            entry.rungAt.reset();
            entry.retryPause = {};
            const bool isBusy = overlay_.router().isBusy(now, peer);
            if (known_.find(now, peer) == nullptr || !(isBusy || overlay_.address(peer))) continue;
            overlay_.links().connect(now, peer, {});
            meet(now, entry, isBusy, isBusy ? 0s : kDirectChance);
        }
    }

    void noteAddresses(TimePoint now) {
        if (context_.own.takeMoved()) recoverAt_ = std::max(now, mayRecoverAt_);
        if (std::exchange(open_, context_.own.open()) != open_) introducer_.verify(now);
        const std::vector<Candidate> before = std::exchange(candidates_, context_.own.candidates());
        if (std::ranges::equal(before, candidates_, {}, &Candidate::address, &Candidate::address))
            return;
        punches_.offerAgain(now);
        rendezvous_.rewrite(now);
    }

    /// Returns the answer to leave, if it `rang` at a mailbox and is to have one.
    Bytes takeOffer(TimePoint now, const PeerKey& peer, ByteView sealed,
                    const HolePuncher::Arrival& arrival, bool forwards, bool rang) {
        Entry* entry = known_.find(now, peer);
        auto keys = entry != nullptr ? entry->keys : std::nullopt;
        if (!dialsOthers_ || (!known_.isContact(peer) && known_.allowList().isBarred(peer)) ||
            (!keys && !strangers_.admit(now, 1, context_.random))) {
            ++context_.counters.offersRefused;
            return {};
        }
        if (!keys) keys = PairKeys::derive(staticKey_, context_.self(), peer);
        const auto offer = keys ? keys->open(sealed) : std::nullopt;
        if (!keys || !offer) {
            ++context_.counters.badMessages;
            return {};
        }
        if (offer->turnsAway) {
            // It counts only as the answer to a ring of ours.
            if (rang || !arrival.byRendezvous) return {};
            if (entry != nullptr) turnedAway_.insert(peer);
            stopSeeking(peer);
            return {};
        }
        using Admission = ReachUser::Admission;
        const bool showsCard = rang && !offer->card.empty() && user_ != nullptr;
        const bool isInvited =
            offer->pass && invitation_ &&
            equalInConstantTime(offer->pass->bytes, invitation_->passFor(peer).bytes);
        const Admission admission = showsCard && !isInvited && !known_.isContact(peer)
                                        ? user_->onCard(now, peer, offer->card)
                                        : Admission::Ignore;
        if (isInvited || admission == Admission::Admit)
            entry = &known_.welcome(now, peer, kCallWelcome);
        if (entry == nullptr) {
            ++context_.counters.offersRefused;
            if (admission != Admission::TurnAway) return {};
            return keys->seal({.heard = offer->id, .turnsAway = true}, context_.random);
        }
        if (arrival.byRendezvous && (!rang || !offer->wantsAnswer)) entry->answeredAt = now;
        entry->keys = keys;
        if (offer->mailbox) entry->ringBack = offer->mailbox;
        if (forwards && arrival.neighbour) {
            const auto address = overlay_.address(*arrival.neighbour).value_or(Address());
            overlay_.router().borrow(now, peer, *arrival.neighbour, std::span(&address, 1));
        }
        if (!arrival.byRendezvous) rendezvous_.stop(peer);
        punches_.take(now, peer, *keys, *offer, arrival);
        if (arrival.byRendezvous && user_ != nullptr && entry->isContact) user_->onRung(now, peer);
        if (!rang || !offer->wantsAnswer) return {};

        rendezvous_.seek(now, {peer, *keys, {offer->mailbox}, true, true});
        return rendezvous_.answerTo(peer, *keys, *offer);
    }

    void onBeacon(TimePoint now, const Address& from,
                  const std::function<bool(const PeerKey&)>& isSender) {
        for (const auto& [peer, entry] : known_.all()) {
            const bool isSought = punches_.has(peer);
            if (known_.find(now, peer) == nullptr || (!isSought && overlay_.address(peer)))
                continue;
            if (isSender(peer)) return overlay_.links().tryAddress(now, peer, from);
        }
    }

    // OverlayHelper
    bool onDatagram(TimePoint now, const Address& from, ByteView bytes) override {
        if (bytes.empty() || from.carrier() != Carrier::Udp) return false;
        switch (static_cast<DatagramType>(bytes[0])) {
            case DatagramType::ConnectivityCheck: return punches_.receiveCheck(now, from, bytes);
            case DatagramType::PortProbe: return introducer_.receiveProbe(now, from, bytes);
            case DatagramType::Beacon: return consent_.lan && beacons_.receive(now, from, bytes);
            default: break;
        }
        const bool isOurs =
            bytes[0] == 'd' ? receiveFromMainline(now, from, bytes)
                            : stun_.receive(now, from, bytes) || mapper_.receive(now, from, bytes);
        isStale_ = isStale_ || isOurs;
        return isOurs;
    }
    bool receiveFromMainline(TimePoint now, const Address& from, ByteView bytes) {
        const bool wasSilent = mainline_.isSilent();
        if (!mainline_.receive(now, from, bytes)) return false;
        rendezvous_.deliverNews(now);
        if (wasSilent) rendezvous_.refresh();
        isFresh_ = isFresh_ || wasSilent;
        return true;
    }
    void onLinkUp(TimePoint now, const PeerKey& peer) override {
        introducer_.linkUp(now, peer);
        stopSeeking(peer);
        if (Entry* entry = known_.find(now, peer)) {
            entry->rungAt.reset();
            entry->retryPause = {};
            met_.insert(peer);
        }
        const Neighbour* neighbour = overlay_.mesh().neighbours().find(peer);
        if (neighbour == nullptr) return;
        punches_.offerAgain(now);
        isFresh_ = isFresh_ || neighbour->origin == Neighbour::Origin::Given;
    }
    void onLinkGone(TimePoint /*now*/, const PeerKey& peer) override { introducer_.linkGone(peer); }
    void onLinkMoved(TimePoint now, const PeerKey& peer) override {
        introducer_.update(now, peer);
        stopSeeking(peer);
        if (Entry* entry = known_.find(now, peer)) entry->retryPause = {};
        if (overlay_.mesh().neighbours().find(peer) != nullptr) punches_.offerAgain(now);
    }
    void onReachMessage(TimePoint now, const PeerKey& neighbour, ByteView message) override {
        introducer_.receive(now, neighbour, message);
        isStale_ = true;
    }
    void onOffer(TimePoint now, const PeerKey& peer, ByteView offer) override {
        takeOffer(now, peer, offer, {}, false, false);
    }
    void onDirectWanted(TimePoint now, const PeerKey& peer) override {
        Entry* entry = known_.find(now, peer);
        if (entry != nullptr && now >= entry->retryAt && !punches_.has(peer))
            meet(now, *entry, now < entry->welcomeUntil, {});
    }

    // IntroducerUser
    [[nodiscard]] bool isContact(const PeerKey& peer) const override {
        return known_.isContact(peer);
    }
    [[nodiscard]] bool servesContacts(TimePoint now) const override {
        return consent_.relayForContacts && !overlay_.router().connections().meter().isSpent(now);
    }
    void onIntroduction(TimePoint now, const PeerKey& neighbour, bool forwards,
                        const PeerKey& sender, ByteView offer) override {
        takeOffer(now, sender, offer, {neighbour}, forwards, false);
    }
    void onProbeSeen(TimePoint now, std::uint32_t probe, const Address& address) override {
        punches_.onProbeSeen(now, probe, address);
    }

    // HolePuncherUser and RendezvousUser
    [[nodiscard]] Offer offerFor(const PeerKey& peer) const override {
        Offer offer;
        offer.addresses = context_.own.addresses();
        // Many NATs keep the port where they can, and some have it forwarded by hand.
        const auto outside = context_.own.publicV4();
        const auto& inside = context_.own.local().addresses;
        if (outside && !inside.empty() && offer.addresses.size() < Offer::kMaxAddresses) {
            const Address guess = outside->withPort(inside.front().port());
            if (std::ranges::find(offer.addresses, guess) == offer.addresses.end())
                offer.addresses.push_back(guess);
        }
        const auto entry = known_.all().find(peer);
        if (entry != known_.all().end()) {
            if (const auto& theirs = entry->second.hints.invitation)
                offer.pass = theirs->passFor(context_.self());
        }
        if (invitation_) offer.mailbox = invitation_->mailbox;
        return offer;
    }

    std::vector<PeerKey> goBetweens(TimePoint now, const PeerKey& peer, bool urgent) override {
        std::span<const RelayHint> theirs;
        if (const Entry* entry = known_.find(now, peer)) {
            borrowRelays(now, entry->hints);
            theirs = entry->hints.relays;
        }
        return chooseGoBetweens(overlay_, known_, peer, theirs, urgent, context_.random);
    }

    void onUnanswered(TimePoint now, const PeerKey& peer, bool urgent) override {
        Entry* entry = known_.find(now, peer);
        if (!consent_.rendezvous || entry == nullptr || !entry->keys) return;
        if (!urgent && entry->rungAt) {
            if (now < *entry->rungAt + kRingAgainAfter || now < mayRepeatRingAt_) return;
            mayRepeatRingAt_ = now + kRepeatedRingPause;
        }
        entry->rungAt = now;
        const auto& theirs = entry->hints.invitation;
        const MailboxSeeds mailboxes{theirs ? std::optional(theirs->mailbox) : entry->ringBack,
                                     entry->hints.contactMailbox, entry->hints.openMailbox};
        rendezvous_.seek(now, {peer, *entry->keys, mailboxes, urgent, false, entry->hints.card});
    }

    Bytes onRing(TimePoint now, const PeerKey& peer, ByteView offer) override {
        return takeOffer(now, peer, offer, {std::nullopt, true}, false, true);
    }
    void onLeftOffer(TimePoint now, const PeerKey& peer, ByteView offer) override {
        takeOffer(now, peer, offer, {std::nullopt, true}, false, false);
    }

    ReachContext context_;
    Overlay& overlay_;
    ReachConsent consent_;
    bool dialsOthers_;
    const DhKeyPair staticKey_;
    ReachUser* user_ = nullptr;
    KnownPeers known_;
    std::optional<InvitationKeys> invitation_;

    Quota strangers_{250};  ///< offers that cost a key agreement

    StunClient stun_{context_};
    PortMapper mapper_{context_};
    Beacons beacons_;
    Introducer introducer_{context_, *this};
    HolePuncher punches_{context_, introducer_, *this};
    Mainline mainline_{context_};
    Rendezvous rendezvous_{context_, mainline_, staticKey_, *this};

    std::vector<Candidate> candidates_;
    std::vector<Address> open_;
    std::set<PeerKey> met_;
    std::set<PeerKey> turnedAway_;
    TimePoint advancedAt_{};
    TimePoint freshSince_{};
    bool hasStarted_ = false;
    bool isStale_ = true;  ///< candidates_ and open_
    bool isFresh_ = false;
    TimePoint recoverAt_ = kNever;
    TimePoint mayRecoverAt_{};
    TimePoint mayRepeatRingAt_{};
};

}  // namespace

std::unique_ptr<Reach> Reach::make(const PeerSecret& self, const ReachSettings& settings,
                                   const Surroundings& around) {
    return std::make_unique<Reacher>(self, settings, around);
}

}  // namespace sotto
