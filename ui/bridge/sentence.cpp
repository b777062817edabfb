#include "ui/bridge/sentence.h"

#include <QCoreApplication>
#include <QDir>
#include <QUrl>

namespace sotto::ui {

namespace {

/// The node tells testers how it works. A caller is told only what has happened.
const char* callersPatternOf(const Message& message) {
    switch (message.code) {
        case Code::NoRoute:
        case Code::TooFewPaths:
        case Code::NoPathBetweenNetworks:
            return QT_TRANSLATE_NOOP(
                "Node",
                "The other phone seems to be on, but your two networks let no call through.");
        case Code::RendezvousTimedOut:
        case Code::PeerNotFound:
            return QT_TRANSLATE_NOOP(
                "Node", "The other phone seems to be off, or Sotto is not open on it.");
        case Code::NoAnswerAtAddress:
        case Code::ReplyTimedOut:
            return QT_TRANSLATE_NOOP(
                "Node", "The other phone did not answer: it may be off, or on another network.");
        case Code::NoRelayAnswered:
            return QT_TRANSLATE_NOOP(
                "Node",
                "The other phone could not be looked for, since nothing answers this computer.");
        case Code::NoCircuit:
            return QT_TRANSLATE_NOOP("Node",
                                     "Your address could not be hidden, so the call was not made.");
        case Code::NoRelayForLookup:
            return QT_TRANSLATE_NOOP("Node", "Nobody could be asked for that name just now.");
        case Code::ClockWrong:
            return QT_TRANSLATE_NOOP(
                "Node", "This computer's date or time seems to be wrong by about %1 h.");
        case Code::YourVoiceBlocked:
            return QT_TRANSLATE_NOOP("Node", "You can hear them, but they cannot hear you.");
        case Code::TheirVoiceBlocked:
            return QT_TRANSLATE_NOOP("Node", "Their voice is not getting through to you.");
        case Code::YourVoiceNeverArrived:
            return QT_TRANSLATE_NOOP("Node", "The call was answered, but they could not hear you.");
        case Code::TheirVoiceNeverArrived:
            return QT_TRANSLATE_NOOP("Node",
                                     "The call was answered, but their voice did not get through.");
        case Code::LinkNamesNoPerson:
        case Code::LinkWithoutPhone:
            return QT_TRANSLATE_NOOP("Node", "This link is not a person's invitation.");
        case Code::ContactNameIsLink:
            return QT_TRANSLATE_NOOP("Node", "A contact's name cannot be a link or an ID.");
        case Code::NotAZone:
            return QT_TRANSLATE_NOOP("Node",
                                     "%1 is not a person, so there is no %2 to find there.");
        case Code::BadZoneId:
        case Code::BadZoneKey:
        case Code::PkeyUnsupported:
            return QT_TRANSLATE_NOOP("Node",
                                     "That ID is cut short, mistyped or not one of Sotto's.");
        case Code::TcpPortInUse:
            return QT_TRANSLATE_NOOP(
                "Node", "Another program has TCP port %1, so calls may fail on some networks.");
        case Code::WordsNeedRendezvous:
            return QT_TRANSLATE_NOOP(
                "Node", "Spoken invitations need the public meeting place, which is off.");
        default: return message.pattern;
    }
}

}  // namespace

QString sentenceFor(const Message& message) {
    const QByteArray pattern =
        QCoreApplication::translate("Node", callersPatternOf(message)).toUtf8();
    Message translated{pattern.constData(), message.arguments, message.cause};
    if (message.cause) translated.arguments.back() = sentenceFor(*message.cause).toStdString();
    return QString::fromStdString(translated.text());
}

std::filesystem::path pathOf(const QString& text) {
    QString path = text.trimmed();
    for (const char quote : {'"', '\''}) {
        if (path.size() > 1 && path.startsWith(quote) && path.endsWith(quote))
            path = path.mid(1, path.size() - 2);
    }
    if (path.startsWith("file://")) path = QUrl(path).toLocalFile();
    if (path.startsWith("~/")) path.replace(0, 1, QDir::homePath());
    return path.toStdU16String();
}

}  // namespace sotto::ui
