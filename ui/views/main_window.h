#pragma once

#include <QWidget>

namespace sotto::ui {

class Phone;

/// Arranges the views, and chooses which of them are on screen.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    /// `phone` must outlive the window.
    explicit MainWindow(Phone& phone);

private:
    QWidget* makePhonePage(Phone& phone);
    QWidget* makeFailurePage(Phone& phone);
};

}  // namespace sotto::ui
