#pragma once

#include <QMenu>
#include <QTimer>

#include "ui/desktop/desktop.h"

class QSystemTrayIcon;

namespace sotto::ui {

struct Bridge;

/// Sotto's icon and menu in the tray, where there is one.
class Tray : public QObject {
    Q_OBJECT

public:
    Tray(Bridge& bridge, Desktop& desktop, QWidget* window);

    /// Asks the desktop, since a tray can come and go.
    bool isThere();
    /// For as long as the window is hidden: lost() follows if there is no tray to bring it back.
    void watch();

Q_SIGNALS:
    void commanded(const QString& command);
    void lost();

private:
    [[nodiscard]] bool isInCall() const;
    [[nodiscard]] QString toolTip() const;
    [[nodiscard]] bool hasMissed() const;
    void makeIcon();

    Bridge& bridge_;
    QSystemTrayIcon* icon_ = nullptr;
    QMenu menu_;
    QTimer watchTimer_;
    QIcon (*shown_)() = nullptr;
    bool mayAsk_ = false;
};

}  // namespace sotto::ui
