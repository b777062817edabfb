#pragma once

#include <QString>

namespace sotto::ui {

struct PluginReport {
    bool usable = false;
    QString text;  ///< one line for packagers, in English
};

/// Loads each of Qt's plugins that can show a window. Needs an application, but no display.
PluginReport checkPlugins();

}  // namespace sotto::ui
