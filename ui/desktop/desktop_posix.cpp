#include "ui/desktop/desktop.h"

#include <QCoreApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusServiceWatcher>
#include <QDBusVariant>
#include <QDir>
#include <QMap>
#include <QProcess>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>
#include <QTimer>

#include "base/time.h"
#include "node.h"
#include "ui/bridge/sentence.h"
#include "ui/desktop/activation.h"
#include "ui/desktop/talk_key_portal.h"
#include "ui/theme/app_icon.h"

namespace sotto::ui {
namespace {

constexpr const char* kNotifications = "org.freedesktop.Notifications";
constexpr const char* kNotificationsPath = "/org/freedesktop/Notifications";
constexpr const char* kPortal = "org.freedesktop.portal.Desktop";
constexpr const char* kPortalPath = "/org/freedesktop/portal/desktop";
constexpr const char* kPortalSettings = "org.freedesktop.portal.Settings";
constexpr const char* kAppearance = "org.freedesktop.appearance";
constexpr const char* kTrayWatcher = "org.kde.StatusNotifierWatcher";
/// At login the panel can come this much later than we do.
constexpr auto kTrayPatience = 10s;

bool needsQuotes(const QString& word) {
    static const QRegularExpression kSpecial(R"([^\w@+=:,./\x{a1}-\x{10ffff}-])");
    return word.contains(kSpecial);
}

/// One argument of a desktop entry's Exec line, which is unescaped twice.
QString quoted(QString word) {
    if (!needsQuotes(word)) return word;
    for (const char special : {'\\', '"', '`', '$'}) word.replace(special, QString('\\') + special);
    return '"' + word.replace('\\', "\\\\").replace('%', "%%").replace('\n', "\\n") + '"';
}

QString forShell(QString word) {
    return '\'' + word.replace('\'', R"('\'')") + '\'';
}

/// Returns the cause if it fails.
QString save(const QString& path, const QString& text) {
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    return file.open(QFile::WriteOnly) && file.write(text.toUtf8()) >= 0 && file.commit()
               ? QString()
               : file.errorString();
}

bool holds(const QString& path, QString text) {
    QFile file(path);
    return file.open(QFile::ReadOnly) &&
           QString::fromUtf8(file.read(65536)).remove('"').contains(text.remove('"'));
}

/// The one that the environment names now; Qt's own is fixed at its first use.
QDBusConnection sessionBus() {
    const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
    return address.isEmpty() ? QDBusConnection::sessionBus()
                             : QDBusConnection::connectToBus(address, address);
}

/// The freedesktop.org conventions. No call on the bus is waited for.
class FreeDesktop final : public Desktop {
    Q_OBJECT

public:
    explicit FreeDesktop(const std::filesystem::path& profile)
        : profile_(QDir(textOf(profile)).absolutePath()),
          isDefault_(profile_ == QDir(textOf(Node::defaultProfile())).absolutePath()),
          paletteShade_(shade()) {
        bus_.connect(kNotifications, kNotificationsPath, kNotifications, "ActionInvoked", this,
                     SLOT(onAction(uint, QString)));
        bus_.connect(kNotifications, kNotificationsPath, kNotifications, "ActivationToken", this,
                     SLOT(onActivationToken(uint, QString)));
        qRegisterMetaType<QDBusVariant>();  // or the slot is not found
        bus_.connect(kPortal, kPortalPath, kPortalSettings, "SettingChanged", this,
                     SLOT(onSetting(QString, QString, QDBusVariant)));
        for (const QString key : {"color-scheme", "contrast"}) {
            call(QDBusMessage::createMethodCall(kPortal, kPortalPath, kPortalSettings, "Read")
                     << kAppearance << key,
                 [this, key](const QVariant& value) {
                     if (value.isValid()) onSetting(kAppearance, key, QDBusVariant(value));
                 });
        }

        auto* watcher = new QDBusServiceWatcher(kTrayWatcher, bus_,
                                                QDBusServiceWatcher::WatchForRegistration, this);
        connect(watcher, &QDBusServiceWatcher::serviceRegistered, this,
                [this] { QTimer::singleShot(1s, this, &Desktop::trayMayBeThere); });
        call(QDBusMessage::createMethodCall("org.freedesktop.DBus", "/", "org.freedesktop.DBus",
                                            "NameHasOwner")
                 << kTrayWatcher,
             [this](const QVariant& owned) {
                 const bool mayCome = owned.isValid() && !owned.toBool();
                 QTimer::singleShot(mayCome ? kTrayPatience : 0s, this, &Desktop::trayMayBeThere);
             });
    }

