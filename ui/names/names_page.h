#pragma once

#include "ui/window/page.h"

class QTableView;

namespace sotto::ui {

class ChoiceBox;
class RecordModel;

/// The user's identities and their records, and a box to look names up.
class NamesPage : public Page {
    Q_OBJECT

public:
    explicit NamesPage(const Context& context);
    void enter() override;

private:
    void addIdentities();
    void addRecords();
    void addLookUp();
    void showIdentities();
    void showSelection();
    [[nodiscard]] Question askName(bool isNew) const;
    [[nodiscard]] Question askRevocation() const;
    [[nodiscard]] Question askRecord(const std::optional<NameRecord>& replaced) const;
    [[nodiscard]] QString ownerOf(const std::string& zone) const;
    [[nodiscard]] QString storyOf(const LookUpEnded& result) const;

    ChoiceBox* identities_;
    QLabel* zone_;
    QLabel* recordNote_;
    RecordModel* records_;
    QTableView* table_;
    QPushButton* change_;
    QPushButton* delete_;
};

}  // namespace sotto::ui
