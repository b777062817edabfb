#pragma once

#include <QHash>

#include "ui/window/page.h"

class QPlainTextEdit;

namespace sotto::ui {

/// Where a text is typed or a voice message is recorded. It keeps a draft for each person.
class Composer : public QWidget, private Context {
    Q_OBJECT

public:
    explicit Composer(const Context& context);

    /// An id. Locking Sotto, or a change of identity, forgets every draft.
    void setPerson(const QString& who);
    void write();
    void record();
    [[nodiscard]] bool holdsRecording() const;

Q_SIGNALS:
    void sent();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Draft {
        QString text;
        Bytes voice;
    };
    /// What becomes of the recording when it ends.
    enum class Fate : std::uint8_t { Kept, Sent, Discarded };

    void onRecorded(const Bytes& voice);
    void send();
    void sendVoice(const QString& who);
    void discard();
    void display(float level = 0);

    QString identity_;
    QString who_;
    QHash<QString, Draft> drafts_;
    QString recordingFor_;
    Fate fate_ = Fate::Kept;
    QPlainTextEdit* field_;
    QLabel* recording_;
    QLabel* fault_;
    QPushButton* discard_;
    QPushButton* sound_;  ///< records, stops or plays
    QPushButton* send_;
};

}  // namespace sotto::ui
