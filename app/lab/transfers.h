#pragma once

#include "lab/rig.h"

namespace sotto::lab {

/// Keeps a measurement's pipes busy: rounds of those that are timed, beside those of the load.
class Transfers {
public:
    /// From asking for the pipe.
    struct Timing {
        Duration firstByte;
        Duration lastByte;
    };

    Transfers(Rig& rig, const Measurement& measurement)
        : rig_(rig), measurement_(measurement), pipes_(measurement.parallel + measurement.load) {}

    void startLoad();
    void startRound();
    void follow(const Rig::Seen& seen);

    [[nodiscard]] bool isRoundOver() const { return running_ == 0 || error_; }
    [[nodiscard]] const std::optional<Message>& error() const { return error_; }
    [[nodiscard]] const std::vector<Timing>& timings() const { return timings_; }
    /// Jain's index of the rates of the transfers in a round, as a mean over the rounds.
    [[nodiscard]] std::optional<double> fairness() const;

private:
    struct Pipe {
        std::uint64_t size = 0;
        TimePoint began{};
        TimePoint firstByte{};
        std::uint64_t written = 0;
        std::uint64_t received = 0;
    };

    void start(std::size_t pipe, std::uint64_t size);
    void write(std::size_t pipe, std::uint64_t arrived);

    Rig& rig_;
    const Measurement& measurement_;
    std::vector<Pipe> pipes_;
    std::vector<Timing> timings_;
    std::size_t running_ = 0;
    std::optional<Message> error_;
};

}  // namespace sotto::lab
