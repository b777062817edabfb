#include "ui/desktop/announcer.h"

#include <QWidget>

#include "ui/bridge/bridge.h"
#include "ui/desktop/desktop.h"

namespace sotto::ui {

using Topic = Desktop::Topic;

Announcer::Announcer(Bridge& bridge, Desktop& desktop, QWidget* window)
    : QObject(window), bridge_(bridge), desktop_(desktop) {
    const auto isWatched = [window] { return window->isVisible() && window->isActiveWindow(); };
    connect(&bridge.phone, &Phone::callBegan, this, [=, this](const CallStatus& call) {
        if (!call.ringsHere() && !call.isTest) desktop_.withdraw(Topic::Missed);
        if (!call.ringsHere() || isWatched()) return;
        desktop_.notify({Topic::Call,
                         titleFor(call.who, tr("%1 is calling"), tr("Incoming call")),
                         call.who.standing(),
                         "show",
                         {{"answer", tr("Answer")}, {"decline", tr("Decline")}}});
    });
    connect(&bridge.phone, &Phone::changed, this, [this] {
        if (bridge_.phone.ringing() == nullptr) desktop_.withdraw(Topic::Call);
    });
    connect(&bridge.phone, &Phone::callEnded, this, [=, this](const CallEnd& end) {
        if (isWatched()) return;
        if (end.missed) {
            desktop_.notify({Topic::Missed,
                             titleFor(end.call.who, tr("Missed call from %1"), tr("Missed call")),
                             {},
                             "recent"});
        } else if (end.outcome == CallOutcome::Lost) {
            desktop_.notify({Topic::Window, tr("The call has ended"), end.reason});
        }
    });
    connect(&bridge.book, &PhonebookModel::requested, this, [=, this](const Somebody& who) {
        if (isWatched() || bridge_.settings.get().doNotDisturb) return;
        desktop_.notify(
            {Topic::Request,
             titleFor(who, tr("%1 wants to be your contact"), tr("New contact request")),
             who.standing(), "requests"});
    });
    connect(
        &bridge.messages, &Messages::arrived, this,
        [=, this](const Somebody& who, const MessageEntry& message) {
            const Settings& settings = bridge_.settings.get();
            if (isWatched() || settings.doNotDisturb || who.muted) return;
            if (message.kind == MessageKind::MissedCall)
                return desktop_.notify({Topic::Missed,
                                        titleFor(who, tr("Missed call from %1"), tr("Missed call")),
                                        {},
                                        "recent"});
            desktop_.notify(
                {Topic::Message, titleFor(who, tr("Message from %1"), tr("New message")),
                 settings.namesInNotifications ? gistOf(message) : QString(), "person " + who.id});
        });
    connect(&bridge.book, &PhonebookModel::changed, this, [this, unread = 0]() mutable {
        if (std::exchange(unread, bridge_.book->unread) > 0 && bridge_.book->unread == 0)
            desktop_.withdraw(Topic::Message);
    });
    connect(&bridge.session, &Session::stateChanged, this, [this] {
        if (bridge_.session.state() != Session::State::Locked) return;
        for (const Topic topic : {Topic::Missed, Topic::Message, Topic::Request})
            desktop_.withdraw(topic);
    });
}

Announcer::~Announcer() {
    desktop_.withdraw(Topic::Call);
}

QString Announcer::titleFor(const Somebody& who, const QString& named,
                            const QString& nameless) const {
    return bridge_.settings.get().namesInNotifications ? named.arg(who.mention()) : nameless;
}

}  // namespace sotto::ui
