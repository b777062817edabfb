#pragma once

#include <QColor>

#include "metrics/stage.h"

namespace sotto::ui {

enum class Shade : std::uint8_t { Light, Dark, Contrast };

/// Every colour in the program. Text has a contrast of at least 4.5:1 on what it is drawn on.
struct Theme {
    QColor window;
    QColor card;
    QColor sunken;  ///< fields, and the track of a bar
    QColor line;    ///< between things
    QColor edge;    ///< around controls
    QColor text;
    QColor quietText;
    QColor accent;
    QColor danger;
    QColor onFill;  ///< text on `accent` or `danger`
    QColor warningGround;
    QColor goodGround;
    QColor chosen;  ///< behind the selected row or tab
    std::array<QColor, kLayerCount> layers;
    // A call has the same dark backdrop in every shade.
    QColor stage{0x0E1A1C};
    QColor stageGlow{0x17403D};
    QColor stageControl{0x3A4A4D};
    QColor stageText{0xFFFFFF};
    QColor stageQuiet{0xBCCBCB};
    QColor stageAccent{0x6FE0CB};
    QColor stageDanger{0xFFB4AB};
    QColor answer{0x1B8443};
    QColor hangUp{0xD92D20};

    static Theme of(Shade shade);
    /// For a widget that paints itself.
    static Theme current();
    [[nodiscard]] QColor colourOf(Layer layer) const;
    /// The ground of an avatar and the ink on it, for any number.
    [[nodiscard]] std::pair<QColor, QColor> avatarColours(std::size_t number) const;
};

/// The desktop's preference, as far as Qt's palette shows it. Ask before applyTheme(), which
/// replaces that palette.
Shade systemShade();

/// Styles the whole application. Widgets choose their look with the property `role`.
void applyTheme(Shade shade);

}  // namespace sotto::ui
