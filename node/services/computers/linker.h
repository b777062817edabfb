#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "api/event_sink.h"
#include "crypto/cpace.h"
#include "identity/contacts/computer_edits.h"
#include "identity/contacts/directory.h"
#include "net/reach/reach.h"
#include "services/computers/linking_code.h"

namespace sotto {
namespace computers {
class LinkingFrame;
}

/// Links two computers, at either end. It runs in a node with passing keys, beside the profile's
/// own: at the new computer those of the code's meeting place.
class Linker final : private PortListener, private ChannelHandler {
public:
    static constexpr Duration kCodeLife = 10min;
    /// For the new computer to be found.
    static constexpr Duration kJoinPatience = 90s;
    static constexpr Duration kWordsPatience = 5min;

    struct Task {
        LinkingCode code;
        ContactUri place;  ///< the link of the code's meeting place
        bool joins = false;
        LinkingOptions options;
        PeerSecret device;
        ContactUri own;  ///< the name of this computer, and where its own node is
        /// Changes the real profile. It is called in the background.
        std::function<Result<>(const ProfileChange&)> change;
    };

    struct Surroundings {
        Overlay& overlay;
        Reach& reach;
        DirectoryHost& host;
        const Calendar& calendar;
        Random& random;
        EventSink& events;
    };

    explicit Linker(const Surroundings& around) : around_(around) {}
    Linker(const Linker&) = delete;
    Linker& operator=(const Linker&) = delete;
    ~Linker() override;

    /// At most once.
    void start(TimePoint now, Task task);
    /// The user has compared the words.
    void confirm(TimePoint now, bool match);
    void close(TimePoint now) { confirm(now, false); }

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    enum class Stage : std::uint8_t { Idle, Meeting, Proving, Comparing, Storing, Over };

    ChannelHandler* onChannel(TimePoint now, const std::shared_ptr<Channel>& channel) override;
    void onEstablished(TimePoint now, Channel& channel) override;
    void onReliable(TimePoint now, Channel& channel, ByteView message) override;
    void onUnreliable(TimePoint /*now*/, Channel& /*channel*/, Packet& /*message*/) override {}
    void onClosed(TimePoint now, Channel& channel, CloseReason reason) override;

    void beginCpace();
    /// These are false for a frame that is out of place.
    bool takeAsMain(TimePoint now, const computers::LinkingFrame& frame);
    bool takeAsNew(TimePoint now, const computers::LinkingFrame& frame);
    void showWords(TimePoint now);
    void grant(TimePoint now);
    /// Makes the change in the background, and goes on unless it has failed.
    void store(ProfileChange change, std::function<void(TimePoint)> then);
    [[nodiscard]] Hash derived(std::string_view purpose) const;
    void send(TimePoint now, const computers::LinkingFrame& frame);
    void finish(TimePoint now, const std::optional<Message>& error);

    Surroundings around_;
    std::unique_ptr<Task> task_;
    Stage stage_ = Stage::Idle;
    TimePoint until_ = kNever;
    TimePoint seekAt_ = kNever;
    std::shared_ptr<Channel> channel_;
    std::unique_ptr<Cpace> cpace_;
    Secret<64> key_;
    Bytes expected_;  ///< the other end's confirmation
    bool isConfirmed_ = false;
    ContactUri other_;
    std::shared_ptr<bool> isAlive_ = std::make_shared<bool>();
};

}  // namespace sotto
