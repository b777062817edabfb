#include "ui/desktop/talk_key_portal.h"

#include <QDBusMetaType>
#include <QDBusObjectPath>
#include <QDBusPendingCall>
#include <QDBusServiceWatcher>
#include <QUuid>

namespace sotto::ui {
namespace {

constexpr const char* kPortalService = "org.freedesktop.portal.Desktop";
constexpr const char* kPortalObject = "/org/freedesktop/portal/desktop";
constexpr const char* kGlobalShortcuts = "org.freedesktop.portal.GlobalShortcuts";

QDBusMessage shortcutsMethod(const char* name) {
    return QDBusMessage::createMethodCall(kPortalService, kPortalObject, kGlobalShortcuts, name);
}

}  // namespace

TalkKeyPortal::TalkKeyPortal(QDBusConnection bus) : bus_(std::move(bus)) {
    const QString token = "sotto" + QUuid::createUuid().toString(QUuid::Id128);
    const QString request =
        QString("%1/request/%2/%3")
            .arg(kPortalObject, bus_.baseService().mid(1).replace('.', '_'), token);
    bus_.connect(kPortalService, request, "org.freedesktop.portal.Request", "Response", this,
                 SLOT(onSession(uint, QVariantMap)));
    // A portal that has gone reports no release.
    connect(new QDBusServiceWatcher(kPortalService, bus_,
                                    QDBusServiceWatcher::WatchForUnregistration, this),
            &QDBusServiceWatcher::serviceUnregistered, this, [this] { Q_EMIT moved(false); });
    for (const char* signal : {"Activated", "Deactivated"})
        bus_.connect(kPortalService, kPortalObject, kGlobalShortcuts, signal, this,
                     SLOT(onShortcut(QDBusMessage)));
    bus_.asyncCall(shortcutsMethod("CreateSession")
                   << QVariantMap{{"handle_token", token}, {"session_handle_token", token}});
}

TalkKeyPortal::~TalkKeyPortal() {
    if (!session_.isEmpty())
        bus_.send(QDBusMessage::createMethodCall(kPortalService, session_,
                                                 "org.freedesktop.portal.Session", "Close"));
}

void TalkKeyPortal::onSession(uint response, const QVariantMap& results) {
    if (response != 0) return;
    session_ = results["session_handle"].toString();
    using Shortcut = std::pair<QString, QVariantMap>;
    qDBusRegisterMetaType<Shortcut>();
    qDBusRegisterMetaType<QList<Shortcut>>();
    const QList<Shortcut> shortcuts{
        {"talk", {{"description", tr("Talk, with push to talk")}, {"preferred_trigger", "F8"}}}};
    bus_.asyncCall(shortcutsMethod("BindShortcuts")
                   << QVariant::fromValue(QDBusObjectPath(session_))
                   << QVariant::fromValue(shortcuts) << QString("") << QVariantMap());
}

void TalkKeyPortal::onShortcut(const QDBusMessage& message) {
    if (message.arguments().value(0).value<QDBusObjectPath>().path() == session_)
        Q_EMIT moved(message.member() == "Activated");
}

}  // namespace sotto::ui
