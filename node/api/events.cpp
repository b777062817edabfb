#include "api/events.h"

namespace sotto {

bool CallEnded::failed() const {
    return report.outcome != CallOutcome::Completed && report.outcome != CallOutcome::Cancelled;
}

}  // namespace sotto
