#pragma once

#include <QIcon>

namespace sotto::ui {

/// A voice's waveform on a rounded square, painted at each usual size.
QIcon appIcon();

}  // namespace sotto::ui