    void notify(const Note& note) override {
        withdraw(note.topic);
        QStringList actions{"default", tr("Show")};
        for (const auto& button : note.buttons) actions << button.first << button.second;
        const bool isCall = note.topic == Topic::Call;
        // We ring ourselves. The summary is plain text by the specification; the body is markup.
        const QVariantMap hints{{"urgency", QVariant::fromValue<uchar>(isCall ? 2 : 1)},
                                {"suppress-sound", true},
                                {"desktop-entry", "sotto"}};
        QDBusMessage message = QDBusMessage::createMethodCall(kNotifications, kNotificationsPath,
                                                              kNotifications, "Notify");
        message << "Sotto" << 0U << "call-start" << note.title << note.text.toHtmlEscaped()
                << actions << hints << (isCall ? 0 : -1);
        shown_[note.topic] = {0, ++serial_, note.command};
        call(message, [this, note, serial = serial_](const QVariant& id) {
            const bool wanted = shown_.value(note.topic).serial == serial;
            if (!id.isValid()) return wanted ? Q_EMIT undelivered(note) : void();
            if (!wanted) return close(id.toUInt());
            shown_[note.topic].id = id.toUInt();
        });
    }

    void withdraw(Topic topic) override {
        if (const uint id = shown_.take(topic).id; id != 0) close(id);
    }

    [[nodiscard]] bool has(Role role) const override {
        return holds(entryFor(role), execLine(role)) &&
               (!needsLauncher(role) || holds(launcher(), launcherScript()));
    }

    QString set(Role role, bool on) override {
        const QString path = entryFor(role);
        if (!on)
            return QFile::remove(path) ? QString()
                                       : tr("The file %1 could not be removed.").arg(path);
        if ((isPathAlias(profile_) && !isDefault_) ||
            program().contains(QChar::ReplacementCharacter)) {
            return tr(
                "A desktop entry cannot name the folder of Sotto or of this profile, since "
                "that name is not in UTF-8. Rename the folder first.");
        }
        if (qEnvironmentVariableIsSet("APPIMAGE")) installIcon();
        QString entry =
            "[Desktop Entry]\nType=Application\nName=Sotto\nIcon=sotto\n" + execLine(role);
        if (role == Role::OpensLinks) entry += "NoDisplay=true\nMimeType=x-scheme-handler/sotto;\n";
        if (role == Role::OpensLinks) entry += "StartupNotify=true\n";
        QString fault = needsLauncher(role) ? save(launcher(), launcherScript()) : QString();
        if (needsLauncher(role))
            QFile::setPermissions(launcher(),
                                  QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        if (fault.isEmpty()) fault = save(path, entry);
        if (!fault.isEmpty()) return tr("The file %1 could not be written: %2").arg(path, fault);
        if (role == Role::StartsAtLogin ||
            QProcess::startDetached(
                "xdg-mime", {"default", QFileInfo(path).fileName(), "x-scheme-handler/sotto"})) {
            return {};
        }
        QFile::remove(path);
        return tr("This needs the program xdg-mime, from the package xdg-utils.");
    }

    void watchTalkKey(bool on) override {
        if (!on) talkKey_.reset();
        if (!on || talkKey_) return;
        connect(&talkKey_.emplace(bus_), &TalkKeyPortal::moved, this, &Desktop::talkKeyMoved);
    }

private Q_SLOTS:
    /// It comes just before the action.
    void onActivationToken(uint id, const QString& token) {
        if (std::ranges::count(shown_.values(), id, &Shown::id) > 0)
            useActivationToken(token.toUtf8());
    }

    void onAction(uint id, const QString& action) {
        for (const Shown& shown : shown_.values()) {
            if (shown.id == id) Q_EMIT commanded(action == "default" ? shown.command : action);
        }
    }

    void onSetting(const QString& group, const QString& key, const QDBusVariant& wrapped) {
        if (group != kAppearance) return;
        QVariant value = wrapped.variant();
        while (value.metaType() == QMetaType::fromType<QDBusVariant>())
            value = value.value<QDBusVariant>().variant();
        // A desktop that goes back to "no preference" means light, whatever the palette was at
        // start.
        if (key == "color-scheme") scheme_ = value.toUInt();
        if (scheme_ == 1) paletteShade_ = Shade::Light;
        if (key == "contrast") contrast_ = value.toUInt() == 1;
        setShade(contrast_      ? Shade::Contrast
                 : scheme_ == 1 ? Shade::Dark
                 : scheme_ == 2 ? Shade::Light
                                : paletteShade_);
    }

private:
    struct Shown {
        uint id = 0;
        unsigned serial = 0;
        QString command;
    };

    /// `then` gets the answer's first value, or one that is not valid.
    void call(const QDBusMessage& message, const std::function<void(const QVariant&)>& then) {
        if (!bus_.isConnected()) return QTimer::singleShot(0, this, [then] { then({}); });
        auto* watcher = new QDBusPendingCallWatcher(bus_.asyncCall(message), this);
        connect(watcher, &QDBusPendingCallWatcher::finished, this, [watcher, then] {
            then(watcher->isError() ? QVariant() : watcher->reply().arguments().value(0));
            watcher->deleteLater();
        });
    }

    void close(uint id) {
        bus_.send(QDBusMessage::createMethodCall(kNotifications, kNotificationsPath, kNotifications,
                                                 "CloseNotification")
                  << id);
    }

    static void installIcon() {
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                          "/icons/hicolor/256x256/apps");
        if (folder.mkpath("."))
            appIcon().pixmap(QSize(256, 256), 1).save(folder.filePath("sotto.png"));
    }

