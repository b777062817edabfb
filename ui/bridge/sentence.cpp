#include "ui/bridge/sentence.h"

#include <QCoreApplication>
#include <QDir>
#include <QUrl>

namespace sotto::ui {

QString sentenceFor(const Message& message) {
    const QByteArray pattern = QCoreApplication::translate("Node", message.pattern).toUtf8();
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
