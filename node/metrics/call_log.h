#pragma once

#include <deque>

#include "metrics/call_report.h"

namespace sotto {

/// One call's reports over time. Like them, it holds no address, key, name or sound.
class CallLog {
public:
    /// An hour, at two reports a second. The oldest go.
    static constexpr std::size_t kMaxMoments = 7200;

    /// In milliseconds; negative where a stage is unknown.
    using Stages = std::array<float, kStageCount>;
    struct Moment {
        double atSeconds = 0;
        Stages incoming{};
        Stages outgoing{};
    };

    void add(const CallReport& report);

    [[nodiscard]] const CallReport& latest() const { return latest_; }
    [[nodiscard]] const std::deque<Moment>& moments() const { return moments_; }

    /// The latest report as `--report` writes it, with a `timeline` besides.
    [[nodiscard]] std::string toJson() const;
    /// A row for each figure: of the summary, the set-up, the outliers and the timeline.
    [[nodiscard]] std::string toCsv() const;

private:
    CallReport latest_;
    std::deque<Moment> moments_;
};

}  // namespace sotto
