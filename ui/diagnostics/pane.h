#pragma once

#include "ui/window/page.h"

class QStackedLayout;

namespace sotto::ui {

class ChoiceBox;
class PaneView;

/// The tester's pane: where the delay of a call comes from. It is built when it is first shown, and
/// does nothing while it is out of sight.
class Pane : public QFrame, private Context {
    Q_OBJECT

public:
    explicit Pane(const Context& context);
    [[nodiscard]] QSize sizeHint() const override { return {540, 600}; }

Q_SIGNALS:
    /// What is shown would fit in that width, which is more than it has.
    void cramped(int wantedWidth);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void build();
    void listCalls();
    void display();
    void askForRoom(int lacking);
    void askToExport(const QString& ending);
    /// Null if there has been none.
    [[nodiscard]] const CallLog* chosen() const;

    ChoiceBox* calls_ = nullptr;
    QLabel* verdict_ = nullptr;
    int widestAsked_ = 0;
    QStackedLayout* stack_ = nullptr;
    std::vector<PaneView*> views_;
};

}  // namespace sotto::ui
