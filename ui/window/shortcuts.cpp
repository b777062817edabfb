#include "ui/window/shortcuts.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QShortcut>

namespace sotto::ui {
namespace {

constexpr Qt::Key kTalkKey = Qt::Key_F8;

}  // namespace

QList<Shortcuts::Entry> Shortcuts::all() {
    return {
        {"answer", {"Ctrl+Shift+A"}, tr("Answer")},
        {"decline", {"Ctrl+Shift+R"}, tr("Decline")},
        {"hang-up", {"Ctrl+Shift+E"}, tr("Hang up")},
        {"mute", {"Ctrl+M"}, tr("Mute or unmute")},
        {"hold", {"Ctrl+H"}, tr("Hold or resume")},
        {"", kTalkKey, tr("Talk, with push to talk")},
        {"search", {"Ctrl+F"}, tr("Search")},
        {"contacts", {"Ctrl+1"}, tr("Contacts")},
        {"recent", {"Ctrl+2"}, tr("Recent calls")},
        {"requests", {"Ctrl+3"}, tr("Requests")},
        {"invite", {"Ctrl+I"}, tr("Invite someone")},
        {"add", {"Ctrl+N"}, tr("I have an invitation")},
        {"names", {"Ctrl+G"}, tr("Names")},
        {"settings", {"Ctrl+,"}, tr("Settings")},
        {"delay", {"Ctrl+Shift+D"}, tr("Delay breakdown")},
        {"lock", {"Ctrl+L"}, tr("Lock")},
        {"close", {"Ctrl+W"}, tr("Close the window")},
        {"leave", {"Ctrl+Q"}, tr("Quit")},
    };
}

Shortcuts::Shortcuts(QWidget* window) : QObject(window), window_(window) {
    for (const Entry& entry : all()) {
        if (*entry.command == '\0') continue;
        auto* shortcut = new QShortcut(entry.keys, window);
        shortcut->setAutoRepeat(false);
        connect(shortcut, &QShortcut::activated, this,
                [this, command = entry.command] { Q_EMIT pressed(command); });
    }
    QCoreApplication::instance()->installEventFilter(this);
}

bool Shortcuts::eventFilter(QObject* watched, QEvent* event) {
    bool down = talkKeyDown_;
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        const auto* widget = qobject_cast<QWidget*>(watched);
        if (key.key() != kTalkKey || key.isAutoRepeat() || widget == nullptr) return false;
        down = event->type() == QEvent::KeyPress && widget->window() == window_;
    } else if (watched == window_ &&
               (event->type() == QEvent::WindowDeactivate || event->type() == QEvent::Hide)) {
        down = false;
    }
    if (std::exchange(talkKeyDown_, down) != down) Q_EMIT talkKeyMoved(down);
    return false;
}

}  // namespace sotto::ui
