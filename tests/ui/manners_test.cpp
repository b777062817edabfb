// The window on a session bus of the test's own, with mocks of a desktop's services.

#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QDBusVirtualObject>
#include <csignal>
#include <mutex>

#include "desk.h"
#include "e2e/screen.h"
#include "ui/desktop/appearance.h"

namespace sotto::ui {
namespace {

constexpr const char* kNotifications = "org.freedesktop.Notifications";
constexpr const char* kTrayWatcher = "org.kde.StatusNotifierWatcher";

/// Answers for a notification daemon, the settings portal and a tray.
class Services : public QDBusVirtualObject {
public:
    [[nodiscard]] QString introspect(const QString& /*path*/) const override {
        return R"(<interface name="org.kde.StatusNotifierWatcher">
            <property name="IsStatusNotifierHostRegistered" type="b" access="read"/></interface>)";
    }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& bus) override {
        if (message.member() == "Introspect") return false;
        const std::lock_guard lock(mutex_);
        calls_ << message;
        QDBusMessage reply = message.createReply();
        if (message.member() == "Notify") reply << 7U;
        if (message.member() == "Get") reply << QVariant::fromValue(QDBusVariant(true));
        if (message.member() == "Read") {
            const uint dark = message.arguments().value(1) == "color-scheme" ? 1 : 0;
            reply << QVariant::fromValue(QDBusVariant(QVariant::fromValue(QDBusVariant(dark))));
        }
        return bus.send(reply);
    }

    /// The arguments of the next call of that method.
    QVariantList await(const QString& method) {
        std::optional<QVariantList> found;
        EXPECT_TRUE(eventually([&] {
            const std::lock_guard lock(mutex_);
            while (!found && !calls_.isEmpty()) {
                if (const QDBusMessage call = calls_.takeFirst(); call.member() == method)
                    found = call.arguments();
            }
            return found.has_value();
        })) << qPrintable(method);
        return found.value_or(QVariantList());
    }

private:
    std::mutex mutex_;
    QList<QDBusMessage> calls_;
};

struct Manners : WindowTest {
    Manners() { bus.registerVirtualObject("/", &services, QDBusConnection::SubPath); }
    ~Manners() override {
        bus.unregisterObject("/", QDBusConnection::UnregisterTree);
        QDBusConnection::disconnectFromBus(bus.name());
    }

    QString startBus() {
        writeFile(
            home / "bus.conf",
            "<busconfig><type>session</type><listen>unix:path=" + (home / "bus").string() +
                R"(</listen><policy context="default"><allow send_destination="*"/><allow receive_sender="*"/>)"
                R"(<allow own="*"/></policy></busconfig>)");
        daemon.emplace("dbus-daemon", Arguments{"--config-file", home / "bus.conf", "--nofork",
                                                "--print-address"});
        EXPECT_TRUE(daemon->waitForOut("\n")) << daemon->err();
        qputenv("DBUS_SESSION_BUS_ADDRESS", linesOf(daemon->out()).at(0).c_str());
        return qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
    }

    std::optional<Process> daemon;
    QString address = startBus();
    QDBusConnection bus = QDBusConnection::connectToBus(address, "services");
    Services services;
};

TEST_F(Manners, AHiddenWindowNotifiesAndTheNotificationAnswers) {
    ASSERT_TRUE(bus.registerService(kNotifications));
    Desk ada("Ada");
    Desk ben("<img src=x>Ben");
    ada.window.hide();
    ben.add(ada.link());
    EXPECT_TRUE(services.await("Notify").value(3).toString().contains("wants to be your contact"));
    ben.click("call");
    const QVariantList ring = services.await("Notify");
    EXPECT_TRUE(ring.value(3).toString().contains("<img src=x>Ben"));  // a summary is plain text
    EXPECT_FALSE(ring.value(4).toString().contains('<'));
    EXPECT_TRUE(ada.window.isVisible());
    EXPECT_TRUE(ada.find("callPage").accessibleDescription().contains("is calling"));

    pause(100ms);  // for its number to arrive
    bus.send(QDBusMessage::createSignal("/org/freedesktop/Notifications", kNotifications,
                                        "ActionInvoked")
             << 7U << "answer");
    EXPECT_TRUE(ben.shows("callState", "Connected"));
    services.await("CloseNotification");

    ada.click("hangUp");
    ada.openSettings(2);
    ada.click("namesInNotifications");
    ben.click("call");
    EXPECT_EQ(services.await("Notify").value(3), "Incoming call");
    ben.click("hangUp");
    EXPECT_EQ(services.await("Notify").value(3), "Missed call");
}

