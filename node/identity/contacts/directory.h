#pragma once

#include <set>

#include "identity/contacts/profile_snapshot.h"
#include "identity/names/resolver.h"
#include "identity/names/revocation.h"

namespace sotto {

/// What a directory needs from whoever runs the node. No method may call back before it returns.
class DirectoryHost {
public:
    virtual ~DirectoryHost() = default;
    /// Makes the change later, perhaps on another thread, and gives the node the new snapshot.
    virtual void change(ProfileChange change) = 0;
    virtual void warn(const Message& trouble) = 0;
    /// Runs slow `work` on another thread, and then `done` on the node's.
    virtual void runInBackground(std::function<void()> work,
                                 std::function<void(TimePoint)> done) = 0;
};

struct NameSettings {
    bool publishes = true;
    int revocationDifficulty = Revocation::kNetworkDifficulty;
    std::optional<PeerKey> standIn{};  ///< what our PHONE record names in place of the device
};

/// Publishes the zones in a node's profile snapshot, and resolves names that begin in them.
class Directory : private BlockUser, private LocalZones, private PublisherHost {
public:
    struct Surroundings {
        Mesh& mesh;
        Random& random;
        const Calendar& calendar;
        DirectoryHost& directoryHost;
        Mainline* mainline = nullptr;  ///< null keeps it out of the Mainline DHT
    };

    Directory(std::shared_ptr<const ProfileSnapshot> snapshot, NameSettings settings,
              const Surroundings& around);
    Directory(const Directory&) = delete;
    Directory& operator=(const Directory&) = delete;
    ~Directory() override;

    [[nodiscard]] const ProfileSnapshot& snapshot() const { return *snapshot_; }
    [[nodiscard]] const std::shared_ptr<const ProfileSnapshot>& sharedProfile() const {
        return snapshot_;
    }
    void setProfile(TimePoint now, std::shared_ptr<const ProfileSnapshot> snapshot);
    /// Of the identity with that zone, if it is still there when the change is made.
    void change(const ZoneKey& zone, std::function<void(Identity&)> edit);

    /// Makes a directory that looks names up in another mesh and publishes nothing.
    [[nodiscard]] std::unique_ptr<Directory> forLookUpsAt(Mesh& mesh) const;
    [[nodiscard]] Resolver& resolver() { return resolver_; }
    void setKeepers(Keepers* keepers) { fetcher_.setKeepers(keepers); }
    /// For a keeper's asker: the block that has that tagOf(), or none. `served` may never be
    /// called.
    void serve(TimePoint now, const Hash& tag, const Publisher::Served& served);
    /// Whether there is or may soon be a relay to ask.
    [[nodiscard]] bool hasMesh() const;
    /// The same, or the Mainline DHT.
    [[nodiscard]] bool hasStores() const { return hasMesh() || mainline_.isAllowed(); }
    /// The node has moved, woken, or come back to the internet.
    void onFreshStart(TimePoint now);
    /// Looks at once whether another device has taken the identity in use over.
    void checkClaim(TimePoint now) { publisher_.checkClaim(now, snapshot_->current); }
    /// Returns, once, a device that this one has replaced and that would learn so from
    /// checkClaim().
    std::optional<PeerKey> takeReplaced();

    using Fetched = std::function<void(TimePoint, const std::optional<ComputerList>&)>;
    /// Asks the network for a zone's list, past any cache. One of our own is followed too.
    void fetchComputers(TimePoint now, const ZoneKey& zone, Fetched fetched);
    /// For a list of one of our zones that has come by another way, and is signed.
    void takeOwnComputers(const ZoneKey& zone, const ComputerList& list);
    [[nodiscard]] bool isRevoked(const ZoneKey& zone) const override;
    [[nodiscard]] bool isPublished() const { return publisher_.isSettled(); }
    [[nodiscard]] WallTime date() const { return calendar_.wallTime(); }

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    void onBlock(TimePoint now, const DhtQuery& query, ByteView block) override {
        fetcher_.onBlock(now, query, block);
    }
    void onRelaysChanged(TimePoint now) override { publisher_.onStoresChanged(now); }

    [[nodiscard]] ZoneKey home() const override { return snapshot_->current; }
    [[nodiscard]] std::optional<Records> recordsOf(const ZoneKey& zone,
                                                   const std::string& label) const override;
    void noteRevoked(const ZoneKey& zone, const Bytes& revocation) override;

    void store(const ZoneKey& zone, const std::string& label,
               std::function<void(Publication&)> edit) override;
    void onReplacing(const ZoneKey& zone, const Records& apex) override;
    bool mayReplace(const ZoneKey& zone, const Records& claim) override;
    void onUnconfirmed() override;

    void onRevocation(TimePoint now, const ZoneKey& zone, const Bytes& revocation);
    bool checkLater(ByteView revocation, BlockRules::Retry retry);
    /// A look-up waits while a revocation that may end it is being checked.
    [[nodiscard]] bool holdsLookUps() const { return *checking_ > 0 && !mesh_.settings().relays; }

    [[nodiscard]] Records claimOn(const Identity& identity) const;
    /// Takes in the computers that a published claim of ours names.
    void followClaim(const ZoneKey& zone, const Records& claim);
    [[nodiscard]] PublicZone publicPartOf(const Identity& identity) const;

    std::shared_ptr<const ProfileSnapshot> snapshot_;
    NameSettings settings_;
    Mesh& mesh_;
    Random& random_;
    const Calendar& calendar_;
    DirectoryHost& directoryHost_;
    RevocationRule revocations_;
    /// The revocations that are being checked. Those checks hold it weakly, so none outlives us.
    std::shared_ptr<std::size_t> checking_ = std::make_shared<std::size_t>();
    MainlineStore mainline_;
    Fetcher fetcher_;
    Resolver resolver_;
    Publisher publisher_;
    std::set<ZoneKey> justRevoked_;  ///< perhaps not in the snapshot yet
    std::optional<PeerKey> replaced_;
    bool warnedOfClock_ = false;
    TokenBucket lookUpsForOthers_{{6, 1min}};
};

}  // namespace sotto
