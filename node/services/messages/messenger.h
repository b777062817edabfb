#pragma once

#include "identity/policy/contact_listener.h"
#include "services/messages/courier.h"

namespace sotto {

struct MessageSettings {
    /// False for a node whose profile is only a copy: what it took would be lost.
    bool isOn = true;
    Courier::Duties duties{};
};

/// A node's messages: keeps a Courier for the identity in use, and tells of what arrives.
class Messenger final : public ContactListener {
public:
    Messenger(DeliveryContext context, EventSink& events, const MessageSettings& settings);

    void setAnnounces(TimePoint now, bool announces);
    void onProfileChanged(TimePoint now);
    /// Delivers nothing from now on.
    void close();

    void onReachable(TimePoint now, const Computer& other) override;
    void onOnline(TimePoint now, const Computer& other) override;
    void onSought(TimePoint now, const ZoneKey& zone) override;
    void onUnheardCall(TimePoint now, const ZoneKey& zone, WallTime date) override;
    void onFreshStart(TimePoint now) override;

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;
    [[nodiscard]] std::uint64_t dropped() const { return *context_.dropped; }

private:
    [[nodiscard]] bool isWanted() const;
    void tellOfArrivals(const Identity& before);

    DeliveryContext context_;
    EventSink& events_;
    MessageSettings settings_;
    std::shared_ptr<const ProfileSnapshot> seen_;
    /// Nothing is delivered while a message that must stay hidden could leave in the open.
    bool holdsBack_;
    bool isGivingUp_ = false;
    std::optional<Courier> courier_;
};

}  // namespace sotto
