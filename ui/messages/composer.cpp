#include "ui/messages/composer.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <cmath>

#include "ui/bridge/sentence.h"
#include "ui/call/call_text.h"

namespace sotto::ui {

Composer::Composer(const Context& context)
    : Context(context),
      field_(new QPlainTextEdit),
      recording_(makeLabel("recording")),
      fault_(makeLabel("messageFault", {}, "error")),
      discard_(makeIconButton("discardVoice", Glyph::Bin, tr("Discard"))),
      sound_(makeIconButton("recordVoice", Glyph::Microphone, tr("Record a voice message"))),
      send_(makeButton("sendMessage", tr("Send"), "primary")) {
    field_->setObjectName("messageField");
    field_->setAccessibleName(tr("Write a message"));
    field_->setPlaceholderText(field_->accessibleName());
    field_->setTabChangesFocus(true);
    field_->document()->setDocumentMargin(2);
    field_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    field_->installEventFilter(this);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(fault_);
    column->addLayout(makeRow({field_, discard_, recording_, sound_, send_}));

    connect(field_, &QPlainTextEdit::textChanged, this, [this] {
        drafts_[who_].text = field_->toPlainText();
        display();
    });
    connect(field_->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged,
            this, [this] { display(); });
    connect(&messages, &Messages::soundChanged, this, &Composer::display);
    connect(&messages, &Messages::recorded, this, &Composer::onRecorded);
    connect(&phone, &Phone::changed, this, [this] { display(); });
    onClick(send_, [this] { send(); });
    onClick(discard_, [this] { discard(); });
    onClick(sound_, [this] {
        if (messages.isRecording() || messages.isPlaying(Messages::kDraft)) return messages.stop();
        const Bytes& voice = drafts_[who_].voice;
        voice.empty() ? record() : messages.playDraft(voice);
    });
    display();
}

void Composer::setPerson(const QString& who) {
    if (std::exchange(identity_, book->me.id) != book->me.id) {
        drafts_.clear();
        fate_ = Fate::Discarded;
        field_->clear();
    }
    if (std::exchange(who_, who) == who) return;
    messages.stop();
    field_->setPlainText(QString(drafts_[who].text));
    field_->moveCursor(QTextCursor::End);
}

bool Composer::holdsRecording() const {
    return messages.isRecording() ||
           std::any_of(drafts_.begin(), drafts_.end(),
                       [](const Draft& each) { return !each.voice.empty(); });
}

void Composer::write() {
    field_->setFocus();
}

void Composer::record() {
    if (!drafts_[who_].voice.empty()) return;
    recordingFor_ = who_;
    fate_ = Fate::Kept;
    messages.record();
}

void Composer::hideEvent(QHideEvent* /*event*/) {
    // The microphone is never open out of sight.
    if (messages.isRecording()) messages.stop();
}

void Composer::onRecorded(const Bytes& voice) {
    if (fate_ != Fate::Discarded) drafts_[recordingFor_].voice = voice;
    if (fate_ == Fate::Sent) sendVoice(recordingFor_);
    display();
}

void Composer::sendVoice(const QString& who) {
    const Bytes voice = std::exchange(drafts_[who].voice, {});
    messages.sendVoice(who, voice, [=, this](const QString& error) {
        if (!error.isEmpty()) drafts_[who].voice = voice;
        go.tellingFailure()(error);
        display();
    });
}

void Composer::send() {
    Q_EMIT sent();
    if (messages.isRecording()) {
        fate_ = Fate::Sent;
        return messages.stop();
    }
    if (field_->isHidden()) {
        messages.stop();
        sendVoice(who_);
        return display();
    }
    const QString text = field_->toPlainText();
    if (!Phonebook::checkText(text.toStdString())) return;
    field_->clear();
    field_->setFocus();
    messages.sendText(who_, text, [this, text, who = who_](const QString& error) {
        if (error.isEmpty()) return;
        go.tell(error, true);
        drafts_[who].text.prepend(text);
        if (who == who_) field_->setPlainText(QString(drafts_[who].text));
    });
}

void Composer::discard() {
    fate_ = Fate::Discarded;
    drafts_[who_].voice.clear();
    messages.stop();
    display();
}

bool Composer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter) return false;
    key.modifiers().testFlag(Qt::ShiftModifier) ? field_->insertPlainText("\n") : send();
    return true;
}

void Composer::display(float level) {
    constexpr int kMostLines = 4;
    constexpr int kLevelSteps = 8;
    const Bytes& voice = drafts_[who_].voice;
    const bool isRecording = messages.isRecording() && recordingFor_ == who_;
    // During a call, a recording waits out of the way of texts.
    const bool isVoice = isRecording || (!voice.empty() && phone.front() == nullptr);
    const auto checked = Phonebook::checkText(field_->toPlainText().toStdString());
    say(fault_, isVoice || checked || checked.error().code == Code::TextEmpty ? QString()
                                                                              : errorOf(checked));

    if (isVoice && field_->hasFocus()) sound_->setFocus();
    const bool returnsToField =
        !isVoice && field_->isHidden() && isAncestorOf(window()->focusWidget());
    field_->setVisible(!isVoice);
    if (returnsToField) field_->setFocus();
    const int lines = std::clamp(qRound(field_->document()->size().height()), 1, kMostLines);
    field_->setFixedHeight(lines * field_->fontMetrics().lineSpacing() + 22);
    discard_->setVisible(isVoice);
    recording_->setVisible(isVoice);
    send_->setEnabled(isVoice || checked);
    sound_->setEnabled(phone.front() == nullptr);

    const auto length = [](Duration duration) {
        return CallText::clock(std::chrono::round<std::chrono::seconds>(duration) / 1s);
    };
    const QString bars(qRound(std::sqrt(std::min(level, 1.0F)) * kLevelSteps), QChar(0x2022));
    setRole(recording_, isRecording ? "error" : "");
    recording_->setText(
        isRecording ? tr("Recording · %1 of %2")
                              .arg(CallText::clock(messages.seconds()), length(kMaxVoiceLength)) +
                          ' ' + bars
                    : tr("Not sent yet · %1").arg(length(lengthOfVoice(voice.size()))));
    const bool stops = isRecording || messages.isPlaying(Messages::kDraft);
    const QString action = stops ? tr("Stop") : isVoice ? tr("Play") : tr("Record a voice message");
    if (sound_->accessibleName() == action) return;
    sound_->setIcon(iconOf(stops ? Glyph::Stop : isVoice ? Glyph::Resume : Glyph::Microphone));
    sound_->setAccessibleName(action);
    sound_->setToolTip(action);
}

}  // namespace sotto::ui
