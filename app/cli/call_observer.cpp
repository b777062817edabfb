#include "cli/call_observer.h"

#include "cli/breakdown.h"
#include "cli/console.h"
#include "cli/json_output.h"
#include "cli/listing.h"
#include "cli/messages.h"
#include "cli/report_file.h"
#include "common/process.h"

namespace sotto::cli {

void CallObserver::observe(const Event& event) {
    if (const auto* change = std::get_if<CallChanged>(&event)) {
        onChanged(*change);
    } else if (const auto* end = std::get_if<CallEnded>(&event)) {
        onEnded(*end);
    } else if (const auto* asked = std::get_if<ContactRequested>(&event)) {
        printProgress(nameOf(asked->person) +
                      " asks to become a contact; see \"contacts requests\".");
    } else if (const auto* group = std::get_if<GroupChanged>(&event)) {
        for (const std::string& line : members_.linesFor(*group)) printProgress(line);
    } else if (const auto* arrived = std::get_if<MessageArrived>(&event)) {
        printProgress(describe(*arrived));
    } else if (const auto* devices = std::get_if<DevicesChanged>(&event)) {
        printProgress(describe(*devices));
    } else if (const auto* notice = std::get_if<Notice>(&event)) {
        printProgress(notice->message.text());
        if (notice->topic == Notice::Topic::File && notice->trouble) fileFailed_ = true;
    }
}

void CallObserver::shutDown(std::unique_ptr<Node> node, Inbox& inbox) {
    node.reset();
    for (const Event& event : inbox.drain()) observe(event);
}

Exit CallObserver::status(bool callMatters) const {
    return fileFailed_ || (callMatters && callFailed_) ? Exit::Failed : Exit::Done;
}

void CallObserver::onChanged(const CallChanged& change) {
    const bool isNew = change.call != current_;
    if (isNew) connected_ = false;
    if (isNew) protection_ = Protection::Unknown;
    current_ = change.call;
    hasRung_ = hasRung_ || change.state != CallState::Dialling;

    if (isNew && change.state != CallState::Dialling) {
        printProgress(Message{"A call from %1.", {nameOf(change.person)}}.text());
    }
    if (const auto weakness = weaknessOf(change);
        weakness && std::exchange(protection_, change.protection) != change.protection)
        printProgress(*weakness);
    switch (change.state) {
        case CallState::Dialling:
            // In a log, a call that never rang leaves its cause and nothing else.
            if (stderrIsTerminal()) printProgress("Calling...");
            break;
        case CallState::RingingThere: printProgress("Ringing..."); break;
        case CallState::RingingHere:
        case CallState::Held:
        case CallState::Connecting: break;
        case CallState::HeldThere: printProgress("You have been put on hold."); break;
        case CallState::Reconnecting: printProgress("Reconnecting..."); break;
        case CallState::Connected:
            if (connected_) printProgress("Voice is back.");
            connected_ = true;
            break;
    }
}

void CallObserver::onEnded(const CallEnded& end) {
    anyEnded_ = true;
    members_.forget(end.call);
    callFailed_ = end.failed();
    if (const auto written = writeReportFile(request_.report, end.report); !written) {
        fail(written.error());
        fileFailed_ = true;
    }
    live_.finish(end.report);
    if (connected_) printProgress(delaySummary(end.report));
    printProgress(end.reason.text());
    if (request_.json) printResult(callAsJson(end));
}

}  // namespace sotto::cli
