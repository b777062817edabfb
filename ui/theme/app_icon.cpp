#include "ui/theme/app_icon.h"

#include <QPainter>

#include "ui/theme/glyphs.h"

namespace sotto::ui {
namespace {

enum class Sign : std::uint8_t { Idle, InCall, Missed };

QIcon iconFor(Sign sign) {
    const int radius = sign == Sign::InCall ? 16 : 8;
    constexpr int kGrid = 32;
    const Theme theme = Theme::of(Shade::Light);
    QIcon icon;
    for (const int size : {16, 22, 24, 32, 48, 64, 128, 256}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setWindow(0, 0, kGrid, kGrid);
        painter.setPen(Qt::NoPen);
        painter.setBrush(sign == Sign::InCall ? theme.hangUp : theme.accent);
        painter.drawRoundedRect(0, 0, kGrid, kGrid, radius, radius);

        painter.setPen(QPen(theme.onFill, 3, Qt::SolidLine, Qt::RoundCap));
        int x = 7;
        for (const int reach : {2, 8, 5, 1}) {
            if (sign != Sign::InCall) painter.drawLine(x, kGrid / 2 - reach, x, kGrid / 2 + reach);
            x += 6;
        }
        if (sign == Sign::InCall) paintGlyph(painter, Glyph::Call, {5, 5, 22, 22}, theme.onFill);
        painter.setPen(QPen(theme.onFill, 2));
        painter.setBrush(theme.hangUp);
        if (sign == Sign::Missed) painter.drawEllipse(16, 1, 15, 15);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

}  // namespace

QIcon appIcon() {
    return iconFor(Sign::Idle);
}

QIcon inCallIcon() {
    return iconFor(Sign::InCall);
}

QIcon missedCallIcon() {
    return iconFor(Sign::Missed);
}

}  // namespace sotto::ui
