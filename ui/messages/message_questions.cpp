#include "ui/messages/message_questions.h"

#include <QDesktopServices>
#include <QRegularExpression>

namespace sotto::ui {

Question MessageQuestions::remove(const MessageEntry& message) const {
    const bool isUnderWay = !message.incoming && (message.state == MessageState::Waiting ||
                                                  message.state == MessageState::Left);
    return {tr("Delete this message?"),
            isUnderWay
                ? tr("It is deleted from this computer for good. If it is already on its way, "
                     "it may still arrive.")
                : tr("It is deleted from this computer for good. They keep their copy."),
            {},
            tr("Delete"),
            [&messages = context_.messages, id = message.id](
                const Question::Answers&, const Done& done) { messages.remove(id, done); },
            true};
}

Question MessageQuestions::removeAll(const Somebody& who) const {
    return {tr("Delete all messages with %1?").arg(who.mention()),
            tr("They are deleted from this computer for good. Backups that you have made still "
               "hold them."),
            {},
            tr("Delete"),
            [&messages = context_.messages, id = who.id](
                const Question::Answers&, const Done& done) { messages.removeAll(id, done); },
            true};
}

Question MessageQuestions::openLink(const QUrl& link) {
    constexpr qsizetype kLongestShown = 400;
    const QString whole = link.toString(QUrl::FullyEncoded);
    return {
        tr("Open %1?").arg(isolated(link.host(QUrl::FullyEncoded))),
        tr("Your browser will open this address, and the site will see where you are on the "
           "internet.") +
            "\n\n" +
            isolated(whole.size() > kLongestShown ? whole.left(kLongestShown) + QChar(0x2026)
                                                  : whole),
        {},
        tr("Open"),
        [link](const Question::Answers&, const Done& done) {
            done(QDesktopServices::openUrl(link) ? QString() : tr("No browser could be started."));
        }};
}

QList<QUrl> MessageQuestions::linksIn(const QString& text) {
    constexpr qsizetype kMostLinks = 3;
    static const QRegularExpression kLink(R"(\bhttps?://[^\s<>"]*[^\s<>".,;:!?'’”»])",
                                          QRegularExpression::CaseInsensitiveOption);
    QList<QUrl> links;
    for (auto found = kLink.globalMatch(text); found.hasNext() && links.size() < kMostLinks;) {
        QString address = found.next().captured();
        if (address.endsWith(')') && !address.contains('(')) address.chop(1);
        // What stands before an @ is there only to mislead.
        const QUrl link = QUrl(address).adjusted(QUrl::RemoveUserInfo);
        if (link.isValid() && !link.host().isEmpty() && !links.contains(link)) links << link;
    }
    return links;
}

}  // namespace sotto::ui
