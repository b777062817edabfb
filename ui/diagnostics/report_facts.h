#pragma once

#include "ui/bridge/diagnostics.h"
#include "ui/diagnostics/facts.h"

namespace sotto::ui {

/// A call's report and the node's status as tables.
class ReportFacts {
    Q_DECLARE_TR_FUNCTIONS(ReportFacts)

public:
    using Facts = std::vector<Fact>;

    /// Name, now, median, p95, p99, worst and source: the total, and then each layer with its
    /// stages.
    static Facts delays(const DirectionReport& direction, CallOutcome outcome);
    /// Cause, time, direction and extra delay. The latest first.
    static Facts outliers(const CallReport& report);
    /// Name, transport and round trip: each way with its hops.
    static Facts route(const CallReport& report);
    /// Name, outgoing and incoming.
    static Facts packets(const CallReport& report);
    /// Name and time.
    static Facts setup(const CallReport& report);
    /// Layer, median, worst and lost.
    static Facts pings(const std::vector<Diagnostics::Pings>& pings, bool running);
    /// Name, state and round trip.
    static Facts node(const NodeStatus& status);

private:
    static QStringList packetsOf(const DirectionReport& direction);
};

}  // namespace sotto::ui
