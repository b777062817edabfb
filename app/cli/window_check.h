#pragma once

#include "api/check.h"

namespace sotto::cli {

/// Has the window's program, if it lies beside this one, load its plugins. Needs no display.
Check checkWindow();

}  // namespace sotto::cli
