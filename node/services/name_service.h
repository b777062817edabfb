#pragma once

#include "identity/policy/local_endpoints.h"
#include "identity/signals/signals.h"

namespace sotto {

/// Passes name blocks between contacts. It answers for the identity in use, with that zone's own
/// blocks and the apexes of its public contacts, which anyone who knows the zone may look up.
class NameService final : public Keepers, private PortListener, private ChannelHandler {
public:
    static constexpr std::size_t kMaxExchanges = 32;

    NameService(Overlay& overlay, Reach& reach, Directory& directory);
    NameService(const NameService&) = delete;
    NameService& operator=(const NameService&) = delete;
    ~NameService() override;

    void onProfileChanged();
    bool ask(TimePoint now, const ZoneKey& keeper, const ZoneKey& zone, const std::string& label,
             Done done) override;

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    /// A question of ours if it has `done`, and otherwise somebody else's.
    struct Exchange {
        std::shared_ptr<Channel> channel;
        TimePoint until;
        Done done{};
        ContactUri keeper{};
        Hash tag{};
        std::optional<Bytes> answer{};
        bool hasQuestion = false;
    };

    ChannelHandler* onChannel(TimePoint now, const std::shared_ptr<Channel>& channel) override;
    void onEstablished(TimePoint /*now*/, Channel& /*channel*/) override {}
    void onReliable(TimePoint now, Channel& channel, ByteView message) override;
    void onUnreliable(TimePoint /*now*/, Channel& /*channel*/, Packet& /*message*/) override {}
    void onClosed(TimePoint now, Channel& channel, CloseReason reason) override;

    void open(TimePoint now, Exchange& exchange);
    [[nodiscard]] Exchange* on(const Channel& channel);
    /// Whether it has no channel, and one could be opened now.
    [[nodiscard]] bool mayReopen(const Exchange& exchange) const;

    Overlay& overlay_;
    Reach& reach_;
    Directory& directory_;
    Port port_;
    std::list<Exchange> exchanges_;
};

}  // namespace sotto
