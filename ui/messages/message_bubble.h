#pragma once

#include <QFrame>

#include "ui/window/page.h"

namespace sotto::ui {

/// One text or voice message, with its state and what can be done with it.
class MessageBubble : public QFrame, private Context {
    Q_OBJECT

public:
    MessageBubble(const Context& context, const MessageEntry& message);

    /// The same message, whose state may have changed.
    void setMessage(const MessageEntry& message);

private:
    [[nodiscard]] QString stateText() const;
    void addLinks(QBoxLayout* column);
    void addActions();
    void showPlaying();

    MessageEntry message_;
    QLabel* text_ = nullptr;
    QPushButton* play_ = nullptr;
    QLabel* state_;
    QLabel* reason_;
    QWidget* actions_ = nullptr;  ///< made when first wanted
};

}  // namespace sotto::ui
