#include "ui/bridge/sentence.h"

#include <QCoreApplication>

namespace sotto::ui {

QString sentenceFor(const Message& message) {
    const QByteArray pattern = QCoreApplication::translate("Node", message.pattern).toUtf8();
    return QString::fromStdString(Message{pattern.constData(), message.arguments}.text());
}

}  // namespace sotto::ui
