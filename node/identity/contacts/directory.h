#pragma once

#include <set>

#include "identity/contacts/profile_snapshot.h"
#include "identity/names/resolver.h"
#include "identity/names/revocation.h"

namespace sotto {

/// Where a node's snapshot lives. Neither call may call back.
class DirectoryHost {
public:
    virtual ~DirectoryHost() = default;
    /// Makes the change in its own time, perhaps on another thread, and then hands the node the
    /// new snapshot.
    virtual void change(ProfileChange change) = 0;
    virtual void warn(const Message& trouble) = 0;
};

struct NameSettings {
    bool publishes = true;
    int revocationDifficulty = Revocation::kNetworkDifficulty;
    std::optional<PeerKey> standIn{};  ///< what our PHONE record names in place of the device
};

/// A node's snapshot at work: it publishes the zones in it, and resolves names that begin there.
class Directory : private BlockUser, private LocalZones, private PublisherHost {
public:
    struct Surroundings {
        Mesh& mesh;
        Random& random;
        const Calendar& calendar;
        DirectoryHost& directoryHost;
    };

    Directory(std::shared_ptr<const ProfileSnapshot> snapshot, NameSettings settings,
              const Surroundings& around);
    Directory(const Directory&) = delete;
    Directory& operator=(const Directory&) = delete;
    ~Directory() override { mesh_.setBlockUser(nullptr); }

    [[nodiscard]] const ProfileSnapshot& snapshot() const { return *snapshot_; }
    [[nodiscard]] const std::shared_ptr<const ProfileSnapshot>& sharedProfile() const {
        return snapshot_;
    }
    void setProfile(TimePoint now, std::shared_ptr<const ProfileSnapshot> snapshot);
    /// Of the identity with that zone, if it is still there when the change is made.
    void change(const ZoneKey& zone, std::function<void(Identity&)> edit);

    [[nodiscard]] Resolver& resolver() { return resolver_; }
    /// Whether there is or may soon be a relay to ask.
    [[nodiscard]] bool hasMesh() const;
    [[nodiscard]] bool isRevoked(const ZoneKey& zone) const override;
    [[nodiscard]] bool isPublished() const { return publisher_.isSettled(); }
    [[nodiscard]] WallTime date() const { return calendar_.wallTime(); }

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    void onBlock(TimePoint now, const DhtQuery& query, ByteView block) override {
        fetcher_.onBlock(now, query, block);
    }
    void onRelaysChanged(TimePoint now) override { publisher_.onRelaysChanged(now); }

    [[nodiscard]] ZoneKey home() const override { return snapshot_->current; }
    [[nodiscard]] std::optional<Records> recordsOf(const ZoneKey& zone,
                                                   const std::string& label) const override;
    void noteRevoked(const ZoneKey& zone, const Bytes& revocation) override;

    void store(const ZoneKey& zone, const std::string& label, Publication publication) override;
    bool mayReplace(const ZoneKey& zone, const Records& claim) override;
    void onUnconfirmed() override;

    /// Its term, then a tag for this device that links no two identities.
    [[nodiscard]] Bytes claimOn(const Identity& identity) const;
    [[nodiscard]] PublicZone publicPartOf(const Identity& identity) const;

    std::shared_ptr<const ProfileSnapshot> snapshot_;
    NameSettings settings_;
    Mesh& mesh_;
    const Calendar& calendar_;
    DirectoryHost& directoryHost_;
    RevocationRule revocations_;
    Fetcher fetcher_;
    Resolver resolver_;
    Publisher publisher_;
    std::set<ZoneKey> justRevoked_;  ///< perhaps not in the snapshot yet
    bool warnedOfClock_ = false;
};

}  // namespace sotto
