#include "ui/window/questions.h"

#include <QDir>
#include <QStandardPaths>

#include "ui/window/encodings.h"

namespace sotto::ui {
namespace {

using Answers = Question::Answers;
using Kind = Question::Field::Kind;

constexpr std::size_t kNamesShown = 30;

OtherComputers othersIn(const Answers& answers) {
    return answers["others"] == "join" ? OtherComputers::Join : OtherComputers::Replace;
}

QString inDocuments(const QString& name) {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return QDir::toNativeSeparators((documents.exists() ? documents : QDir::home()).filePath(name));
}

}  // namespace

Done Questions::telling(const Done& done, const QString& news) const {
    return [done, news, &go = context_.go](const QString& error) {
        done(error);
        if (error.isEmpty()) go.tell(news, false);
    };
}

Question Questions::add(const Somebody& who) const {
    return {tr("Add %1 to your contacts").arg(who.mention()),
            who.imitates ? who.standing()
                         : tr("Contacts can always call you, and see when you are online."),
            {{"name", tr("Your name for them"), Kind::Text, who.claim}},
            tr("Add contact"),
            [who, &book = context_.book](const Answers& answers, const Done& done) {
                book.add(answers["name"], who, done);
            }};
}

void Questions::addAtOnce(const Somebody& who) const {
    if (who.imitates || who.claim.isEmpty()) return context_.go.ask(add(who));
    context_.book.add(who.claim, who, [who, self = *this](const QString& error) {
        if (!error.isEmpty()) self.context_.go.ask(self.add(who));
    });
}

Question Questions::verifying(const Somebody& who, const QString& text,
                              const Question::Field& code) const {
    return {tr("Verify %1").arg(who.mention()),
            text + ' ' +
                tr("If they differ, say nothing private, remove the contact, and get a new "
                   "invitation in another way."),
            {code},
            who.verified ? tr("Mark as not verified") : tr("They are the same"),
            [who, &book = context_.book](const Answers&, const Done& done) {
                book.set(&Phonebook::setVerified, who.id, !who.verified, done);
            }};
}

Question Questions::verify(const Somebody& who) const {
    constexpr qsizetype kLineLength = 24;
    QString number = context_.book.safetyNumber(who.id);
    for (qsizetype at = kLineLength - 1; at < number.size(); at += kLineLength) number[at] = '\n';
    return verifying(who,
                     tr("Compare these digits with theirs, in person. If they are the same, nobody "
                        "stands between you. During a call, three words will do."),
                     {"safetyNumber", tr("Safety number"), Kind::Code, number});
}

Question Questions::verifyAloud(const Somebody& who, const QString& words) const {
    return verifying(who,
                     tr("Ask them to press Verify too, and read the words to each other. If you "
                        "know their voice and the words are the same, nobody stands between you."),
                     {"checkWords", tr("The words of this call"), Kind::Code, words});
}

Question Questions::rename(const Somebody& who) const {
    return {tr("Rename %1").arg(who.mention()),
            who.isPublic ? tr("This contact is shared, so others can look the new name up.")
                         : tr("Only you see this name."),
            {{"name", tr("Name"), Kind::Text, who.name}},
            tr("Rename"),
            [who, &book = context_.book](const Answers& answers, const Done& done) {
                book.rename(who.id, answers["name"], done);
            }};
}

Question Questions::remove(const Somebody& who) const {
    return {tr("Remove %1?").arg(who.mention()),
            tr("To call them again you will need their invitation. They can still call you with "
               "yours, unless you block them."),
            {},
            tr("Remove"),
            [who, context = context_](const Answers&, const Done& done) {
                context.book.remove(who.id, [=](const QString& error) {
                    done(error);
                    if (error.isEmpty()) context.go.close(Screen::Person);
                });
            },
            true};
}

Question Questions::block(const Somebody& who) const {
    return {tr("Block %1?").arg(who.mention()),
            tr("Their calls will not ring or be listed, their messages will not arrive, and they "
               "will not see you online."),
            {},
            tr("Block"),
            [who, &book = context_.book](const Answers&, const Done& done) {
                book.set(&Phonebook::setBlocked, who.id, true, done);
            },
            true};
}

Question Questions::importContacts() const {
    return {tr("Import contacts"),
            tr("From a vCard file. Each card that holds a Sotto invitation becomes a contact."),
            {{"file", tr("File"), Kind::FileToOpen, {}, tr("vCard files (*.vcf *.vcard)")},
             Encodings::field()},
            tr("Import"),
            [&book = context_.book](const Answers& answers, const Done& done) {
                book.importContacts(answers["file"], answers["encoding"], done);
            }};
}

Question Questions::exportContacts() const {
    return {tr("Export contacts"),
            tr("As a vCard file. Whoever has it can call your contacts."),
            {{"file", tr("File"), Kind::FileToSave, inDocuments(tr("Sotto contacts") + ".vcf"),
              tr("vCard files (*.vcf *.vcard)")}},
            tr("Export"),
            [&book = context_.book](const Answers& answers, const Done& done) {
                book.exportContacts(answers["file"], done);
            }};
}

Question Questions::clearHistory() const {
    return {tr("Clear recent calls?"),
            tr("This cannot be undone."),
            {},
            tr("Clear"),
            [&book = context_.book](const Answers&, const Done& done) { book.clearHistory(done); },
            true};
}

Question Questions::withdrawInvitation() const {
    return {tr("Replace your invitation?"),
            tr("The old one will no longer ring. Your contacts can still call you. Your recovery "
               "code changes too, so write the new one down."),
            {},
            tr("Replace"),
            [self = *this](const Answers&, const Done& done) {
                self.context_.book.withdrawInvitation(
                    self.telling(done, tr("You have a new invitation.")));
            },
            true};
}

QString Questions::faultOfNewPassphrase(const Answers& answers) {
    if (answers["passphrase"].trimmed().isEmpty()) return tr("Choose a passphrase.");
    return answers["passphrase"] == answers["again"] ? QString()
                                                     : tr("The two passphrases differ.");
}

Question Questions::setPassphrase() const {
    Question question{
        tr("Choose a passphrase"),
        tr("Sotto will ask for it at each start, and calls cannot ring until then. Nobody can "
           "reset it: if you forget it, only a backup or your recovery code helps."),
        {{"passphrase", tr("New passphrase"), Kind::Secret},
         {"again", tr("The same again"), Kind::Secret}},
        tr("Set passphrase"),
        [self = *this](const Answers& answers, const Done& done) {
            if (const QString fault = faultOfNewPassphrase(answers); !fault.isEmpty())
                return done(fault);
            self.context_.book.setPassphrase(answers["current"], answers["passphrase"],
                                             self.telling(done, tr("Your passphrase is set.")));
        }};
    if (context_.book->hasPassphrase) {
        question.fields.insert(question.fields.begin(),
                               {"current", tr("Current passphrase"), Kind::Secret});
    }
    return question;
}

Question Questions::removePassphrase() const {
    return {tr("Remove the passphrase?"),
            tr("Anyone who can read this computer's files could then pose as you."),
            {{"current", tr("Current passphrase"), Kind::Secret}},
            tr("Remove"),
            [&book = context_.book](const Answers& answers, const Done& done) {
                book.setPassphrase(answers["current"], {}, done);
            },
            true};
}

Question Questions::guarded(const Question& question) const {
    if (!context_.book->hasPassphrase) return question;
    return {question.title,
            tr("This gives away your identity, so it needs your passphrase."),
            {{"current", tr("Current passphrase"), Kind::Secret}},
            tr("Continue"),
            [question, context = context_](const Answers& answers, const Done& done) {
                context.book.checkPassphrase(answers["current"], [=](const QString& error) {
                    done(error);
                    if (error.isEmpty()) context.go.ask(question);
                });
            }};
}

Question Questions::backUp() const {
    const QString name = tr("Sotto backup %1").arg(QDate::currentDate().toString(Qt::ISODate));
    return guarded(
        {tr("Make a backup"),
         tr("One encrypted file with your identities, contacts, records and calls. Keep it "
            "away from this computer. Nobody can reset its passphrase."),
         {{"passphrase", tr("Passphrase for the backup"), Kind::Secret},
          {"again", tr("The same again"), Kind::Secret},
          {"file", tr("File"), Kind::FileToSave, inDocuments(name + ".sotto"),
           tr("Sotto backups (*.sotto)")}},
         tr("Save backup"),
         [self = *this](const Answers& answers, const Done& done) {
             if (const QString fault = faultOfNewPassphrase(answers); !fault.isEmpty())
                 return done(fault);
             self.context_.book.backUp(
                 answers["file"], answers["passphrase"], [=](const QString& error) {
                     if (error.isEmpty())
                         self.context_.settings.change(
                             [](Settings& now) { now.suggestsBackup = false; });
                     self.telling(done, tr("Your backup is saved."))(error);
                 });
         }});
}

Question Questions::showRecoveryCode() const {
    if (context_.book.recoveryCode().isEmpty())
        return {tr("Your recovery code"),
                tr("Only your main computer can show it. This one holds no more than its own key."),
                {},
                tr("Done")};
    return guarded(
        {tr("Your recovery code"),
         tr("It brings back this identity, so that your contacts can call you, but not your "
            "contacts or calls. Whoever has it can pose as you."),
         {{"code", tr("Write it down, and keep it safe"), Kind::Code,
           context_.book.recoveryCode()}},
         tr("Done")});
}

Question::Field Questions::aboutOthers() {
    return {"others", tr("The computer that you used before"), Kind::Choice, "replace",
            "replace\t" + tr("Replace it, and cut off any linked to it") + "\njoin\t" +
                tr("Keep it, and ring on both")};
}

Question Questions::restore() const {
    return {tr("Restore a backup"),
            tr("This brings back your identity, contacts and calls. People whom you have removed "
               "here stay removed."),
            {{"file", tr("File"), Kind::FileToOpen, {}, tr("Sotto backups (*.sotto)")},
             {"passphrase", tr("The backup's passphrase"), Kind::Secret},
             aboutOthers()},
            tr("Restore"),
            [self = *this](const Answers& answers, const Done& done) {
                self.context_.session.restore(answers["file"], answers["passphrase"],
                                              othersIn(answers),
                                              self.telling(done, tr("Your backup is restored.")));
            }};
}

Question Questions::recover() const {
    return {tr("Enter your recovery code"),
            tr("This brings back your identity, but not your contacts or calls."),
            {{"code", tr("Recovery code")}, aboutOthers()},
            tr("Restore"),
            [self = *this](const Answers& answers, const Done& done) {
                self.context_.session.recover(answers["code"], othersIn(answers),
                                              self.telling(done, tr("Your identity is restored.")));
            }};
}

std::optional<Question> Questions::whoCanRing(const RestoreReport& report) {
    const auto names = [](const std::vector<std::string>& all) {
        QStringList first;
        for (const std::string& name : std::span(all).first(std::min(all.size(), kNamesShown)))
            first << Somebody::from(Person{{}, name, {}, {}}).mention();
        if (all.size() > kNamesShown) first << tr("others: %L1").arg(all.size() - kNamesShown);
        return QLocale().createSeparatedList(first);
    };
    QStringList parts;
    if (!report.admitted.empty())
        parts << tr("The backup lets in %1. If you removed or blocked any of them after it was "
                    "made, do that again.")
                     .arg(names(report.admitted));
    if (!report.keptOut.empty()) parts << tr("Still removed: %1.").arg(names(report.keptOut));
    if (report.bringsInvitation)
        parts << tr(
            "Your invitation of that time rings here. If you replaced it later, replace it again "
            "under Settings, Privacy.");
    if (report.bringsInvitation && !report.bringsPrivacy)
        parts << tr("Privacy settings, such as Hide my address, were not restored.");
    if (parts.isEmpty()) return std::nullopt;
    return Question{tr("Who can call you now"), parts.join("\n\n"), {}, tr("Done")};
}

}  // namespace sotto::ui
