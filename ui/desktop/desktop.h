#pragma once

#include <QObject>
#include <filesystem>
#include <memory>

#include "ui/theme/theme.h"

namespace sotto::ui {

/// What the surrounding desktop offers. Each platform has a file that implements it.
class Desktop : public QObject {
    Q_OBJECT

public:
    enum class Topic : std::uint8_t { Call, Missed, Message, Request, Window };
    /// All of it is plain text.
    struct Note {
        Topic topic = Topic::Window;
        QString title;
        QString text;
        QString command = "show";                      ///< for a click on it
        QList<std::pair<QString, QString>> buttons{};  ///< commands, and their texts
    };
    enum class Role : std::uint8_t { StartsAtLogin, OpensLinks };

    /// Before any theme is applied.
    static std::unique_ptr<Desktop> make(const std::filesystem::path& profile);
    /// Lets a window that is open already come to the front in this launch's place.
    static void shareForeground();

    /// In place of the last one on its topic. One about a call stays until it is withdrawn.
    virtual void notify(const Note& note) = 0;
    virtual void withdraw(Topic topic) = 0;

    [[nodiscard]] virtual bool has(Role role) const = 0;
    /// Returns what went wrong, if anything.
    virtual QString set(Role role, bool on) = 0;

    /// While it is on, talkKeyMoved() tells of the key in every window, if the desktop allows that.
    virtual void watchTalkKey(bool on) = 0;

    [[nodiscard]] Shade shade() const { return shade_; }
    /// Whether trayMayBeThere() has come.
    [[nodiscard]] bool mayAskForTray() const { return mayAskForTray_; }

Q_SIGNALS:
    void commanded(const QString& command);
    /// There is no service for notifications, so the tray has to show it.
    void undelivered(const sotto::ui::Desktop::Note& note);
    void shadeChanged();
    void talkKeyMoved(bool isDown);
    /// Qt looks for some kinds of tray only once, so do not ask it before this.
    void trayMayBeThere();

protected:
    Desktop() {
        connect(this, &Desktop::trayMayBeThere, this, [this] { mayAskForTray_ = true; });
    }
    void setShade(Shade shade) {
        if (std::exchange(shade_, shade) != shade) Q_EMIT shadeChanged();
    }

private:
    Shade shade_ = systemShade();
    bool mayAskForTray_ = false;
};

}  // namespace sotto::ui
