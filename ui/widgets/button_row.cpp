#include "ui/widgets/button_row.h"

#include <QStyle>
#include <QWidget>

namespace sotto::ui {

QList<std::pair<QLayoutItem*, QRect>> ButtonRow::flow(int width) const {
    QList<std::pair<QLayoutItem*, QRect>> places;
    QPoint next;
    int bottom = 0;
    for (int index = 0; index < count(); ++index) {
        QLayoutItem* item = itemAt(index);
        if (item->isEmpty()) continue;
        const QSize size = item->sizeHint();
        if (next.x() > 0 && next.x() + size.width() > width) next = {0, bottom + spacing()};
        places.append({item, {next, size}});
        next.rx() += size.width() + spacing();
        bottom = std::max(bottom, next.y() + size.height());
    }
    return places;
}

QSize ButtonRow::minimumSize() const {
    int widest = 0;
    for (int index = 0; index < count(); ++index)
        widest = std::max(widest, itemAt(index)->minimumSize().width());
    return {widest, QHBoxLayout::minimumSize().height()};
}

int ButtonRow::heightForWidth(int width) const {
    int height = sizeHint().height();
    if (fits(width)) return height;
    for (const auto& place : flow(width)) height = std::max(height, place.second.bottom() + 1);
    return height;
}

void ButtonRow::setGeometry(const QRect& area) {
    QHBoxLayout::setGeometry(area);
    if (fits(area.width())) return;
    for (const auto& place : flow(area.width())) {
        place.first->setGeometry(QStyle::visualRect(parentWidget()->layoutDirection(), area,
                                                    place.second.translated(area.topLeft())));
    }
}

}  // namespace sotto::ui
