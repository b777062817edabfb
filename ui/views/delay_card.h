#pragma once

#include <QFrame>

#include "metrics/call_report.h"

class QLabel;
class QStackedLayout;
class QVBoxLayout;

namespace sotto::ui {

class DelayBar;
class DelayModel;
class Phone;

/// Where the delay of the call in progress, or of the last one, comes from.
class DelayCard : public QFrame {
    Q_OBJECT

public:
    explicit DelayCard(Phone& phone);

private:
    struct Direction {
        QLabel* total = nullptr;
        QLabel* source = nullptr;
        QLabel* traffic = nullptr;
        DelayBar* bar = nullptr;
    };

    static QWidget* makePlaceholder();
    static QString trafficOf(const DirectionReport& direction);
    static void showTotal(const Direction& direction, const DelayFigure& figure,
                          CallOutcome outcome);
    static Direction addDirection(QVBoxLayout* layout, const char* name, const QString& title);
    void display(const CallReport& report);

    DelayModel* model_;
    QLabel* caption_;
    QStackedLayout* pages_;
    QWidget* placeholder_;
    QWidget* figures_;
    Direction outgoing_;
    Direction incoming_;
};

}  // namespace sotto::ui