    /// Each profile can start at login, but only one can open links.
    [[nodiscard]] QString entryFor(Role role) const {
        if (role == Role::OpensLinks)
            return QStandardPaths::writableLocation(QStandardPaths::ApplicationsLocation) +
                   "/sotto-links.desktop";
        const QString name = isPathAlias(profile_) && isDefault_
                                 ? "default"
                                 : QString::number(qChecksum(profile_.toUtf8()), 16);
        return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
               QString("/autostart/sotto-%1.desktop").arg(name);
    }

    static QString program() {
        return qEnvironmentVariable("APPIMAGE", QCoreApplication::applicationFilePath());
    }

    /// Plain xdg-open cannot read quotes, so a script stands in for a command that needs them.
    [[nodiscard]] bool needsLauncher(Role role) const {
        return role == Role::OpensLinks && !needsQuotes(launcher()) &&
               (needsQuotes(program()) || needsQuotes(profile_)) && !isPathAlias(profile_);
    }
    static QString launcher() {
        return QStandardPaths::writableLocation(QStandardPaths::ApplicationsLocation) +
               "/sotto-open-link";
    }
    [[nodiscard]] QString launcherScript() const {
        return "#!/bin/sh\nexec " + forShell(program()) + " --profile " + forShell(profile_) +
               " -- \"$@\"\n";
    }

    /// An entry is UTF-8, so a default profile whose path is not goes unnamed.
    [[nodiscard]] QString execLine(Role role) const {
        if (needsLauncher(role)) return "Exec=" + launcher() + " %u\n";
        const bool isUnnamed = isPathAlias(profile_) && isDefault_;
        return "Exec=" + quoted(program()) + (isUnnamed ? "" : " --profile " + quoted(profile_)) +
               (role == Role::OpensLinks ? " -- %u\n" : " --hidden\n");
    }

    QDBusConnection bus_ = sessionBus();
    QString profile_;
    bool isDefault_;
    Shade paletteShade_;
    uint scheme_ = 0;
    bool contrast_ = false;
    QMap<Topic, Shown> shown_;
    unsigned serial_ = 0;
    std::optional<TalkKeyPortal> talkKey_;
};

}  // namespace

std::unique_ptr<Desktop> Desktop::make(const std::filesystem::path& profile) {
    return std::make_unique<FreeDesktop>(profile);
}

void Desktop::shareForeground() {}  // the window manager decides

}  // namespace sotto::ui

#include "desktop_posix.moc"
