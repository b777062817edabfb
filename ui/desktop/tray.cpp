#include "ui/desktop/tray.h"

#include <QSystemTrayIcon>

#include "ui/bridge/bridge.h"
#include "ui/theme/app_icon.h"

namespace sotto::ui {

Tray::Tray(Bridge& bridge, Desktop& desktop, QWidget* window) : QObject(window), bridge_(bridge) {
    connect(&desktop, &Desktop::trayMayBeThere, this, &Tray::isThere);
    if (desktop.mayAskForTray()) isThere();
    connect(&desktop, &Desktop::undelivered, this, [this](const Desktop::Note& note) {
        if (icon_ != nullptr) icon_->showMessage(note.title, note.text, icon_->icon());
    });
    connect(&watchTimer_, &QTimer::timeout, this, [this, window] {
        if (!window->isHidden()) return watchTimer_.stop();
        if (mayAsk_ && !isThere()) Q_EMIT lost();
    });
}

bool Tray::isThere() {
    mayAsk_ = true;
    if (!QSystemTrayIcon::isSystemTrayAvailable()) return false;
    if (icon_ == nullptr) makeIcon();
    return true;
}

void Tray::watch() {
    watchTimer_.start(2s);
}

bool Tray::isInCall() const {
    const CallStatus* call = bridge_.phone.front();
    const CallStatus* other = bridge_.phone.other();
    return (call != nullptr && !call->ringsHere()) || (other != nullptr && !other->ringsHere());
}

bool Tray::hasMissed() const {
    return bridge_.book.missedAfter(bridge_.settings.get().callsSeenUntil) > 0;
}

QString Tray::toolTip() const {
    if (isInCall())
        return bridge_.phone.isMuted() && bridge_.phone.isSilent() ? tr("Sotto: in a call, muted")
                                                                   : tr("Sotto: in a call");
    if (bridge_.phone.ringing() != nullptr) return tr("Sotto: incoming call");
    if (bridge_.session.state() != Session::State::Running) return tr("Sotto: calls cannot ring");
    if (hasMissed()) return tr("Sotto: you missed a call");
    if (bridge_.book->unread > 0) return tr("Sotto: you have a new message");
    return bridge_.settings.get().doNotDisturb ? tr("Sotto: do not disturb")
                                               : tr("Sotto: calls will ring");
}

void Tray::makeIcon() {
    const auto offer = [this](const QString& text, const char* command) {
        return menu_.addAction(text, this, [this, command] { Q_EMIT commanded(command); });
    };
    offer(tr("Show Sotto"), "show");
    QAction* answer = offer(tr("Answer"), "answer");
    QAction* hangUp = offer(tr("Hang up"), "hang-up");
    QAction* quiet = menu_.addAction(tr("Do not disturb"), this, [this](bool on) {
        bridge_.settings.change([&](Settings& now) { now.doNotDisturb = on; });
    });
    quiet->setCheckable(true);
    menu_.addSeparator();
    offer(tr("Quit"), "leave");

    icon_ = new QSystemTrayIcon(appIcon(), this);
    icon_->setContextMenu(&menu_);
    connect(icon_, &QSystemTrayIcon::messageClicked, this, [this] { Q_EMIT commanded("show"); });
    connect(icon_, &QSystemTrayIcon::activated, this,
            [this](QSystemTrayIcon::ActivationReason reason) {
                if (reason != QSystemTrayIcon::Context) Q_EMIT commanded("show");
            });
    const auto display = [=, this] {
        answer->setVisible(bridge_.phone.ringing() != nullptr);
        hangUp->setVisible(bridge_.phone.front() != nullptr);
        quiet->setChecked(bridge_.settings.get().doNotDisturb);
        quiet->setEnabled(bridge_.session.phonebook().has_value());  // the profile keeps it
        if (const QString tip = toolTip(); icon_->toolTip() != tip) icon_->setToolTip(tip);
        const auto icon = isInCall()                                ? &inCallIcon
                          : hasMissed() || bridge_.book->unread > 0 ? &missedCallIcon
                                                                    : &appIcon;
        if (std::exchange(shown_, icon) != icon) icon_->setIcon(icon());
    };
    display();
    connect(&bridge_.phone, &Phone::changed, this, display);
    connect(&bridge_.book, &PhonebookModel::changed, this, display);
    connect(&bridge_.settings, &SettingsStore::changed, this, display);
    connect(&bridge_.session, &Session::stateChanged, this, display);
    icon_->show();
}

}  // namespace sotto::ui
