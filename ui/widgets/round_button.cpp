#include "ui/widgets/round_button.h"

#include <QPainter>

#include "ui/widgets/parts.h"

namespace sotto::ui {
namespace {

constexpr int kDisc = 54;
constexpr int kFocusRing = 4;

}  // namespace

RoundButton::RoundButton(const char* name, const QString& text, Glyph glyph, QColor Theme::*fill)
    : glyph_(glyph), fill_(fill) {
    setObjectName(name);
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
    setAttribute(Qt::WA_Hover);
    relabel(this, text);
}

void RoundButton::setGlyph(Glyph glyph) {
    if (std::exchange(glyph_, glyph) != glyph) update();
}

QSize RoundButton::sizeHint() const {
    return {std::max(kDisc + 16, fontMetrics().horizontalAdvance(text()) + kSmallGap),
            kDisc + 2 * kFocusRing + fontMetrics().height()};
}

void RoundButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF disc((width() - kDisc) / 2.0, kFocusRing, kDisc, kDisc);
    const QColor fill = isChecked() ? theme.stageText : theme.*fill_;
    const QColor ink = isEnabled() ? theme.stageText : theme.stageQuiet;
    painter.setPen(Qt::NoPen);
    painter.setBrush(isDown() ? fill.darker(125) : underMouse() ? fill.darker(110) : fill);
    painter.drawEllipse(disc);
    if (hasFocus()) {
        painter.setPen(QPen(theme.stageText, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(disc.adjusted(-3, -3, 3, 3));
    }
    paintGlyph(painter, glyph_, disc.adjusted(14, 14, -14, -14), isChecked() ? theme.stage : ink);
    painter.setPen(ink);
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, text());
}

}  // namespace sotto::ui
