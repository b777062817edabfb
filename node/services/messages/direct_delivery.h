#pragma once

#include <list>
#include <map>

#include "base/token_bucket.h"
#include "services/messages/exchange.h"

namespace sotto {

Port messagePortOf(const ZoneKey& zone);

/// Gets an Exchange going with each contact for whom, or from whom, something waits.
class DirectDelivery final : private PortListener, private FrameHandler {
public:
    /// For ours and for others' separately.
    static constexpr std::ptrdiff_t kMaxExchanges = 16;

    /// `ended` hears of each person with whom an exchange is over.
    DirectDelivery(DeliveryContext& context, std::function<void(TimePoint, const ZoneKey&)> ended);
    DirectDelivery(const DirectDelivery&) = delete;
    DirectDelivery& operator=(const DirectDelivery&) = delete;
    ~DirectDelivery() override { context_.overlay.listen(port_, nullptr); }

    /// Tries now, and again with growing pauses while a message waits in either direction.
    void seek(TimePoint now, const Computer& other, Reach::Urgency urgency);
    /// Tries at once if it is being sought.
    void onReachable(TimePoint now, const Computer& other);
    void onProfileChanged(TimePoint now);

    [[nodiscard]] bool isConnected(const ZoneKey& zone) const;
    /// Whether they may yet answer the latest seek().
    [[nodiscard]] bool isTrying(TimePoint now, const ZoneKey& zone) const;

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    struct Attempt {
        TimePoint dueAt{};
        Duration pause{};
        TimePoint hopefulUntil{};
        Reach::Urgency urgency = Reach::Urgency::Background;
    };

    ChannelHandler* onChannel(TimePoint now, const std::shared_ptr<Channel>& channel) override;
    void onTunnelReady(TimePoint now, Channel& channel) override;
    void onReliable(TimePoint now, Channel& channel, ByteView message) override;
    void onAcknowledged(TimePoint now, Channel& channel) override;
    void onClosed(TimePoint now, Channel& channel, CloseReason reason) override;

    [[nodiscard]] Exchange* on(const Channel& channel);
    [[nodiscard]] bool isConnectedAt(const Computer& other) const;
    [[nodiscard]] bool isTryingAt(TimePoint now, const Computer& other) const;
    [[nodiscard]] bool hasExchange(const Computer& other) const;
    [[nodiscard]] bool hasWaiting(const ZoneKey& zone) const;
    void open(TimePoint now, const Computer& other, Attempt& attempt);
    /// Both ends keep the same one of two exchanges.
    void dropSecond(Exchange& proven);

    DeliveryContext& context_;
    std::function<void(TimePoint, const ZoneKey&)> ended_;
    const Port port_;
    std::list<Exchange> exchanges_;
    std::map<Computer, Attempt> attempts_;
    TimePoint attemptAt_ = kNever;
    TimePoint clearAt_ = kNever;
    /// Calls share the rendezvous's few urgent turns, and must always find one free.
    TokenBucket urgentSeeks_{{3, 1min}};
    TokenBucket visits_{{64, 100ms}};
};

}  // namespace sotto
