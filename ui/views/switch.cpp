#include "ui/views/switch.h"

#include <QPainter>
#include <QStyle>

#include "ui/theme/theme.h"

namespace sotto::ui {
namespace {

constexpr QSize kTrack(30, 18);
constexpr int kRing = 3;  ///< room around the track for the focus ring
constexpr int kTextStart = kRing + kTrack.width() + 8;

}  // namespace

Switch::Switch(const char* name, const QString& text, const QString& explanation)
    : QCheckBox(text) {
    setObjectName(name);
    setAccessibleName(text);
    setToolTip(explanation);
    setFocusPolicy(Qt::TabFocus);
}

QSize Switch::sizeHint() const {
    return {kTextStart + fontMetrics().horizontalAdvance(text()) + kRing,
            std::max(kTrack.height(), fontMetrics().height()) + 2 * kRing};
}

bool Switch::hitButton(const QPoint& point) const {
    return rect().contains(point);
}

void Switch::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::current();
    const auto placed = [&](const QRect& area) {
        return QStyle::visualRect(layoutDirection(), rect(), area);
    };
    const QRect track(QPoint(kRing, (height() - kTrack.height()) / 2), kTrack);
    const int travel = isChecked() ? kTrack.width() - kTrack.height() : 0;
    const QRect knob = QRect(track.x() + travel, track.y(), kTrack.height(), kTrack.height())
                           .adjusted(3, 3, -3, -3);
    const double radius = kTrack.height() / 2.0;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus()) {
        painter.setPen(QPen(theme.text, 2));
        painter.drawRoundedRect(placed(track).adjusted(-2, -2, 2, 2), radius + 2, radius + 2);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(isChecked() && isEnabled() ? theme.accent : theme.edge);
    painter.drawRoundedRect(placed(track), radius, radius);
    painter.setBrush(theme.card);
    painter.drawEllipse(placed(knob));

    painter.setPen(isEnabled() ? theme.text : theme.quietText);
    painter.drawText(placed(rect().adjusted(kTextStart, 0, 0, 0)), Qt::AlignVCenter, text());
}

}  // namespace sotto::ui
