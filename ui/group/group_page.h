#pragma once

#include "ui/window/page.h"

class QListWidget;

namespace sotto::ui {

class ShortList;

/// Where several contacts are chosen, to be rung together or saved as a group.
class GroupPage : public Page {
    Q_OBJECT

public:
    explicit GroupPage(const Context& context);

private:
    void addSavedGroups();
    [[nodiscard]] std::vector<Somebody> callable(const QStringList& ids) const;
    [[nodiscard]] std::vector<Somebody> membersOf(const GroupEntry& group) const;
    void askToSave();
    void fill();
    void showChoice();

    QStringList chosen_;  ///< ids
    ShortList* saved_ = nullptr;
    QLineEdit* search_;
    QListWidget* people_;
    QLabel* count_;
    QPushButton* save_;
    QPushButton* call_;
};

}  // namespace sotto::ui
