#pragma once

#include <QCoreApplication>
#include <QDateTime>

#include "phonebook.h"

namespace sotto::ui {

/// A contact, a caller, or a name that was dialled.
struct Somebody {
    Q_DECLARE_TR_FUNCTIONS(Somebody)

public:
    QString id;     ///< empty if no key is known
    QString name;   ///< our own for them, or the one that we dialled
    QString claim;  ///< what they call themselves
    QString fingerprint;
    QString target;    ///< what to dial; empty if they cannot be called
    QByteArray photo;  ///< as they have sent it
    bool isContact = false;
    bool verified = false;
    bool imitates = false;
    // Known only for an entry of the contact list.
    bool isPublic = false;
    bool muted = false;
    bool blocked = false;
    bool revoked = false;
    bool proven = false;
    int unread = 0;  ///< messages from them

    static Somebody from(const Person& person);
    static Somebody from(const ContactEntry& contact);
    /// Whoever a typed name leads to.
    static Somebody dialled(const QString& name);

    /// Whether one button can make a contact of them.
    [[nodiscard]] bool canBeAdded() const { return !isContact && !blocked && !id.isEmpty(); }
    [[nodiscard]] bool takesMessages() const { return isContact && !blocked && !revoked; }

    /// Never empty. A name that is only claimed stands in quotes.
    [[nodiscard]] QString title() const;
    /// The title for use within a sentence: short, and with its own writing direction.
    [[nodiscard]] QString mention() const;
    /// How far their name can be trusted.
    [[nodiscard]] QString standing() const;
};

struct Request {
    Somebody who;
    QDateTime time;
    bool invited = false;
    QString line;  ///< what they have written with it
};

struct RecentCall {
    Somebody who;
    QDateTime time;
    qint64 seconds = 0;
    bool incoming = false;
    CallOutcome outcome = CallOutcome::Completed;
    QString reason;
    bool isOwed = false;  ///< it was missed, and they have not been called or heard since

    bool wasWhileAway = false;
    bool wasGroup = false;

    [[nodiscard]] bool missed() const {
        return incoming && (outcome == CallOutcome::Cancelled || outcome == CallOutcome::NoAnswer ||
                            outcome == CallOutcome::Busy);
    }
};

/// `text` with a writing direction of its own, whatever stands around it.
QString isolated(const QString& text);
QDateTime dateOf(WallTime time);
/// What a search compares: the text without letter case and accents.
QString searchKeyOf(const QString& text);

}  // namespace sotto::ui
