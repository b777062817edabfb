#pragma once

#include "ui/window/page.h"

namespace sotto::ui {

class PeopleList;
class PeopleModel;

/// The people, and the way to every other page.
class Sidebar : public QFrame, private Context {
    Q_OBJECT

public:
    /// `delay` shows and hides the delay pane.
    Sidebar(const Context& context, QAction* delay);

    void search();
    /// In the order of PeopleModel::List.
    void showList(int list);
    /// Marks the person whose page is open; nobody for an empty id.
    void select(const QString& id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeHeader();
    QLayout* makeFooter(QAction* delay);
    void addBackupHint(QBoxLayout* column);
    void showBackupHint();
    void refill();
    void display();
    [[nodiscard]] QString emptyText() const;
    void openRow(const QModelIndex& index, bool focus);
    void takeSearch();

    QLineEdit* search_;
    QTabBar* tabs_;
    PeopleModel* model_;
    PeopleList* list_;
    QLabel* empty_;
    QWidget* backupHint_ = nullptr;
    QString selected_;
    int scrolled_ = 0;
    int row_ = -1;
};

}  // namespace sotto::ui
