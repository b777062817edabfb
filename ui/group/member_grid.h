#pragma once

#include <map>

#include "ui/window/page.h"

class QGridLayout;
class QSlider;

namespace sotto::ui {

/// A tile for each other member of the call in front, and under them what can be done about one.
class MemberGrid : public QWidget, private Context {
    Q_OBJECT

public:
    explicit MemberGrid(const Context& context);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Tile;

    static QString stateOf(const Member& member);
    void addCardForChosen();
    void display();
    void arrange();
    void showChosen(const Member* member);
    void showReport(const CallReport& report);

    CallId call_ = 0;
    std::uint32_t chosen_ = 0;
    std::map<std::uint32_t, Tile*> tiles_;
    std::map<std::pair<CallId, std::uint32_t>, int> volumes_;  ///< in per cent
    QGridLayout* grid_;
    QLabel* name_;
    QLabel* note_;
    QSlider* volume_;
    QPushButton* offer_ = nullptr;
    QPushButton* delay_ = nullptr;
    QPushButton* remove_ = nullptr;
};

}  // namespace sotto::ui
