#pragma once

#include <optional>

#include "base/time.h"
#include "metrics/call_report.h"

namespace sotto {

/// Measures for how long no voice at all has arrived, in each direction of one stream.
///
/// Our own direction is known in two ways. The listener tells of each silence once it is over.
/// Before that, packets of theirs that carry no feedback show that they are hearing nothing.
class SilenceMeter {
public:
    /// A silence that still lasts counts from this length, and older reports are stale. Shorter
    /// gaps also come from lost feedback, or from a hang-up that is still on its way.
    static constexpr Duration kNoticedAfter = 1500ms;

    /// The silences as a listener reports them.
    struct Tally {
        Duration total{};
        Duration latest{};
    };

    /// The stream was running at this time. Its clock stops with the last call, as on hold.
    void advance(TimePoint now) { now_ = now; }
    [[nodiscard]] TimePoint now() const { return now_; }
    /// Voice is due from now on, though none has come yet.
    void expect(TimePoint now);
    /// For each of their packets, with the serial number of its feedback if it has any.
    void heard(TimePoint now, std::optional<std::uint8_t> feedbackSerial);
    /// `isFinal` if it came with their hang-up.
    void told(const Tally& tally, bool isFinal);

    /// Each is nothing while it is unknown.
    [[nodiscard]] std::optional<Silence> incoming() const;
    [[nodiscard]] std::optional<Silence> outgoing() const;
    /// Of the incoming silences that are over, or with `all` the one that lasts too.
    [[nodiscard]] Tally tally(bool all) const;

private:
    struct Past {
        Tally tally;
        TimePoint endedAt{};

        void add(TimePoint now, Duration length);
    };

    [[nodiscard]] Silence describe(const Past& past, Duration lasting) const;
    /// Each is zero until it is noticed.
    [[nodiscard]] Duration lastingIncoming() const;
    [[nodiscard]] Duration lastingOutgoing() const;

    TimePoint now_{};
    std::optional<TimePoint> heardAt_;
    bool hasHeard_ = false;
    std::optional<std::uint8_t> serial_;
    Duration unconfirmed_{};  ///< for how long their packets have come without feedback
    Past incoming_;
    Past inferred_;
    Past told_;
    bool isToldAll_ = false;
};

}  // namespace sotto
