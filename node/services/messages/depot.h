#pragma once

#include <list>

#include "base/token_bucket.h"
#include "services/messages/context.h"
#include "services/messages/frame_link.h"

namespace sotto {

Port depotPort();

/// A relay's store of sealed notes and parcels, for a week. Whoever knows a place may read and
/// empty it. The store is in the relay's profile, so it outlasts a restart.
class Depot final : private PortListener, private FrameHandler {
public:
    static constexpr std::size_t kMaxBytes = 64'000'000;
    static constexpr std::size_t kMaxItems = 16'000;
    /// One IPv4 address or IPv6 network may take this part of either limit.
    static constexpr std::size_t kShares = 8;
    static constexpr std::size_t kMaxVisits = 32;
    static constexpr int kMaxPlacesAsked = 64;

    struct Surroundings {
        Overlay& overlay;
        const Directory& directory;
        DirectoryHost& host;
    };

    explicit Depot(const Surroundings& around) : around_(around) {
        around_.overlay.listen(depotPort(), this);
    }
    Depot(const Depot&) = delete;
    Depot& operator=(const Depot&) = delete;
    ~Depot() override { around_.overlay.listen(depotPort(), nullptr); }

    void onProfileChanged(TimePoint now);
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;
    [[nodiscard]] std::uint64_t dropped() const { return dropped_; }

private:
    struct Visit {
        Visit(TimePoint now, std::shared_ptr<Channel> channel) : link(now, std::move(channel)) {}

        FrameLink link;
        std::uint64_t source = 0;
        /// What it has put, until that is on the disk.
        std::optional<std::pair<Hash, Deposit>> storing;
    };

    ChannelHandler* onChannel(TimePoint now, const std::shared_ptr<Channel>& channel) override;
    void onReliable(TimePoint now, Channel& channel, ByteView message) override;
    void onAcknowledged(TimePoint now, Channel& channel) override;
    void onClosed(TimePoint now, Channel& channel, CloseReason reason) override;

    [[nodiscard]] Visit* on(const Channel& channel);
    [[nodiscard]] std::uint64_t sourceOf(const PeerKey& peer) const;
    [[nodiscard]] bool hasRoom(const Hash& place, const Deposit& deposit) const;
    void answer(TimePoint now, Visit& visit, ByteView frame);
    void dropExpired();

    Surroundings around_;
    std::list<Visit> visits_;
    TimePoint sweepAt_{};
    TokenBucket writes_{{200, 50ms}};
    std::uint64_t dropped_ = 0;
};

}  // namespace sotto
