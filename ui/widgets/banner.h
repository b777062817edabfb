#pragma once

#include <QFrame>
#include <QTimer>
#include <map>

#include "api/events.h"

class QLabel;

namespace sotto::ui {

class Phone;

/// The node's notices. A trouble stays until it is over, dismissed, or the next call begins.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(Phone& phone);

    /// The window's own news. One trouble replaces the last.
    void tell(const QString& sentence, bool trouble);
    void dismiss();

private:
    void onNotice(Notice::Topic topic, const QString& sentence, bool trouble);
    void display();

    std::map<Notice::Topic, QString> troubles_;
    QString ownTrouble_;
    QString goodNews_;
    QTimer goodNewsTimer_;
    QLabel* text_;
};

}  // namespace sotto::ui
