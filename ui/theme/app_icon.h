#pragma once

#include <QIcon>

namespace sotto::ui {

/// A voice's waveform on a rounded square, painted at each usual size.
QIcon appIcon();
/// A handset on a red disc, so that neither its colour nor its shape passes for the idle one.
QIcon inCallIcon();
/// The idle one with a red dot.
QIcon missedCallIcon();

}  // namespace sotto::ui
