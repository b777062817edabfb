#pragma once

#include "metrics/call_report.h"

namespace sotto::cli {

/// One sentence with the whole delay of each direction.
std::string delaySummary(const CallReport& report);

/// A table of one direction's delay by stage, with its packet counts below.
std::string delayTable(const DirectionReport& direction);

}  // namespace sotto::cli
