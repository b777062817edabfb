#pragma once

#include <deque>

#include "api/event_sink.h"
#include "identity/policy/target.h"
#include "net/overlay/overlay.h"

namespace sotto {

/// Runs of round trips to one peer, at any layer, with datagrams of one size.
class Pinger : private OverlayObserver, private ChannelHandler {
public:
    /// The UDP payload of every ping and its answer: that of a voice packet on a good link.
    static constexpr std::size_t kDatagramBytes = 120;
    /// With this many unanswered, the next waits.
    static constexpr std::size_t kMaxOutstanding = 4096;

    Pinger(Overlay& overlay, EventSink& events, const Stopwatch& stopwatch);
    Pinger(const Pinger&) = delete;
    Pinger& operator=(const Pinger&) = delete;
    ~Pinger() override { overlay_.setObserver(nullptr); }

    /// Ends a run that is still going.
    void start(TimePoint now, const Target& target, const PingOptions& options);
    void stop() { finish(std::nullopt); }
    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    struct Outstanding {
        TimePoint expires{};
        TimePoint sent{};  ///< by the stopwatch
        std::optional<Duration> roundTrip{};
    };

    void onUp(TimePoint now, const PeerKey& peer, OverlayLayer layer) override;
    void onDown(TimePoint now, const PeerKey& peer, OverlayLayer layer,
                CloseReason reason) override;
    void onEcho(TimePoint now, const PeerKey& peer, OverlayLayer layer, std::uint32_t id) override;
    void onEstablished(TimePoint now, Channel& channel) override;
    void onReliable(TimePoint /*now*/, Channel& /*channel*/, ByteView /*message*/) override {}
    void onUnreliable(TimePoint now, Channel& channel, Packet& message) override;
    void onClosed(TimePoint now, Channel& channel, CloseReason reason) override;

    [[nodiscard]] bool maySend() const;
    /// Makes tunnel and link, and sets ready_ once the layer to be pinged is up.
    void prepare(TimePoint now);
    void checkReady(TimePoint now);
    void send(TimePoint now);
    void answered(TimePoint now, std::uint32_t id);
    void finish(std::optional<Message> error);

    Overlay& overlay_;
    EventSink& events_;
    const Stopwatch& stopwatch_;
    std::optional<Target> target_;
    PingOptions options_;
    std::shared_ptr<Channel> channel_;
    bool ready_ = false;
    TimePoint nextAt_{};
    TimePoint linkLimit_ =
        kNever;  ///< set while only relays lead to a peer whose link is to be pinged
    std::uint32_t sent_ = 0;
    std::uint32_t nextId_ = 0;  ///< goes on from run to run, so that a late answer is never taken
    std::deque<Outstanding> outstanding_;
};

}  // namespace sotto
