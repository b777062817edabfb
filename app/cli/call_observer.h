#pragma once

#include "cli/commands.h"
#include "cli/groups.h"
#include "cli/live_view.h"

namespace sotto::cli {

/// What `call` and `answer` both do with a node's events: tell the user, write the report, and
/// work out the exit status.
class CallObserver {
public:
    explicit CallObserver(const Request& request) : request_(request), live_(request.live) {}

    /// As Inbox::wait(), with the live breakdown meanwhile if it was asked for.
    std::optional<Event> wait(Inbox& inbox, const Node& node,
                              std::optional<Inbox::Clock::time_point> deadline = std::nullopt) {
        return live_.wait(inbox, node, deadline);
    }
    void observe(const Event& event);
    /// Hangs up, lets the node finish its files, and observes what that brings.
    void shutDown(std::unique_ptr<Node> node, Inbox& inbox);

    /// Whether the latest call has got as far as voice passing both ways.
    [[nodiscard]] bool connected() const { return connected_; }
    [[nodiscard]] bool hasRung() const { return hasRung_; }
    [[nodiscard]] bool anyEnded() const { return anyEnded_; }
    /// Failed if a file could not be written, or if `callMatters` and the latest call failed.
    [[nodiscard]] Exit status(bool callMatters) const;

private:
    void onChanged(const CallChanged& change);
    void onEnded(const CallEnded& end);

    const Request& request_;
    LiveView live_;
    MemberNews members_;
    CallId current_ = 0;
    Protection protection_ = Protection::Unknown;
    bool connected_ = false;
    bool hasRung_ = false;
    bool anyEnded_ = false;
    bool callFailed_ = false;
    bool fileFailed_ = false;
};

}  // namespace sotto::cli
