#pragma once

#include "identity/policy/call_policy.h"
#include "identity/policy/contact_listener.h"
#include "identity/policy/target.h"
#include "net/overlay/overlay.h"

namespace sotto {

/// Knows which contacts are there. Two who have each other as contacts keep a channel open between
/// each two of their computers, on which both have proved their keys; nothing else counts as
/// online, and nothing is published.
class PresenceWatch : private ChannelHandler {
public:
    /// Contacts that we try to reach: the latest to call or be called, then the others.
    static constexpr std::size_t kMaxSought = 200;
    /// The limit on watched contacts, including those who connect to us.
    static constexpr std::size_t kMaxWatched = 1000;

    /// Without `seeks` it only answers, and on a metered connection it declines.
    PresenceWatch(Overlay& overlay, Reach& reach, Directory& directory, CallPolicy& policy,
                  ContactListener& listener, EventSink& events, bool seeks)
        : overlay_(overlay),
          reach_(reach),
          directory_(directory),
          policy_(policy),
          listener_(listener),
          events_(events),
          seeks_(seeks && !reach.isMetered()) {}

    void onProfileChanged(TimePoint now);
    void setSeeks(TimePoint now, bool seeks);
    /// Cuts short the pause after a failed try, for one peer or for all.
    void retry(TimePoint now, const PeerKey& peer);
    void retryAll(TimePoint now);
    /// The channel's handler must pass on its onClosed().
    void onHello(TimePoint now, std::shared_ptr<Channel> channel,
                 const signals::IdentityProof& hello);
    void onClosed(TimePoint now, Channel& channel, CloseReason reason) override;
    /// False unless it is a photo from a contact who has proved their key on that channel.
    bool takePhoto(TimePoint now, const Channel& channel, const signals::Signal& signal);
    void close();

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return deadline_; }

private:
    struct Watched {
        ContactUri link{};      ///< as in the snapshot
        TimePoint greetedAt{};  ///< when `theirs` came
        bool sought = false;
        Presence presence = Presence::Unknown;
        std::shared_ptr<Channel> ours{};
        std::shared_ptr<Channel> theirs{};
        bool welcomed = false;
        TimePoint dueAt{};  ///< for the next try, or the end of this one
        Duration pause{};
        std::optional<Hash> photoSeen{};  ///< ours, as they have it; nothing if they take none
        TimePoint maySearchAt{};          ///< for its zone, in the Mainline DHT
        std::optional<ComputerList> listSeen{};  ///< ours, as we have last shown it
    };
    using Entry = std::map<Computer, Watched>::value_type;

    void onTunnelReady(TimePoint now, Channel& channel) override;
    void onEstablished(TimePoint /*now*/, Channel& /*channel*/) override {}
    void onReliable(TimePoint now, Channel& channel, ByteView message) override;
    void onUnreliable(TimePoint /*now*/, Channel& /*channel*/, Packet& /*message*/) override {}

    [[nodiscard]] std::set<ZoneKey> chooseSought() const;
    [[nodiscard]] Entry* on(const Channel& channel);
    void seek(TimePoint now, Entry& entry);
    void sendPhoto(TimePoint now, Watched& watched);
    void dropSecond(TimePoint now, Watched& watched);
    void giveUp(TimePoint now, Entry& entry, Presence verdict);
    void drop(Entry& entry);
    void set(Entry& entry, Presence presence);
    /// That of whichever of their computers is the most present.
    [[nodiscard]] Presence presenceOf(const ZoneKey& zone) const;
    void sendList(TimePoint now, Watched& watched);
    /// They have proved their key on that channel.
    void onProven(TimePoint now, Entry& entry, const Channel& channel);

    Overlay& overlay_;
    Reach& reach_;
    Directory& directory_;
    CallPolicy& policy_;
    ContactListener& listener_;
    EventSink& events_;
    bool seeks_;
    ZoneKey identity_;
    std::pair<Bytes, Hash> photo_;  ///< our own, and its hash
    std::map<Computer, Watched> watched_;
    TimePoint deadline_ = kNever;
    TokenBucket searches_{{8, 30min}};
};

}  // namespace sotto
