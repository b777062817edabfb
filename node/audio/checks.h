#pragma once

#include "api/check.h"

namespace sotto {

// Each runs made-up sound through the library that is loaded now.
Check checkCodec();
Check checkNeuralConcealment();
Check checkEchoCanceller();

}  // namespace sotto
