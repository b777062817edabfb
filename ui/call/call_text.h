#pragma once

#include "metrics/verdict.h"

#include "ui/bridge/phone.h"

namespace sotto::ui {

/// The words for calls, in the user's language.
class CallText {
    Q_DECLARE_TR_FUNCTIONS(CallText)

public:
    /// Whom it is with.
    static QString party(const CallStatus& call);
    /// Somebody who is no contact is named by whose contact they are.
    static QString nameOf(const Member& member);
    /// A word or two, fit for a heading.
    static QString state(const CallStatus& call);
    /// The same, with the call's length once it has one.
    static QString progress(const CallStatus& call);
    static QString outcome(CallOutcome outcome);

    /// Its grade, or the direction in which no voice arrives.
    static QString quality(const CallReport& report);

    /// Its direction and its length, or why it had none.
    static QString summary(const RecentCall& call);
    /// Empty unless a quantum computer could open a recording of the call.
    static QString weakness(Protection protection);
    static QString presence(Presence presence);
    static QString clock(qint64 seconds);
    static QString timeOfDay(const QDateTime& time);
    /// The time today, the day within a week, and otherwise the date.
    static QString when(const QDateTime& time);
};

}  // namespace sotto::ui
