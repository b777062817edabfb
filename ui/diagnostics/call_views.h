#pragma once

#include "ui/window/page.h"

namespace sotto::ui {

class DelayBar;
class FactTable;
class Timeline;

/// One tab of the pane.
class PaneView : public QWidget {
    Q_OBJECT

public:
    PaneView();
    /// Twice a second in a call, and only while it is in sight.
    virtual void display(const CallLog& /*log*/) {}

protected:
    void addHeading(const QString& text);
    FactTable* addTable(const char* name, const QString& label, const QStringList& heads,
                        bool opened = true);
    /// Incoming is its second tab.
    QTabBar* addDirections();

    QVBoxLayout* column;

Q_SIGNALS:
    void outdated();
};

class DelayView : public PaneView {
    Q_OBJECT

public:
    DelayView();
    void display(const CallLog& log) override;

private:
    struct Direction {
        QLabel* total = nullptr;
        QLabel* source = nullptr;
        DelayBar* bar = nullptr;
    };
    Direction addDirection(bool incoming);

    std::array<Direction, 2> directions_;
    QTabBar* shown_;
    FactTable* table_;
    QLabel* hint_;
};

class TimelineView : public PaneView {
    Q_OBJECT

public:
    TimelineView();
    void display(const CallLog& log) override;

private:
    QTabBar* shown_;
    Timeline* timeline_;
    QLabel* none_;
    FactTable* outliers_ = nullptr;
};

/// The route, the packets, the set-up and the pings.
class PathView : public PaneView {
    Q_OBJECT

public:
    explicit PathView(const Context& context);
    void display(const CallLog& log) override;

private:
    FactTable* route_;
    FactTable* packets_;
    FactTable* setup_;
};

/// Peers, tunnels and traffic.
class NodeView : public PaneView {
    Q_OBJECT

public:
    explicit NodeView(Diagnostics& diagnostics);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Diagnostics& diagnostics_;
    QTimer timer_;
};

}  // namespace sotto::ui