TEST_F(Manners, TheShadeFollowsTheDesktopInMidCallUntilOneIsChosen) {
    ASSERT_TRUE(bus.registerService("org.freedesktop.portal.Desktop"));
    Desk ada("Ada");
    followAppearance(ada.bridge.settings, *ada.desktop, {});
    const auto becomes = [&](Shade shade) {
        return eventually(
            [&] { return ada.window.grab().toImage().pixelColor(4, 3) == Theme::of(shade).card; });
    };
    const auto change = [&](const char* key, uint value) {
        bus.send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                            "org.freedesktop.portal.Settings", "SettingChanged")
                 << "org.freedesktop.appearance" << key
                 << QVariant::fromValue(QDBusVariant(value)));
    };
    EXPECT_TRUE(becomes(Shade::Dark));
    ada.click("echoTest");
    change("color-scheme", 0);
    EXPECT_TRUE(becomes(Shade::Light));
    change("contrast", 1);
    EXPECT_TRUE(becomes(Shade::Contrast));
    EXPECT_TRUE(ada.shows("callState", "Connected"));
    ada.openSettings(4);
    ada.choose("appearance", "Dark");
    EXPECT_TRUE(becomes(Shade::Dark));
}

TEST_F(Manners, ThePortalsKeyTalksFromAnyWindow) {
    ASSERT_TRUE(bus.registerService("org.freedesktop.portal.Desktop"));
    Desk ada("Ada");
    Desk ben("Ben");
    ada.openSettings(0);
    ada.click("pushToTalk");
    const auto options = qdbus_cast<QVariantMap>(services.await("CreateSession").value(0));
    const QString sender = QDBusConnection(address).baseService().mid(1).replace('.', '_');
    const QString root = "/org/freedesktop/portal/desktop";
    const QString session = root + "/session/" + sender + "/talk";
    bus.send(QDBusMessage::createSignal(
                 root + "/request/" + sender + '/' + options["handle_token"].toString(),
                 "org.freedesktop.portal.Request", "Response")
             << 0U << QVariantMap{{"session_handle", session}});
    EXPECT_EQ(services.await("BindShortcuts").value(1).value<QDBusArgument>().currentSignature(),
              "a(sa{sv})");

    ben.connectTo(ada);
    for (const auto& [signal, note] :
         {std::pair("Activated", "They can hear you"), {"Deactivated", "Hold F8"}}) {
        bus.send(QDBusMessage::createSignal(root, "org.freedesktop.portal.GlobalShortcuts", signal)
                 << QVariant::fromValue(QDBusObjectPath(session)) << "talk" << qulonglong{0}
                 << QVariantMap());
        EXPECT_TRUE(ada.shows("callNote", note));
    }
}

TEST_F(Manners, PlainXdgOpenReadsTheEntryForLinks) {
    const auto desktop = Desktop::make(home / "Ada's own");
    ASSERT_EQ(desktop->set(Desktop::Role::OpensLinks, true), "");
    EXPECT_TRUE(desktop->has(Desktop::Role::OpensLinks));
    EXPECT_FALSE(Desktop::make(home / "another one")->has(Desktop::Role::OpensLinks));
    EXPECT_EQ(readFile(home / "applications/sotto-links.desktop").find('"'), std::string::npos);
    EXPECT_TRUE(
        readFile(home / "applications/sotto-open-link").ends_with("/Ada'\\''s own' -- \"$@\"\n"));
}

TEST_F(Manners, WithNoTrayClosingAsksAndSaysWhatStopsRinging) {
    Desk ada("Ada");
    bool quits = false;
    QObject::connect(&ada.window, &MainWindow::quitWanted, [&] { quits = true; });
    ada.press(Qt::Key_W, Qt::ControlModifier);
    EXPECT_TRUE(ada.shows("formText", "No call can ring"));
    ada.click("alternative");
    EXPECT_TRUE(ada.window.isMinimized());
    ada.window.obey("show");
    EXPECT_FALSE(ada.window.isMinimized() || quits);
    ada.window.close();
    ada.click("confirm");
    EXPECT_TRUE(quits);
}

