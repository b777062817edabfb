#pragma once

#include <QPushButton>

#include "ui/theme/glyphs.h"

namespace sotto::ui {

/// A control on a call's backdrop: a disc with a glyph, over its text.
class RoundButton : public QPushButton {
public:
    RoundButton(const char* name, const QString& text, Glyph glyph,
                QColor Theme::*fill = &Theme::stageControl);

    void setGlyph(Glyph glyph);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Glyph glyph_;
    QColor Theme::*fill_;
};

}  // namespace sotto::ui
