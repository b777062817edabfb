#include "ui/desktop/desktop.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QTimer>

#include "node.h"
#include "ui/bridge/sentence.h"

// Declared here, since windows.h would spill its macros into the files compiled with this one.
extern "C" __declspec(dllimport) int __stdcall AllowSetForegroundWindow(unsigned long process);
extern "C" __declspec(dllimport) short __stdcall GetAsyncKeyState(int key);

namespace sotto::ui {
namespace {

constexpr const char* kRun = R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Run)";
constexpr const char* kClasses = R"(HKEY_CURRENT_USER\Software\Classes)";
constexpr const char* kSharedClasses = R"(HKEY_LOCAL_MACHINE\Software\Classes)";
constexpr const char* kThemes =
    R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)";
constexpr const char* kLinkCommand = "sotto/shell/open/command/.";

/// Notifications are the tray's, and the rest is in the registry.
class WindowsDesktop final : public Desktop {
    Q_DECLARE_TR_FUNCTIONS(WindowsDesktop)

public:
    explicit WindowsDesktop(const std::filesystem::path& profile)
        : profile_(QDir(textOf(profile)).absolutePath()) {
        constexpr int kLookIntervalMs = 3000;
        const auto look = [this] {
            const QSettings themes(kThemes, QSettings::NativeFormat);
            setShade(themes.value("AppsUseLightTheme", 1).toInt() == 0 ? Shade::Dark
                                                                       : Shade::Light);
        };
        if (shade() != Shade::Contrast) {
            look();
            connect(&timer_, &QTimer::timeout, this, look);
            timer_.start(kLookIntervalMs);
        }
        connect(&keyTimer_, &QTimer::timeout, this, [this, wasDown = false]() mutable {
            constexpr int kF8 = 0x77;
            const bool isDown = GetAsyncKeyState(kF8) < 0;
            if (std::exchange(wasDown, isDown) != isDown) Q_EMIT talkKeyMoved(isDown);
        });
        QTimer::singleShot(0, this, &Desktop::trayMayBeThere);
    }

    /// A hot key reports no release, and a hook would see every key, so this one key is polled.
    void watchTalkKey(bool on) override {
        constexpr int kKeyIntervalMs = 25;
        on ? keyTimer_.start(kKeyIntervalMs) : keyTimer_.stop();
    }

    void notify(const Note& note) override { Q_EMIT undelivered(note); }
    void withdraw(Topic /*topic*/) override {}  // the tray's messages go by themselves

    [[nodiscard]] bool has(Role role) const override {
        const QVariant own = QSettings(placeOf(role), QSettings::NativeFormat).value(keyOf(role));
        return own == commandFor(role) || (!own.isValid() && setByInstaller(role));
    }

    QString set(Role role, bool on) override {
        QSettings registry(placeOf(role), QSettings::NativeFormat);
        if (setByInstaller(role)) {
            // Which is then in force, and unlike an entry of the user's goes with the program.
            registry.remove("sotto");
            return on ? QString() : tr("The installer has set this for all users.");
        }
        if (on) registry.setValue(keyOf(role), commandFor(role));
        if (on && role == Role::OpensLinks) registry.setValue("sotto/URL Protocol", "");
        if (!on) registry.remove(keyOf(role).section('/', 0, 0));
        registry.sync();
        return registry.status() == QSettings::NoError ? QString()
                                                       : tr("The registry could not be changed.");
    }

private:
    static QString program() {
        return '"' + QDir::toNativeSeparators(QCoreApplication::applicationFilePath()) + '"';
    }
    [[nodiscard]] bool setByInstaller(Role role) const {
        const QSettings shared(kSharedClasses, QSettings::NativeFormat);
        return role == Role::OpensLinks && QDir(profile_) == QDir(textOf(Node::defaultProfile())) &&
               shared.value(kLinkCommand).toString().startsWith(program(), Qt::CaseInsensitive);
    }
    static QString placeOf(Role role) { return role == Role::OpensLinks ? kClasses : kRun; }
    [[nodiscard]] QString keyOf(Role role) const {
        return role == Role::OpensLinks
                   ? kLinkCommand
                   : QString("Sotto %1").arg(qChecksum(profile_.toUtf8()), 0, 16);
    }
    [[nodiscard]] QString commandFor(Role role) const {
        return program() + " --profile \"" + QDir::toNativeSeparators(profile_) +
               (role == Role::OpensLinks ? R"(" -- "%1")" : "\" --hidden");
    }

    QString profile_;
    QTimer timer_;
    QTimer keyTimer_;
};

}  // namespace

std::unique_ptr<Desktop> Desktop::make(const std::filesystem::path& profile) {
    return std::make_unique<WindowsDesktop>(profile);
}

void Desktop::shareForeground() {
    constexpr unsigned long kAnyProcess = ~0UL;
    AllowSetForegroundWindow(kAnyProcess);
}

}  // namespace sotto::ui
