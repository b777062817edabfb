#include "net/onion/hidden_reach.h"

namespace sotto {
namespace {

class HiddenReach final : public Reach {
public:
    HiddenReach(OnionOverlay& onionOverlay, bool isMetered)
        : onionOverlay_(onionOverlay), isMetered_(isMetered) {}

    void setUser(ReachUser* user) override { user_ = user; }
    void update(TimePoint /*now*/, const ReachSettings& /*settings*/) override {}
    void setAllowList(TimePoint /*now*/, AllowList /*allowed*/) override {}
    void seek(TimePoint now, const PeerHints& hints, Urgency urgency) override {
        onionOverlay_.seek(now, hints, urgency);
    }
    void abandon(const PeerKey& /*peer*/) override {}
    void await(TimePoint /*now*/, const PeerHints& /*hints*/) override {}
    void welcome(TimePoint /*now*/, const PeerKey& /*peer*/) override {}
    void setTalking(TimePoint /*now*/, const std::optional<PeerKey>& /*peer*/) override {}
    [[nodiscard]] bool isMetered() const override { return isMetered_; }
    [[nodiscard]] bool usesRendezvous() const override { return false; }
    [[nodiscard]] bool hasAnswered(const PeerKey& /*peer*/, Duration /*within*/) const override {
        return false;
    }
    [[nodiscard]] Mainline* mainline() override { return nullptr; }

    void setLocalNetwork(TimePoint now, const LocalNetwork& /*local*/) override {
        onionOverlay_.refresh(now);
    }
    void onWake(TimePoint now) override { onionOverlay_.refresh(now); }
    void setStunServers(TimePoint /*now*/, std::span<const Address> /*servers*/) override {}
    void setRendezvousEntries(TimePoint /*now*/, std::span<const Address> /*entries*/) override {}
    [[nodiscard]] bool wantsUpnp() const override { return false; }
    void setUpnpMapping(const std::optional<Address>& /*mapped*/) override {}

    void close(TimePoint /*now*/) override {}
    void advance(TimePoint now) override {
        const bool wasUp = std::exchange(wasUp_, isUp());
        if (!wasUp && wasUp_ && user_ != nullptr) user_->onFreshStart(now);
    }
    [[nodiscard]] TimePoint nextDeadline() const override {
        return wasUp_ == isUp() ? kNever : TimePoint{};
    }

    [[nodiscard]] const std::vector<Candidate>& candidates() const override { return none_; }
    [[nodiscard]] std::vector<RelayHint> relays() const override {
        return onionOverlay_.meetingRelays();
    }
    [[nodiscard]] Reachability level(bool relayConfirmed) const override {
        if (!isUp() || !onionOverlay_.isLasting()) return Reachability::Nobody;
        return relayConfirmed ? Reachability::Confirmed : Reachability::ProbablyAnyone;
    }
    [[nodiscard]] bool isAtRendezvous() const override { return false; }
    [[nodiscard]] ReachFindings findings() const override { return {}; }
    [[nodiscard]] const ReachCounters& counters() const override { return counters_; }

private:
    [[nodiscard]] bool isUp() const { return onionOverlay_.overlay().mesh().hasStores(); }

    OnionOverlay& onionOverlay_;
    const bool isMetered_;
    ReachUser* user_ = nullptr;
    bool wasUp_ = false;
    const std::vector<Candidate> none_;
    const ReachCounters counters_;
};

}  // namespace

std::unique_ptr<Reach> makeHiddenReach(OnionOverlay& onionOverlay, bool isMetered) {
    return std::make_unique<HiddenReach>(onionOverlay, isMetered);
}

}  // namespace sotto