TEST_F(Manners, ATrayThatStartsLateTakesTheWindowAndGivesItBack) {
    ASSERT_TRUE(bus.registerService(kNotifications));
    const sotto::Screen screen;
    const NamedProfile adas("Ada");
    const Process ada(
        SOTTO_DESKTOP, adas.with({}),
        Cli::joined({"DBUS_SESSION_BUS_ADDRESS=" + address.toStdString()}, screen.environment()));
    const std::string window = screen.windowOf(ada, "^Sotto$");
    ASSERT_TRUE(bus.registerService(kTrayWatcher));
    const QString item = services.await("RegisterStatusNotifierItem").value(0).toString();

    screen.press(window, {"ctrl+w"});
    EXPECT_TRUE(services.await("Notify").value(4).toString().contains("Calls will ring"));
    EXPECT_TRUE(eventually([&] { return !screen.showsWindowOf(ada); }));
    bus.send(QDBusMessage::createMethodCall(item, "/StatusNotifierItem",
                                            "org.kde.StatusNotifierItem", "Activate")
             << 0 << 0);
    EXPECT_TRUE(eventually([&] { return screen.showsWindowOf(ada); }));

    screen.press(screen.windowOf(ada, "^Sotto$"), {"ctrl+w"});
    EXPECT_TRUE(eventually([&] { return !screen.showsWindowOf(ada); }));
    EXPECT_EQ(adas.launch({}), 0);
    EXPECT_TRUE(eventually([&] { return screen.showsWindowOf(ada); }));
}

TEST_F(Manners, ACallIsNeverOutOfSight) {
    const sotto::Screen screen;
    const NamedProfile adas("Ada");
    ASSERT_TRUE(bus.registerService(kTrayWatcher) && bus.registerService(kNotifications));
    const Process ada(
        SOTTO_DESKTOP, adas.with({}),
        Cli::joined({"DBUS_SESSION_BUS_ADDRESS=" + address.toStdString()}, screen.environment()));
    const QString item = services.await("RegisterStatusNotifierItem").value(0).toString();
    ASSERT_TRUE(adas.isRunning());
    const auto trayHas = [&](const std::string& property) {
        Process get("dbus-send", {"--bus=" + address.toStdString(), "--print-reply=literal",
                                  "--dest=" + item.toStdString(), "/StatusNotifierItem",
                                  "org.freedesktop.DBus.Properties.Get",
                                  "string:org.kde.StatusNotifierItem", "string:" + property});
        EXPECT_EQ(get.wait(), 0) << get.err();
        return QByteArray::fromStdString(get.out());
    };
    const QByteArray idleIcon = trayHas("IconPixmap");

    // The window is closed while it rings, and the call is then answered from outside it.
    Cli caller({"call", adas.link(), "--out", "heard.wav"});
    screen.press(screen.windowOf(ada, "^Incoming call"), {"ctrl+w"});
    ASSERT_TRUE(eventually([&] { return !screen.showsWindowOf(ada); }));
    EXPECT_EQ(adas.launch({"--do", "answer"}), 0);
    const std::string window = screen.windowOf(ada, "^Connected");
    ASSERT_NE(window, "");
    EXPECT_TRUE(trayHas("ToolTip").contains("in a call"));
    EXPECT_TRUE(trayHas("IconPixmap") != idleIcon);

    // That is the small window. Closing it brings the large one back, and closing that the small
    // one.
    screen.press(window, {"ctrl+w"});
    ASSERT_TRUE(eventually([&] { return screen.windowOf(ada, "^Connected") != window; }));
    screen.press(screen.windowOf(ada, "^Connected"), {"ctrl+w"});
    ASSERT_TRUE(eventually([&] { return screen.windowOf(ada, "^Connected") == window; }));
    EXPECT_EQ(caller.wait(0s), -1);
    screen.press(window, {"ctrl+shift+e"});
    EXPECT_EQ(caller.wait(), 0);
    EXPECT_TRUE(eventually([&] { return !screen.showsWindowOf(ada); }));
    EXPECT_TRUE(trayHas("ToolTip").contains("calls will ring"));
    EXPECT_TRUE(trayHas("IconPixmap") == idleIcon);

    Cli missed({"call", adas.link(), "--out", "heard.wav"});
    ASSERT_NE(screen.windowOf(ada, "^Incoming call"), "");
    missed.signal(SIGINT);
    EXPECT_TRUE(eventually([&] { return trayHas("ToolTip").contains("missed a call"); }));
    EXPECT_TRUE(trayHas("IconPixmap") != idleIcon);
}

}  // namespace
}  // namespace sotto::ui
