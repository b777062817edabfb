#pragma once

#include <QTableView>

namespace sotto::ui {

class DelayModel;

/// The figures behind the bars. Its first column is also their legend.
class DelayTable : public QTableView {
    Q_OBJECT

public:
    explicit DelayTable(DelayModel* model);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

}  // namespace sotto::ui
