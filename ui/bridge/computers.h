#pragma once

#include <QObject>
#include <QString>
#include <memory>

#include "ui/bridge/session.h"

namespace sotto::ui {

/// The user's other computers: which are on, the call that one of them has, and linking a new one.
class Computers : public QObject {
    Q_OBJECT
public:
    explicit Computers(Session& session);
    ~Computers() override;

    /// With no `code` it makes one up. `goesFar` allows the rendezvous, whatever the settings say.
    void startLinking(const QString& code, const QString& name, bool goesFar);
    void confirm(bool match);
    void stopLinking();

    [[nodiscard]] bool isOnline(const std::string& id) const;
    [[nodiscard]] const CallElsewhere& callElsewhere() const { return call_; }

Q_SIGNALS:
    void linkingChanged(const sotto::LinkingChanged& change);
    void changed();

private:
    void launch(const LinkingOptions& linking, bool goesFar);

    Session& session_;
    ComputersChanged online_;
    CallElsewhere call_;
    unsigned generation_ = 0;  ///< tells one linking from the one before
    /// Only the worker touches the node, whose start and end both block.
    std::shared_ptr<std::unique_ptr<Node>> linker_ = std::make_shared<std::unique_ptr<Node>>();
    Worker worker_;
};

}  // namespace sotto::ui
