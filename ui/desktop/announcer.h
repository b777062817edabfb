#pragma once

#include <QObject>

namespace sotto::ui {

struct Bridge;
struct Somebody;
class Desktop;

/// Tells of calls, messages and requests by the desktop's notifications.
class Announcer : public QObject {
    Q_OBJECT

public:
    Announcer(Bridge& bridge, Desktop& desktop, QWidget* window);
    ~Announcer() override;

private:
    /// `named` has a place for their name.
    [[nodiscard]] QString titleFor(const Somebody& who, const QString& named,
                                   const QString& nameless) const;

    Bridge& bridge_;
    Desktop& desktop_;
};

}  // namespace sotto::ui
