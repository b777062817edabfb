#pragma once

#include "cli/commands.h"

namespace sotto::cli {

/// What `call` and `answer` both do with a node's events: tell the user, write the report, and
/// work out the exit status.
class CallObserver {
public:
    explicit CallObserver(const Request& request) : request_(request) {}

    void observe(const Event& event);
    /// Hangs up, lets the node finish its files, and observes what that brings.
    void shutDown(std::unique_ptr<Node> node, Inbox& inbox);

    /// Whether the latest call has got as far as voice passing both ways.
    [[nodiscard]] bool connected() const { return connected_; }
    [[nodiscard]] bool anyEnded() const { return anyEnded_; }
    /// Failed if a file could not be written, or if `callMatters` and the latest call failed.
    [[nodiscard]] Exit status(bool callMatters) const;

private:
    void onChanged(const CallChanged& change);
    void onEnded(const CallEnded& end);

    const Request& request_;
    CallId current_ = 0;
    bool connected_ = false;
    bool anyEnded_ = false;
    bool callFailed_ = false;
    bool fileFailed_ = false;
};

}  // namespace sotto::cli
