#pragma once

#include "metrics/call_report.h"

/// The E-model of ITU-T G.107.2, for fullband speech, without its terms for echo and room noise.

namespace sotto::emodel {

struct Codec {
    double impairment = 0;  ///< Ie
    double robustness = 0;  ///< Bpl
};

/// The ITU gives no values for Opus. Ie is interpolated between those of Michael, Mittag and Möller
/// (DAGA 2021); Bpl is typical of Alahmadi, Pocta and Melvin's for constant rates and random loss.
Codec opusAt(double kbitPerSecond);

double delayImpairment(double mouthToEarMs);
double mosOf(double r);
Rating rate(const Codec& codec, double mouthToEarMs, double lossPercent);

}  // namespace sotto::emodel
