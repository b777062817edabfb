#pragma once

#include "cli/inbox.h"
#include "metrics/call_log.h"

namespace sotto::cli {

/// The breakdown of a call as one screen of text.
std::string liveScreen(const CallLog& log);

/// Shows that screen on stderr while a command waits for events: redrawn in place on a terminal,
/// and otherwise printed every few seconds.
class LiveView {
public:
    explicit LiveView(bool wanted) : wanted_(wanted) {}

    /// As Inbox::wait().
    std::optional<Event> wait(Inbox& inbox, const Node& node,
                              std::optional<Inbox::Clock::time_point> deadline = std::nullopt);
    /// Leaves the whole call's figures on screen.
    void finish(const CallReport& report);

private:
    void add(const CallReport& report);
    void erase();

    bool wanted_;
    CallLog log_;
    Inbox::Clock::time_point nextAt_{};
    unsigned reports_ = 0;
    std::ptrdiff_t linesShown_ = 0;
};

}  // namespace sotto::cli
