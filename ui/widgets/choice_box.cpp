#include "ui/widgets/choice_box.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QWheelEvent>

#include "ui/theme/theme.h"

namespace sotto::ui {

ChoiceBox::ChoiceBox(const char* name, const QString& accessibleName) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setItemDelegate(new QStyledItemDelegate(this));  // the built-in one ignores the theme
    // Drivers' names can be very long, and must not widen the window.
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void ChoiceBox::setDevices(const QStringList& present, const QString& chosen) {
    if (count() > 0 && present == present_ && chosen == this->chosen()) return;
    present_ = present;
    clear();
    addItem(tr("System default"), QString(""));
    for (const QString& name : present) addItem(name, name);
    if (!chosen.isEmpty() && !present.contains(chosen)) {
        addItem(tr("Not connected: %1").arg(chosen), chosen);
    }
    setCurrentIndex(chosen.isEmpty() ? 0 : findData(chosen));
    if (view()->isVisible()) QComboBox::showPopup();  // to fit the new list
}

void ChoiceBox::showPopup() {
    QComboBox::showPopup();
    Q_EMIT opened();
}

/// The wheel scrolls the page, and must not change what happens to pass under the pointer.
void ChoiceBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

/// A style sheet can only take its arrow from an image, which would not be sharp at every scale.
void ChoiceBox::paintEvent(QPaintEvent* event) {
    QComboBox::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::current().quietText, 1.6, Qt::SolidLine, Qt::RoundCap));
    painter.translate(isRightToLeft() ? 16 : width() - 16, height() / 2.0);
    painter.drawPolyline(QPolygonF({{-4, -2}, {0, 2}, {4, -2}}));
}

}  // namespace sotto::ui
