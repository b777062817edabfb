#include "call/dialer.h"

namespace sotto {
namespace {

/// A call waits so long at the rendezvous, in which a metered phone looks twice.
constexpr Duration kRendezvousLimit = 50s;
/// A phone that runs has nearly always answered there by then.
constexpr Duration kSeemsOffAfter = 17s;

std::shared_ptr<Channel> openOn(Overlay& overlay, TimePoint now, const Target& target,
                                ChannelHandler& handler) {
    return overlay.open(now, target.peer(), target.link.addresses, target.port(), handler);
}

class OpenDialer final : public Dialer {
public:
    explicit OpenDialer(const Dialers::Surroundings& around) : around_(around) {}

    std::shared_ptr<Channel> open(TimePoint now, const Target& target, bool mayRing,
                                  ChannelHandler& handler) override {
        const ProfileSnapshot& snapshot = around_.directory.snapshot();
        PeerHints hints = hintsOf(target.link, snapshot.me());
        if (around_.reach.usesRendezvous())
            hints.card = cardOf(snapshot, mayRing && !target.isHint);
        around_.reach.seek(now, hints, Reach::Urgency::Waiting);
        return openOn(around_.onion.outer(), now, target, handler);
    }
    void abandon(const PeerKey& peer) override { around_.reach.abandon(peer); }

    [[nodiscard]] Directory* directory() override { return &around_.directory; }
    [[nodiscard]] std::optional<Patience> patience() const override {
        if (around_.waitsForReply) {
            return Patience{kReplyPatience, {Code::ReplyTimedOut}};
        }
        if (!around_.reach.usesRendezvous()) return std::nullopt;
        return Patience{kRendezvousLimit, {Code::RendezvousTimedOut}};
    }
    [[nodiscard]] std::optional<Message> diagnose(const PeerKey& peer,
                                                  Duration tried) const override {
        if (around_.reach.level(false) == Reachability::Offline)
            return Message{Code::YouAreOffline};
        if (tried < kSeemsOffAfter || !around_.reach.usesRendezvous()) return std::nullopt;
        return Message{around_.reach.hasAnswered(peer, tried) ? Code::PhoneOnButNoPath
                                                              : Code::PhoneSeemsOff};
    }
    [[nodiscard]] const Overlay& overlay() const override { return around_.onion.outer(); }

private:
    Dialers::Surroundings around_;
};

/// For a test of the sound, which stays on this computer and so has nothing to hide.
class LoopbackDialer final : public Dialer {
public:
    explicit LoopbackDialer(Overlay& outer) : outer_(outer) {}

    std::shared_ptr<Channel> open(TimePoint now, const Target& target, bool /*mayRing*/,
                                  ChannelHandler& handler) override {
        outer_.links().connect(now, target.peer(), target.link.addresses);
        return openOn(outer_, now, target, handler);
    }
    [[nodiscard]] Directory* directory() override { return nullptr; }
    [[nodiscard]] const Overlay& overlay() const override { return outer_; }

private:
    Overlay& outer_;
};

/// For a node that always hides.
class OnionDialer : public Dialer {
public:
    OnionDialer(OnionOverlay& onion, Directory& directory) : onion_(onion), directory_(directory) {}

    std::shared_ptr<Channel> open(TimePoint now, const Target& target, bool /*mayRing*/,
                                  ChannelHandler& handler) override {
        onion_.seek(now, hintsOf(target.link), Reach::Urgency::Waiting);
        return openOn(onion_.overlay(), now, target, handler);
    }
    [[nodiscard]] Directory* directory() override { return &directory_; }
    [[nodiscard]] Introduction introduce(const CallPolicy& policy, bool mayRing) const override {
        if (onion_.isLasting()) return Dialer::introduce(policy, mayRing);
        return {policy.nameAlone(), policy.nameAlone(), true};
    }
    [[nodiscard]] const Overlay& overlay() const override { return onion_.overlay(); }
    [[nodiscard]] std::size_t circuitHops() const override { return onion_.hops(); }
    [[nodiscard]] std::vector<PathStatus> paths(const PeerKey& peer) const override {
        return onion_.paths(peer);
    }

private:
    OnionOverlay& onion_;
    Directory& directory_;
};

/// For one hidden call of an open node, with circuits and look-ups of its own.
class SessionDialer final : public OnionDialer {
public:
    SessionDialer(std::shared_ptr<OnionOverlay> session, std::unique_ptr<Directory> directory)
        : OnionDialer(*session, *directory),
          session_(std::move(session)),
          directory_(std::move(directory)) {}

    [[nodiscard]] bool isNodeWide() const override { return false; }
    void advance(TimePoint now) override {
        if (now >= nextDeadline()) directory_->advance(now);
    }
    [[nodiscard]] TimePoint nextDeadline() const override { return directory_->nextDeadline(); }

private:
    std::shared_ptr<OnionOverlay> session_;
    std::unique_ptr<Directory> directory_;
};

}  // namespace

Dialer::Introduction Dialer::introduce(const CallPolicy& policy, bool mayRing) const {
    return {policy.ownLink(mayRing), policy.linkForHint(), false, mayRing};
}

Dialers::Dialers(const Surroundings& around) : around_(around) {
    if (OnionOverlay* own = around.onion.own()) {
        node_ = std::make_shared<OnionDialer>(*own, around.directory);
    } else {
        node_ = std::make_shared<OpenDialer>(around);
    }
}

Result<std::shared_ptr<Dialer>> Dialers::choose(TimePoint now, const Target& target,
                                                bool isSoundTest, std::size_t hops) {
    const auto& addresses = target.link.addresses;
    const auto isHere = [&](const Address& address) {
        return address.isLoopback() ||
               (around_.boundTo && std::ranges::equal(address.ip(), around_.boundTo->ip()));
    };
    if (isSoundTest && hops == 0 && !addresses.empty() && std::ranges::all_of(addresses, isHere))
        return std::make_shared<LoopbackDialer>(around_.onion.outer());
    const bool alwaysHides = around_.onion.own() != nullptr;
    if (!alwaysHides && hops == 0) return node_;
    if (!around_.onion.hasRelays()) return failure(explain(CloseReason::NoCircuit));
    if (alwaysHides) return node_;
    const auto session = around_.onion.session(now, hops);
    return std::make_shared<SessionDialer>(
        session, around_.directory.forLookUpsAt(session->overlay().mesh()));
}

}  // namespace sotto
