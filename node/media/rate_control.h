#pragma once

#include "media/loss_meter.h"

namespace sotto {

/// Works out from feedback how much the path can carry.
///
/// A full queue shows as delay that stands while less arrives than is sent; the rate of arrival is
/// then the path's capacity. Loss without that is random, and calls for more bits, not fewer.
/// Under a limit, a pair of packets sent back to back now and then tells whether it has lifted,
/// without filling the queue to find out.
class RateControl {
public:
    /// Of our own recent packets. Every rate here is in kbit/s, with all headers.
    struct Sending {
        double rate = 0;
        std::size_t packetBytes = 0;
    };
    /// How the path is doing just now.
    struct Reading {
        double sent = 0;
        double arriving = 0;
        bool isQueued = false;
        double probe = 0;  ///< the latest; infinite if it came faster than feedback can say
    };

    void add(TimePoint now, const Feedback& feedback, const Sending& sending);

    /// Feedback begins afresh after a hold. The capacity and the loss are kept.
    void resume();

    /// So many streams may pass the same bottleneck, whose whole width a probe measures.
    /// With `isLimited`, it probes for the Uplink though it has found no limit itself.
    void setSharers(std::size_t sharers, bool isLimited) {
        sharers_ = static_cast<double>(sharers);
        probesAlways_ = isLimited;
    }
    /// Nothing without recent feedback.
    [[nodiscard]] std::optional<Reading> reading(TimePoint now) const;

    /// The rate that the path can sustain; nothing if no limit is known.
    [[nodiscard]] std::optional<double> limit() const;
    /// The share of limit() to use now: below 1 while a queue is being drained.
    [[nodiscard]] double throttle() const;
    [[nodiscard]] const LossMeter& loss() const { return loss_; }

    /// True when a probe should follow the packet just sent.
    bool takeProbe(TimePoint now);

private:
    struct Sample {
        TimePoint at{};
        Duration transit{};
        double arriving = 0;
        Sending sending{};
    };

    [[nodiscard]] const Sample& back(std::size_t age) const;
    [[nodiscard]] Duration waitOf(const Sample& sample) const;
    [[nodiscard]] Duration queueAt(std::size_t age) const;
    [[nodiscard]] double arriving() const;
    [[nodiscard]] bool overloaded() const;
    void trackBaseline(TimePoint now);
    void cut(TimePoint now);
    void drain(TimePoint now);
    void watchLoss(TimePoint now);
    void useProbe(TimePoint now, double rate);

    LossMeter loss_;
    std::array<Sample, 12> samples_{};
    std::size_t count_ = 0;
    /// The quickest sample of this period and of the one before.
    std::array<Sample, 2> baselines_{};
    TimePoint baselineEnds_{};
    Duration threshold_{};

    std::optional<double> capacity_;
    std::optional<double> capacityBefore_;
    double sharers_ = 1;
    bool probesAlways_ = false;
    double lastProbe_ = 0;
    bool draining_ = false;
    TimePoint cutAt_{};
    Duration queueAtCut_{};
    TimePoint blameQueueUntil_{};

    std::optional<TimePoint> heavyLossSince_;
    std::optional<double> lossAtCut_;
    TimePoint noLossCutUntil_{};

    TimePoint probeAt_{};
    Duration probeInterval_{};
    int goodProbes_ = 0;       ///< in a row
    double slowestProbe_ = 0;  ///< of those, back to the one that last raised the capacity
    std::optional<TimePoint> raisedAt_;
};

}  // namespace sotto
