#pragma once

#include <QMainWindow>
#include <memory>

namespace sotto::ui {

struct Bridge;
class Desktop;
class Pages;
class Sidebar;
class SmallCall;
class Tray;

/// Arranges the views, and behaves as a window should.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Both must outlive the window.
    MainWindow(Bridge& bridge, Desktop& desktop);
    ~MainWindow() override;

    /// From a key, the tray, a notification or a second launch: a command of Shortcuts, show, talk,
    /// quiet, quit, language, or a link.
    void obey(const QString& command);
    /// For a start at login: in the tray if one turns up, and otherwise minimised.
    void startOutOfSight();

Q_SIGNALS:
    void quitWanted();

protected:
    void closeEvent(QCloseEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool obeyInCall(const QString& command);
    void obeyInWindow(const QString& command);
    void bringBack();
    void showWithoutFocus();
    /// Whether there is a call that is more than a ring here or the sound test.
    [[nodiscard]] bool isInCall() const;
    void keepCallInSight();
    void makeSmallCall();
    void askToQuit();
    void arrange();
    void retitle();
    void remember();

    Bridge& bridge_;
    Pages* pages_;
    QDockWidget* delay_;
    Sidebar* sidebar_;
    Tray* tray_;
    bool toldOfTray_ = false;
    std::unique_ptr<SmallCall> small_;
};

}  // namespace sotto::ui
