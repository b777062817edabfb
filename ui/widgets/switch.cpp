#include "ui/widgets/switch.h"

#include <QPainter>
#include <QStyle>

#include "ui/theme/theme.h"

namespace sotto::ui {
namespace {

constexpr QSize kTrack(30, 18);
constexpr int kRing = 3;  ///< room around the track for the focus ring
constexpr int kTextStart = kRing + kTrack.width() + 10;

}  // namespace

Switch::Switch(const char* name, const QString& text, const QString& explanation)
    : QCheckBox(text) {
    setObjectName(name);
    setAccessibleName(text);
    setAccessibleDescription(explanation);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFocusPolicy(Qt::TabFocus);
}

QSize Switch::sizeHint() const {
    return {kTextStart + fontMetrics().horizontalAdvance(text()) + kRing,
            std::max(kTrack.height(), fontMetrics().height()) + 2 * kRing};
}

QSize Switch::minimumSizeHint() const {
    return {4 * kTextStart, sizeHint().height()};
}

int Switch::heightOf(const QString& words, int width) const {
    if (words.isEmpty()) return 0;
    return fontMetrics()
        .boundingRect(0, 0, width - kTextStart, 0, Qt::TextWordWrap, words)
        .height();
}

int Switch::heightForWidth(int width) const {
    return std::max(
        sizeHint().height(),
        heightOf(text(), width) + heightOf(accessibleDescription(), width) + 2 * kRing + 2);
}

bool Switch::hitButton(const QPoint& point) const {
    return rect().contains(point);
}

void Switch::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::current();
    const auto placed = [&](const QRect& area) {
        return QStyle::visualRect(layoutDirection(), rect(), area);
    };
    const QRect track(QPoint(kRing, kRing), kTrack);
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
    QRect words = placed(rect().adjusted(kTextStart, kRing + 1, 0, 0));
    painter.drawText(words, Qt::TextWordWrap, text());
    words.setTop(words.top() + heightOf(text(), width()) + 1);
    painter.setPen(theme.quietText);
    painter.drawText(words, Qt::TextWordWrap, accessibleDescription());
}

}  // namespace sotto::ui
