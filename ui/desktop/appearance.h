#pragma once

#include "ui/bridge/settings.h"
#include "ui/desktop/desktop.h"

namespace sotto::ui {

/// Nothing for "system", or for a word that names no shade.
inline std::optional<Shade> shadeNamed(const QString& name) {
    const auto index = QStringList{"light", "dark", "contrast"}.indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<Shade>(index));
}

/// Keeps the theme as the user has set it, or else as the desktop has. `forced` comes before both,
/// until the user chooses another.
inline void followAppearance(SettingsStore& settings, Desktop& desktop,
                             std::optional<Shade> forced) {
    const auto apply = [&settings, &desktop, first = settings.get().appearance,
                        wanted = std::make_shared<std::optional<Shade>>(forced)] {
        if (settings.get().appearance != first) wanted->reset();
        applyTheme(
            wanted->value_or(shadeNamed(settings.get().appearance).value_or(desktop.shade())));
    };
    apply();
    QObject::connect(&desktop, &Desktop::shadeChanged, &settings, apply);
    QObject::connect(&settings, &SettingsStore::changed, &desktop,
                     [&settings, apply](const Settings& before) {
                         if (before.appearance != settings.get().appearance) apply();
                     });
}

}  // namespace sotto::ui
