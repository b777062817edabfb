#pragma once

#include <set>

#include "services/messages/context.h"
#include "services/messages/frame_link.h"

namespace sotto {

namespace messages {
class Frame;
}

/// One channel between two contacts' computers. After the two have proved their keys it is the same
/// in both directions: the chains of notes are brought into step, and then what waits is sent.
///
/// It acts on the profile as it is on the disk, so it confirms nothing that a crash could undo.
class Exchange {
public:
    /// With `other`, it is ours and goes to that computer.
    Exchange(TimePoint now, DeliveryContext& context, std::shared_ptr<Channel> channel,
             const std::optional<Computer>& other)
        : context_(context),
          link_(now, std::move(channel)),
          other_(other),
          isOurs_(other.has_value()) {}

    void greet(TimePoint now);
    void receive(TimePoint now, ByteView piece);
    /// Sends what the profile and the channel now allow.
    void pump(TimePoint now);
    /// Says on our messages why they wait.
    void explain(Code reason) const;

    [[nodiscard]] FrameLink& link() { return link_; }
    [[nodiscard]] const FrameLink& link() const { return link_; }
    [[nodiscard]] const std::optional<Computer>& other() const { return other_; }
    [[nodiscard]] bool isOurs() const { return isOurs_; }
    [[nodiscard]] bool isProven() const { return isProven_; }
    /// Whether it waits to learn that their computer has not been removed, and so needs pump().
    [[nodiscard]] bool awaitsClearing() const { return isProven_ && !isCleared_; }

private:
    void sendProof(TimePoint now, signals::IdentityProof::Role role, std::string line);
    void onGreeting(TimePoint now, const messages::Frame& frame);
    void onChains(const messages::Frame& frame);
    void onEntry(TimePoint now, const messages::Frame& frame);
    void onIds(const messages::Frame& frame);
    void sendWaiting(TimePoint now);
    void sendChains(TimePoint now, const Conversation& conversation);
    void sendReceipts(TimePoint now, const Conversation& conversation);
    void sendEntries(TimePoint now);
    void change(std::function<void(Identity&, const Computer&)> edit);

    DeliveryContext& context_;
    FrameLink link_;
    std::optional<Computer> other_;
    const bool isOurs_;
    bool isProven_ = false;
    bool isCleared_ = false;

    std::string chainsSent_;
    std::uint64_t theyWriteAt_ = 0;
    std::uint64_t theyReadAt_ = 0;
    Hash ourOffer_;
    Hash theirOffer_;
    std::set<MessageId> sent_;
    std::set<MessageId> unconfirmed_;  ///< theirs, on the way to our disk
    bool hasClearedReceipts_ = false;
    /// Counts the changes that it has asked for and that have not been made.
    std::shared_ptr<char> changes_ = std::make_shared<char>();
};

}  // namespace sotto
