#pragma once

#include <QKeySequence>
#include <QWidget>

namespace sotto::ui {

/// The window's keys. Each stands for a command of MainWindow::obey().
class Shortcuts : public QObject {
    Q_OBJECT

public:
    struct Entry {
        const char* command = "";
        QKeySequence keys;
        QString meaning;
    };
    static QList<Entry> all();

    explicit Shortcuts(QWidget* window);

Q_SIGNALS:
    void pressed(const QString& command);
    /// It also counts as up once its release can no longer be seen.
    void talkKeyMoved(bool down);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* window_;
    bool talkKeyDown_ = false;
};

}  // namespace sotto::ui
