#include "net/onion/hidden_reach.h"

namespace sotto {
namespace {

class HiddenReach final : public Reach {
public:
    HiddenReach(Disguise& disguise, bool isMetered) : disguise_(disguise), isMetered_(isMetered) {}

    void setUser(ReachUser* user) override { user_ = user; }
    void setCircle(TimePoint /*now*/, Circle /*circle*/) override {}
    void seek(TimePoint now, const Lead& lead, Urgency urgency) override {
        disguise_.seek(now, lead, urgency);
    }
    void await(TimePoint /*now*/, const Lead& /*lead*/) override {}
    void welcome(TimePoint /*now*/, const PeerKey& /*peer*/) override {}
    void setTalking(TimePoint /*now*/, const std::optional<PeerKey>& /*peer*/) override {}
    [[nodiscard]] bool isMetered() const override { return isMetered_; }
    [[nodiscard]] bool usesRendezvous() const override { return false; }

    void setLocalNetwork(TimePoint now, const LocalNetwork& /*local*/) override {
        disguise_.refresh(now);
    }
    void onWake(TimePoint now) override { disguise_.refresh(now); }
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
        return disguise_.meetingRelays();
    }
    [[nodiscard]] Reachability level(bool relayConfirmed) const override {
        if (!isUp() || !disguise_.isLasting()) return Reachability::Nobody;
        return relayConfirmed ? Reachability::Confirmed : Reachability::ProbablyAnyone;
    }
    [[nodiscard]] bool isAtRendezvous() const override { return false; }
    [[nodiscard]] const ReachCounters& counters() const override { return counters_; }

private:
    [[nodiscard]] bool isUp() const { return disguise_.overlay().mesh().hasStores(); }

    Disguise& disguise_;
    const bool isMetered_;
    ReachUser* user_ = nullptr;
    bool wasUp_ = false;
    const std::vector<Candidate> none_;
    const ReachCounters counters_;
};

}  // namespace

std::unique_ptr<Reach> makeHiddenReach(Disguise& disguise, bool isMetered) {
    return std::make_unique<HiddenReach>(disguise, isMetered);
}

}  // namespace sotto
