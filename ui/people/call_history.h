#pragma once

#include <QWidget>

#include "ui/bridge/somebody.h"

namespace sotto::ui {

/// The calls with one person as bubbles, theirs on one side and ours on the other, the newest last.
class CallHistory : public QWidget {
    Q_OBJECT

public:
    CallHistory();
    /// `calls` has the newest first.
    void setCalls(const std::vector<RecentCall>& calls, const Somebody& who);

private:
    static QString lineOf(const RecentCall& call);
    void addBubble(const RecentCall& call, bool isLatest);

    std::optional<QStringList> shown_;
    QWidget* sheet_ = nullptr;
};

}  // namespace sotto::ui
