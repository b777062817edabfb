#pragma once

#include <QCoreApplication>
#include <QUrl>

#include "ui/window/context.h"

namespace sotto::ui {

/// The forms about messages.
class MessageQuestions {
    Q_DECLARE_TR_FUNCTIONS(MessageQuestions)

public:
    explicit MessageQuestions(const Context& context) : context_(context) {}

    [[nodiscard]] Question remove(const MessageEntry& message) const;
    [[nodiscard]] Question removeAll(const Somebody& who) const;
    /// Shows where it leads, in a spelling in which no letter can pass for another.
    static Question openLink(const QUrl& link);

    /// The first few web addresses in a text.
    static QList<QUrl> linksIn(const QString& text);

private:
    Context context_;
};

}  // namespace sotto::ui
