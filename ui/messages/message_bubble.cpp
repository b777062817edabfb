#include "ui/messages/message_bubble.h"

#include <QClipboard>
#include <QGuiApplication>

#include "ui/bridge/sentence.h"
#include "ui/call/call_text.h"
#include "ui/messages/message_questions.h"

namespace sotto::ui {
namespace {

/// A label that wraps asks for a narrow, tall shape, and this one for the width of its lines.
class TextLabel : public QLabel {
public:
    TextLabel() {
        setObjectName("messageText");
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
    }

    [[nodiscard]] QSize sizeHint() const override {
        constexpr int kWidest = 440;
        const int wanted =
            std::min(fontMetrics().size(Qt::TextExpandTabs, text()).width() + 4, kWidest);
        return {wanted, heightForWidth(wanted)};
    }
};

}  // namespace

MessageBubble::MessageBubble(const Context& context, const MessageEntry& message)
    : Context(context),
      message_(message),
      state_(makeLabel("messageState", {}, "quiet")),
      reason_(makeLabel("messageReason", {}, "quiet")) {
    setObjectName("message");
    setRole(this, message.incoming ? "theirs" : "ours");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(kGap, kSmallGap, kSmallGap, 4);
    column->setSpacing(2);
    text_ = new TextLabel;
    const bool isWhole = !message.incoming || message.state == MessageState::Delivered;
    if (message.kind == MessageKind::Voice && isWhole) {
        play_ = onClick(makeIconButton("playMessage", Glyph::Resume, tr("Play")), [this] {
            messages.isPlaying(message_.id) ? messages.stop() : messages.play(message_.id);
        });
        connect(&messages, &Messages::soundChanged, this, &MessageBubble::showPlaying);
        column->addLayout(makeRow({play_, text_}));
    } else {
        column->addWidget(text_);
    }
    if (message.kind == MessageKind::Voice) {
        showPlaying();
    } else {
        say(text_, isWhole ? shownText(message.text) : gistOf(message));
        addLinks(column);
    }
    column->addWidget(reason_);
    QPushButton* more =
        onClick(makeIconButton("messageMore", Glyph::More, tr("More about this message")), [this] {
            actions_ == nullptr ? addActions() : actions_->setVisible(actions_->isHidden());
        });
    more->setIconSize({16, 16});
    state_->setWordWrap(false);
    column->addLayout(makeRow({nullptr, state_, more}));
    setMessage(message);
}

void MessageBubble::addLinks(QBoxLayout* column) {
    constexpr int kWidestHost = 150;
    const QString text = shownText(message_.text);
    for (const QUrl& link : MessageQuestions::linksIn(text)) {
        const QString host =
            fontMetrics().elidedText(link.host(QUrl::FullyEncoded), Qt::ElideLeft, kWidestHost);
        column->addLayout(
            makeRow({onClick(makeButton("openLink", tr("Open %1…").arg(isolated(host))),
                             [this, link] { go.ask(MessageQuestions::openLink(link)); }),
                     nullptr}));
    }
    if (!text.contains("sotto:", Qt::CaseInsensitive) || !book.checkInvitation(text)) return;
    column->addLayout(makeRow({onClick(makeButton("openInvitation", tr("See the invitation")),
                                       [this, text] { go.openInvitation(text); }),
                               nullptr}));
}

void MessageBubble::addActions() {
    QPushButton* copy = onClick(makeButton("copyMessage", tr("Copy")), [this] {
        QGuiApplication::clipboard()->setText(shownText(message_.text));
        go.tell(tr("The text is copied."), false);
        findChild<QPushButton*>("messageMore")->setFocus();
        actions_->hide();
    });
    QPushButton* remove = onClick(makeButton("deleteMessage", tr("Delete")),
                                  [this] { go.ask(MessageQuestions(*this).remove(message_)); });
    layout()->addWidget(actions_ = new QWidget);
    actions_->setLayout(makeRow({nullptr, copy, remove}));
    actions_->layout()->setContentsMargins(0, 0, 0, kSmallGap);
    copy->setVisible(!message_.text.empty());
    setTabOrder(findChild<QPushButton*>("messageMore"), copy);
    setTabOrder(copy, remove);
}

void MessageBubble::showPlaying() {
    const bool isPlaying = messages.isPlaying(message_.id);
    const qint64 length =
        std::max<qint64>(std::chrono::round<std::chrono::seconds>(message_.length) / 1s, 1);
    const QString time = isPlaying ? tr("%1 of %2")
                                         .arg(CallText::clock(std::min(messages.seconds(), length)),
                                              CallText::clock(length))
                                   : CallText::clock(length);
    text_->setText(tr("%1 · %2").arg(gistOf(message_), time));
    const QString action = isPlaying ? tr("Stop") : tr("Play");
    if (play_ == nullptr || play_->accessibleName() == action) return;
    play_->setIcon(iconOf(isPlaying ? Glyph::Stop : Glyph::Resume));
    play_->setAccessibleName(action);
    play_->setToolTip(action);
}

QString MessageBubble::stateText() const {
    switch (message_.state) {
        case MessageState::Waiting:
            return message_.incoming      ? tr("On its way")
                   : message_.isBeingSent ? tr("Sending…")
                                          : tr("Waiting");
        case MessageState::Left: return tr("Left for them");
        case MessageState::Failed:
            return message_.incoming ? tr("Not received") : tr("Not delivered");
        case MessageState::Delivered: break;
    }
    return message_.incoming ? QString() : tr("Delivered");
}

void MessageBubble::setMessage(const MessageEntry& message) {
    message_ = message;
    const QString time = CallText::timeOfDay(dateOf(message.time));
    const QString state = stateText();
    state_->setText(state.isEmpty() ? time : tr("%1 · %2").arg(time, state));
    const bool hasFailed = message.state == MessageState::Failed;
    const bool needsBoth = message.state == MessageState::Waiting && !message.isBeingSent;
    setRole(reason_, hasFailed ? "error" : "quiet");
    say(reason_, message.reason ? sentenceFor(*message.reason)
                 : needsBoth    ? tr("It arrives when you both have Sotto open.")
                                : QString());
}

}  // namespace sotto::ui
