#pragma once

#include <QDBusConnection>
#include <QDBusMessage>
#include <QObject>

namespace sotto::ui {

/// The key for push-to-talk in every window, by the desktop's global-shortcuts portal. The desktop
/// asks the user, and has the last word on which key it is.
class TalkKeyPortal : public QObject {
    Q_OBJECT

public:
    explicit TalkKeyPortal(QDBusConnection bus);
    ~TalkKeyPortal() override;

Q_SIGNALS:
    void moved(bool isDown);

private Q_SLOTS:
    void onSession(uint response, const QVariantMap& results);
    void onShortcut(const QDBusMessage& message);

private:
    QDBusConnection bus_;
    QString session_;
};

}  // namespace sotto::ui
