#pragma once

#include "identity/contacts/directory.h"
#include "net/route/relay_meter.h"

namespace sotto {

/// Keeps a relay's daily count in the profile, so that a restart does not begin a new day.
class RelayAccount {
public:
    RelayAccount(RelayMeter& meter, RelayUsage stored, const Calendar& calendar,
                 DirectoryHost& directoryHost)
        : meter_(meter), stored_(stored), calendar_(calendar), directoryHost_(directoryHost) {}

    /// The first call hands the stored count to the meter.
    void advance(TimePoint now);
    void close(TimePoint now);

private:
    void store(TimePoint now, std::uint64_t bytes);

    RelayMeter& meter_;
    RelayUsage stored_;
    TimePoint storedDayEnds_ = kNever;  ///< by the meter's clock; never before the first advance()
    const Calendar& calendar_;
    DirectoryHost& directoryHost_;
};

}  // namespace sotto
