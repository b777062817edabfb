#include "identity/contacts/directory.h"

#include <utility>

#include "base/wire.h"
#include "identity/contacts/claim.h"
#include "identity/contacts/computer_edits.h"
#include "identity/names/name_block.h"
#include "identity/names/zone_id.h"

namespace sotto {

using Publishing = Identity::Publishing;

namespace {

/// Further revocations are dropped meanwhile, like lost packets.
constexpr std::size_t kMaxChecks = 16;

bool publishAlike(const Identity& one, const Identity& other) {
    const auto parts = [](const Identity& each) {
        return std::tie(each.zone(), each.name, each.publishing, each.revocation, each.term,
                        each.records, each.published, each.publicContacts);
    };
    return parts(one) == parts(other) && one.computers == other.computers &&
           one.ownComputers == other.ownComputers;
}

}  // namespace

Directory::Directory(std::shared_ptr<const ProfileSnapshot> snapshot, NameSettings settings,
                     const Surroundings& around)
    : settings_(settings),
      mesh_(around.mesh),
      random_(around.random),
      calendar_(around.calendar),
      directoryHost_(around.directoryHost),
      revocations_(settings.revocationDifficulty),
      mainline_(around.mainline),
      fetcher_(mesh_, mainline_, std::bind_front(&Directory::onRevocation, this)),
      resolver_(fetcher_, mesh_, calendar_, *this),
      publisher_(fetcher_, mesh_, mainline_, around.random, calendar_, *this) {
    mesh_.rules().add(BlockType::Name, checkBlock);
    mesh_.rules().add(
        BlockType::Revocation, [this](ByteView block) { return revocations_.check(block); },
        std::bind_front(&Directory::checkLater, this));
    mesh_.setBlockUser(this);
    setProfile({}, std::move(snapshot));
}

Directory::~Directory() {
    mesh_.rules().remove(BlockType::Revocation);
    mesh_.setBlockUser(nullptr);
}

bool Directory::checkLater(ByteView revocation, BlockRules::Retry retry) {
    if (revocations_.knows(revocation)) return false;
    if (*checking_ == kMaxChecks) return true;
    ++*checking_;
    const auto verdict = std::make_shared<std::optional<Revocation>>();
    const Bytes message(revocation.begin(), revocation.end());
    directoryHost_.runInBackground(
        [=, difficulty = settings_.revocationDifficulty] {
            *verdict = Revocation::check(message, difficulty);
        },
        [=, this, alive = std::weak_ptr(checking_), retry = std::move(retry)](TimePoint now) {
            if (alive.expired()) return;
            --*checking_;
            revocations_.remember(message, *verdict);
            retry(now);
        });
    return true;
}

void Directory::onRevocation(TimePoint now, const ZoneKey& zone, const Bytes& revocation) {
    const auto judge = [this, zone, revocation](TimePoint /*then*/) {
        const auto facts = revocations_.check(revocation);
        if (facts && facts->key == revocationKeyOf(zone)) noteRevoked(zone, revocation);
    };
    if (!isRevoked(zone) && !checkLater(revocation, judge)) judge(now);
}

void Directory::serve(TimePoint now, const Hash& tag, const Publisher::Served& served) {
    if (publisher_.serve(now, snapshot_->current, tag, served)) return;
    const Identity& me = snapshot_->me();
    for (const auto& [label, zone] : me.publicContacts) {
        if (!settings_.publishes || tagOf(zone, kApex) != tag) continue;
        if (!lookUpsForOthers_.take(now)) return served(now, resolver_.apexOf(zone));
        resolver_.resolve(
            idOf(zone), RecordType::Any,
            [this, served, zone = zone](TimePoint then, const Resolution& resolution) {
                served(then, resolution.revoked ? Bytes() : resolver_.apexOf(zone));
            });
        return;
    }
    served(now, {});
}

void Directory::onFreshStart(TimePoint now) {
    if (mainline_.isAllowed()) publisher_.onStoresChanged(now);
}

void Directory::onReplacing(const ZoneKey& zone, const Records& apex) {
    const auto phone = PhoneRecord::among(apex);
    if (zone == snapshot_->current && phone && phone->peer != snapshot_->peer.publicKey())
        replaced_ = phone->peer;
}

std::optional<PeerKey> Directory::takeReplaced() {
    if (!replaced_) return std::nullopt;
    const Identity& me = snapshot_->me();
    const bool isClaimOut =
        me.published.get(kClaimLabel).inMainline.digest == digestOf(claimOn(me));
    return isClaimOut ? std::exchange(replaced_, std::nullopt) : std::nullopt;
}

std::unique_ptr<Directory> Directory::forLookUpsAt(Mesh& mesh) const {
    return std::make_unique<Directory>(snapshot_,
                                       NameSettings{false, settings_.revocationDifficulty},
                                       Surroundings{mesh, random_, calendar_, directoryHost_});
}

Records Directory::claimOn(const Identity& identity) const {
    return claim::recordsOf(identity, snapshot_->peer.publicKey());
}

void Directory::fetchComputers(TimePoint now, const ZoneKey& zone, Fetched fetched) {
    const bool isOurs = snapshot_->identities.contains(zone);
    const std::string label = isOurs ? kClaimLabel : std::string(kApex);
    fetcher_.fetch(now, {zone, label, Fetcher::Effort::Search, Search::Pace::Quick},
                   [this, zone, label, isOurs, fetched = std::move(fetched)](
                       TimePoint then, const Fetcher::Outcome& found) {
                       const auto records =
                           found.block.empty() ? std::nullopt : openBlock(zone, label, found.block);
                       if (records && isOurs) followClaim(zone, *records);
                       fetched(then, ComputerList::among(records.value_or(Records()), zone));
                   });
}

void Directory::followClaim(const ZoneKey& zone, const Records& claim) {
    directoryHost_.change([zone, claim](ProfileSnapshot& snapshot) -> Result<> {
        if (!snapshot.identities.contains(zone)) return {};
        if (const auto list = ComputerList::among(claim, zone))
            edits::takeComputers(snapshot, zone, *list, true);
        Identity& me = snapshot.identities.at(zone);
        if (me.zoneSecret() == nullptr) return {};
        const auto computers = claim::computersIn(claim, *me.zoneSecret());
        if (computers.size() == 1) edits::joinOnly(snapshot, zone, computers.begin()->first);
        edits::takeNames(me, computers, false);
        return {};
    });
}

void Directory::takeOwnComputers(const ZoneKey& zone, const ComputerList& list) {
    directoryHost_.change([zone, list](ProfileSnapshot& snapshot) {
        edits::takeComputers(snapshot, zone, list);
        return Result<>();
    });
}

PublicZone Directory::publicPartOf(const Identity& identity) const {
    PublicZone zone{*identity.zoneSecret(), {}, identity.published, identity.revocation};
    if (const Bytes* heard = snapshot_->revoked.find(identity.zone())) zone.revocation = *heard;
    const auto add = [&](const std::string& label) {
        Records records = snapshot_->publicRecordsOf(identity, label, settings_.standIn);
        if (!records.empty()) zone.labels.emplace(label, std::move(records));
    };
    zone.labels[kClaimLabel] = claimOn(identity);
    add(std::string(kApex));
    for (const auto& [label, records] : identity.records) add(label);
    for (const auto& [label, key] : identity.publicContacts) add(label);
    return zone;
}

void Directory::setProfile(TimePoint now, std::shared_ptr<const ProfileSnapshot> snapshot) {
    const auto before = std::exchange(snapshot_, std::move(snapshot));
    const Identity& me = snapshot_->me();
    if (before && before->current == snapshot_->current && me.publishing == Publishing::Elsewhere &&
        before->me().publishing != Publishing::Elsewhere)
        directoryHost_.warn({me.linked ? Code::ThisComputerRemoved : Code::IdentityMovedAway});
    // Working out the zones hashes every public record, so it is left out when none has changed.
    if (before &&
        std::ranges::equal(
            before->identities, snapshot_->identities,
            [](const auto& a, const auto& b) { return publishAlike(a.second, b.second); }) &&
        before->current == snapshot_->current &&
        before->revoked.size() == snapshot_->revoked.size())
        return;
    std::vector<PublicZone> zones;
    for (const auto& [zone, identity] : snapshot_->identities) {
        const bool leads = identity.publishing != Publishing::Elsewhere && !identity.linked;
        const bool ours =
            leads || (!identity.revocation.empty() && identity.zoneSecret() != nullptr);
        if (settings_.publishes && ours)
            zones.insert(zone == snapshot_->current ? zones.begin() : zones.end(),
                         publicPartOf(identity));
    }
    publisher_.setZones(now, zones);
}

void Directory::change(const ZoneKey& zone, std::function<void(Identity&)> edit) {
    directoryHost_.change([zone, edit = std::move(edit)](ProfileSnapshot& snapshot) {
        if (snapshot.identities.contains(zone)) edit(snapshot.identities.at(zone));
        return Result<>();
    });
}

bool Directory::hasMesh() const {
    return mesh_.hasStores() || mesh_.expectsStores();
}

std::optional<Records> Directory::recordsOf(const ZoneKey& zone, const std::string& label) const {
    const auto own = snapshot_->identities.find(zone);
    if (own == snapshot_->identities.end()) return std::nullopt;
    // Another identity of ours may be in use on another device, which then has the last word.
    if (zone != snapshot_->current && own->second.publishing == Publishing::Elsewhere)
        return std::nullopt;
    return snapshot_->recordsOf(own->second, label);
}

bool Directory::isRevoked(const ZoneKey& zone) const {
    const auto own = snapshot_->identities.find(zone);
    return snapshot_->revoked.contains(zone) || justRevoked_.contains(zone) ||
           (own != snapshot_->identities.end() && !own->second.revocation.empty());
}

void Directory::noteRevoked(const ZoneKey& zone, const Bytes& revocation) {
    if (justRevoked_.size() >= ProfileSnapshot::kMaxRevoked)
        justRevoked_.erase(justRevoked_.begin());
    justRevoked_.insert(zone);
    directoryHost_.change([zone, revocation](ProfileSnapshot& snapshot) {
        if (snapshot.revoked.size() < ProfileSnapshot::kMaxRevoked ||
            snapshot.me().contacts.contains(zone)) {
            if (snapshot.me().contacts.contains(zone) && !snapshot.revoked.contains(zone))
                ++snapshot.me().bells;
            snapshot.revoked.set(zone, revocation);
        }
        return Result<>();
    });
}

void Directory::store(const ZoneKey& zone, const std::string& label,
                      std::function<void(Publication&)> edit) {
    change(zone, [label, edit = std::move(edit)](Identity& identity) {
        const Publication before = identity.published.get(label);
        Publication after = before;
        edit(after);
        identity.published.set(label, after);
        const bool readBack =
            after.atRelays != before.atRelays || after.inMainline != before.inMainline;
        if (readBack && label == kClaimLabel && identity.publishing == Publishing::TakingOver) {
            identity.publishing = Publishing::Here;
        }
    });
}

bool Directory::mayReplace(const ZoneKey& zone, const Records& claim) {
    const Identity& own = snapshot_->identities.at(zone);
    const auto list = ComputerList::among(claim, zone);
    if (list && list != own.computers) followClaim(zone, claim);
    const bool hasLaterList = list && list->outdates(own.computers);
    // A later list must not be written over; the next claim follows from it.
    if (claim.empty() || claim.front().data <= claimOn(own).front().data) return !hasLaterList;
    const std::uint32_t term = Reader(claim.front().data).u32();
    const bool yields = own.publishing != Publishing::TakingOver;
    change(zone, [term, yields](Identity& identity) {
        identity.term = std::max(identity.term, yields ? term : term + 1);
        if (yields && !identity.linked) identity.publishing = Publishing::Elsewhere;
    });

    return false;
}

void Directory::onUnconfirmed() {
    const auto trouble = clockTrouble(mesh_);
    if (!std::exchange(warnedOfClock_, trouble.has_value()) && trouble)
        directoryHost_.warn(*trouble);
}

void Directory::advance(TimePoint now) {
    resolver_.advance(now);
    mainline_.advance(now);
    publisher_.advance(now);
    if (!holdsLookUps()) fetcher_.advance(now);
}

TimePoint Directory::nextDeadline() const {
    return std::min({resolver_.nextDeadline(), publisher_.nextDeadline(), mainline_.nextDeadline(),
                     holdsLookUps() ? kNever : fetcher_.nextDeadline()});
}

}  // namespace sotto
