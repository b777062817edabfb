#include "ui/bridge/messages.h"

#include <QPointer>

#include "base/text.h"
#include "ui/bridge/sentence.h"

namespace sotto::ui {

Messages::Messages(Session& session, PhonebookModel& book, SettingsStore& settings)
    : session_(session), book_(book), settings_(settings) {
    connect(&session, &Session::happened, this, &Messages::handle);
    connect(&session, &Session::nodeStopped, this, [this] {
        next_.reset();
        recordsNext_ = false;
        show(false, {});
    });
    ticker_.setInterval(100ms);
    connect(&ticker_, &QTimer::timeout, this, [this] {
        Q_EMIT soundChanged(
            isRecording_ && session_.node() ? session_.node()->takeLevels().microphone : 0);
    });
}

void Messages::read(const QString& who, const QString& words, std::size_t most, QObject* receiver,
                    const std::function<void(std::vector<MessageEntry>)>& then) {
    if (!session_.phonebook() || who.isEmpty()) return then({});
    const auto job = [book = *session_.phonebook(), id = who.toStdString(),
                      sought = words.toStdString(), most] {
        return sought.empty() ? book.messages(id, most).value_or(std::vector<MessageEntry>())
                              : book.findMessages(id, sought, most);
    };
    session_.worker().run(
        job, [this, then, alive = QPointer(receiver)](std::vector<MessageEntry> found) {
            if (alive && session_.phonebook()) then(std::move(found));
        });
}

void Messages::sendText(const QString& who, const QString& text, const Done& done) {
    book_.change(
        [=](Phonebook& book) {
            return book.sendText(who.toStdString(), text.toStdString()).map([](MessageId) {});
        },
        done);
}

void Messages::sendVoice(const QString& who, const Bytes& voice, const Done& done) {
    book_.change(
        [=](Phonebook& book) {
            return book.sendVoice(who.toStdString(), voice).map([](MessageId) {});
        },
        done);
}

void Messages::remove(MessageId id, const Done& done) {
    if (isPlaying(id)) stop();
    book_.change([=](Phonebook& book) { return book.removeMessage(id); }, done);
}

void Messages::removeAll(const QString& who, const Done& done) {
    if (playing_) stop();
    book_.change([=](Phonebook& book) { return book.removeMessages(who.toStdString()); }, done);
}

void Messages::markRead(const QString& who) {
    book_.change([=](Phonebook& book) { return book.markRead(who.toStdString()); },
                 [](const QString&) {});
}

void Messages::show(bool isRecording, std::optional<MessageId> playing) {
    isRecording_ = isRecording;
    playing_ = playing;
    began_.start();
    isRecording || playing ? ticker_.start() : ticker_.stop();
    Q_EMIT soundChanged(0);
}

void Messages::record() {
    if (!session_.node() || isRecording_) return;
    if (playing_) {
        stop();
        recordsNext_ = true;
        return;
    }
    session_.node()->record();
    show(true, {});
}

void Messages::startPlaying(MessageId id, const Bytes& voice) {
    if (!session_.node()) return;
    if (playing_ || isRecording_) {
        stop();
        next_ = {id, voice};
        return;
    }
    session_.node()->play(voice);
    show(false, id);
}

void Messages::play(MessageId id) {
    if (!session_.phonebook()) return;
    const auto voice = session_.phonebook()->voiceOf(id);
    voice ? startPlaying(id, *voice) : Q_EMIT failed(errorOf(voice));
}

void Messages::playDraft(const Bytes& voice) {
    startPlaying(kDraft, voice);
}

void Messages::stop() {
    next_.reset();
    recordsNext_ = false;
    if (session_.node()) session_.node()->stopVoiceMessage();
}

void Messages::handle(const Event& event) {
    if (const auto* news = std::get_if<MessageArrived>(&event)) {
        if (news->message.kind == MessageKind::MissedCall) {
            // It is news, though the list of calls may have been looked at since it was made.
            const qint64 before = news->message.time / 1ms - 1;
            settings_.change(
                [&](Settings& now) { now.callsSeenUntil = std::min(now.callsSeenUntil, before); });
        }
        return Q_EMIT arrived(book_.latest(Somebody::from(news->person)), news->message);
    }
    const auto* recording = std::get_if<RecordingEnded>(&event);
    const auto* playback = std::get_if<PlaybackEnded>(&event);
    if (recording == nullptr && playback == nullptr) return;
    show(false, {});
    if (const auto& error = recording != nullptr ? recording->error : playback->error) {
        Q_EMIT failed(sentenceFor(*error));
    } else if (recording != nullptr) {
        Q_EMIT recorded(recording->voice);
    }
    if (const auto next = std::exchange(next_, std::nullopt))
        startPlaying(next->first, next->second);
    if (std::exchange(recordsNext_, false)) record();
}

QString shownText(const std::string& text) {
    return textOf(withoutControls(text, "\n\t"));
}

QString gistOf(const MessageEntry& message) {
    constexpr qsizetype kLongestGist = 120;
    if (message.kind == MessageKind::Voice) return Messages::tr("Voice message");
    if (message.text.empty()) return Messages::tr("A long text");
    const QString line = shownText(message.text).simplified();
    if (line.size() <= kLongestGist) return line;
    return line.left(line[kLongestGist].isLowSurrogate() ? kLongestGist - 1 : kLongestGist) +
           QChar(0x2026);
}

}  // namespace sotto::ui
