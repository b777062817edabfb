#pragma once

#include "ui/window/page.h"

namespace sotto::ui {

/// The window that is left of a call when the main one is closed, so that no microphone is on
/// out of sight.
class SmallCall : public QWidget {
    Q_OBJECT

public:
    explicit SmallCall(const Context& context);

Q_SIGNALS:
    /// Like MainWindow::obey().
    void commanded(const QString& command);

protected:
    void closeEvent(QCloseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

}  // namespace sotto::ui
