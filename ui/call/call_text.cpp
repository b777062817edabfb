#include "ui/call/call_text.h"

#include <QLocale>

namespace sotto::ui {

QString CallText::party(const CallStatus& call) {
    if (!call.isGroup()) return call.who.mention();
    return tr("%1 and %Ln other(s)", nullptr, static_cast<int>(call.members.size()) - 1)
        .arg(call.who.mention());
}

QString CallText::nameOf(const Member& member) {
    const QString name = Somebody::from(member.person).mention();
    if (member.person.isContact || member.broughtBy.id.empty()) return name;
    return tr("%1's contact %2").arg(Somebody::from(member.broughtBy).mention(), name);
}

QString CallText::state(const CallStatus& call) {
    switch (call.state) {
        case CallState::Dialling: return tr("Calling…");
        case CallState::RingingThere: return tr("Ringing…");
        case CallState::RingingHere: return tr("Incoming call");
        case CallState::Connecting: return tr("Connecting…");
        case CallState::Reconnecting: return tr("Reconnecting…");
        case CallState::Held: return tr("On hold");
        case CallState::HeldThere: return tr("They have put you on hold");
        case CallState::Connected: break;
    }
    return tr("Connected");
}

QString CallText::progress(const CallStatus& call) {
    if (!call.sinceConnected.isValid()) return state(call);
    return tr("%1 · %2").arg(state(call), clock(call.sinceConnected.elapsed() / 1000));
}

QString CallText::outcome(CallOutcome outcome) {
    switch (outcome) {
        case CallOutcome::Cancelled: return tr("Cancelled");
        case CallOutcome::Declined: return tr("Declined");
        case CallOutcome::Busy: return tr("Busy");
        case CallOutcome::NoAnswer: return tr("No answer");
        case CallOutcome::Unreachable: return tr("Did not get through");
        case CallOutcome::Refused: return tr("Not put through");
        case CallOutcome::Lost: return tr("Connection lost");
        case CallOutcome::InProgress:
        case CallOutcome::Completed: break;
    }
    return tr("Call ended");
}

QString CallText::summary(const RecentCall& call) {
    if (call.missed())
        return call.outcome == CallOutcome::Busy ? tr("Missed, without ringing") : tr("Missed");
    if (call.outcome != CallOutcome::Completed) return outcome(call.outcome);
    if (call.wasGroup) return tr("Group call · %1").arg(clock(call.seconds));
    return (call.incoming ? tr("Incoming · %1") : tr("Outgoing · %1")).arg(clock(call.seconds));
}

QString CallText::weakness(Protection protection) {
    switch (protection) {
        case Protection::NotHere:
            return tr("This copy of Sotto cannot protect calls from a later quantum computer.");
        case Protection::NotThere:
            return tr("Their Sotto cannot protect this call from a later quantum computer.");
        case Protection::LostThere:
            return tr(
                "Their Sotto used to protect calls from a later quantum computer, and no longer "
                "does.");
        case Protection::Unknown:
        case Protection::Hybrid: break;
    }
    return {};
}

QString CallText::presence(Presence presence) {
    switch (presence) {
        case Presence::Online: return tr("Online");
        case Presence::Offline: return tr("Offline");
        case Presence::Waiting: return tr("Has not added you yet");
        case Presence::Unknown: break;
    }
    return {};
}

QString CallText::clock(qint64 seconds) {
    const auto padded = [](qint64 value) { return QString::number(value).rightJustified(2, '0'); };
    const QString minutes = seconds < 3600
                                ? QString::number(seconds / 60)
                                : QString::number(seconds / 3600) + ':' + padded(seconds / 60 % 60);
    return minutes + ':' + padded(seconds % 60);
}

QString CallText::timeOfDay(const QDateTime& time) {
    const QLocale locale;
    return locale.toString(time.toLocalTime().time(),
                           locale.timeFormat(QLocale::ShortFormat).remove(":ss"));
}

QString CallText::when(const QDateTime& time) {
    const QDateTime local = time.toLocalTime();
    const qint64 days = local.date().daysTo(QDate::currentDate());
    const QLocale locale;
    if (days == 0) return timeOfDay(time);
    if (days > 0 && days < 7) return locale.dayName(local.date().dayOfWeek(), QLocale::ShortFormat);
    return locale.toString(local.date(), QLocale::ShortFormat);
}

QString CallText::quality(const CallReport& report) {
    using Grade = Verdict::Grade;
    const Grade grade = verdictOf(report).grade;
    if (grade == Grade::Poor && report.outcome == CallOutcome::InProgress) {
        if (report.incoming.silence.value_or(Silence()).lasts) return tr("No voice from them");
        if (report.outgoing.silence.value_or(Silence()).lasts) return tr("They cannot hear you");
    }
    switch (grade) {
        case Grade::Good: return tr("Good connection");
        case Grade::Fair: return tr("Fair connection");
        case Grade::Poor: return tr("Poor connection");
        case Grade::Unknown: break;
    }
    return tr("Measuring");
}

}  // namespace sotto::ui
