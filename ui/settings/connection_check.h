#pragma once

#include <QCoreApplication>
#include <QFrame>
#include <QTimer>

#include "ui/window/page.h"

namespace sotto::ui {

/// Runs the connection check, shows each step's finding, and copies a report that has no address.
class ConnectionCheck : public QFrame, private Context {
    Q_DECLARE_TR_FUNCTIONS(ConnectionCheck)

public:
    explicit ConnectionCheck(const Context& context);

private:
    static QString lineOf(const ConnectionStep& step);
    void display(const std::vector<ConnectionStep>& steps);

    QLabel* findings_;
    QPushButton* copy_;
    QTimer timer_;
    QString report_;
    bool isRunning_ = false;
};

}  // namespace sotto::ui
