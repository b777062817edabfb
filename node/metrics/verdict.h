#pragma once

#include "base/message.h"
#include "metrics/call_report.h"

namespace sotto {

struct Verdict {
    enum class Grade : std::uint8_t { Unknown, Poor, Fair, Good };
    Grade grade = Grade::Unknown;
    /// What is wrong, on whose side, and what to try.
    Message sentence;
};

/// Judges the last few seconds while the call lasts, and the whole call afterwards.
Verdict verdictOf(const CallReport& report);

}  // namespace sotto
