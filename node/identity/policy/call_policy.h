#pragma once

#include <set>
#include "api/event_sink.h"
#include "base/token_bucket.h"
#include "identity/contacts/directory.h"
#include "identity/policy/computer_lists.h"
#include "identity/policy/local_endpoints.h"
#include "identity/signals/signals.h"

namespace sotto {

/// Decides from the profile who may ring, and records requests and missed calls in it.
class CallPolicy {
public:
    enum class Standing : std::uint8_t { Barred, Stranger, Invited, Contact };

    CallPolicy(Directory& directory, EventSink& events) : directory_(directory), events_(events) {}

    /// Sets the endpoints that go into our identity proofs from now on.
    void setEndpoints(const LocalEndpoints& endpoints) { endpoints_ = endpoints; }

    [[nodiscard]] const Identity& me() const { return directory_.snapshot().me(); }
    /// That identity, though another may be in use by now; null if it has been deleted.
    [[nodiscard]] const Identity* identity(const ZoneKey& zone) const {
        const auto& all = directory_.snapshot().identities;
        return all.contains(zone) ? &all.at(zone) : nullptr;
    }
    [[nodiscard]] WallTime date() const { return directory_.date(); }
    [[nodiscard]] ComputerLists& lists() { return lists_; }
    [[nodiscard]] const ComputerLists& lists() const { return lists_; }
    /// Our link, signed, with our invitation.
    [[nodiscard]] ContactUri invitation() const {
        return endpoints_.invitationOf(directory_.snapshot());
    }
    /// Under their own name, or one like it that is free. Their zone must have signed the link.
    void addContact(const ContactUri& link);

    /// Returns our link, which includes our invitation if `mayRing` is set.
    [[nodiscard]] std::string ownLink(bool mayRing) const;
    /// For a device that has yet to prove whose it is: no address, relay or token.
    [[nodiscard]] std::string linkForHint() const;
    /// Returns a link that holds only our name, for a call under a passing key.
    [[nodiscard]] std::string nameAlone() const;
    [[nodiscard]] Standing standingOf(const signals::IdentityProof& proof) const;

    /// After a proof has been checked: takes its list of computers, or tells the sender of a later.
    void compareLists(TimePoint now, Channel& channel, const signals::IdentityProof& proof);
    /// Judges an established channel, and remembers a known computer that has made it hybrid.
    Protection protectionOf(TimePoint now, const Channel& channel);
    /// The user has been told that this computer is no longer hybrid, and has gone on.
    void acceptClassical(const PeerKey& peer);
    /// Tells the user of a lost protection, once in a run for each computer.
    void warnOfClassical(const PeerKey& peer, const Message& warning);
    /// Our contacts' bell, if that zone is to know it.
    [[nodiscard]] std::optional<Hash> bellFor(const std::optional<ZoneKey>& zone) const;

    /// Brings a contact's link up to date with one that their zone has signed for.
    void learn(TimePoint now, const ContactUri& link, const std::optional<Hash>& bell = {});
    /// Does as learn() for a contact. Anyone else leaves a request.
    void noteVisit(TimePoint now, const ContactUri& link, Standing standing, bool rang,
                   const std::optional<Hash>& bell = {});
    /// An invitation's holder has left a request, perhaps with a line. False if too many come.
    bool noteRequest(TimePoint now, const ContactUri& link, const std::string& line);
    /// Judges somebody who has rung at the rendezvous with no pass.
    ReachUser::Admission judgeCard(TimePoint now, const PeerKey& peer, ByteView card,
                                   bool strangersRing);
    /// A contact has sent their photo, or an empty one.
    void notePhoto(TimePoint now, const ZoneKey& zone, const Bytes& photo);
    /// A call that was turned away before it rang.
    void noteMissed(TimePoint now, const ContactUri& link, const signals::IdentityProof& ring,
                    const Message& reason);

private:
    /// Limits what others can make us write.
    static constexpr Rate kWrites{30, 5s};

    Directory& directory_;
    EventSink& events_;
    LocalEndpoints endpoints_;
    ComputerLists lists_{directory_};
    std::set<PeerKey> warnedOf_;
    TokenBucket forStrangers_{kWrites};
    TokenBucket forOthers_{kWrites};
};

Person describe(const Identity& me, const ContactUri& link);

/// For PastCall::id. `commitment` is that of the caller's ring, which is the same on all computers.
std::uint64_t callIdOf(const ZoneKey& party, const std::optional<Hash>& commitment);

}  // namespace sotto
