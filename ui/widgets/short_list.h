#pragma once

#include <QListWidget>

#include "ui/widgets/parts.h"

namespace sotto::ui {

/// Short rows of plain text, each with a value. It is hidden while it is empty.
class ShortList : public QListWidget {
public:
    ShortList(const char* name, const QString& label, QPushButton* action) : action_(action) {
        setObjectName(name);
        setAccessibleName(label);
        setRole(this, "plain");
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setUniformItemSizes(true);
    }

    void fill(const QList<std::pair<QString, QString>>& rows) {
        if (rows != rows_) {
            const int current = currentRow();
            clear();
            for (const auto& row : rows) addItem(row.second);
            setCurrentRow(std::clamp(current, 0, std::max(0, count() - 1)));
            setFixedHeight(std::clamp(count(), 1, 5) * (fontMetrics().height() + 12) + 4);
            rows_ = rows;
        }
        setVisible(count() > 0);
        action_->setVisible(count() > 0);
    }
    [[nodiscard]] QString chosen() const { return rows_.value(currentRow()).first; }

private:
    QPushButton* action_;
    QList<std::pair<QString, QString>> rows_;
};

}  // namespace sotto::ui
