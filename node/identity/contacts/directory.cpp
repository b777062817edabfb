#include "identity/contacts/directory.h"

#include <utility>

#include "base/wire.h"
#include "identity/names/name_block.h"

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
    return parts(one) == parts(other);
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
      fetcher_(mesh_),
      resolver_(fetcher_, mesh_, calendar_, *this),
      publisher_(fetcher_, mesh_, around.random, calendar_, *this) {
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

std::unique_ptr<Directory> Directory::forLookUpsAt(Mesh& mesh) const {
    return std::make_unique<Directory>(snapshot_,
                                       NameSettings{false, settings_.revocationDifficulty},
                                       Surroundings{mesh, random_, calendar_, directoryHost_});
}

Bytes Directory::claimOn(const Identity& identity) const {
    const Hash tag =
        hash({asBytes("Sotto device"), snapshot_->peer.publicKey().bytes}, identity.secret.seed());
    Bytes claim(12);
    Writer out(claim);
    out.u32(identity.term);
    out.bytes(ByteView(tag.bytes).first(8));
    return claim;
}

PublicZone Directory::publicPartOf(const Identity& identity) const {
    PublicZone zone{identity.secret, {}, identity.published, identity.revocation};
    const auto add = [&](const std::string& label) {
        Records records = snapshot_->publicRecordsOf(identity, label, settings_.standIn);
        if (!records.empty()) zone.labels.emplace(label, std::move(records));
    };
    zone.labels[kClaimLabel] = {{RecordType::Txt, claimOn(identity)}};
    add(std::string(kApex));
    for (const auto& [label, records] : identity.records) add(label);
    for (const auto& [label, key] : identity.publicContacts) add(label);
    return zone;
}

void Directory::setProfile(TimePoint now, std::shared_ptr<const ProfileSnapshot> snapshot) {
    const auto before = std::exchange(snapshot_, std::move(snapshot));
    // Working out the zones hashes every public record, so it is left out when none has changed.
    if (before &&
        std::ranges::equal(
            before->identities, snapshot_->identities,
            [](const auto& a, const auto& b) { return publishAlike(a.second, b.second); }) &&
        before->current == snapshot_->current)
        return;
    std::vector<PublicZone> zones;
    for (const auto& [zone, identity] : snapshot_->identities) {
        const bool ours =
            identity.publishing != Publishing::Elsewhere || !identity.revocation.empty();
        if (settings_.publishes && ours) zones.push_back(publicPartOf(identity));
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
            snapshot.revoked.set(zone, revocation);
        }
        return Result<>();
    });
}

void Directory::store(const ZoneKey& zone, const std::string& label, Publication publication) {
    change(zone, [label, publication](Identity& identity) {
        const Publication stored = identity.published.get(label);
        const bool readBack = publication.confirmedAt != stored.confirmedAt;
        identity.published.set(label, {std::max(stored.expiry, publication.expiry),
                                       publication.confirmedAt, publication.digest});
        if (readBack && label == kClaimLabel && identity.publishing == Publishing::TakingOver) {
            identity.publishing = Publishing::Here;
        }
    });
}

bool Directory::mayReplace(const ZoneKey& zone, const Records& claim) {
    const Identity& own = snapshot_->identities.at(zone);
    if (claim.empty() || claim.front().data <= claimOn(own)) return true;
    const std::uint32_t term = Reader(claim.front().data).u32();
    const bool yields = own.publishing != Publishing::TakingOver;
    change(zone, [term, yields](Identity& identity) {
        identity.term = std::max(identity.term, yields ? term : term + 1);
        if (yields) identity.publishing = Publishing::Elsewhere;
    });
    if (yields && zone == snapshot_->current) {
        directoryHost_.warn({Code::IdentityMovedAway});
    }
    return false;
}

void Directory::onUnconfirmed() {
    const auto trouble = clockTrouble(mesh_);
    if (!std::exchange(warnedOfClock_, trouble.has_value()) && trouble)
        directoryHost_.warn(*trouble);
}

void Directory::advance(TimePoint now) {
    resolver_.advance(now);
    publisher_.advance(now);
    if (!holdsLookUps()) fetcher_.advance(now);
}

TimePoint Directory::nextDeadline() const {
    return std::min({resolver_.nextDeadline(), publisher_.nextDeadline(),
                     holdsLookUps() ? kNever : fetcher_.nextDeadline()});
}

}  // namespace sotto
