#pragma once

#include <QDir>
#include <QLockFile>
#include <filesystem>

namespace sotto::ui {

/// Keeps a profile to one window. A later launch leaves its command as a file in the profile's
/// folder, which only its owner can enter, and the window takes it from there.
class Instance : public QObject {
    Q_OBJECT

public:
    enum class Outcome : std::uint8_t { First, HandedOver, NoAnswer };

    explicit Instance(const std::filesystem::path& profile);

    /// Becomes the profile's window, or hands `command` to the one that there is. May wait 10 s.
    Outcome claimOrSend(const QString& command);
    /// Once it is the first, and the application exists.
    void listen();
    /// Before the application goes. The profile stays claimed.
    void stopListening() { qDeleteAll(QObjectList(children())); }

Q_SIGNALS:
    void commanded(const QString& command);

private:
    void collect();

    QString profile_;
    QDir inbox_;
    QLockFile lock_;
};

}  // namespace sotto::ui
