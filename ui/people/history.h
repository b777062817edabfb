#pragma once

#include <QHash>

#include "ui/window/page.h"

namespace sotto::ui {

/// The calls and messages with one person as bubbles, theirs on one side and ours on the other,
/// the newest last.
class History : public QWidget, private Context {
    Q_OBJECT

public:
    explicit History(const Context& context);

    /// Reads it anew. With `words`, it shows only the texts that contain them.
    void setPerson(const Somebody& who, const QString& words);

Q_SIGNALS:
    /// Earlier messages are about to appear above.
    void growingUpwards();

private:
    /// A row is kept for as long as its key is wanted, and so keeps the focus.
    struct Row {
        QString key;
        std::function<QWidget*()> make;
    };

    static QString lineOf(const RecentCall& call);
    static QWidget* makeCallBubble(const RecentCall& call, bool isLatest);
    [[nodiscard]] std::vector<const RecentCall*> calls(const QDateTime& since) const;
    void load();
    void display(std::vector<MessageEntry> found);
    void place(const std::vector<Row>& rows);

    Somebody who_;
    QString words_;
    std::size_t most_ = 0;
    std::optional<MessageId> firstUnread_;
    unsigned loads_ = 0;
    QHash<QString, QWidget*> rows_;
    QVBoxLayout* column_;
};

}  // namespace sotto::ui
