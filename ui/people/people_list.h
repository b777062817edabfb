#pragma once

#include <QListView>

#include "ui/people/people_model.h"

namespace sotto::ui {

/// Rows with an avatar, a name, a line of detail, a call button and the marks that no name can
/// imitate.
class PeopleList : public QListView {
    Q_OBJECT

public:
    explicit PeopleList(PeopleModel* model);

Q_SIGNALS:
    void callWanted(const QModelIndex& index);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QModelIndex callButtonAt(const QPoint& point) const;
};

}  // namespace sotto::ui
