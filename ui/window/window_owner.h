#pragma once

#include <QObject>
#include <memory>

namespace sotto::ui {

struct Bridge;
class Desktop;
class MainWindow;

/// Owns the window, and builds it anew when the language is changed, once no call is left.
class WindowOwner : public QObject {
    Q_OBJECT

public:
    /// Both must outlive it.
    WindowOwner(Bridge& bridge, Desktop& desktop);
    ~WindowOwner() override;

    [[nodiscard]] MainWindow& window() const { return *window_; }

Q_SIGNALS:
    void quitWanted();

private:
    void build();
    void followLanguage();

    Bridge& bridge_;
    Desktop& desktop_;
    QString language_;
    bool waited_ = false;  ///< so the user has left the settings since
    std::unique_ptr<MainWindow> window_;
};

}  // namespace sotto::ui
