#include "ui/theme/app_icon.h"

#include <QPainter>

#include "ui/theme/theme.h"

namespace sotto::ui {
namespace {

QIcon waveformOn(QColor Theme::*ground, int radius) {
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
        painter.setBrush(theme.*ground);
        painter.drawRoundedRect(0, 0, kGrid, kGrid, radius, radius);

        painter.setPen(QPen(theme.onFill, 3, Qt::SolidLine, Qt::RoundCap));
        int x = 7;
        for (const int reach : {2, 8, 5, 1}) {
            painter.drawLine(x, kGrid / 2 - reach, x, kGrid / 2 + reach);
            x += 6;
        }
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

}  // namespace

QIcon appIcon() {
    return waveformOn(&Theme::accent, 8);
}

QIcon inCallIcon() {
    return waveformOn(&Theme::danger, 16);
}

}  // namespace sotto::ui
