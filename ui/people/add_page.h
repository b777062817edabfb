#pragma once

#include "ui/window/page.h"

namespace sotto::ui {

/// Takes somebody else's invitation, as a link or as words. It never adds or calls by itself, since
/// any web page can open a link.
class AddPage : public Page {
    Q_OBJECT

public:
    explicit AddPage(const Context& context);
    void setInvitation(const QString& text);

private:
    void onEdited();
    void fetch();
    void onFetched(const InvitationFetched& fetched);
    void showVerdict(const QString& verdict, const char* role);
    void check(const QString& text);
    void add(bool thenCall);

    QLineEdit* invitation_;
    QLabel* verdict_;
    QPushButton* remedy_;
    QWidget* details_;
    QLabel* nameLabel_;
    QLineEdit* name_;
    QPushButton* add_;
    QPushButton* addAndCall_;
    std::optional<Somebody> who_;
    std::string words_;  ///< that are being looked for
    QTimer typingPause_;
};

}  // namespace sotto::ui
