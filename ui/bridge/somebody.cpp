#include "ui/bridge/somebody.h"

#include <QTextBoundaryFinder>

#include "ui/bridge/sentence.h"

namespace sotto::ui {
namespace {

constexpr qsizetype kLongestMention = 40;

}  // namespace

Somebody Somebody::from(const Person& person) {
    Somebody who;
    who.id = textOf(person.id);
    who.name = textOf(person.name);
    who.claim = textOf(person.claimedName);
    who.fingerprint = textOf(person.fingerprint);
    who.target = person.isContact ? who.id : who.name;
    who.isContact = person.isContact;
    who.verified = person.verified;
    who.imitates = person.imitates;
    return who;
}

Somebody Somebody::from(const ContactEntry& contact) {
    Somebody who;
    who.id = who.target = textOf(contact.id);
    who.name = textOf(contact.name);
    who.isContact = true;
    who.verified = contact.verified;
    who.isPublic = contact.isPublic;
    who.muted = contact.muted;
    who.blocked = contact.blocked;
    who.revoked = contact.revoked;
    who.proven = contact.proven;
    return who;
}

Somebody Somebody::dialled(const QString& name) {
    Somebody who;
    who.name = who.target = name.simplified();
    return who;
}

QString Somebody::title() const {
    if (!name.isEmpty()) return name;
    return claim.isEmpty() ? tr("Unknown person") : tr("“%1”").arg(isolated(claim));
}

QString Somebody::mention() const {
    Somebody brief = *this;
    for (QString* text : {&brief.name, &brief.claim}) {
        if (text->size() <= kLongestMention) continue;
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, *text);
        letters.setPosition(kLongestMention);
        *text = text->left(letters.toPreviousBoundary()) + QChar(0x2026);
    }
    return isolated(brief.title());
}

QString Somebody::standing() const {
    if (revoked) return tr("They have revoked this identity. Ask them for a new invitation.");
    if (isContact) return verified ? tr("Verified contact") : tr("Contact, not yet verified");
    if (imitates) return tr("Careful: this is not your contact of the same name.");
    if (!name.isEmpty() || claim.isEmpty()) return tr("Not in your contacts");
    return tr("Not in your contacts. They chose this name themselves.");
}

QString isolated(const QString& text) {
    return QChar(0x2068) + text + QChar(0x2069);
}

QDateTime dateOf(WallTime time) {
    return QDateTime::fromMSecsSinceEpoch(time / 1ms).toUTC();
}

QString searchKeyOf(const QString& text) {
    QString key = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    return key.removeIf([](QChar each) { return each.category() == QChar::Mark_NonSpacing; });
}

}  // namespace sotto::ui
