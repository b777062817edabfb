#pragma once

#include <QFrame>
#include <QTimer>
#include <map>

#include "api/events.h"

class QLabel;

namespace sotto::ui {

class Phone;

/// One notice at a time, floating over the page. A trouble stays until it is over, dismissed, or
/// the next call begins.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner(Phone& phone, QWidget* parent);

    /// At the top or the bottom of that part of its parent.
    void floatOver(const QRect& area, Qt::Alignment edge);

    /// The window's own news. One trouble replaces the last.
    void tell(const QString& sentence, bool trouble);
    void dismiss();

private:
    void onNotice(Notice::Topic topic, const QString& sentence, bool trouble);
    void display();
    void place();

    std::map<Notice::Topic, QString> troubles_;
    QString ownTrouble_;
    QString news_;  ///< stands before the troubles for a few seconds
    QTimer newsTimer_;
    QLabel* text_;
    QRect area_;
    Qt::Alignment edge_;
};

}  // namespace sotto::ui
