#pragma once

#include "identity/policy/call_policy.h"
#include "identity/policy/target.h"
#include "net/onion/onion_client.h"

namespace sotto {

/// How a call gets to the other phone. It is all that a call knows of the network, so a hidden call
/// has no means to show our address.
class Dialer {
public:
    /// What our identity proofs say about us.
    struct Introduction {
        std::string link;
        std::string linkForHint;
        bool isPassing = false;
        bool mayRing = false;  ///< whether `link` has our invitation
    };
    /// For how long a call that finds no path goes on trying, and what it says then.
    struct Patience {
        Duration length;
        Message cause;
    };

    virtual ~Dialer() = default;

    virtual std::shared_ptr<Channel> open(TimePoint now, const Target& target, bool mayRing,
                                          ChannelHandler& handler) = 0;
    /// That peer is no longer sought.
    virtual void abandon(const PeerKey& /*peer*/) {}
    /// Where the target is looked up; null if it is not.
    [[nodiscard]] virtual Directory* directory() = 0;
    [[nodiscard]] virtual Introduction introduce(const CallPolicy& policy, bool mayRing) const;
    [[nodiscard]] virtual std::optional<Patience> patience() const { return std::nullopt; }
    /// Why that peer has not been reached after `tried`, if that can be told by then.
    [[nodiscard]] virtual std::optional<Message> diagnose(const PeerKey& /*peer*/,
                                                          Duration /*tried*/) const {
        return std::nullopt;
    }
    /// Whether the rest of the node may speak to the other phone too, as for presence, pings and
    /// hole punching. That would undo a call that alone is hidden.
    [[nodiscard]] virtual bool isNodeWide() const { return true; }

    virtual void advance(TimePoint /*now*/) {}
    [[nodiscard]] virtual TimePoint nextDeadline() const { return kNever; }

    // For the call's report.
    [[nodiscard]] virtual const Overlay& overlay() const = 0;
    [[nodiscard]] virtual std::size_t circuitHops() const { return 0; }
    [[nodiscard]] virtual std::vector<PathStatus> paths(const PeerKey& peer) const {
        return overlay().router().paths(peer);
    }
};

/// The one place that decides whether a call is open or hidden.
class Dialers {
public:
    struct Surroundings {
        Reach& reach;
        OnionClient& onion;
        Directory& directory;
        std::optional<Address> boundTo;
        bool waitsForReply = false;  ///< a call that finds no path dials on for kReplyPatience
    };

    explicit Dialers(const Surroundings& around);

    /// Returns the dialer through which calls come in.
    [[nodiscard]] const std::shared_ptr<Dialer>& node() const { return node_; }
    /// `hops` hides a call that would otherwise be open. Fails if it must be hidden and cannot be.
    Result<std::shared_ptr<Dialer>> choose(TimePoint now, const Target& target, bool isSoundTest,
                                           std::size_t hops);

private:
    Surroundings around_;
    std::shared_ptr<Dialer> node_;
};

}  // namespace sotto
