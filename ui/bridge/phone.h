#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include "node.h"
#include "ui/bridge/sound_settings.h"

namespace sotto::ui {

/// The call in progress, as the views show it.
struct CallStatus {
    CallId id = 0;  ///< 0 while the echo test's other end is still starting
    CallState state = CallState::Dialling;
    QString party;
    bool echoTest = false;
    bool muted = false;
    QElapsedTimer sinceConnected;  ///< not valid before then
};

/// The node as the window sees it. Everything here is for the GUI thread and returns at once: the
/// node's events are queued to that thread, and whatever can block is done on a worker.
class Phone : public QObject {
    Q_OBJECT

public:
    /// The user's stored sound settings replace those in `options`.
    explicit Phone(NodeOptions options);
    /// Hangs up and waits for the node, so hide the window first.
    ~Phone() override;

    /// Answered by started() or startFailed(), after which it may be tried again. Until
    /// started(), commands do nothing.
    void start();
    [[nodiscard]] bool isRunning() const { return node_ != nullptr; }

    /// Answered by callChanged() or linkRefused().
    void dial(const QString& text);
    /// Calls a second node in this program that says back what it hears.
    void startEchoTest();
    void accept();
    void decline();
    void hangUp();
    void setMuted(bool muted);
    [[nodiscard]] const std::optional<CallStatus>& call() const { return call_; }

    [[nodiscard]] const SoundSettings& soundSettings() const { return settings_; }
    /// They act at once, and are stored.
    void setSoundSettings(const SoundSettings& settings);
    /// Answered by devicesListed().
    void listDevices();

Q_SIGNALS:
    void started(const QString& link);
    void startFailed(const QString& cause);
    void linkRefused(const QString& cause);
    void callBegan();
    /// call() is different, or its duration has grown.
    void callChanged();
    void callEnded(const QString& reason, bool failed);
    /// Twice a second in a call, and once more when it has ended.
    void reported(const sotto::CallReport& report);
    void noticed(sotto::Notice::Topic topic, const QString& sentence, bool trouble);
    void devicesListed(const std::vector<sotto::SoundDevice>& devices);

private:
    using Started = Result<std::shared_ptr<Node>>;

    /// Queues `work` to the GUI thread, from any other.
    void post(std::function<void()> work);
    void startNode(const NodeOptions& options, const Node::EventHandler& handler,
                   void (Phone::*then)(Started));
    void onStarted(Started node);
    void onEchoStarted(Started echo);
    void retire(std::shared_ptr<Node> echo);

    void handle(const Event& event);
    void onChanged(const CallChanged& change);
    void begin(const CallStatus& call);
    void end(const QString& reason, bool failed);
    void refresh();

    NodeOptions options_;
    SoundSettings settings_;
    std::shared_ptr<Node> node_;
    std::shared_ptr<Node> echo_;
    std::optional<CallStatus> call_;
    bool starting_ = false;
    bool listing_ = false;
    QTimer refreshTimer_;
    QThreadPool worker_;        ///< one thread, so that its jobs keep their order
    QThreadPool deviceWorker_;  ///< apart, since a sound driver can stall for seconds
};

}  // namespace sotto::ui
