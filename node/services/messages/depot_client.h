#pragma once

#include <deque>
#include <map>

#include "services/messages/context.h"
#include "services/messages/frame_link.h"

namespace sotto {

namespace messages {
class DepotAnswer;
class DepotRequest;
}  // namespace messages

/// Asks relays' depots, each one thing at a time.
class DepotClient final : private FrameHandler {
public:
    static constexpr std::size_t kMaxRelays = 16;

    struct Question {
        /// Called when its turn has come.
        std::function<void(messages::DepotRequest&)> write;
        /// Gets null if no answer came.
        std::function<void(TimePoint, const messages::DepotAnswer*)> answered{};
    };

    explicit DepotClient(DeliveryContext& context) : context_(context) {}

    /// Calls nothing back before it returns.
    void ask(TimePoint now, const RelayHint& relay, Question question);

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    struct Visit {
        std::vector<Address> addresses;
        std::deque<Question> questions;
        std::optional<FrameLink> link;
        bool isAsking = false;
    };

    void onReliable(TimePoint now, Channel& channel, ByteView message) override;
    void onAcknowledged(TimePoint now, Channel& channel) override;
    void onClosed(TimePoint now, Channel& channel, CloseReason reason) override;
    void open(TimePoint now, const PeerKey& relay, Visit& visit);

    DeliveryContext& context_;
    std::map<PeerKey, Visit> visits_;
    TimePoint deadline_ = kNever;
};

}  // namespace sotto
