#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "ui/bridge/phonebook_model.h"

namespace sotto::ui {

/// The messages of the identity in use, and the recording and playing of voice messages.
class Messages : public QObject {
    Q_OBJECT

public:
    /// What is played when it is a recording that has not been sent.
    static constexpr MessageId kDraft = 0;

    Messages(Session& session, PhonebookModel& book, SettingsStore& settings);

    // A `who` is an id.

    /// Reads the last `most`, or with `words` the last that contain them, off the GUI thread.
    void read(const QString& who, const QString& words, std::size_t most, QObject* receiver,
              const std::function<void(std::vector<MessageEntry>)>& then);
    void sendText(const QString& who, const QString& text, const Done& done);
    void sendVoice(const QString& who, const Bytes& voice, const Done& done);
    void remove(MessageId id, const Done& done);
    void removeAll(const QString& who, const Done& done);
    void markRead(const QString& who);

    /// Ends in recorded() or failed().
    void record();
    void play(MessageId id);
    void playDraft(const Bytes& voice);
    void stop();
    [[nodiscard]] bool isRecording() const { return isRecording_; }
    [[nodiscard]] bool isPlaying(MessageId id) const { return playing_ == id; }
    /// How long the recording or playing has gone on.
    [[nodiscard]] qint64 seconds() const { return began_.isValid() ? began_.elapsed() / 1000 : 0; }

Q_SIGNALS:
    /// Also word of a missed call.
    void arrived(const sotto::ui::Somebody& from, const sotto::MessageEntry& message);
    /// Recording or playing has begun, gone on or ended. `level` is the microphone's.
    void soundChanged(float level);
    void recorded(const sotto::Bytes& voice);
    void failed(const QString& cause);

private:
    void handle(const Event& event);
    void startPlaying(MessageId id, const Bytes& voice);
    void show(bool isRecording, std::optional<MessageId> playing);

    Session& session_;
    PhonebookModel& book_;
    SettingsStore& settings_;
    bool isRecording_ = false;
    std::optional<MessageId> playing_;
    /// The one to play when the last has ended, so that each order gets its own answer.
    std::optional<std::pair<MessageId, Bytes>> next_;
    bool recordsNext_ = false;
    QElapsedTimer began_;
    QTimer ticker_;
};

/// Anybody's text, with its lines, and without characters that would reorder it.
QString shownText(const std::string& text);
/// A few words that stand for a message in a list or a notification.
QString gistOf(const MessageEntry& message);

}  // namespace sotto::ui
